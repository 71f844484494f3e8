//! Is there a solution, and is it the only one?

use super::{Context, Cube, Settings, Verdict, fast::warm, policy::QUICK_CHECK_BUDGET};
use crate::{Error, Grid, Puzzle};

impl Context {
    /// Any one solution.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Error> {
        match warm::settle(self, puzzle)? {
            Some(verdict) => Ok(verdict.solution().cloned()),
            None => {
                self.raced(puzzle, |only| only, |context| context.find_one(Cube::whole(puzzle, 1)))
            }
        }
    }

    /// Asks for two solutions.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Verdict, Error> {
        if let Some(verdict) = warm::settle(self, puzzle)? {
            return Ok(verdict);
        }
        self.raced(puzzle, Verdict::of, |context| {
            let mut solutions = Vec::new();
            context.find(Cube::whole(puzzle, 2), &mut |grid| solutions.push(grid))?;
            Ok(Verdict::of(solutions))
        })
    }
}

/// Whether a `solution` in hand is the only one, if the built-in engine can tell with little work.
pub(crate) fn quick_check(
    settings: &Settings,
    puzzle: &Puzzle,
    solution: &Grid,
) -> Option<Verdict> {
    let context =
        Settings { meter: None, ..settings.built_in() }.start().within(QUICK_CHECK_BUDGET);
    let mut session = context.session(puzzle).ok()?;
    session.block(solution);
    Some(Verdict::of([solution.clone()].into_iter().chain(session.next().transpose().ok()?)))
}
