//! Tells what no short argument covers: by the few cases that are left, or else honestly.

use std::collections::BTreeSet;

use super::{
    equation::Equation,
    links::Account,
    sums::{MOST_LISTED, MOST_LISTED_WAYS, MOST_WAYS},
    teller::{Teller, by_cell, capitalised, series},
};
use crate::{
    Cell, Digit, DigitSet, Error,
    hint::{inference::Inference, position::Candidate, reasons::Reasoner, rulebook::FactId},
    puzzle::constraint::Numbers,
};

/// Ways are listed cell by cell only if that takes no more digits than this.
const MOST_LISTED_DIGITS: usize = 20;
/// A player can try the candidates of this many cells against a rule.
const MOST_WEIGHED: usize = 3;

pub(super) const TOO_MANY: &str = "Its cases have to be tried, and are too many to list here.";

impl Teller<'_> {
    /// An account of anything that one clue rules out in its own cells, and whether it says what it leaves.
    pub(super) fn by_cases(
        &self,
        step: &Inference,
        wanted: &[Candidate],
    ) -> Result<(Account, bool), Error> {
        let (position, clue) = (self.position, step.reason.facts[0]);
        let gone = match step.places.is_none() && self.is_listable(clue) {
            true => {
                Reasoner::ruled_out_by(position, clue, position.candidates_of(clue), self.limits)?
            }
            false => wanted.to_vec(),
        };
        let conclusion =
            step.places.map(|(cell, digit)| format!(" So {cell} is {}.", self.digit(digit)));
        let part_ways = self.part_ways(clue)?;
        let listed = match part_ways.as_ref().and_then(|ways| self.few_parts(ways, wanted)) {
            None => {
                self.ways(&step.reason.facts)?.map(|words| words + &conclusion.unwrap_or_default())
            }
            words => words,
        };
        if let Some(words) = listed {
            return Ok(((words, gone), false));
        }
        if let Some((words, used)) = self.fitting_sets(clue)? {
            let unused: Vec<Candidate> =
                gone.iter().copied().filter(|own| !used.contains(own.1)).collect();
            if wanted.iter().all(|own| unused.contains(own)) {
                return Ok(((words, unused), false));
            }
        }
        let cells = by_cell(wanted);
        let gone: Vec<Candidate> =
            gone.into_iter().filter(|own| cells.contains_key(&own.0)).collect();
        let words = match self.equation(clue).map(|sum| sum.rest()) {
            _ if let Some(words) = part_ways.and_then(|ways| self.many_parts(clue, &ways)) => words,
            Some(rest) if rest.is_plain() => self.failed_trial(&rest, wanted[0], gone.len() > 1),
            Some(rest) if let Some((words, _)) = self.by_bounds(&rest, wanted) => {
                format!("{words} The rest takes trying its cases.")
            }
            _ if let Some(words) = self.named_places(clue, None)? => words,
            _ => self.by_the_others(clue, &gone).unwrap_or_else(|| TOO_MANY.to_owned()),
        };
        Ok(((words, gone), false))
    }

    /// For a clue on a few cells, what the others can hold. The player reads the rule against that.
    fn by_the_others(&self, clue: FactId, gone: &[Candidate]) -> Option<String> {
        let (position, scope) = (self.position, self.position.rules.scope(clue));
        if !self.is_listable(clue) || !(2..=MOST_WEIGHED).contains(&scope.len()) {
            return None;
        }
        let told = by_cell(gone).into_iter().map(|(cell, digits)| {
            let others = Vec::from_iter(scope.iter().copied().filter(|&other| other != cell));
            let other = |&other: &Cell| match position.possible(other) {
                digits if digits.len() > MOST_LISTED => other.to_string(),
                digits => format!("{other} ({})", self.digits(digits, "or")),
            };
            let must_differ = matches!(others[..], [a, b] if position.rules.share_a_house(a, b));
            format!(
                "No {}candidates of {} suit {} in {cell}.",
                if must_differ { "two different " } else { "" },
                series(others.iter().map(other), "and"),
                self.digits(digits, "or")
            )
        });
        Some(Vec::from_iter(told).join(" "))
    }

    /// Where the digits that a clue lists can stand, or only this one, if there are few ways.
    pub(super) fn named_places(
        &self,
        clue: FactId,
        only: Option<Digit>,
    ) -> Result<Option<String>, Error> {
        let position = self.position;
        let statement = clue.constraint().map(|id| position.placed.by_id(id));
        let Some(listing) = statement
            .filter(|own| matches!(own.kind.form.0, Numbers::Digits) && self.is_listable(clue))
        else {
            return Ok(None);
        };
        let is_named = |digit: Digit| {
            listing.values().contains(&(self.value(digit) as usize))
                && only.is_none_or(|only| only == digit)
        };
        let named = |way: &mut Vec<Candidate>| way.retain(|own| is_named(own.1));
        let cells = position.rules.scope(clue);
        let ways = Reasoner::ways(position, &[clue], cells, MOST_LISTED_WAYS, &named, self.limits)?;
        let told = |way: &Vec<Candidate>| {
            series(
                way.iter().map(|&(cell, digit)| format!("{} in {cell}", self.digit(digit))),
                "and",
            )
        };
        Ok(ways.filter(|ways| ways.iter().all(|way| !way.is_empty())).map(|ways| {
            format!("It needs {}.", Vec::from_iter(ways.iter().map(told)).join(", or "))
        }))
    }

    fn is_listable(&self, clue: FactId) -> bool {
        !self.position.rules.has_unknowns(clue) && !self.position.rules.is_global(clue)
    }

    fn failed_trial(&self, rest: &Equation, (cell, digit): Candidate, has_others: bool) -> String {
        format!(
            "If {cell} were {}, the other cells would have to make {}, and their candidates cannot.{}",
            self.digit(digit),
            rest.total - self.value(digit),
            if has_others { " Others fail in the same way." } else { "" },
        )
    }

    /// Every way to fill the open cells of some clues, if there are few.
    pub(super) fn ways(&self, clues: &[FactId]) -> Result<Option<String>, Error> {
        let position = self.position;
        let all = BTreeSet::from_iter(clues.iter().flat_map(|&clue| position.rules.scope(clue)));
        let (cells, filled): (Vec<Cell>, Vec<Cell>) =
            all.into_iter().partition(|&&cell| position.placed.given(cell).is_none());
        let most = (MOST_LISTED_DIGITS / cells.len().max(1)).min(MOST_LISTED_WAYS);
        if most == 0 || !clues.iter().all(|&clue| self.is_listable(clue)) {
            return Ok(None);
        }
        let Some(ways) = Reasoner::ways(position, clues, &cells, most, &|_| {}, self.limits)?
        else {
            return Ok(None);
        };
        let way = |way: &Vec<Candidate>| {
            Vec::from_iter(way.iter().map(|own| self.digit(own.1))).join("-")
        };
        let held = filled
            .iter()
            .map(|&cell| format!("{} in {cell}", self.digits(position.possible(cell), "or")));
        let premise = match filled.len() {
            1..=MOST_LISTED if clues.len() == 1 && self.equation(clues[0]).is_none() => {
                format!("with {}, ", series(held, "and"))
            }
            _ => String::new(),
        };
        let (cells, ways) = (series(&cells, "and"), series(ways.iter().map(way), "or"));
        Ok(Some(capitalised(&format!("{premise}the candidates of {cells} allow only {ways}."))))
    }

    /// The combinations that can be laid out in the candidates, if there are few, and their digits.
    pub(super) fn fitting_sets(&self, clue: FactId) -> Result<Option<(String, DigitSet)>, Error> {
        let Some(mut found) = self.combinations(clue).pop() else { return Ok(None) };
        let cells = Vec::from_iter(self.position.open_cells(clue));
        let Some(ways) =
            Reasoner::ways(self.position, &[clue], &cells, MOST_WAYS, &|_| {}, self.limits)?
        else {
            return Ok(None);
        };
        found.sets.retain(|&set| ways.iter().any(|way| way.iter().all(|own| set.contains(own.1))));
        let words = format!("Its candidates fit only {}.", self.listed(&found));
        Ok((found.sets.len() <= MOST_LISTED)
            .then(|| (words, ways.iter().flatten().map(|own| own.1).collect())))
    }
}
