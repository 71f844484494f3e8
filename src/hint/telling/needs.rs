//! Tells the steps that rest on a digit which a clue has to hold.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Account, Candidate, FactId, Reasoner, Teller, cases::TOO_MANY, digits_of, series};
use crate::{Cell, Digit, DigitSet, Error, puzzle::constraint::Primitive};

/// Among more needed digits than this, no set with as many places is looked for.
const MOST_NEEDED: usize = 8;

impl Teller<'_> {
    fn places_in(&self, clue: FactId, digit: Digit) -> Vec<Cell> {
        self.position.open_cells(clue).filter(|&cell| self.position.has((cell, digit))).collect()
    }

    /// The digits that the clue's constraint names and has yet to get.
    fn named_digits(&self, clue: FactId) -> Vec<Digit> {
        let (position, Some(id)) = (self.position, clue.constraint()) else { return Vec::new() };
        let lacking = |primitive: &Primitive| match primitive {
            Primitive::Somewhere(cells, own) if !position.is_placed_in(*own, cells) => Some(*own),
            _ => None,
        };
        position.rules.primitives(FactId::Constraint(id)).iter().filter_map(lacking).collect()
    }

    fn why_needed(&self, clue: FactId, digit: Digit) -> Option<String> {
        match self.named_digits(clue).contains(&digit) {
            true => Some(format!("It still needs its {}.", self.digit(digit))),
            false => self.in_every_combination(clue, digit),
        }
    }

    pub(super) fn by_only_place(&self, clue: FactId, (cell, digit): Candidate) -> Option<String> {
        let why = self.why_needed(clue, digit).filter(|_| self.places_in(clue, digit) == [cell])?;
        let digit = self.digit(digit);
        Some(if self.position.open_cells(clue).count() > 1 {
            format!("{why} Only one of its cells can take the {digit}, so {cell} is {digit}.")
        } else {
            format!("{why} So {cell} is {digit}.")
        })
    }

    /// Some digits that it names have only as many places, which can then hold nothing else.
    pub(super) fn by_needs(&self, clue: FactId, wanted: &[Candidate]) -> Option<Account> {
        let needed = Some(self.named_digits(clue)).filter(|all| all.len() <= MOST_NEEDED)?;
        for choice in 1..1_usize << needed.len() {
            let chosen = (0..needed.len()).filter(|bit| choice >> bit & 1 == 1);
            let digits: DigitSet = chosen.map(|bit| needed[bit]).collect();
            let takes_one = |&cell: &Cell| self.position.at(cell).meets(digits);
            let cells = self.position.open_cells(clue).filter(takes_one).collect_vec();
            let mut gone = self.position.candidates_of(clue);
            gone.retain(|(cell, digit)| cells.contains(cell) && !digits.contains(*digit));
            if cells.len() == digits.len() && wanted.iter().all(|own| gone.contains(own)) {
                let (digits, cells) = (self.digits(digits, "and"), series(cells, "and"));
                let words = format!("It still needs {digits}, which fit only in {cells}.");
                return Some((words, gone));
            }
        }
        None
    }

    /// The clue needs digits among some of its cells, so that cells which see those cannot have them.
    pub(super) fn beyond(&self, clue: FactId, removed: &[Candidate]) -> Result<String, Error> {
        let mut sentences = Vec::new();
        for digit in digits_of(removed).iter() {
            sentences.extend(self.locked(clue, digit, removed)?);
        }
        let words = sentences.iter().unique().join(" ");
        Ok(format!("{words} That removes {}.", self.removals(removed)))
    }

    /// Why the clue holds the digit in cells that see those from which it is `gone`.
    fn locked(&self, clue: FactId, digit: Digit, gone: &[Candidate]) -> Result<Vec<String>, Error> {
        let (position, places) = (self.position, self.places_in(clue, digit));
        let mut by_places: BTreeMap<Vec<Cell>, Vec<Cell>> = BTreeMap::new();
        for &(target, _) in gone.iter().filter(|own| own.1 == digit) {
            let sees = |cell: &Cell| position.exclude_each_other((*cell, digit), (target, digit));
            let seen = places.iter().copied().filter(sees).collect();
            by_places.entry(seen).or_default().push(target);
        }
        let is_anywhere = by_places.keys().all(|seen| *seen == places);
        let why = match self.why_needed(clue, digit) {
            Some(why) if is_anywhere => why,
            _ if let Some(ways) = self.named_places(clue, Some(digit))? => ways,
            _ if let Some(ways) = self.ways(&[clue])? => ways,
            _ if is_anywhere && let Some((sets, _)) = self.fitting_sets(clue)? => sets,
            _ if let Some(ways) = self.few_parts(clue, &[])? => ways,
            _ if let Some(words) = self.kept_from(clue, digit, &by_places)? => words,
            _ => TOO_MANY.to_owned(),
        };
        let conclusions = by_places.iter().map(|(seen, targets)| {
            let apart = || format!("in {}, which cannot match any of them", series(targets, "or"));
            let whence = self.elsewhere(seen, targets).unwrap_or_else(apart);
            format!("So {} is in {}, and not {whence}.", self.digit(digit), series(seen, "or"))
        });
        Ok([why].into_iter().chain(conclusions).collect())
    }

    /// Why a line's clue keeps the digit from the places that the targets do not see.
    fn kept_from(
        &self,
        clue: FactId,
        digit: Digit,
        by_places: &BTreeMap<Vec<Cell>, Vec<Cell>>,
    ) -> Result<Option<String>, Error> {
        let is_unseen = |cell: &Cell| by_places.keys().any(|seen| !seen.contains(cell));
        let unseen = self.places_in(clue, digit).into_iter().filter(is_unseen);
        let unseen = unseen.map(|cell| (cell, digit)).collect_vec();
        let gone = Reasoner::ruled_out_by(self.position, clue, unseen.clone(), self.limits)?;
        if gone.is_empty() || gone != unseen {
            return Ok(None);
        }
        Ok(self.by_line(clue, &gone, &gone)?.map(|(words, _)| words))
    }
}
