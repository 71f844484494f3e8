//! The lexicographically smallest solution.

use crate::{Error, Grid, Puzzle, Verdict, encoding::SideConstraint, search::Context};

pub(crate) fn smallest(context: &Context, puzzle: &Puzzle) -> Result<Option<Grid>, Error> {
    let mut best = match context.check(puzzle)? {
        Verdict::Multiple(first, _) => first,
        verdict => return Ok(verdict.solution().cloned()),
    };
    let mut session = context.session(puzzle)?;
    for cell in puzzle.shape().cells() {
        for digit in puzzle.allowed(cell).iter().take_while(|&digit| digit < best[cell]) {
            if let Some(better) = session.solve_with(SideConstraint::Holds(cell, digit))? {
                best = better;
                break;
            }
        }
        session.require(SideConstraint::Holds(cell, best[cell]));
    }
    Ok(Some(best))
}
