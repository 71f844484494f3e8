//! Faults that a person can see at a glance. They explain a "no"; the engine still decides it.

use super::{Cage, Cell, Puzzle, Violation};

/// A plain reason why a puzzle has no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The givens break a rule among themselves.
    #[error(transparent)]
    Givens(Violation),
    /// This cell's pencilmarks allow no digit.
    #[error("{0} has no candidates")]
    NoCandidates(Cell),
    /// No choice of different digits adds up to this cage's sum.
    #[error("{cage} is impossible: no {count} different digits add up to {sum}", cage = .0, count = .0.cells().len(), sum = .0.sum())]
    UnreachableSum(Cage),
}

impl Flaw {
    /// The cells at fault.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Givens(Violation::Clash { first, second, .. }) => vec![*first, *second],
            Self::Givens(Violation::Clue(cell) | Violation::CageSum(cell))
            | Self::NoCandidates(cell) => vec![*cell],
            Self::Givens(Violation::Constraint { cells, .. }) => cells.clone(),
            Self::Givens(Violation::WrongSize | Violation::Unfilled) => Vec::new(),
            Self::UnreachableSum(cage) => cage.cells().to_vec(),
        }
    }
}

impl Puzzle {
    /// A fault that needs no search to see, such as two givens that clash.
    ///
    /// A puzzle without one may still be unsolvable.
    pub fn flaw(&self) -> Option<Flaw> {
        let is_reachable = |cage: &Cage| {
            let count = cage.cells().len();
            let from_one = cage.sum().saturating_add(count * (1 - self.domains.lowest));
            Cage::reachable_sums(count, self.shape().digit_count())
                .is_some_and(|sums| sums.contains(&from_one))
        };
        if let Some(cage) = self
            .statements()
            .filter_map(|(id, _)| self.cage_of(id))
            .find(|cage| !is_reachable(cage))
        {
            return Some(Flaw::UnreachableSum(cage.clone()));
        }
        if let Some((&cell, _)) = self.pencilmarks.iter().find(|(_, marks)| marks.is_empty()) {
            return Some(Flaw::NoCandidates(cell));
        }
        self.judge(|cell| self.given(cell), |_| None).err().map(Flaw::Givens)
    }
}
