//! The lexicographically smallest solution.

use super::Solver;
use crate::{Error, Grid, Puzzle, sat::Lit};

impl Solver {
    /// The solution that comes first when grids are compared row by row, or `None` if there is none.
    pub fn smallest(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Error> {
        let mut search = self.start().search(puzzle)?;
        let Some(mut best) = search.first()? else {
            return Ok(None);
        };
        // Every later question asks for something smaller, so one "no" here answers them all.
        search.block(&best);
        if search.solve(&[])?.is_none() {
            return Ok(Some(best));
        }
        for cell in puzzle.shape().cells() {
            let smaller =
                search.placements.in_cell(cell).take_while(|&(digit, _)| digit < best[cell]);
            for placed in smaller.map(|(_, lit)| lit).collect::<Vec<Lit>>() {
                if let Some(better) = search.solve(&[placed])? {
                    best = better;
                    break;
                }
            }
            search.engine.add_clause(&[search.placements.lit(cell, best[cell])]);
        }
        Ok(Some(best))
    }
}
