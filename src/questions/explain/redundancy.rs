//! What a unique puzzle could do without.

use super::Clue;
use crate::{
    Cell, Error, Grid, Puzzle,
    encoding::SideConstraint,
    search::{Context, Trials, Varying, sift},
};

/// What a unique puzzle could do without.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Redundancy {
    /// The solution.
    pub solution: Grid,
    /// Every given or pencilmarked cell whose clue could be removed alone.
    pub redundant: Vec<Cell>,
    /// Every cage or other constraint that could be deleted alone.
    pub redundant_constraints: Vec<Clue>,
    /// If false, more clues than these may be redundant.
    pub is_complete: bool,
}

impl Redundancy {
    pub(super) fn of(context: &Context, puzzle: &Puzzle, solution: Grid) -> Result<Self, Error> {
        let mut trials = Trials::new(context, puzzle, Varying::CellsAndConstraints);
        let cells = sift(&puzzle.clues().collect::<Vec<_>>(), |cells| {
            trials.can_spare(puzzle, &solution, cells)
        })?;

        trials.next_stage();
        let mut constraints = Clue::all(puzzle);
        constraints.retain(|clue| clue.id().is_some());
        let everywhere: Vec<Cell> = puzzle.shape().cells().collect();
        let entangled = Clue::entangled(puzzle);
        let (entangled, plain): (Vec<_>, Vec<_>) =
            constraints.into_iter().partition(|clue| entangled.contains(clue));
        let mut constraints = sift(&plain, |clues| {
            if trials.is_spent() {
                return Ok(None);
            }
            Ok(trials
                .differ(&Clue::without(puzzle, clues), &solution, &everywhere)?
                .is_unsolvable())
        })?;
        for clue in entangled {
            let rest = (!trials.is_spent()).then(|| Clue::deleted(puzzle, &[clue]));
            let is_spare = match rest {
                Some(rest) if rest.verify(&solution).is_err() => Some(false),
                Some(rest) => {
                    trials.afresh(&rest, Some(SideConstraint::NotThis(&solution)))?.is_unsolvable()
                }
                None => None,
            };
            constraints.passed.extend((is_spare == Some(true)).then_some(clue));
            constraints.undecided.extend(is_spare.is_none().then_some(clue));
        }
        constraints.passed.sort();

        let is_complete = cells.undecided.is_empty() && constraints.undecided.is_empty();
        Ok(Self {
            solution,
            redundant: cells.passed,
            redundant_constraints: constraints.passed,
            is_complete,
        })
    }
}
