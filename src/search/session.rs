//! The loop that finds solutions: solve, decode, judge, block.
//!
//! An engine finds one model. To get another, we add a *blocking clause*, which says that some
//! cell differs from the solution just found, and solve again:
//!
//! ```text
//! ¬r1c1=4 ∨ ¬r1c2=3 ∨ … ∨ ¬r9c9=6
//! ```
//!
//! The engine keeps the clauses that it has learned, so each later call starts ahead. When it finds
//! no model, there are no more solutions. So a puzzle is solved by one call of `next`, proved unique
//! by a second call that finds nothing, and counted by calling on.
//!
//! [`fast`](super::fast) runs several sessions on one puzzle, or one session on several puzzles.

use std::{fmt::Display, sync::Arc};

use crate::{
    Error, Grid, Puzzle,
    encoding::{Placements, decode},
    sat::{Engine, Lit},
};

/// An engine that holds a puzzle's formula. As an iterator, it gives each solution once.
pub(crate) struct Session {
    pub(super) puzzle: Arc<Puzzle>,
    /// The literal that stands for each digit in each cell.
    pub(super) placements: Placements,
    pub(super) engine: Box<dyn Engine>,
}

impl Iterator for Session {
    type Item = Result<Grid, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.solve_and_block(&[]).transpose()
    }
}

impl Session {
    /// A solution that has not been found before, in which the `assumptions` hold.
    pub fn solve_and_block(&mut self, assumptions: &[Lit]) -> Result<Option<Grid>, Error> {
        let solution = self.solve(&self.puzzle.clone(), assumptions)?;
        if let Some(grid) = &solution {
            self.block(grid);
        }
        Ok(solution)
    }

    /// A solution of `puzzle`, or `None` if the formula has no model in which the `assumptions` hold.
    /// Unlike clauses, assumptions last for one call only.
    pub fn solve(&mut self, puzzle: &Puzzle, assumptions: &[Lit]) -> Result<Option<Grid>, Error> {
        let Some(model) = self.engine.solve(assumptions)? else { return Ok(None) };
        let grid =
            decode(&model, &self.placements, puzzle).map_err(|cause| self.false_model(cause))?;
        // The judge uses no SAT, so a mistake in the clauses or the engine cannot pass as a solution.
        puzzle.verify(&grid).map_err(|cause| self.false_model(cause))?;
        Ok(Some(grid))
    }

    /// Adds the blocking clause. It names only the cells' own variables: two models that differ in
    /// a helper variable are one solution, and must not be counted twice.
    pub fn block(&mut self, solution: &Grid) {
        let clause: Vec<Lit> =
            solution.iter().map(|(cell, digit)| !self.placements.lit(cell, digit)).collect();
        self.engine.add_clause(&clause);
    }

    fn false_model(&self, cause: impl Display) -> Error {
        Error::Solver {
            solver: self.engine.name(),
            problem: format!("gave a false model: {cause}"),
        }
    }
}
