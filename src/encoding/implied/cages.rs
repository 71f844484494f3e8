//! Where a rule leaves cells that differ only a few sets of digits, they are a cage too. That says
//! which digits they need, whatever their order.
//!
//! Three cells of an arrow in one box make at most 9, so they get `has1 ∨ has2`.

use itertools::Itertools;

use crate::{
    Cell, DigitSet, Error,
    encoding::{
        Encoder, combinations,
        primitives::{combinations::keep_fitting, digit_sets::DigitSets, numbers::Number},
    },
    sat::Lit,
};

/// Of two cells, each already says all about the other.
const FEWEST_CELLS: usize = 3;

impl Encoder<'_> {
    /// Whether the cells differ, and have few enough digits between them for their sets to be listed.
    pub fn may_imply_cage(&self, cells: &[Cell]) -> bool {
        let pool = self.placements.pool(cells);
        !self.recipe.is_textbook()
            && !self.cnf.has_selector()
            && (FEWEST_CELLS..pool.len()).contains(&cells.len())
            && (pool - DigitSets::digits()).is_empty()
            && cells.iter().all(|cell| !cell.is_hidden())
            && cells.iter().all_unique()
            && self.lowered.all_must_differ(cells)
    }

    /// States the cage, if the sets are under half of all. This returns its literals for the digits.
    pub fn implied_cage(
        &mut self,
        cells: &[Cell],
        sets: Vec<DigitSet>,
    ) -> Result<Option<Vec<Lit>>, Error> {
        let digits = self.placements.pool(cells).len();
        let all = (0..cells.len()).fold(1, |all, taken| all * (digits - taken) / (taken + 1));
        if 2 * sets.len() >= all {
            return Ok(None);
        }
        let contents = self.contents(cells);
        self.one_combination(cells, sets, &contents)?;
        Ok(Some(contents))
    }

    /// The cage of the sets that can make the total. Whether it has a digit bounds the total in turn.
    pub fn cage_for_total(&mut self, cells: &[Cell], total: &Number) -> Result<(), Error> {
        if !self.may_imply_cage(cells) {
            return Ok(());
        }
        let ((least, most), largest) = (total.bounds(), DigitSets::digits().len());
        let making = |sum: isize| combinations(cells.len(), sum.unsigned_abs(), largest);
        let mut sets = Vec::from_iter((least..=most).filter_map(making).flatten());
        keep_fitting(&mut sets, cells.iter().map(|&cell| self.placements.possible(cell)));
        let Some(contents) = self.implied_cage(cells, sets.clone())? else { return Ok(()) };
        let sum = |set: &DigitSet| set.iter().map(|digit| digit.value() as isize).sum::<isize>();
        for (digit, there) in self.shape.digits().zip(contents) {
            for (has_it, lit) in [(true, there), (false, !there)] {
                let agreeing = sets.iter().filter(|set| set.contains(digit) == has_it);
                if let Some((least, most)) = agreeing.map(sum).minmax().into_option() {
                    self.cnf.implies(lit, total.at_least(least));
                    self.cnf.implies(lit, !total.at_least(most + 1));
                }
            }
        }
        Ok(())
    }
}
