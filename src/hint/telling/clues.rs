//! Tells a step that rests on one clue, by the primitive that the clue states.

use super::{
    Account, Candidate, Equation, FactId, Inference, Teller, Telling, added, by_cell, capitalised,
    digits_of, series,
};
use crate::{Error, puzzle::constraint::Primitive};

/// Up to this many candidates of a cell are recalled before it is filled.
const MOST_RECALLED: usize = 3;

impl Teller<'_> {
    pub(super) fn clue(&self, step: &Inference) -> Result<Telling, Error> {
        let (position, facts) = (self.position, &step.reason.facts[..]);
        let (clue, wanted) = (facts[0], step.refuted(position));
        let told = |text: String, also_removes| Ok(Telling { text, also_removes });
        let is_own = |cell| facts.iter().any(|&fact| position.rules.scope(fact).contains(&cell));
        if let Some(placed) = step.places.filter(|_| facts.len() == 1)
            && let Some(text) = self.last_cell(clue, placed)
        {
            return told(text, Vec::new());
        }
        let opening = self.opening(clue);
        if !wanted.iter().all(|&(cell, _)| is_own(cell)) {
            return told(format!("{opening} {}", self.beyond(clue, &wanted)?), Vec::new());
        }
        // A pair whose other cell has its digit is told even if the candidates leave no choice.
        let mut widened = position.clone();
        if let Some((cell, _)) = step.places.filter(|_| wanted.is_empty()) {
            position.shape().digits().for_each(|digit| widened.restore((cell, digit)));
        }
        let (teller, wanted) = (Teller { position: &widened, ..*self }, step.refuted(&widened));
        let ((words, mut gone), is_concluded) = match teller.links(facts, &wanted) {
            Some((words, mut gone)) => {
                let is_told = |cell| step.removes.iter().any(|own| own.0 == cell);
                gone.retain(|own| step.places.is_none() || is_told(own.0));
                ((words, gone), true)
            }
            None => teller.account(step, &wanted)?,
        };
        let ending = match step.places {
            Some((cell, digit)) => {
                let mut after = position.clone();
                after.place((cell, digit));
                gone.retain(|&other| after.has(other));
                let (digit, before) = (self.digit(digit), position.at(cell));
                let filling = if words.ends_with(&format!("{cell} is {digit}.")) {
                    String::new()
                } else if before.len() > MOST_RECALLED {
                    format!(" Of the candidates of {cell}, that leaves only {digit}.")
                } else {
                    format!(" {cell} was down to {}, so it is {digit}.", self.any_of(before))
                };
                // Other cells that the same cases fill are left as singles, so that those are told once.
                let lost = by_cell(&gone);
                let fills =
                    |cell| lost.get(&cell).is_some_and(|&own| (after.at(cell) - own).len() == 1);
                let filled = Vec::from_iter(position.open_cells(clue).filter(|&cell| fills(cell)));
                gone.retain(|own| is_concluded || filled.contains(&own.0));
                match is_concluded || gone.is_empty() {
                    true => filling,
                    false => format!(
                        "{filling} It also {}.",
                        Teller { position: &after, ..*self }.effect(&gone)
                    ),
                }
            }
            None if is_concluded => String::new(),
            None => format!(" {}", self.outcome(&gone)),
        };
        told(format!("{opening} {words}{ending}"), gone)
    }

    /// Which clue it is, and what it says of its open cells.
    pub(super) fn opening(&self, clue: FactId) -> String {
        let (subject, cells) = (self.subject(clue), series(self.position.open_cells(clue), "and"));
        let Some(sum) = self.equation(clue) else {
            let Some(id) = clue.constraint() else { return String::new() };
            let rule = self.rule(id);
            let is_drawn = self.position.placed.by_id(id).first().is_some();
            let is_named = is_drawn || rule.is_empty();
            return if is_named { format!("Look at {subject}. {rule}") } else { rule };
        };
        let (placed, rest) = (sum.placed(), sum.rest());
        match clue {
            FactId::AreaSum(place) if placed.is_empty() || !self.is_by_subtraction(place, &sum) => {
                format!("{}.", self.area_sum(place, &sum))
            }
            FactId::AreaSum(place) => {
                format!("{}, and {}.", self.area_sum(place, &sum), rest.balanced())
            }
            _ if !sum.is_plain() => format!("By {subject}, {}.", sum.balanced()),
            _ if placed.is_empty() => format!("Look at {subject}."),
            _ => {
                let (holding, left) = (holding(&subject, &sum), remainder(&sum));
                format!("{holding}, which leaves {left} for {cells}.")
            }
        }
    }

    /// The arithmetic for the one open cell of a sum.
    fn last_cell(&self, clue: FactId, (cell, digit): Candidate) -> Option<String> {
        let sum = self.equation(clue).filter(|_| self.position.open_cells(clue).count() == 1)?;
        let (subject, is_alone) = (self.subject(clue), sum.placed().is_empty());
        let (symbol, value) = (self.digit(digit), self.value(digit).to_string());
        let is = format!("{cell} is {symbol}");
        // In an alphabet of letters, arithmetic does not yet say what to write.
        let written = if symbol == value { String::new() } else { format!(", which is {symbol}") };
        Some(match clue {
            FactId::AreaSum(place)
                if (is_alone || !self.is_by_subtraction(place, &sum)) && sum.rest().is_plain() =>
            {
                format!("{}{written}.", self.area_sum(place, &sum))
            }
            FactId::AreaSum(place) => format!("{}, and {is}.", self.area_sum(place, &sum)),
            _ if !sum.is_plain() => format!("By {subject}, {}. So {is}.", sum.balanced()),
            _ if is_alone => format!("{} has one cell, so {is}.", capitalised(&subject)),
            _ => format!("{}, so {cell} is {}{written}.", holding(&subject, &sum), remainder(&sum)),
        })
    }

    /// The simplest account that covers all that is `wanted`, and whether it says what it leaves.
    fn account(&self, step: &Inference, wanted: &[Candidate]) -> Result<(Account, bool), Error> {
        let clue = step.reason.facts[0];
        let covers = |(_, gone): &Account| wanted.iter().all(|candidate| gone.contains(candidate));
        let rest = self.equation(clue).map(|sum| sum.rest());
        let combinations = self.combinations(clue);
        let by_combinations =
            |stage: usize| Some((self.by_combinations(clue, combinations.get(stage)?), false));
        let accounts: [&dyn Fn() -> Option<(Account, bool)>; 7] = [
            &|| Some((self.by_repeats(clue)?, false)),
            &|| Some(((self.by_only_place(clue, step.places?)?, wanted.to_vec()), true)),
            &|| Some((self.by_needs(clue, wanted)?, false)),
            &|| by_combinations(0),
            &|| by_combinations(1),
            &|| Some((self.by_complements(clue, rest.as_ref()?, wanted)?, true)),
            &|| Some((self.by_bounds(rest.as_ref()?, wanted)?, true)),
        ];
        match accounts.iter().filter_map(|account| account()).find(|found| covers(&found.0)) {
            // A short argument is told for one cell, but a list of cases shows all that they rule out.
            Some(((words, mut gone), is_concluded)) => {
                gone.retain(|own| step.places.is_none() || wanted.contains(own));
                Ok(((words, gone), is_concluded))
            }
            None => Ok((self.by_cases(step, wanted)?, false)),
        }
    }

    /// A clue whose digits differ does not take one again.
    fn by_repeats(&self, clue: FactId) -> Option<Account> {
        let position = self.position;
        let cells = match position.rules.primitives(clue) {
            [Primitive::Distinct(cells)] => cells,
            [Primitive::DistinctSum(cells, _) | Primitive::Sets(cells, _)] => cells,
            _ => return None,
        };
        let mut gone = position.candidates_of(clue);
        gone.retain(|&(_, digit)| position.is_placed_in(digit, cells));
        Some((format!("It cannot hold a second {}.", self.any_of(digits_of(&gone))), gone))
    }
}

/// "The 17 cage at r1c1 already holds 3 and 5"
fn holding(subject: &str, sum: &Equation) -> String {
    format!("{} already holds {}", capitalised(subject), series(sum.placed(), "and"))
}

/// "17 − 8 = 9" or "17 − (3 + 5) = 9"
fn remainder(sum: &Equation) -> String {
    let placed = match sum.placed()[..] {
        [only] => only.to_string(),
        ref several => format!("({})", added(several.iter().copied())),
    };
    format!("{} − {placed} = {}", sum.total, sum.rest().total)
}
