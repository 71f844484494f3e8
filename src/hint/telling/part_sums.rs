//! Tells a sandwich or an X-sum: how long it can be, where it can lie, and with which digits.

use std::collections::BTreeSet;

use itertools::{Itertools, chain};

use super::{
    Account, Candidate, FactId, MOST_LISTED, MOST_LISTED_WAYS, Reasoner, Teller, by_cell,
    digits_of, series,
};
use crate::{
    Cell, Digit, DigitSet, Error,
    puzzle::constraint::{Condition, PartSum, Primitive},
};

/// The combinations of a clue are gone through up to this many, counting each place apart.
const MOST_CASES: usize = 1000;

/// One place for the part, with one combination in any order.
struct Case {
    /// What settles the place: the two crusts, or the first digit of an X-sum.
    markers: Vec<Candidate>,
    inside: Vec<Cell>,
    digits: DigitSet,
}

impl Case {
    fn of(part: &PartSum, way: &[Candidate]) -> Self {
        let is_marker = |own: &&Candidate| is_crust(part, own.1) || first_cell(part) == Some(own.0);
        let counted = part.house.iter().filter(|(_, condition)| is_met(condition, way));
        let inside: Vec<Cell> = counted.map(|&(cell, _)| cell).collect();
        let digits = digits_of(way.iter().filter(|own| inside.contains(&own.0)));
        Self { markers: way.iter().filter(is_marker).copied().collect(), inside, digits }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        chain(self.markers.iter().map(|own| own.0), self.inside.iter().copied())
    }

    fn is_marker(&self, cell: Cell) -> bool {
        self.markers.iter().any(|own| own.0 == cell)
    }
}

impl Teller<'_> {
    fn part_of(&self, clue: FactId) -> Option<&PartSum> {
        let [Primitive::PartSum(part)] = self.position.rules.primitives(clue) else { return None };
        Some(part)
    }

    /// Each way in full if there are few, and which of the `wanted` digits they take from the rest of the line.
    pub(super) fn few_parts(
        &self,
        clue: FactId,
        wanted: &[Candidate],
    ) -> Result<Option<String>, Error> {
        let (position, Some(part)) = (self.position, self.part_of(clue)) else { return Ok(None) };
        let keep_telling = |way: &mut Vec<Candidate>| {
            let case = Case::of(part, way);
            way.retain(|own| case.cells().contains(&own.0));
        };
        let cells = position.rules.scope(clue);
        let ways =
            Reasoner::ways(position, &[clue], cells, MOST_LISTED, &keep_telling, self.limits)?;
        let Some(ways) = ways else { return Ok(None) };
        let told = |way: &Vec<Candidate>| {
            format!("{} in {}", self.in_order(way), span(way.iter().map(|own| own.0)))
        };
        let is_taken = |&&(cell, digit): &&Candidate| {
            ways.iter().all(|way| way.iter().any(|own| own.1 == digit))
                && ways.iter().any(|way| way.iter().all(|own| own.0 != cell))
        };
        let mut words =
            format!("The candidates allow only {}.", series(ways.iter().map(told), "or"));
        let taken = digits_of(wanted.iter().filter(is_taken));
        if !taken.is_empty() {
            words += &format!(" That uses up {}.", self.digits(taken, "and"));
        }
        Ok(Some(words))
    }

    /// The places and the combinations if they are few, and why the `wanted` candidates suit none.
    /// Where both are listed, the words cover all that is `gone`.
    pub(super) fn by_parts(
        &self,
        clue: FactId,
        wanted: &[Candidate],
        gone: &[Candidate],
    ) -> Result<Option<Account>, Error> {
        let (position, Some(part)) = (self.position, self.part_of(clue)) else { return Ok(None) };
        let pattern = |way: &[Candidate]| {
            let Case { markers, inside, digits } = Case::of(part, way);
            let markers = markers.into_iter().map(|(cell, digit)| (cell, DigitSet::only(digit)));
            markers.chain(inside.into_iter().map(|cell| (cell, digits))).collect()
        };
        let cells = position.rules.scope(clue);
        let ways = Reasoner::samples(position, &[clue], cells, MOST_CASES, &pattern, self.limits)?;
        let Some(ways) = ways else { return Ok(None) };
        let cases = Vec::from_iter(ways.iter().map(|way| Case::of(part, way)));

        let spans = BTreeSet::from_iter(cases.iter().map(|case| span(case.cells())));
        let sums = BTreeSet::from_iter(cases.iter().map(|case| self.addends(case.digits)));
        let is_listed = spans.len() <= MOST_LISTED && sums.len() <= MOST_LISTED_WAYS;
        let spans = (spans.len() <= MOST_LISTED)
            .then(|| format!("let it run only from {}", series(spans, "or")));
        let sums = (sums.len() <= MOST_LISTED_WAYS && part.total > 0)
            .then(|| format!("make {} only as {}", part.total, series(sums, "or")));
        let claims = chain(sums, spans).join(", and ");
        let claims = (!claims.is_empty()).then(|| format!("The candidates {claims}."));

        let words =
            chain!([self.length(part)], claims, self.misfits(part, &cases, wanted)).join(" ");
        Ok(Some((words, if is_listed { gone } else { wanted }.to_vec())))
    }

    fn length(&self, part: &PartSum) -> String {
        let digits = match part.lengths()[..] {
            [0] => return "Nothing may lie between the two.".to_owned(),
            [1] => "1 digit".to_owned(),
            [only] => format!("{only} digits"),
            [least, most] => format!("{least} or {most} digits"),
            [least, .., most] => format!("{least} to {most} digits"),
            [] => "more than its digits have".to_owned(),
        };
        format!("{} takes {digits}.", part.total)
    }

    /// Why no case has the candidates, with one example of each sort of reason.
    fn misfits(&self, part: &PartSum, cases: &[Case], wanted: &[Candidate]) -> Vec<String> {
        let (crusts, others): (Vec<_>, Vec<_>) =
            wanted.iter().partition(|own| is_crust(part, own.1));
        let mut others = by_cell(&others);
        let count =
            first_cell(part).and_then(|first| others.remove_entry(&first)).map(|(cell, digits)| {
                format!(
                    "With {} in {cell}, no combination of that many fits the candidates.",
                    self.any_of(digits)
                )
            });
        let crust = crusts.first().map(|&crust| self.lone_crust(part, crust));
        let other = others.pop_first().map(|(cell, digits)| self.unused(cases, cell, digits));
        let has_more = crusts.len() > 1 || !others.is_empty();
        chain!(count, crust, other, has_more.then(|| "Others fail likewise.".to_owned())).collect()
    }

    fn lone_crust(&self, part: &PartSum, (cell, crust): Candidate) -> String {
        let (position, lengths) = (self.position, part.lengths());
        let is_other = |&digit: &Digit| digit != crust && is_crust(part, digit);
        let other: DigitSet = position.shape().digits().filter(is_other).collect();
        let line = || part.house.iter().map(|own| own.0).enumerate();
        let own = line().position(|(_, own)| own == cell).unwrap_or_default();
        let is_in_reach = |&(place, far): &(usize, Cell)| {
            lengths.iter().any(|&length| place.abs_diff(own) == length + 1)
                && position.possible(far).meets(other)
        };
        let places = series(line().filter(is_in_reach).map(|(_, cell)| cell), "or");
        let (crust, other) = (self.digit(crust), self.any_of(other));
        match places.is_empty() {
            true => format!("With {crust} in {cell}, the {other} has no place at that distance."),
            false => format!(
                "With {crust} in {cell}, the {other} would be in {places}, and no combination fits the candidates then."
            ),
        }
    }

    /// Inside the part a digit has to be in the combination, and outside it must not be.
    fn unused(&self, cases: &[Case], cell: Cell, digits: DigitSet) -> String {
        let free = cases.iter().filter(|case| !case.is_marker(cell));
        let (inside, outside): (Vec<_>, Vec<_>) =
            free.partition(|case| case.inside.contains(&cell));
        let is_plain =
            inside.iter().all(|case| !(case.digits - digits_of(&case.markers)).meets(digits))
                && outside.iter().all(|case| (digits - case.digits).is_empty());
        let (any, all) = (self.any_of(digits), self.digits(digits, "and"));
        match (inside.is_empty(), outside.is_empty()) {
            _ if !is_plain => {
                format!(
                    "With {any} in {cell}, the other cells cannot take the rest of any combination."
                )
            }
            (true, true) => format!("So {cell} is always one of its ends."),
            (false, true) => {
                format!(
                    "{cell} is never outside it, and no combination that fits has {any} for it."
                )
            }
            (true, false) => {
                format!("{cell} is never inside it, and each combination that fits uses {all}.")
            }
            (false, false) => format!(
                "If {cell} is inside, no combination that fits has {any} for it, and if it is outside, each uses {all}."
            ),
        }
    }
}

/// The digits that have no weight are those that mark off the part.
fn is_crust(part: &PartSum, digit: Digit) -> bool {
    part.weights[digit.index()].is_none()
}

/// The cell whose digit says how many cells count, if one does.
fn first_cell(part: &PartSum) -> Option<Cell> {
    if let (_, Condition::Holds(cell, _)) = part.house.first()? { Some(*cell) } else { None }
}

fn span(cells: impl Iterator<Item = Cell>) -> String {
    cells
        .minmax()
        .into_option()
        .iter()
        .flat_map(|&(first, last)| [first, last])
        .dedup()
        .join(" to ")
}

fn is_met(condition: &Condition, way: &[Candidate]) -> bool {
    match condition {
        Condition::Holds(cell, digits) => {
            way.iter().any(|own| own.0 == *cell && digits.contains(own.1))
        }
        Condition::Any(all) => all.iter().any(|own| is_met(own, way)),
        Condition::All(all) => all.iter().all(|own| is_met(own, way)),
        Condition::Not(own) => !is_met(own, way),
        Condition::SameRegion(_) => false,
    }
}
