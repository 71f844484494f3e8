//! Sums that follow from the stated ones by the rule of 45.
//!
//! Clause learning is poor at arithmetic, so stating these saves the engine most of its search.
//!
//! If cages that make 38 fill a box but for r3c3, this states the sum r3c3 = 7.

use std::collections::BTreeSet;

use super::areas::{Area, Choice, LARGEST_WITH_AREAS, Ledger, as_sum};
use crate::{
    Error,
    encoding::Encoder,
    puzzle::{HouseKind, Sum},
};

/// Longer sums over cells that may repeat a digit cost more than they prune.
const MAX_TERMS: usize = 4;
/// A sum of that many terms pays only this close to its least or greatest total.
const MAX_SLACK: isize = 4;
/// A remainder takes as many clauses as a long sum, so only this many of the best are stated.
const MAX_REMAINDERS: usize = 4;

impl Encoder<'_> {
    pub fn implied_sums(&mut self) -> Result<(), Error> {
        let (lowered, shape) = (self.lowered, self.shape);
        let sums = Vec::from_iter(lowered.primitives.iter().filter_map(|own| as_sum(own, shape)));
        if sums.is_empty() {
            return Ok(());
        }
        let mut equations = BTreeSet::new();
        let ledger = Ledger::new(lowered, shape, &sums);
        let areas = ledger.areas();
        for area in &areas {
            self.make_room(0)?;
            equations.extend(ledger.equations(area).map(|(sum, _)| sum.normalised()));
        }
        for sum in equations {
            let cells = sum.cells();
            let is_cage = sum.is_plain() && lowered.all_must_differ(&cells);
            let is_tight = || cells.len() == MAX_TERMS && self.slack(&sum) <= MAX_SLACK;
            let is_small_cage = is_cage && cells.len() <= shape.digit_count() / 2;
            if is_small_cage || cells.len() < MAX_TERMS || is_tight() {
                self.sum(&sum)?;
            }
        }

        if shape.digit_count() > LARGEST_WITH_AREAS {
            return Ok(());
        }
        let long =
            Vec::from_iter(sums.iter().filter(|sum| sum.is_plain() && sum.terms.len() > MAX_TERMS));
        self.remainders(&long, &areas)?;
        self.joint_sums(long)?;
        self.sums_in_houses(&sums)
    }

    /// Long sums that run side by side, as little killers do, can cancel most of an area between
    /// them. What remains is long too, but far shorter than the way to it.
    fn remainders(&mut self, long: &[&Sum], areas: &[Area]) -> Result<(), Error> {
        let (lowered, shape) = (self.lowered, self.shape);
        let may_repeat = |sum: &&Sum| !lowered.all_must_differ(&sum.cells());
        let mut sums = Vec::from_iter(long.iter().copied().filter(may_repeat).cloned());
        if sums.len() < 2 {
            return Ok(());
        }
        let lengths = Vec::from_iter(sums.iter().map(|sum| sum.terms.len()));
        let extra = lowered.board.houses().iter().filter(|house| house.kind == HouseKind::Extra);
        sums.extend(extra.filter(|house| lowered.board.is_full(house)).map(|house| {
            Sum::new(house.cells.iter().map(|&cell| (cell, 1)), shape.house_total() as isize)
        }));
        let (ledger, mut found) = (Ledger::new(lowered, shape, &sums), BTreeSet::new());
        let choice: Choice = |cancelled, added| 2 * cancelled > added;
        for area in areas {
            self.make_room(0)?;
            let Some((sum, taken)) = ledger.equation(area, choice, 2 * shape.digit_count()) else {
                continue;
            };
            let length: usize = taken.iter().filter_map(|&place| lengths.get(place)).sum();
            if length >= 2 * sum.terms.len().max(1) {
                found.insert((100 * sum.terms.len() / length, sum.normalised()));
            }
        }
        found.iter().take(MAX_REMAINDERS).try_for_each(|(_, sum)| self.sum(sum))
    }
}
