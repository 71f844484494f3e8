//! Is there a solution, and is it the only one?

use crate::{
    Error, Grid, Puzzle, Solver, Verdict,
    search::{Context, Cube, fast::warm, policy::QUICK_CHECK_BUDGET},
};

impl Solver {
    /// A solution, or `None` if the puzzle has none.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Error> {
        let context = self.start();
        match warm::settle(&context, puzzle)? {
            Some(verdict) => Ok(verdict.solution().cloned()),
            None => Ok(context.solve(puzzle)?),
        }
    }

    /// Whether the puzzle has no solution, one, or several.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Verdict, Error> {
        self.start().check(puzzle)
    }

    /// Whether a `solution` already in hand is the only one, if a short search can tell.
    ///
    /// The search is bounded by work done, so it gives up on the same puzzles on every machine. It
    /// uses the built-in engine and the fastest encoding, whatever this solver's settings.
    pub fn quick_check(&self, puzzle: &Puzzle, solution: &Grid) -> Option<Verdict> {
        puzzle.verify(solution).ok()?;
        let mut session = Self { meter: None, ..self.built_in() }
            .start()
            .within(QUICK_CHECK_BUDGET)
            .session(puzzle)
            .ok()?;
        session.block(solution);
        Some(Verdict::of([solution.clone()].into_iter().chain(session.next().transpose().ok()?)))
    }
}

impl Context {
    /// Solves, blocks the solution, and solves again.
    pub(crate) fn check(&self, puzzle: &Puzzle) -> Result<Verdict, Error> {
        if let Some(verdict) = warm::settle(self, puzzle)? {
            return Ok(verdict);
        }
        let mut solutions = Vec::new();
        self.find(Cube::whole(puzzle, 2), &mut |grid| solutions.push(grid))?;
        Ok(Verdict::of(solutions))
    }
}
