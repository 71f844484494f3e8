//! Whether a player's entries are right.

use itertools::Itertools;

use crate::{
    Cell, DigitSet, Entries, Error, Puzzle, Verdict,
    search::{Context, sift},
};

/// The result of [`Solver::verify`](crate::Solver::verify).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Verification {
    /// The entries complete the grid, and it is a solution.
    Solved,
    /// Some solution holds every entry.
    Partial,
    /// In a unique puzzle, every cell whose digit differs from the solution, or whose pencilmarks
    /// leave it out. In any other, entries to take back, none of them needlessly.
    Wrong(Vec<Cell>),
    /// The puzzle itself has no solution.
    Unsolvable,
}

pub(crate) fn verify(
    context: &Context,
    puzzle: &Puzzle,
    entries: &Entries,
) -> Result<Verification, Error> {
    let mut claims = entries.claims(puzzle);
    if fitting(context, puzzle, &claims)?.is_some() {
        let is_complete = entries.fills(puzzle);
        return Ok(if is_complete { Verification::Solved } else { Verification::Partial });
    }
    let mut wrong = Vec::new();
    match context.check(puzzle)? {
        Verdict::Unsolvable => return Ok(Verification::Unsolvable),
        // One grid may still go with several fillings of the unknowns.
        Verdict::Unique(solution) => {
            wrong = claims.extract_if(.., |(cell, _)| !cell.is_hidden()).collect();
            wrong.retain(|&(cell, digits)| !digits.contains(solution[cell]));
        }
        Verdict::Multiple(..) => {}
    }
    // An entry that fits none of the solutions kept so far fits none of fewer.
    let mut kept = puzzle.clone();
    let keep = |claims: &[(Cell, DigitSet)]| {
        Ok(Some(fitting(context, &kept, claims)?.map(|more| kept = more).is_some()))
    };
    wrong.extend(sift(&claims, keep)?.failed);
    Ok(Verification::Wrong(wrong.into_iter().map(|(cell, _)| cell).sorted().collect()))
}

/// The puzzle with the claims as clues, if some solution holds them all.
fn fitting(
    context: &Context,
    puzzle: &Puzzle,
    claims: &[(Cell, DigitSet)],
) -> Result<Option<Puzzle>, Error> {
    let mut filled = puzzle.clone();
    for &(cell, digits) in claims {
        let is_barred = !cell.is_hidden() && !puzzle.allowed(cell).meets(digits);
        if is_barred || filled.assume(cell, digits).is_err() {
            return Ok(None);
        }
    }
    Ok(context.solve(&filled)?.map(|_| filled))
}
