//! Cells that hold different digits: alone, as one of some sets, or with a sum.

use super::{
    TooLarge,
    combinations::{combinations, keep_fitting},
    encoder::{Encoder, StatedCage},
    lowered::all_pairs,
};
use crate::{
    puzzle::{
        Cell, Digit, DigitSet,
        constraint::{Sum, Value},
    },
    sat::Lit,
};

impl Encoder<'_> {
    pub(super) fn distinct(&mut self, cells: &[Cell]) {
        if cells.len() > self.shape.size() {
            return self.cnf.add([]);
        }
        for digit in self.shape.digits() {
            self.cnf.at_most_one(&self.placements.of_digit(digit, cells), self.recipe.grouping());
        }
    }

    /// The cells differ. For each digit, this returns the literal that says whether they contain it.
    pub(super) fn contents(&mut self, cells: &[Cell]) -> Vec<Lit> {
        let is_implied =
            !self.recipe.is_textbook() && all_pairs(cells, |a, b| self.lowered.share_a_house(a, b));
        let contains = |digit: Digit| {
            let places = self.placements.of_digit(digit, cells);
            if !is_implied {
                self.cnf.at_most_one(&places, self.recipe.grouping());
            }
            self.cnf.any_of(&places)
        };
        self.shape.digits().map(contains).collect()
    }

    /// The cells hold different digits that add up to `sum`. Returns their contents.
    pub(super) fn cage(&mut self, cells: &[Cell], sum: Value) -> Result<Vec<Lit>, TooLarge> {
        if !self.recipe.is_textbook()
            && let Some(twin) =
                self.stated.cages.iter().find(|cage| cage.sum == sum && cage.cells == cells)
        {
            return Ok(twin.contents.clone());
        }
        self.make_room(self.shape.size() * self.recipe.grouping().clause_count(cells.len()))?;
        let contents = self.contents(cells);
        match combinations(cells.len(), sum, self.shape.size()) {
            Some(sets) => self.one_combination(cells, sets, &contents)?,
            None if self.recipe.is_textbook() => self.running_total(cells, sum)?,
            None => self.sum_tree(&Sum::new(cells.iter().map(|&cell| (cell, 1)), sum as isize))?,
        }
        self.stated.cages.push(StatedCage {
            cells: cells.to_vec(),
            sum,
            contents: contents.clone(),
        });
        Ok(contents)
    }

    /// A variable for each set: one of them holds, and it decides which digits are there.
    pub(super) fn one_combination(
        &mut self,
        cells: &[Cell],
        mut sets: Vec<DigitSet>,
        contents: &[Lit],
    ) -> Result<(), TooLarge> {
        self.make_room(sets.len() * self.shape.size())?;
        let is_textbook = self.recipe.is_textbook();
        if !is_textbook {
            keep_fitting(&mut sets, cells.iter().map(|&cell| self.placements.possible(cell)));
        }
        let is_settled = !is_textbook && sets.len() == 1;
        let choices: Vec<Lit> =
            sets.iter().map(|_| if is_settled { Lit::TRUE } else { self.cnf.fresh() }).collect();
        self.cnf.add(choices.iter().copied());
        for (digit, &there) in self.shape.digits().zip(contents) {
            for (wanted, fact) in [(true, there), (false, !there)] {
                let agreeing = choices
                    .iter()
                    .zip(&sets)
                    .filter(|(_, set)| set.contains(digit) == wanted)
                    .map(|(&choice, _)| choice);
                if !is_textbook && agreeing.clone().count() == sets.len() {
                    self.cnf.add([fact]);
                    continue;
                }
                agreeing.clone().for_each(|choice| self.cnf.not_both(choice, !fact));
                self.cnf.implies_any(fact, agreeing);
            }
        }
        Ok(())
    }
}
