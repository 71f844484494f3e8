//! The kind of explanation that goes with each verdict.

use super::{Ambiguity, Contradiction, Redundancy};
use crate::{Error, Puzzle, Verdict, search::Context};

/// The result of [`Solver::explain`](crate::Solver::explain).
///
/// For variants and grids larger than 16x16 the work is bounded. Each kind of explanation has an
/// `is_complete` that says whether the bound, or a timeout after the verdict, cut it short.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub enum Explanation {
    /// The puzzle has no solution.
    Unsolvable(Contradiction),
    /// The puzzle has exactly one solution.
    Unique(Redundancy),
    /// The puzzle has several solutions.
    Multiple(Ambiguity),
}

pub(crate) fn explain(context: &Context, puzzle: &Puzzle) -> Result<Explanation, Error> {
    let verdict = context.check(puzzle)?;
    let context = &context.keeping_results();
    match verdict {
        Verdict::Unsolvable => Contradiction::of(context, puzzle).map(Explanation::Unsolvable),
        Verdict::Unique(grid) => Redundancy::of(context, puzzle, grid).map(Explanation::Unique),
        Verdict::Multiple(a, b) => {
            Ambiguity::of(context, puzzle, [a, b]).map(Explanation::Multiple)
        }
    }
}

impl Explanation {
    /// Whether every question that went into it was settled.
    pub fn is_complete(&self) -> bool {
        match self {
            Self::Unsolvable(contradiction) => contradiction.is_complete,
            Self::Unique(redundancy) => redundancy.is_complete,
            Self::Multiple(ambiguity) => ambiguity.is_complete,
        }
    }
}
