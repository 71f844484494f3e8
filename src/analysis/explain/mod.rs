//! Why a puzzle is unsolvable, ambiguous or overstated, and what to change.

mod ambiguity;
mod contradiction;
mod fixes;

use super::{Solver, Verdict, search::Context, sift::sift, trials::Trials};
use crate::{Cell, Error, Grid, Puzzle};
pub use ambiguity::Ambiguity;
pub use contradiction::{Clue, Contradiction};
pub use fixes::Fix;

/// The result of [`Solver::explain`].
///
/// For killers and grids larger than 16x16 the work is bounded, and each kind of explanation has
/// an `is_complete` that says whether the bound cut it short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    /// The puzzle has no solution.
    Unsolvable(Contradiction),
    /// The puzzle has exactly one solution.
    Unique(Redundancy),
    /// The puzzle has several solutions.
    Multiple(Ambiguity),
}

/// What a unique puzzle could do without.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Redundancy {
    /// The solution.
    pub solution: Grid,
    /// Every given or pencilmarked cell whose clue could be removed alone. Cages are not tested.
    pub redundant: Vec<Cell>,
    /// If false, more clues than these may be redundant.
    pub is_complete: bool,
}

impl Solver {
    /// Finds the clues to blame, to add or to drop, according to how many solutions there are.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Error> {
        let context = self.start();
        Ok(match context.check(puzzle)? {
            Verdict::Unsolvable => Explanation::Unsolvable(Contradiction::of(&context, puzzle)?),
            Verdict::Unique(solution) => {
                Explanation::Unique(Redundancy::of(&context, puzzle, solution)?)
            }
            Verdict::Multiple(first, second) => {
                Explanation::Multiple(Ambiguity::of(&context, puzzle, vec![first, second])?)
            }
        })
    }
}

impl Redundancy {
    fn of(context: &Context, puzzle: &Puzzle, solution: Grid) -> Result<Self, Error> {
        let mut trials = Trials::new(context, puzzle)?;
        let mut redundant: Vec<Cell> = puzzle.clues().collect();
        let sifted = sift(&redundant, |cells| trials.can_spare(puzzle, &solution, cells))?;
        redundant.retain(|cell| {
            sifted.failed.binary_search(cell).is_err()
                && sifted.undecided.binary_search(cell).is_err()
        });
        Ok(Self { solution, redundant, is_complete: sifted.undecided.is_empty() })
    }
}
