//! Tells the steps that rest on a digit which a clue has to hold.

use std::collections::BTreeMap;

use super::{
    cases::TOO_MANY,
    links::Account,
    teller::{Teller, series},
};
use crate::{
    Cell, Digit, DigitSet, Error,
    hint::{position::Candidate, rulebook::FactId},
    puzzle::constraint::Primitive,
};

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
            Primitive::Somewhere(cells, digit)
                if cells.iter().all(|&cell| position.placed.given(cell) != Some(*digit)) =>
            {
                Some(*digit)
            }
            _ => None,
        };
        position.rules.on_the_grid(FactId::Constraint(id)).iter().filter_map(lacking).collect()
    }

    fn why_needed(&self, clue: FactId, digit: Digit) -> Option<String> {
        match self.named_digits(clue).contains(&digit) {
            true => Some(format!("It still needs its {}.", self.digit(digit))),
            false => self.in_every_combination(clue, digit),
        }
    }

    pub(super) fn by_only_place(&self, clue: FactId, (cell, digit): Candidate) -> Option<String> {
        let why = self.why_needed(clue, digit).filter(|_| self.places_in(clue, digit) == [cell])?;
        Some(match self.position.open_cells(clue).nth(1) {
            Some(_) => format!(
                "{why} Only one of its cells can take the {0}, so {cell} is {0}.",
                self.digit(digit)
            ),
            None => format!("{why} So {cell} is {}.", self.digit(digit)),
        })
    }

    /// Some digits that it names have only as many places, which can then hold nothing else.
    pub(super) fn by_needs(&self, clue: FactId, wanted: &[Candidate]) -> Option<Account> {
        let needed = Some(self.named_digits(clue)).filter(|all| all.len() <= MOST_NEEDED)?;
        (1..1_usize << needed.len()).find_map(|choice| {
            let digits: DigitSet = (0..)
                .zip(&needed)
                .filter(|(bit, _)| choice >> bit & 1 == 1)
                .map(|(_, &digit)| digit)
                .collect();
            let cells: Vec<Cell> = self
                .position
                .open_cells(clue)
                .filter(|&cell| self.position.at(cell).meets(digits))
                .collect();
            let mut gone = self.position.candidates_of(clue);
            gone.retain(|(cell, digit)| cells.contains(cell) && !digits.contains(*digit));
            (cells.len() == digits.len() && wanted.iter().all(|own| gone.contains(own))).then(
                || {
                    (
                        format!(
                            "It still needs {}, which fit only in {}.",
                            self.digits(digits, "and"),
                            series(cells, "and")
                        ),
                        gone,
                    )
                },
            )
        })
    }

    /// The clue needs digits among some of its cells, so that cells which see those cannot have them.
    pub(super) fn beyond(&self, clue: FactId, removed: &[Candidate]) -> Result<String, Error> {
        let mut sentences = Vec::new();
        for digit in removed.iter().map(|own| own.1).collect::<DigitSet>().iter() {
            let targets = removed.iter().filter(|own| own.1 == digit).map(|own| own.0);
            for sentence in self.locked(clue, digit, targets)? {
                if !sentences.contains(&sentence) {
                    sentences.push(sentence);
                }
            }
        }
        Ok(format!("{} That removes {}.", sentences.join(" "), self.removals(removed)))
    }

    /// Why the clue holds the digit in cells that the targets see.
    fn locked(
        &self,
        clue: FactId,
        digit: Digit,
        targets: impl Iterator<Item = Cell>,
    ) -> Result<Vec<String>, Error> {
        let (position, places) = (self.position, self.places_in(clue, digit));
        let mut by_places: BTreeMap<Vec<Cell>, Vec<Cell>> = BTreeMap::new();
        for target in targets {
            let sees = |cell: &Cell| position.exclude_each_other((*cell, digit), (target, digit));
            by_places
                .entry(places.iter().copied().filter(sees).collect())
                .or_default()
                .push(target);
        }
        let is_anywhere = by_places.keys().all(|seen| *seen == places);
        let why = match self.why_needed(clue, digit) {
            Some(why) if is_anywhere => why,
            _ if let Some(ways) = self.named_places(clue, Some(digit))? => ways,
            _ if let Some(ways) = self.ways(&[clue])? => ways,
            _ if is_anywhere && let Some((sets, _)) = self.fitting_sets(clue)? => sets,
            _ => self
                .part_ways(clue)?
                .and_then(|ways| {
                    self.few_parts(&ways, &[]).or_else(|| self.many_parts(clue, &ways))
                })
                .unwrap_or_else(|| TOO_MANY.to_owned()),
        };
        let conclusions = by_places.iter().map(|(seen, targets)| {
            let whence = self.elsewhere(seen, targets.iter().copied()).unwrap_or_else(|| {
                format!("in {}, which cannot match any of them", series(targets, "or"))
            });
            format!("So {} is in {}, and not {whence}.", self.digit(digit), series(seen, "or"))
        });
        Ok([why].into_iter().chain(conclusions).collect())
    }
}
