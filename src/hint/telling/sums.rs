//! Tells what a sum leaves for its open cells: by its combinations, or by bounds.

use super::{
    equation::{Equation, added, added_up, multiple},
    links::Account,
    teller::{Teller, by_cell, capitalised, series, union},
};
use crate::{
    Cell, Digit, DigitSet,
    encoding::combinations,
    hint::{position::Candidate, rulebook::FactId},
    puzzle::constraint::Primitive,
};

/// More sets of digits than this are not listed.
pub(super) const MOST_LISTED: usize = 4;
pub(super) const MOST_LISTED_WAYS: usize = 6;
/// The ways to fill a clue are gone through up to this many, for the sets of digits that they use.
pub(super) const MOST_WAYS: usize = 300;

/// The sets of digits that a clue's open cells can hold.
pub(super) struct Combinations {
    pub sets: Vec<DigitSet>,
    /// The digits that the clue has already.
    placed: DigitSet,
    /// "Without a 3, ", if sets were left out for lack of a digit.
    proviso: String,
    /// "16 in two cells", for a sum.
    sum: Option<String>,
}

impl Teller<'_> {
    /// The combinations of a cage or a renban: first all of them, then those that its candidates allow.
    pub(super) fn combinations(&self, clue: FactId) -> Vec<Combinations> {
        let position = self.position;
        let cells = Vec::from_iter(position.open_cells(clue));
        let placed: DigitSet = position
            .rules
            .scope(clue)
            .iter()
            .filter_map(|&cell| position.placed.given(cell))
            .collect();
        let (all, sum) =
            match (position.rules.on_the_grid(clue), self.equation(clue).map(|own| own.rest())) {
                ([Primitive::Sets(_, sets)], _) => {
                    let fitting = sets.iter().filter(|&&set| (placed - set).is_empty());
                    (Some(fitting.map(|&set| set - placed).collect()), None)
                }
                (_, Some(rest))
                    if rest.is_plain() && (rest.is_distinct || self.all_differ(&cells)) =>
                {
                    let shift = cells.len() * (1 - position.placed.domains.lowest);
                    let sets = combinations(
                        cells.len(),
                        rest.total as usize + shift,
                        position.shape().digit_count(),
                    );
                    (sets, Some(format!("{} in {} cells", rest.total, cells.len())))
                }
                _ => (None, None),
            };
        let Some(mut all): Option<Vec<DigitSet>> = all else { return Vec::new() };
        all.sort_by_cached_key(|set| Vec::from_iter(set.iter()));
        let pool = union(cells.iter().map(|&cell| position.at(cell)));
        let is_distinct = self.equation(clue).is_none_or(|sum| sum.is_distinct);
        let repeats = if is_distinct { placed } else { DigitSet::default() };
        let without = |lacking: DigitSet| {
            // Only the digits that cost a set are worth a mention.
            let mut named = DigitSet::default();
            for set in all.iter().filter(|set| set.meets(lacking)) {
                if !set.meets(named) {
                    let hits =
                        |digit: &Digit| all.iter().filter(|set| set.contains(*digit)).count();
                    named = named.union(
                        set.intersection(lacking).iter().max_by_key(hits).into_iter().collect(),
                    );
                }
            }
            let proviso = match named.is_empty() {
                true => String::new(),
                false if (named - repeats).is_empty() => {
                    format!("without another {}, ", self.digits(named, "or"))
                }
                false => format!("with no room for {}, ", self.digits(named, "or")),
            };
            let sets = all.iter().copied().filter(|set| !set.meets(lacking)).collect();
            Combinations { sets, placed, proviso, sum: sum.clone() }
        };
        [repeats, repeats.union(position.shape().all_digits() - pool)].map(without).into()
    }

    fn all_differ(&self, cells: &[Cell]) -> bool {
        let rules = &self.position.rules;
        cells.iter().all(|&a| cells.iter().all(|&b| rules.share_a_house(a, b)))
    }

    /// "1 + 9 or 2 + 8" for a sum, and otherwise "1, 2 and 3, or 2, 3 and 4".
    pub(super) fn listed(&self, found: &Combinations) -> String {
        let sets = found.sets.iter();
        match found.sum {
            Some(_) => series(sets.map(|&set| self.addends(set)), "or"),
            None => Vec::from_iter(sets.map(|set| self.digits(set.union(found.placed), "and")))
                .join(", or "),
        }
    }

    pub(super) fn addends(&self, set: DigitSet) -> String {
        added(set.iter().map(|digit| self.value(digit)))
    }

    /// The combinations if they are few, or else this claim about them.
    fn combined(&self, found: &Combinations, claim: String) -> String {
        let list = self.listed(found);
        let words = match (&found.sum, found.sets.len() <= MOST_LISTED) {
            (Some(sum), true) => format!("{sum} is {list}"),
            (Some(sum), false) => format!("{sum} {claim}"),
            (None, true) => format!("its digits are {list}"),
            (None, false) => format!("it {claim}"),
        };
        capitalised(&format!("{}{words}.", found.proviso))
    }

    /// The digits that are in no combination.
    pub(super) fn by_combinations(&self, clue: FactId, found: &Combinations) -> Account {
        let (mut gone, used) =
            (self.position.candidates_of(clue), union(found.sets.iter().copied()));
        gone.retain(|&(_, digit)| !used.contains(digit));
        let unused = gone.iter().map(|&(_, digit)| digit).collect();
        (self.combined(found, format!("has no {}", self.digits(unused, "or"))), gone)
    }

    /// Why the clue needs the digit, if its combinations show that.
    pub(super) fn in_every_combination(&self, clue: FactId, digit: Digit) -> Option<String> {
        let all = self.combinations(clue);
        let found = all.iter().find(|found| found.sets.iter().all(|set| set.contains(digit)))?;
        Some(self.combined(found, format!("always has {}", self.digit(digit))))
    }

    /// Each of two open cells makes up what the other leaves.
    pub(super) fn by_complements(
        &self,
        clue: FactId,
        rest: &Equation,
        wanted: &[Candidate],
    ) -> Option<Account> {
        let [a, b] = Vec::from_iter(rest.cells())[..] else { return None };
        let told = |pair: [(Cell, isize); 2]| {
            self.link(self.position, pair.map(|term| term.0), &self.complements(rest, pair), wanted)
        };
        let (mut sentences, gone): (Vec<_>, Vec<_>) =
            [[a, b], [b, a]].into_iter().filter_map(told).unzip();
        if let Some(found) =
            self.combinations(clue).first().filter(|found| found.sets.len() <= MOST_LISTED)
        {
            sentences.insert(0, self.combined(found, String::new()));
        }
        Some((sentences.join(" "), gone.concat()))
    }

    /// For a sum with two open cells, the digits of the second that go with each in the first.
    fn complements(&self, rest: &Equation, [first, second]: [(Cell, isize); 2]) -> Vec<DigitSet> {
        let digits = self.position.shape().digits();
        let must_differ = rest.is_distinct || self.all_differ(&[first.0, second.0]);
        let fits = |own: Digit, other: Digit| {
            first.1 * self.value(own) + second.1 * self.value(other) == rest.total
                && !(must_differ && own == other)
        };
        digits
            .clone()
            .map(|own| digits.clone().filter(|&other| fits(own, other)).collect())
            .collect()
    }

    /// The digits that leave the other cells too little to make, or too much.
    pub(super) fn by_bounds(&self, rest: &Equation, wanted: &[Candidate]) -> Option<Account> {
        let (mut first, mut likewise, mut gone) = (None, Vec::new(), Vec::new());
        for (cell, digits) in by_cell(wanted) {
            let weight = rest.cells().find(|term| term.0 == cell)?.1;
            let (sign, times) = (weight.signum(), weight.abs());
            let side = |sign| {
                let terms = rest.cells().filter(|term| term.1.signum() == sign && term.0 != cell);
                Vec::from_iter(terms.map(|(cell, weight)| (cell, weight.abs())))
            };
            for is_upper in [true, false] {
                let sides = [(side(sign), is_upper), (side(-sign), !is_upper)];
                let [beside, across] =
                    sides.each_ref().map(|(terms, is_least)| self.extremes(rest, terms, *is_least));
                let left =
                    sign * rest.total + across.iter().sum::<isize>() - beside.iter().sum::<isize>();
                let bound = (left + if is_upper { 0 } else { times - 1 }).div_euclid(times);
                let is_beyond = |&digit: &Digit| {
                    if is_upper { self.value(digit) > bound } else { self.value(digit) < bound }
                };
                if !digits.iter().any(|digit| is_beyond(&digit)) {
                    continue;
                }
                gone.extend(
                    self.position.at(cell).iter().filter(is_beyond).map(|digit| (cell, digit)),
                );
                let word = |is_least| if is_least { "at least" } else { "at most" };
                let all = self.position.placed.domains.of_grid();
                let conclusion = match bound == if is_upper { all.least } else { all.most } as isize
                {
                    true => format!("{cell} is {bound}"),
                    false => format!("{cell} is {} {bound}", word(!is_upper)),
                };
                let premises =
                    sides.iter().zip([beside, across]).filter(|((cells, _), _)| !cells.is_empty());
                let premises = premises.map(|((cells, is_least), values)| {
                    let verb = if cells.len() == 1 { "is" } else { "make" };
                    format!(
                        "{} {verb} {} {}",
                        series(cells.iter().map(|&(cell, times)| multiple(times, cell)), "and"),
                        word(*is_least),
                        added_up(&values)
                    )
                });
                match first {
                    None => {
                        first = Some(format!(
                            "{}, so {conclusion}.",
                            Vec::from_iter(premises).join(", and ")
                        ))
                    }
                    Some(_) => likewise.push(conclusion),
                }
            }
        }
        let likewise =
            (!likewise.is_empty()).then(|| format!(" Likewise {}.", series(likewise, "and")));
        Some((first? + &likewise.unwrap_or_default(), gone))
    }

    /// The least or the greatest values that the terms can have together.
    fn extremes(&self, rest: &Equation, terms: &[(Cell, isize)], is_least: bool) -> Vec<isize> {
        let cells = &Vec::from_iter(terms.iter().map(|term| term.0));
        let sign = if is_least { 1 } else { -1 };
        let from_the_end = |digits: DigitSet| {
            let mut values = Vec::from_iter(digits.iter().map(|digit| self.value(digit)));
            values.sort_by_key(|value| sign * value);
            values
        };
        let own = |&(cell, times): &(Cell, isize)| {
            Some(from_the_end(self.position.at(cell)).first()? * times)
        };
        let mut each: Vec<isize> = terms.iter().filter_map(own).collect();
        if terms.iter().all(|term| term.1 == 1) && (rest.is_distinct || self.all_differ(cells)) {
            // Digits that differ cannot share a bound, so each takes the next one that any of them has.
            let mut pool =
                from_the_end(union(cells.iter().map(|&cell| self.position.at(cell)))).into_iter();
            each.sort_by_key(|value| sign * value);
            for value in &mut each {
                *value = pool.find(|next| sign * next >= sign * *value).unwrap_or(*value);
            }
        }
        each
    }
}
