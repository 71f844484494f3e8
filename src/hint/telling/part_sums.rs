//! Tells a sandwich and its like: which cells can count, and with which digits.

use std::collections::BTreeSet;

use super::{
    Candidate, FactId, MOST_LISTED, MOST_LISTED_WAYS, MOST_WAYS, Reasoner, Teller, digits_of,
    series,
};
use crate::{
    Cell, Error,
    puzzle::constraint::{Condition, PartSum, Primitive},
};

/// The digits of a part, with those that mark it off.
type Way = Vec<Candidate>;

impl Teller<'_> {
    fn part_of(&self, clue: FactId) -> Option<&PartSum> {
        let [Primitive::PartSum(part)] = self.position.rules.on_the_grid(clue) else { return None };
        Some(part)
    }

    pub(super) fn part_ways(&self, clue: FactId) -> Result<Option<Vec<Way>>, Error> {
        let Some(part) = self.part_of(clue) else { return Ok(None) };
        let keep_telling = |way: &mut Way| {
            let counted = part.house.iter().filter(|(_, condition)| is_met(condition, way));
            let counted: Vec<Cell> = counted.map(|&(cell, _)| cell).collect();
            way.retain(|own| counted.contains(&own.0) || is_marker(part, own));
        };
        let cells = self.position.rules.scope(clue);
        Reasoner::ways(self.position, &[clue], cells, MOST_WAYS, &keep_telling, self.limits)
    }

    /// Each way in full, and which of the `wanted` digits they take from the rest of the line.
    pub(super) fn few_parts(&self, ways: &[Way], wanted: &[Candidate]) -> Option<String> {
        if ways.len() > MOST_LISTED {
            return None;
        }
        let told = ways.iter().map(|way| format!("{} in {}", self.in_order(way), span(way)));
        let is_taken = |&&(cell, digit): &&Candidate| {
            ways.iter().all(|way| way.iter().any(|own| own.1 == digit))
                && ways.iter().any(|way| way.iter().all(|own| own.0 != cell))
        };
        let mut words = format!("The candidates allow only {}.", series(told, "or"));
        let taken = digits_of(wanted.iter().filter(is_taken));
        if !taken.is_empty() {
            words += &format!(" That uses up {}.", self.digits(taken, "and"));
        }
        Some(words)
    }

    /// What all the ways have in common.
    pub(super) fn many_parts(&self, clue: FactId, ways: &[Way]) -> Option<String> {
        let part = self.part_of(clue)?;
        let spans = BTreeSet::from_iter(ways.iter().map(|way| span(way)));
        let addends = |way: &Way| digits_of(way.iter().filter(|own| !is_marker(part, own)));
        let sums = BTreeSet::from_iter(ways.iter().map(|way| self.addends(addends(way))));
        let sums = (sums.len() <= MOST_LISTED_WAYS && part.total > 0)
            .then(|| format!("make {} only as {}", part.total, series(sums, "or")));
        let spans = (spans.len() <= MOST_LISTED)
            .then(|| format!("let it run only from {}", series(spans, "or")));
        let claims = Vec::from_iter(sums.into_iter().chain(spans));
        (!claims.is_empty()).then(|| format!("The candidates {}.", claims.join(", and ")))
    }
}

/// The digits that have no weight are those that mark off the part.
fn is_marker(part: &PartSum, (_, digit): &Candidate) -> bool {
    part.weights[digit.index()].is_none()
}

fn span(way: &[Candidate]) -> String {
    match way {
        [first, .., last] => format!("{} to {}", first.0, last.0),
        _ => series(way.iter().map(|own| own.0), "and"),
    }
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
