//! Which clues make a puzzle unsolvable.

use std::collections::BTreeSet;

use super::{Clue, Fix, fixes};
use crate::{
    Error, Puzzle,
    search::{Context, Trials, Varying, sift},
};

/// Why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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
        let trials = Trials::new(context, puzzle, Varying::CellsAndConstraints);
        let mut diagnosis =
            Diagnosis { puzzle, trials, entangled: Clue::entangled(puzzle), is_complete: true };
        let conflict = diagnosis.conflict(puzzle)?;
        let mut suspects = diagnosis.suspects(&conflict)?;
        let (fixes, has_all_fixes) = fixes::of(&context.stage(puzzle), puzzle, &suspects)?;
        suspects.sort_by_key(|&suspect| !fixes.iter().any(|fix| fix.clue() == suspect));
        let remove =
            if suspects.is_empty() { diagnosis.removal(conflict.clone())? } else { Vec::new() };
        let is_complete = diagnosis.is_complete && has_all_fixes;
        Ok(Self { conflict, suspects, fixes, remove, is_complete })
    }
}

struct Diagnosis<'a> {
    puzzle: &'a Puzzle,
    trials: Trials,
    entangled: BTreeSet<Clue>,
    is_complete: bool,
}

impl Diagnosis<'_> {
    fn is_entangled(&self, clues: &[Clue]) -> bool {
        clues.iter().any(|clue| self.entangled.contains(clue))
    }

    /// Whether the puzzle can be solved once these clues are really deleted, if that can be settled.
    fn is_cured_by(&mut self, clues: &[Clue]) -> Result<Option<bool>, Error> {
        let trial = match self.is_entangled(clues) {
            _ if self.trials.is_spent() => return Ok(None),
            true => self.trials.afresh(&Clue::deleted(self.puzzle, clues), None)?,
            false => self.trials.solve(&Clue::without(self.puzzle, clues))?,
        };
        Ok(trial.is_unsolvable().map(|is_unsolvable| !is_unsolvable))
    }

    /// Drops every clue that an unsolvable puzzle stays unsolvable without.
    fn conflict(&mut self, unsolvable: &Puzzle) -> Result<Vec<Clue>, Error> {
        let mut rest = self.head_start(unsolvable)?;
        // Any one given can be completed under classic rules, which is slow to find out on a large grid.
        if rest.is_classic() && !rest.has_pencilmarks() && rest.clues().count() == 2 {
            return Ok(Clue::all(&rest));
        }
        let sifted = sift(&Clue::all(&rest), |clues| {
            if self.trials.is_spent() {
                return Ok(None);
            }
            let trial = Clue::without(&rest, clues);
            let is_unsolvable = self.trials.solve(&trial)?.is_unsolvable();
            if is_unsolvable == Some(true) {
                rest = trial;
            }
            Ok(is_unsolvable)
        })?;
        self.is_complete &= sifted.undecided.is_empty();
        Ok(Clue::all(&rest))
    }

    /// A part of the puzzle that is still unsolvable: around a visible flaw, or the engine's core.
    fn head_start(&mut self, unsolvable: &Puzzle) -> Result<Puzzle, Error> {
        let keeping = |is_kept: &dyn Fn(&Clue) -> bool| {
            let mut dropped = Clue::all(unsolvable);
            dropped.retain(|clue| !is_kept(clue));
            Clue::without(unsolvable, &dropped)
        };
        if let Some(cells) = unsolvable.flaw().map(|flaw| flaw.cells()) {
            let is_there = |clue: &Clue| matches!(clue, Clue::Cell(cell) if cells.contains(cell));
            let touches =
                |clue: &Clue| clue.cells(unsolvable).iter().any(|own| cells.contains(own));
            let parts = [keeping(&is_there), keeping(&touches)];
            if let Some(part) = parts.into_iter().find(|part| part.flaw().is_some()) {
                return Ok(part);
            }
        }
        self.trials.solve(unsolvable)?;
        let core = self.trials.core(unsolvable);
        let Some((cells, ids)) = core else { return Ok(unsolvable.clone()) };
        let core = keeping(&|clue| match clue {
            Clue::Cell(cell) => cells.contains(cell),
            Clue::Constraint(name) => ids.contains(&name.id),
        });
        // A core can be wrong, so it counts only once solving has confirmed it.
        let is_confirmed = self.trials.solve(&core)?.is_unsolvable() == Some(true);
        Ok(if is_confirmed { core } else { unsolvable.clone() })
    }

    /// A clue whose removal cures the puzzle lies in every conflict, so one conflict holds them all.
    fn suspects(&mut self, conflict: &[Clue]) -> Result<Vec<Clue>, Error> {
        self.trials.next_stage();
        let sifted = sift(conflict, |clues| match clues {
            [_] => Ok(self.is_cured_by(clues)?.map(|is_cured| !is_cured)),
            _ if self.trials.is_spent() => Ok(None),
            _ => Ok(self.trials.solve(&Clue::without(self.puzzle, clues))?.is_unsolvable()),
        })?;
        self.is_complete &= sifted.undecided.is_empty();
        Ok(sifted.failed)
    }

    /// Takes out whole conflicts until the rest is solvable, then puts back every clue that fits.
    fn removal(&mut self, mut conflict: Vec<Clue>) -> Result<Vec<Clue>, Error> {
        self.trials.next_stage();
        let mut removed = Vec::new();
        loop {
            if conflict.is_empty() {
                return Ok(Vec::new());
            }
            removed.append(&mut conflict);
            let rest = Clue::without(self.puzzle, &removed);
            match self.trials.solve(&rest)?.is_unsolvable() {
                Some(true) => conflict = self.conflict(&rest)?,
                Some(false) => break,
                None => {
                    self.is_complete = false;
                    return Ok(Vec::new());
                }
            }
        }
        // Deleting a dot can bring in a new conflict, unless the rule that it spared its cells from goes too.
        if self.is_entangled(&removed) {
            removed = Vec::from_iter(&BTreeSet::from_iter(removed) | &self.entangled);
        }
        loop {
            let tried = removed.clone();
            let sifted = sift(&tried, |clues| {
                let mut still_out = removed.clone();
                still_out.retain(|clue| !clues.contains(clue));
                let fits = self.is_cured_by(&still_out)?;
                if fits == Some(true) {
                    removed = still_out;
                }
                Ok(fits)
            })?;
            self.is_complete &= sifted.undecided.is_empty();
            // A negative rule may fit once its dots are back.
            if removed == tried || !self.is_entangled(&removed) {
                removed.sort();
                return Ok(removed);
            }
        }
    }
}
