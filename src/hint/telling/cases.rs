//! Tells what no short argument covers: by the few cases that are left, or else honestly.

use itertools::Itertools;

use super::{
    Account, Candidate, Equation, FactId, Inference, MOST_LISTED, MOST_LISTED_WAYS, MOST_WAYS,
    Reasoner, Teller, by_cell, capitalised, digits_of, series,
};
use crate::{Cell, Digit, DigitSet, Error, puzzle::constraint::Numbers};

/// Ways are listed cell by cell only if that takes no more digits than this.
const MOST_LISTED_DIGITS: usize = 20;
/// A player can try the candidates of this many cells against a rule.
const MOST_WEIGHED: usize = 3;

pub(super) const TOO_MANY: &str = "Its cases have to be tried, and are too many to list here.";

impl Teller<'_> {
    /// An account of anything that one clue rules out in its own cells.
    pub(super) fn by_cases(
        &self,
        step: &Inference,
        wanted: &[Candidate],
    ) -> Result<Account, Error> {
        let (position, clue) = (self.position, step.reason.facts[0]);
        let mut gone = wanted.to_vec();
        if self.is_listable(clue) {
            let own = position.candidates_of(clue);
            gone = Reasoner::ruled_out_by(position, clue, own, self.limits)?;
        }
        if let Some(words) = self.few_parts(clue, wanted)? {
            return Ok((words, gone));
        }
        if let Some(mut words) = self.ways(&step.reason.facts)? {
            if let Some((cell, digit)) = step.places {
                words += &format!(" So {cell} is {}.", self.digit(digit));
            }
            return Ok((words, gone));
        }
        if let Some((words, used)) = self.fitting_sets(clue)? {
            let unused = gone.iter().copied().filter(|own| !used.contains(own.1)).collect_vec();
            if wanted.iter().all(|own| unused.contains(own)) {
                return Ok((words, unused));
            }
        }
        if let Some(account) = self.by_line(clue, wanted, &gone)? {
            return Ok(account);
        }
        let is_near = |cell| wanted.iter().any(|other| other.0 == cell);
        gone.retain(
            |own| if step.places.is_some() { wanted.contains(own) } else { is_near(own.0) },
        );
        let words = match self.equation(clue).map(|sum| sum.rest()) {
            Some(rest) if rest.is_plain() => self.failed_trial(&rest, wanted[0], gone.len() > 1),
            Some(rest) if let Some((words, _)) = self.by_bounds(&rest, wanted) => {
                format!("{words} The rest takes trying its cases.")
            }
            _ if let Some(words) = self.named_places(clue, None)? => words,
            _ => self.by_the_others(clue, &gone).unwrap_or_else(|| TOO_MANY.to_owned()),
        };
        Ok((words, gone))
    }

    /// An account of a clue that stands outside its line.
    pub(super) fn by_line(
        &self,
        clue: FactId,
        wanted: &[Candidate],
        gone: &[Candidate],
    ) -> Result<Option<Account>, Error> {
        Ok(self.by_parts(clue, wanted, gone)?.or_else(|| self.by_views(clue, wanted, gone)))
    }

    /// For a clue on a few cells, what the others can hold. The player reads the rule against that.
    fn by_the_others(&self, clue: FactId, gone: &[Candidate]) -> Option<String> {
        let (position, scope) = (self.position, self.position.rules.scope(clue));
        if !self.is_listable(clue) || !(2..=MOST_WEIGHED).contains(&scope.len()) {
            return None;
        }
        let told = |(cell, digits)| {
            let others = Vec::from_iter(scope.iter().copied().filter(|&other| other != cell));
            let other = |&other: &Cell| match position.possible(other) {
                digits if digits.len() > MOST_LISTED => other.to_string(),
                digits => format!("{other} ({})", self.any_of(digits)),
            };
            let must_differ = matches!(others[..], [a, b] if position.rules.share_a_house(a, b));
            let two = if must_differ { "two different " } else { "" };
            let others = series(others.iter().map(other), "and");
            format!("No {two}candidates of {others} suit {} in {cell}.", self.any_of(digits))
        };
        Some(by_cell(gone).into_iter().map(told).join(" "))
    }

    /// Where the digits that a clue lists can stand, or only this one, if there are few ways.
    pub(super) fn named_places(
        &self,
        clue: FactId,
        only: Option<Digit>,
    ) -> Result<Option<String>, Error> {
        let position = self.position;
        let statement = clue.constraint().map(|id| position.placed.by_id(id));
        let listing = statement.filter(|own| matches!(own.kind.form.0, Numbers::Digits));
        let Some(listing) = listing.filter(|_| self.is_listable(clue)) else { return Ok(None) };
        let is_named = |digit: Digit| {
            listing.values().contains(&(self.value(digit) as usize))
                && only.is_none_or(|only| only == digit)
        };
        let named = |way: &mut Vec<Candidate>| way.retain(|own| is_named(own.1));
        let cells = position.rules.scope(clue);
        let ways = Reasoner::ways(position, &[clue], cells, MOST_LISTED_WAYS, &named, self.limits)?;
        let ways = ways.filter(|ways| ways.iter().all(|way| !way.is_empty()));
        let placement = |&(cell, digit): &Candidate| format!("{} in {cell}", self.digit(digit));
        let told = |way: &Vec<Candidate>| series(way.iter().map(placement), "and");
        Ok(ways.map(|ways| format!("It needs {}.", ways.iter().map(told).join(", or "))))
    }

    fn is_listable(&self, clue: FactId) -> bool {
        !clue.has_unknowns() && !self.position.rules.is_global(clue)
    }

    fn failed_trial(&self, rest: &Equation, (cell, digit): Candidate, has_others: bool) -> String {
        let (digit, left) = (self.digit(digit), rest.total - self.value(digit));
        let others = if has_others { " Others fail in the same way." } else { "" };
        format!(
            "If {cell} were {digit}, the other cells would have to make {left}, and their candidates cannot.{others}"
        )
    }

    /// Every way to fill the open cells of some clues, if there are few.
    pub(super) fn ways(&self, clues: &[FactId]) -> Result<Option<String>, Error> {
        let position = self.position;
        let all = clues.iter().flat_map(|&clue| position.rules.scope(clue)).sorted().dedup();
        let (cells, filled): (Vec<_>, Vec<_>) = all.partition(|&&cell| position.is_blank(cell));
        let most = (MOST_LISTED_DIGITS / cells.len().max(1)).min(MOST_LISTED_WAYS);
        if most == 0 || !clues.iter().all(|&clue| self.is_listable(clue)) {
            return Ok(None);
        }
        let ways = Reasoner::ways(position, clues, &cells, most, &|_| {}, self.limits)?;
        let Some(ways) = ways else { return Ok(None) };
        let held = |&cell: &Cell| format!("{} in {cell}", self.any_of(position.possible(cell)));
        let premise = match filled.len() {
            1..=MOST_LISTED if clues.len() == 1 && self.equation(clues[0]).is_none() => {
                format!("with {}, ", series(filled.iter().map(held), "and"))
            }
            _ => String::new(),
        };
        let cells = series(&cells, "and");
        let ways = series(ways.iter().map(|way| self.in_order(way)), "or");
        Ok(Some(capitalised(&format!("{premise}the candidates of {cells} allow only {ways}."))))
    }

    /// The combinations that can be laid out in the candidates, if there are few, and their digits.
    pub(super) fn fitting_sets(&self, clue: FactId) -> Result<Option<(String, DigitSet)>, Error> {
        let Some(mut found) = self.combinations(clue).pop() else { return Ok(None) };
        let cells = Vec::from_iter(self.position.open_cells(clue));
        let ways = Reasoner::ways(self.position, &[clue], &cells, MOST_WAYS, &|_| {}, self.limits)?;
        let Some(ways) = ways else { return Ok(None) };
        found.sets.retain(|&set| ways.iter().any(|way| way.iter().all(|own| set.contains(own.1))));
        let words = format!("Its candidates fit only {}.", self.listed(&found));
        Ok((found.sets.len() <= MOST_LISTED).then(|| (words, digits_of(ways.iter().flatten()))))
    }
}
