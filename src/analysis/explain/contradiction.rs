//! Which clues make a puzzle unsolvable.

use std::fmt;

use super::{Fix, fixes};
use crate::{
    Cell, Error, Flaw, Puzzle,
    analysis::{search::Context, sift::sift, trials::Trials},
};

/// Something that a puzzle states, and that may be mistaken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// The given or the pencilmarks of this cell.
    Cell(Cell),
    /// The cage whose [`anchor`](crate::Cage::anchor) is this cell.
    Cage(Cell),
}

impl Clue {
    /// The cells of `puzzle` that the clue is about.
    pub fn cells(self, puzzle: &Puzzle) -> Vec<Cell> {
        match self {
            Self::Cell(cell) => vec![cell],
            Self::Cage(anchor) => puzzle
                .cages()
                .iter()
                .filter(|cage| cage.anchor() == anchor)
                .flat_map(|cage| cage.cells())
                .copied()
                .collect(),
        }
    }
}

/// Shows `r1c2`, or `cage:r1c2` for a cage.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Cage(anchor) => write!(f, "cage:{anchor}"),
        }
    }
}

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contradiction {
    /// Clues that cannot hold together, none of which can be dropped. Empty if the rules alone fail.
    pub conflict: Vec<Clue>,
    /// Every clue whose removal alone makes the puzzle solvable. Those with a fix come first.
    pub suspects: Vec<Clue>,
    /// Changes to one suspect that make the puzzle unique.
    pub fixes: Vec<Fix>,
    /// If there are no suspects: clues whose joint removal makes the puzzle solvable, none needlessly.
    pub remove: Vec<Clue>,
    /// If false, `conflict` and `remove` may not be minimal, and the other lists may lack entries.
    pub is_complete: bool,
}

impl Contradiction {
    pub(super) fn of(context: &Context, puzzle: &Puzzle) -> Result<Self, Error> {
        let mut inquiry =
            Inquiry { context, puzzle, trials: Trials::new(context, puzzle)?, is_complete: true };
        let conflict = inquiry.conflict(puzzle)?;
        let mut suspects = inquiry.suspects(&conflict)?;
        let (fixes, has_all_fixes) = fixes::of(&context.stage(puzzle), puzzle, &suspects)?;
        suspects.sort_by_key(|&suspect| !fixes.iter().any(|fix| fix.clue() == suspect));
        let remove =
            if suspects.is_empty() { inquiry.removal(conflict.clone())? } else { Vec::new() };
        Ok(Self {
            conflict,
            suspects,
            fixes,
            remove,
            is_complete: inquiry.is_complete && has_all_fixes,
        })
    }
}

fn clues_of(puzzle: &Puzzle) -> Vec<Clue> {
    puzzle
        .clues()
        .map(Clue::Cell)
        .chain(puzzle.cages().iter().map(|cage| Clue::Cage(cage.anchor())))
        .collect()
}

pub(super) fn without(puzzle: &Puzzle, clues: &[Clue]) -> Puzzle {
    let mut puzzle = puzzle.clone();
    for &clue in clues {
        match clue {
            Clue::Cell(cell) => puzzle.clear(cell),
            Clue::Cage(anchor) => puzzle.retain_cages(|cage| cage.anchor() != anchor),
        }
    }
    puzzle
}

struct Inquiry<'a> {
    context: &'a Context,
    puzzle: &'a Puzzle,
    trials: Trials,
    is_complete: bool,
}

impl Inquiry<'_> {
    /// Drops every clue that an unsolvable puzzle stays unsolvable without.
    fn conflict(&mut self, unsolvable: &Puzzle) -> Result<Vec<Clue>, Error> {
        let mut rest = self.head_start(unsolvable)?;
        // Any one given can be completed under classic rules, which is slow to find out on a large grid.
        if rest.is_classic() && !rest.has_pencilmarks() && rest.clues().count() == 2 {
            return Ok(clues_of(&rest));
        }
        let sifted = sift(&clues_of(&rest), |clues| {
            let trial = without(&rest, clues);
            let is_unsolvable = self.trials.solve(&trial)?.is_unsolvable();
            if is_unsolvable == Some(true) {
                rest = trial;
            }
            Ok(is_unsolvable)
        })?;
        self.is_complete &= sifted.undecided.is_empty();
        Ok(clues_of(&rest))
    }

    /// A part of the puzzle that is still unsolvable: around a visible flaw, or the engine's core.
    fn head_start(&mut self, unsolvable: &Puzzle) -> Result<Puzzle, Error> {
        let around = |cells: &[Cell]| {
            let is_elsewhere =
                |clue: &Clue| !clue.cells(unsolvable).iter().any(|cell| cells.contains(cell));
            without(
                unsolvable,
                &clues_of(unsolvable).into_iter().filter(is_elsewhere).collect::<Vec<_>>(),
            )
        };
        if let Some(part) = unsolvable
            .flaw()
            .as_ref()
            .map(Flaw::cells)
            .map(|cells| around(&cells))
            .filter(|part| part.flaw().is_some())
        {
            return Ok(part);
        }
        self.trials.solve(unsolvable)?;
        // A core can be wrong, so it counts only once solving has confirmed it.
        if let Some(core) = self.trials.blamed(unsolvable).map(|cells| around(&cells))
            && self.trials.solve(&core)?.is_unsolvable() == Some(true)
        {
            return Ok(core);
        }
        Ok(unsolvable.clone())
    }

    /// A clue whose removal cures the puzzle lies in every conflict, so one conflict holds them all.
    fn suspects(&mut self, conflict: &[Clue]) -> Result<Vec<Clue>, Error> {
        self.trials.next_stage(self.context, self.puzzle);
        let sifted = sift(conflict, |clues| {
            Ok(self.trials.solve(&without(self.puzzle, clues))?.is_unsolvable())
        })?;
        self.is_complete &= sifted.undecided.is_empty();
        Ok(sifted.failed)
    }

    /// Takes out whole conflicts until the rest is solvable, then puts back every clue that fits.
    fn removal(&mut self, mut conflict: Vec<Clue>) -> Result<Vec<Clue>, Error> {
        self.trials.next_stage(self.context, self.puzzle);
        let mut removed = Vec::new();
        loop {
            if conflict.is_empty() {
                return Ok(Vec::new());
            }
            removed.append(&mut conflict);
            let rest = without(self.puzzle, &removed);
            match self.trials.solve(&rest)?.is_unsolvable() {
                Some(true) => conflict = self.conflict(&rest)?,
                Some(false) => break,
                None => {
                    self.is_complete = false;
                    return Ok(Vec::new());
                }
            }
        }
        let sifted = sift(&removed.clone(), |clues| {
            let still_out: Vec<Clue> =
                removed.iter().copied().filter(|clue| !clues.contains(clue)).collect();
            let fits = self
                .trials
                .solve(&without(self.puzzle, &still_out))?
                .is_unsolvable()
                .map(|is_unsolvable| !is_unsolvable);
            if fits == Some(true) {
                removed = still_out;
            }
            Ok(fits)
        })?;
        self.is_complete &= sifted.undecided.is_empty();
        removed.sort();
        Ok(removed)
    }
}
