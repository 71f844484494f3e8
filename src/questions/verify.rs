//! Whether a player's entries are right.

use crate::{
    Cell, Digit, Entries, Error, Puzzle, Verdict,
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
    /// In a unique puzzle, every entry that differs from the solution. In any other, entries to
    /// take back, none of them needlessly.
    Wrong(Vec<Cell>),
    /// The puzzle itself has no solution.
    Unsolvable,
}

pub(crate) fn verify(
    context: &Context,
    puzzle: &Puzzle,
    entries: &Entries,
) -> Result<Verification, Error> {
    let all: Vec<(Cell, Digit)> = entries.digits().collect();
    if let Some(filled) = fitting(context, puzzle, &all)? {
        let is_complete = filled.given_count() == puzzle.shape().cell_count();
        return Ok(if is_complete { Verification::Solved } else { Verification::Partial });
    }
    let wrong = match context.check(puzzle)? {
        Verdict::Unsolvable => return Ok(Verification::Unsolvable),
        Verdict::Unique(solution) => {
            all.into_iter().filter(|&(cell, digit)| solution[cell] != digit).collect()
        }
        Verdict::Multiple(..) => {
            // An entry that fits none of the solutions kept so far fits none of fewer.
            let mut kept = puzzle.clone();
            let keep = |entries: &[(Cell, Digit)]| {
                Ok(Some(fitting(context, &kept, entries)?.map(|more| kept = more).is_some()))
            };
            sift(&all, keep)?.failed
        }
    };
    Ok(Verification::Wrong(wrong.into_iter().map(|(cell, _)| cell).collect()))
}

/// The puzzle with the entries as givens, if some solution holds them all.
fn fitting(
    context: &Context,
    puzzle: &Puzzle,
    entries: &[(Cell, Digit)],
) -> Result<Option<Puzzle>, Error> {
    if !entries.iter().all(|&(cell, digit)| puzzle.allowed(cell).contains(digit)) {
        return Ok(None);
    }
    let mut filled = puzzle.clone();
    for &(cell, digit) in entries {
        filled.give(cell, digit);
    }
    Ok(context.solve(&filled)?.map(|_| filled))
}
