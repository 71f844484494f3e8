//! Tells what a sum leaves for its open cells: by its combinations, or by bounds.

use itertools::Itertools;

use super::{
    Account, Candidate, Equation, FactId, Teller, added, added_up, by_cell, capitalised, digits_of,
    multiple, series,
};
use crate::{Cell, Digit, DigitSet, encoding::combinations, puzzle::constraint::Primitive};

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
        let placed: DigitSet = position.digits_in(position.rules.scope(clue)).collect();
        let rest = self.equation(clue).map(|sum| sum.rest());
        let (mut all, sum) = match (position.rules.primitives(clue), &rest) {
            ([Primitive::Sets(_, sets)], _) => {
                let fitting = sets.iter().filter(|&&set| (placed - set).is_empty());
                (fitting.map(|&set| set - placed).collect(), None)
            }
            (_, Some(rest)) if rest.is_plain() && self.must_differ(rest, &cells) => {
                let (count, size) = (cells.len(), position.shape().digit_count());
                let total = rest.total as usize + count * (1 - position.placed.domains.lowest);
                let Some(sets) = combinations(count, total, size) else { return Vec::new() };
                (sets, Some(format!("{} in {count} cells", rest.total)))
            }
            _ => return Vec::new(),
        };
        all.sort_by_cached_key(|set| Vec::from_iter(set.iter()));
        let pool = DigitSet::union_of(cells.iter().map(|&cell| position.at(cell)));
        let is_distinct = rest.is_none_or(|rest| rest.is_distinct);
        let hits = |digit: &Digit| all.iter().filter(|set| set.contains(*digit)).count();
        let repeats = if is_distinct { placed } else { DigitSet::default() };
        let without = |lacking: DigitSet| {
            // Only the digits that cost a set are worth a mention.
            let mut named = DigitSet::default();
            for set in &all {
                if !set.meets(named)
                    && let Some(digit) = set.intersection(lacking).iter().max_by_key(hits)
                {
                    named.insert(digit);
                }
            }
            let proviso = match self.any_of(named) {
                _ if named.is_empty() => String::new(),
                digits if (named - repeats).is_empty() => format!("without another {digits}, "),
                digits => format!("with no room for {digits}, "),
            };
            let sets = all.iter().copied().filter(|set| !set.meets(lacking)).collect();
            Combinations { sets, placed, proviso, sum: sum.clone() }
        };
        [repeats, repeats.union(position.shape().all_digits() - pool)].map(without).into()
    }

    fn must_differ(&self, sum: &Equation, cells: &[Cell]) -> bool {
        let sees_all = |&a: &Cell| cells.iter().all(|&b| self.position.rules.share_a_house(a, b));
        sum.is_distinct || cells.iter().all(sees_all)
    }

    /// "1 + 9 or 2 + 8" for a sum, and otherwise "1, 2 and 3, or 2, 3 and 4".
    pub(super) fn listed(&self, found: &Combinations) -> String {
        let sets = found.sets.iter();
        match found.sum {
            Some(_) => series(sets.map(|&set| self.addends(set)), "or"),
            None => sets.map(|set| self.digits(set.union(found.placed), "and")).join(", or "),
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
        let used = DigitSet::union_of(found.sets.iter().copied());
        let mut gone = self.position.candidates_of(clue);
        gone.retain(|&(_, digit)| !used.contains(digit));
        (self.combined(found, format!("has no {}", self.any_of(digits_of(&gone)))), gone)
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
        let all = self.combinations(clue);
        if let Some(found) = all.first().filter(|found| found.sets.len() <= MOST_LISTED) {
            sentences.insert(0, self.combined(found, String::new()));
        }
        Some((sentences.join(" "), gone.concat()))
    }

    /// For a sum with two open cells, the digits of the second that go with each in the first.
    fn complements(&self, rest: &Equation, [first, second]: [(Cell, isize); 2]) -> Vec<DigitSet> {
        let digits = || self.position.shape().digits();
        let must_differ = self.must_differ(rest, &[first.0, second.0]);
        let fits = |own: Digit, other: Digit| {
            first.1 * self.value(own) + second.1 * self.value(other) == rest.total
                && !(must_differ && own == other)
        };
        digits().map(|own| digits().filter(|&other| fits(own, other)).collect()).collect()
    }

    /// The digits that leave the other cells too little to make, or too much.
    pub(super) fn by_bounds(&self, rest: &Equation, wanted: &[Candidate]) -> Option<Account> {
        let (mut first, mut likewise, mut gone) = (None, Vec::new(), Vec::new());
        let all = self.position.placed.domains.of_grid();
        for (cell, digits) in by_cell(wanted) {
            let weight = rest.cells().find(|term| term.0 == cell)?.1;
            let (sign, times) = (weight.signum(), weight.abs());
            let side = |sign| {
                let terms = rest.cells().filter(|term| term.1.signum() == sign && term.0 != cell);
                Vec::from_iter(terms.map(|(cell, weight)| (cell, weight.abs())))
            };
            for (is_upper, tightest) in [(true, all.least), (false, all.most)] {
                let (own_side, far_side) = (side(sign), side(-sign));
                let beside = self.extremes(rest, &own_side, is_upper);
                let across = self.extremes(rest, &far_side, !is_upper);
                let left =
                    sign * rest.total + across.iter().sum::<isize>() - beside.iter().sum::<isize>();
                let bound = (left + if is_upper { 0 } else { times - 1 }).div_euclid(times);
                let is_beyond = |&digit: &Digit| {
                    if is_upper { self.value(digit) > bound } else { self.value(digit) < bound }
                };
                if !digits.iter().any(|digit| is_beyond(&digit)) {
                    continue;
                }
                let beyond = self.position.at(cell).iter().filter(is_beyond);
                gone.extend(beyond.map(|digit| (cell, digit)));
                let conclusion = match bound == tightest as isize {
                    true => format!("{cell} is {bound}"),
                    false => format!("{cell} is {} {bound}", at_least_or_most(!is_upper)),
                };
                if first.is_some() {
                    likewise.push(conclusion);
                    continue;
                }
                let own = premise(&own_side, is_upper, &beside);
                let premises = own.into_iter().chain(premise(&far_side, !is_upper, &across));
                first = Some(format!("{}, so {conclusion}.", premises.format(", and ")));
            }
        }
        let mut words = first?;
        if !likewise.is_empty() {
            words += &format!(" Likewise {}.", series(likewise, "and"));
        }
        Some((words, gone))
    }

    /// The least or the greatest values that the terms can have together.
    fn extremes(&self, rest: &Equation, terms: &[(Cell, isize)], is_least: bool) -> Vec<isize> {
        let cells = &Vec::from_iter(terms.iter().map(|term| term.0));
        let sign = if is_least { 1 } else { -1 };
        let from_the_end = |digits: DigitSet| {
            digits.iter().map(|digit| self.value(digit)).sorted_by_key(|value| sign * value)
        };
        let own = |&(cell, times): &_| Some(from_the_end(self.position.at(cell)).next()? * times);
        let mut each: Vec<isize> = terms.iter().filter_map(own).collect();
        if terms.iter().all(|term| term.1 == 1) && self.must_differ(rest, cells) {
            // Digits that differ cannot share a bound, so each takes the next one that any of them has.
            let mut pool =
                from_the_end(DigitSet::union_of(cells.iter().map(|&cell| self.position.at(cell))));
            each.sort_by_key(|value| sign * value);
            for value in &mut each {
                *value = pool.find(|next| sign * next >= sign * *value).unwrap_or(*value);
            }
        }
        each
    }
}

fn at_least_or_most(is_least: bool) -> &'static str {
    if is_least { "at least" } else { "at most" }
}

/// "r1c1 and r1c2 make at least 1 + 2 = 3", if there are any terms.
fn premise(terms: &[(Cell, isize)], is_least: bool, values: &[isize]) -> Option<String> {
    let names = series(terms.iter().map(|&(cell, times)| multiple(times, cell)), "and");
    let verb = if terms.len() == 1 { "is" } else { "make" };
    let words = format!("{names} {verb} {} {}", at_least_or_most(is_least), added_up(values));
    (!terms.is_empty()).then_some(words)
}
