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
        Ok(Self {
            conflict,
            suspects,
            fixes,
            remove,
            is_complete: diagnosis.is_complete && has_all_fixes,
        })
    }
}

struct Diagnosis<'a> {
    puzzle: &'a Puzzle,
    trials: Trials,
    entangled: BTreeSet<Clue>,
    is_complete: bool,
}

impl Diagnosis<'_> {
    /// Whether the puzzle can be solved once these clues are really deleted, if that can be settled.
    fn is_cured_by(&mut self, clues: &[Clue]) -> Result<Option<bool>, Error> {
        let trial = match clues.iter().any(|clue| self.entangled.contains(clue)) {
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
            Clue::without(
                unsolvable,
                &Clue::all(unsolvable)
                    .into_iter()
                    .filter(|clue| !is_kept(clue))
                    .collect::<Vec<_>>(),
            )
        };
        if let Some(cells) = unsolvable.flaw().map(|flaw| flaw.cells()) {
            let is_given_there =
                |clue: &Clue| matches!(clue, Clue::Cell(cell) if cells.contains(cell));
            let touches =
                |clue: &Clue| clue.cells(unsolvable).iter().any(|cell| cells.contains(cell));
            if let Some(part) = [keeping(&is_given_there), keeping(&touches)]
                .into_iter()
                .find(|part| part.flaw().is_some())
            {
                return Ok(part);
            }
        }
        self.trials.solve(unsolvable)?;
        let core = self.trials.core(unsolvable).map(|(cells, constraints)| {
            keeping(&|clue| match clue {
                Clue::Cell(cell) => cells.contains(cell),
                Clue::Constraint(name) => constraints.contains(&name.id),
            })
        });
        // A core can be wrong, so it counts only once solving has confirmed it.
        if let Some(core) = core
            && self.trials.solve(&core)?.is_unsolvable() == Some(true)
        {
            return Ok(core);
        }
        Ok(unsolvable.clone())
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
        if removed.iter().any(|clue| self.entangled.contains(clue)) {
            removed = Vec::from_iter(&BTreeSet::from_iter(removed) | &self.entangled);
        }
        loop {
            let tried = removed.clone();
            let sifted = sift(&tried, |clues| {
                let still_out: Vec<Clue> =
                    removed.iter().copied().filter(|clue| !clues.contains(clue)).collect();
                let fits = self.is_cured_by(&still_out)?;
                if fits == Some(true) {
                    removed = still_out;
                }
                Ok(fits)
            })?;
            self.is_complete &= sifted.undecided.is_empty();
            // A negative rule may fit once its dots are back.
            if removed == tried || !removed.iter().any(|clue| self.entangled.contains(clue)) {
                removed.sort();
                return Ok(removed);
            }
        }
    }
}
