//! What a question found, as data.

use std::sync::Arc;

use super::{Outcome, Status, explanation};
use crate::{
    Cell, Count, Entries, Explanation, Flaw, Formula, Grade, Grid, Hint, Minimum, Puzzle,
    ReadError, Step, Verdict, Verification,
};

#[derive(Clone, Debug, Default)]
pub(crate) enum Finding {
    /// The puzzle itself is the answer.
    #[default]
    Puzzle,
    Solution(Grid, Others),
    /// What ends a list of solutions, with their number unless a limit cut it short.
    EndOfList(Option<usize>),
    Verdict(Verdict),
    Count(Count),
    Verification(Entries, Verification),
    Steps {
        entries: Entries,
        hint: Box<Hint>,
        /// The status, if the steps ran out of time or use only some of the puzzle's rules.
        overruled: Option<Status>,
    },
    /// No rules are left that a step could safely use.
    NoStep(Status),
    Grade(Grade),
    /// It has several solutions, and so no grade.
    NoGrade,
    Explanation {
        explanation: Box<Explanation>,
        /// An ambiguous puzzle with the clues to add, and then with its true candidates.
        mended: Vec<Puzzle>,
        is_late: bool,
    },
    NewPuzzle {
        minimum: Box<Minimum>,
        seed: u64,
        grade: Option<Grade>,
    },
    /// Only a unique puzzle can be minimized.
    NoMinimum(Status),
    /// No new puzzle was found. Unlike the user's own timeout, that is a no.
    UnmetOrder,
    Formula {
        formula: Arc<Formula>,
        status: Option<Status>,
    },
    /// A formula for uniqueness needs a solution.
    NothingToBlock,
    /// Nothing but a status, which the report's notes may explain.
    Bare(Status),
    Invalid(String),
    Unreadable(ReadError),
}

/// Whether a puzzle has solutions besides the one that is shown.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Others {
    NotSought,
    Unsettled,
    RuledOut,
    Found,
}

impl Status {
    pub(crate) fn of(verdict: &Verdict) -> Self {
        match verdict {
            Verdict::Unsolvable => Self::Unsolvable,
            Verdict::Unique(_) => Self::Unique,
            Verdict::Multiple(..) => Self::Multiple,
        }
    }
}

impl Finding {
    pub const UNSOLVABLE: Self = Self::Verdict(Verdict::Unsolvable);

    pub fn status(&self) -> Option<Status> {
        Some(match self {
            Self::Puzzle | Self::EndOfList(_) => return None,
            Self::Formula { status, .. } => return *status,
            Self::Verdict(verdict) => Status::of(verdict),
            Self::Count(Count::Exactly(0) | Count::AtLeast(0)) => Status::Unsolvable,
            Self::Count(Count::Exactly(1)) => Status::Unique,
            Self::Count(Count::AtLeast(1)) | Self::Solution(..) => Status::Solved,
            Self::Count(_) | Self::NoGrade => Status::Multiple,
            Self::Verification(_, verification) => match verification {
                Verification::Unsolvable => Status::Unsolvable,
                Verification::Solved => Status::Solved,
                Verification::Partial => Status::Partial,
                Verification::Wrong(_) => Status::Wrong,
            },
            Self::Steps { hint, overruled, .. } => overruled.unwrap_or(Status::of(&hint.verdict)),
            Self::Explanation { explanation, .. } => match **explanation {
                Explanation::Unsolvable(_) => Status::Unsolvable,
                Explanation::Unique(_) => Status::Unique,
                Explanation::Multiple(_) => Status::Multiple,
            },
            Self::Grade(_) | Self::NewPuzzle { .. } => Status::Unique,
            Self::NoStep(status) | Self::NoMinimum(status) | Self::Bare(status) => *status,
            Self::UnmetOrder => Status::Timeout,
            Self::NothingToBlock => Status::Unsolvable,
            Self::Invalid(_) | Self::Unreadable(_) => Status::Invalid,
        })
    }

    pub fn outcome(&self) -> Outcome {
        match (self, self.status()) {
            (Self::UnmetOrder, _) => Outcome::No,
            (Self::Explanation { is_late: true, .. }, _) => Outcome::Timeout,
            // These are not questions of yes or no.
            (Self::Count(_) | Self::Explanation { .. }, _) => Outcome::Yes,
            (_, Some(Status::Unsolvable | Status::Multiple | Status::Wrong)) => Outcome::No,
            (_, Some(Status::Timeout)) => Outcome::Timeout,
            (_, Some(Status::Invalid)) => Outcome::Failure,
            _ => Outcome::Yes,
        }
    }

    /// Whether the question got an answer, which unread rules could then overturn.
    pub fn is_answer(&self) -> bool {
        !matches!(self.status(), Some(Status::Invalid | Status::Timeout))
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self, Self::Puzzle | Self::NewPuzzle { .. })
    }

    pub fn solutions(&self) -> Vec<&Grid> {
        match self {
            Self::Solution(grid, _) | Self::Verdict(Verdict::Unique(grid)) => vec![grid],
            Self::Verdict(Verdict::Multiple(first, second)) => vec![first, second],
            Self::NewPuzzle { minimum, .. } => vec![&minimum.solution],
            _ if let Some(Explanation::Unique(found)) = self.explanation() => vec![&found.solution],
            _ => Vec::new(),
        }
    }

    pub fn steps(&self) -> &[Step] {
        if let Self::Steps { hint, .. } = self { &hint.steps } else { &[] }
    }

    pub fn grade(&self) -> Option<&Grade> {
        match self {
            Self::Grade(grade) | Self::NewPuzzle { grade: Some(grade), .. } => Some(grade),
            _ => None,
        }
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        if let Self::Explanation { explanation, .. } = self { Some(explanation) } else { None }
    }

    /// The cells that pictures and grids pick out.
    pub fn marked(&self, puzzle: &Puzzle) -> Vec<Cell> {
        match self {
            Self::Verdict(Verdict::Multiple(first, second)) => first.differences(second),
            Self::Verification(_, Verification::Wrong(cells)) => {
                cells.iter().flat_map(|cell| cell.places()).collect()
            }
            Self::Explanation { explanation, .. } => explanation::marked(explanation, puzzle),
            _ => self.flaw(puzzle).iter().flat_map(|flaw| flaw.cells()).collect(),
        }
    }

    /// Why the search found no solution, if that can be seen at a glance.
    pub fn flaw(&self, puzzle: &Puzzle) -> Option<Flaw> {
        let is_from_search = matches!(
            self,
            Self::Verdict(_) | Self::Count(_) | Self::Verification(..) | Self::NoMinimum(_)
        );
        (is_from_search && self.status() == Some(Status::Unsolvable)).then(|| puzzle.flaw())?
    }
}
