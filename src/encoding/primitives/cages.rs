//! Cells that hold different digits: alone, as one of some sets, or with a sum.
//!
//! A literal `has5` says that the cage contains a 5: `¬has5 ∨ r1c1=5 ∨ r1c2=5 ∨ r1c3=5`. The sum is
//! then a matter of those literals alone. Three cells that make 7 get the units `has1`, `has2` and
//! `has4`.

use super::combinations::{combinations, keep_fitting};
use crate::{
    Cell, Digit, DigitSet, Error,
    encoding::{DistinctCells, Encoder},
    puzzle::{Sum, Value},
    sat::{Lit, table},
};

impl Encoder<'_> {
    pub fn distinct(&mut self, cells: &[Cell]) {
        let has_hidden = cells.iter().any(|cell| cell.is_hidden());
        let pool = if has_hidden { self.placements.pool(cells) } else { self.shape.all_digits() };
        if cells.len() > pool.len() {
            return self.cnf.add([]);
        }
        let is_implied = self.houses_keep_apart(cells);
        for digit in pool.iter() {
            let places = self.placements.of_digit(digit, cells);
            if !is_implied {
                self.cnf.at_most_one(&places, self.recipe.grouping());
            }
            // With no digit to spare, the cells are a house of their own.
            if cells.len() == pool.len() {
                self.cnf.add(places);
            }
        }
    }

    /// Whether the clauses that keep the cells' digits apart can be left out.
    fn houses_keep_apart(&self, cells: &[Cell]) -> bool {
        !self.recipe.is_textbook() && self.lowered.all_share_a_house(cells)
    }

    /// The cells differ. For each digit, this returns the literal that says whether they contain it.
    pub fn contents(&mut self, cells: &[Cell]) -> Vec<Lit> {
        let is_implied = self.houses_keep_apart(cells);
        let contains = |digit: Digit| {
            let places = self.placements.of_digit(digit, cells);
            if !is_implied {
                self.cnf.at_most_one(&places, self.recipe.grouping());
            }
            self.cnf.any_of(&places)
        };
        let lits: Vec<Lit> = self.shape.digits().map(contains).collect();
        if !self.cnf.has_selector() {
            self.memo.contents.push(DistinctCells { cells: cells.to_vec(), lits: lits.clone() });
        }
        lits
    }

    /// The cells hold different digits that add up to `sum`.
    pub fn cage(&mut self, cells: &[Cell], sum: Value) -> Result<(), Error> {
        // A total this large is out of reach anyway; capping it only avoids overflow.
        let total = sum.min(self.shape.house_total() + 1) as isize;
        let equation = Sum::new(cells.iter().map(|&cell| (cell, 1)), total);
        if !self.recipe.is_textbook() {
            self.note_sum(&equation);
            if let [a, b] = equation.terms[..] {
                self.pair([a, b], total, true);
                return Ok(());
            }
        }
        let for_each_digit = self.recipe.grouping().clause_count(cells.len());
        self.make_room(self.shape.digit_count() * for_each_digit)?;
        let contents = self.contents(cells);
        match combinations(cells.len(), sum, self.shape.digit_count()) {
            Some(sets) => self.one_combination(cells, sets, &contents),
            None if self.recipe.is_textbook() => self.running_total(cells, sum),
            None => self.sum_tree(&equation),
        }
    }

    /// The contents are one of the sets.
    pub fn one_combination(
        &mut self,
        cells: &[Cell],
        mut sets: Vec<DigitSet>,
        contents: &[Lit],
    ) -> Result<(), Error> {
        self.make_room(sets.len() * self.shape.digit_count())?;
        if self.recipe.is_textbook() {
            self.choices(&sets, self.shape.all_digits(), contents);
            return Ok(());
        }
        keep_fitting(&mut sets, cells.iter().map(|&cell| self.placements.possible(cell)));
        let in_any = DigitSet::union_of(sets.iter().copied());
        let in_all = sets.iter().copied().fold(in_any, DigitSet::intersection);
        let varying = in_any - in_all;
        for digit in (self.shape.all_digits() - varying).iter() {
            let there = contents[digit.index()];
            self.cnf.add([if in_all.contains(digit) { there } else { !there }]);
        }
        // Variables for the sets would lengthen each chain of reasoning, and the engine would guess at them.
        if varying.len() <= table::MAX_COLUMNS {
            let columns: Vec<Lit> = varying.iter().map(|digit| contents[digit.index()]).collect();
            let row = |set: &DigitSet| {
                let bits = varying.iter().map(|digit| table::Row::from(set.contains(digit)));
                bits.enumerate().map(|(column, bit)| bit << column).sum()
            };
            self.cnf.one_row_of(&columns, sets.iter().map(row));
        } else {
            self.choices(&sets, varying, contents);
        }
        Ok(())
    }

    /// A variable for each set: one of them holds, and it decides which of the digits are there.
    fn choices(&mut self, sets: &[DigitSet], digits: DigitSet, contents: &[Lit]) {
        let choices: Vec<Lit> = sets.iter().map(|_| self.cnf.fresh()).collect();
        self.cnf.add(choices.iter().copied());
        for digit in digits.iter() {
            let there = contents[digit.index()];
            for (wanted, fact) in [(true, there), (false, !there)] {
                let agreeing =
                    choices.iter().zip(sets).filter(|(_, set)| set.contains(digit) == wanted);
                let agreeing = agreeing.map(|(&choice, _)| choice);
                for choice in agreeing.clone() {
                    self.cnf.not_both(choice, !fact);
                }
                self.cnf.implies_any(fact, agreeing);
            }
        }
    }
}
