//! Where a formula is best divided.

use std::cmp::Reverse;

use super::Encoded;
use crate::puzzle::Cell;

/// A clause counts twice as much for each literal that it has fewer than this.
const LONGEST_COUNTED: usize = 8;

impl Encoded {
    /// The cells with a choice of digits, those whose variables occur most in short clauses first.
    /// Placing a digit there sets off the most propagation.
    pub fn busiest_cells(&self) -> Vec<Cell> {
        let mut weights = vec![0_usize; self.cnf.variable_count() + 1];
        for clause in
            self.cnf.clauses().filter(|clause| (2..=LONGEST_COUNTED).contains(&clause.len()))
        {
            clause
                .iter()
                .for_each(|lit| weights[lit.variable()] += 1 << (LONGEST_COUNTED - clause.len()));
        }
        let placements = &self.placements;
        let mut cells: Vec<Cell> = placements
            .shape()
            .cells()
            .filter(|&cell| placements.possible(cell).len() > 1)
            .collect();
        cells.sort_by_cached_key(|&cell| {
            Reverse(placements.in_cell(cell).map(|(_, lit)| weights[lit.variable()]).sum::<usize>())
        });
        cells
    }
}
