//! Faults that a person can see at a glance. They explain a "no"; the engine still decides it.

use super::{Cell, Constraint, Puzzle, Violation, constraint::kinds::reachable_sums};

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
    #[error("the {sum} cage at {first} is impossible: no {count} different digits add up to {sum}", first = .0.cells()[0], count = .0.cells().len(), sum = .0.values()[0])]
    UnreachableSum(Constraint),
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
        let is_reachable = |cage: &Constraint| {
            let count = cage.cells().len();
            let from_one = cage.values()[0].saturating_add(count * (1 - self.domains.lowest));
            reachable_sums(count, self.shape().digit_count())
                .is_some_and(|sums| sums.contains(&from_one))
        };
        if let Some(cage) = self.cages().iter().find(|cage| !cage.is_off && !is_reachable(cage)) {
            return Some(Flaw::UnreachableSum(cage.clone()));
        }
        if let Some((&cell, _)) = self.pencilmarks.iter().find(|(_, marks)| marks.is_empty()) {
            return Some(Flaw::NoCandidates(cell));
        }
        self.judge(|cell| self.given(cell), |_| None).err().map(Flaw::Givens)
    }
}
