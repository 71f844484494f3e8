//! Is there a solution, and is it the only one?

use super::{Solver, search::Context, warm};
use crate::{
    Error, Grid, Puzzle,
    error::{Halt, within_effort},
    sat::Effort,
};

/// How long [`Solver::quick_check`] looks for a second solution.
const QUICK_SECONDS: f64 = 0.3;

/// How many solutions a puzzle has, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is no solution.
    Unsolvable,
    /// This is the only solution.
    Unique(Grid),
    /// These are two different solutions. There may be more.
    Multiple(Grid, Grid),
}

impl Verdict {
    /// The first solution found, if there is one.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unsolvable => None,
            Self::Unique(first) | Self::Multiple(first, _) => Some(first),
        }
    }

    fn of(first: Grid, second: Option<Grid>) -> Self {
        match second {
            Some(second) => Self::Multiple(first, second),
            None => Self::Unique(first),
        }
    }
}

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
        Ok(self.start().check(puzzle)?)
    }

    /// Whether a `solution` already in hand is the only one, if a short search can tell.
    ///
    /// The search is bounded by work done, so it gives up on the same puzzles on every machine. It
    /// uses the built-in engine and the fastest encoding, whatever this solver's settings.
    pub fn quick_check(&self, puzzle: &Puzzle, solution: &Grid) -> Option<Verdict> {
        puzzle.verify(solution).ok()?;
        let builtin = Self { timeout: self.timeout, ..Self::new() };
        let context = builtin.start().within(Effort::of_about_seconds(QUICK_SECONDS));
        let second = within_effort(context.another(puzzle, solution)).ok()??;
        Some(Verdict::of(solution.clone(), second))
    }
}

impl Context {
    /// Solves, blocks the solution, and solves again.
    pub(super) fn check(&self, puzzle: &Puzzle) -> Result<Verdict, Halt> {
        if let Some(verdict) = warm::settle(self, puzzle)? {
            return Ok(verdict);
        }
        let mut search = self.search(puzzle)?;
        let Some(first) = search.first()? else {
            return Ok(Verdict::Unsolvable);
        };
        search.block(&first);
        Ok(Verdict::of(first, search.solve(&[])?))
    }
}
