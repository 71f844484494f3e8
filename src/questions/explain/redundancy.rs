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
        let clues: Vec<Cell> = puzzle.clues().collect();
        let cells = sift(&clues, |cells| trials.can_spare(puzzle, &solution, cells))?;

        trials.next_stage();
        let mut constraints = Clue::all(puzzle);
        constraints.retain(|clue| clue.id().is_some());
        let everywhere: Vec<Cell> = puzzle.shape().cells().collect();
        let entangled = Clue::entangled(puzzle);
        let (entangled, plain): (Vec<_>, Vec<_>) =
            constraints.into_iter().partition(|clue| entangled.contains(clue));
        let constraints = sift(&plain, |clues| {
            if trials.is_spent() {
                return Ok(None);
            }
            let rest = Clue::without(puzzle, clues);
            Ok(trials.differ(&rest, &solution, &everywhere)?.is_unsolvable())
        })?;
        let mut is_complete = cells.undecided.is_empty() && constraints.undecided.is_empty();
        let mut redundant_constraints = constraints.passed;
        for clue in entangled {
            if trials.is_spent() {
                is_complete = false;
                continue;
            }
            let rest = Clue::deleted(puzzle, &[clue]);
            if rest.verify(&solution).is_ok() {
                let rival = trials.afresh(&rest, Some(SideConstraint::NotThis(&solution)))?;
                is_complete &= rival.is_unsolvable().is_some();
                redundant_constraints.extend((rival.is_unsolvable() == Some(true)).then_some(clue));
            }
        }
        redundant_constraints.sort();
        Ok(Self { solution, redundant: cells.passed, redundant_constraints, is_complete })
    }
}
