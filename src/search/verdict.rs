//! How many solutions a puzzle has.

use crate::Grid;

/// How many solutions a puzzle has, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Verdict {
    /// There is no solution.
    Unsolvable,
    /// This is the only solution.
    Unique(Grid),
    /// These are two different solutions. There may be more.
    Multiple(Grid, Grid),
}

impl Verdict {
    /// The first solution found, if there is one.
    pub fn solution(&self) -> Option<&Grid> {
        match self {
            Self::Unsolvable => None,
            Self::Unique(first) | Self::Multiple(first, _) => Some(first),
        }
    }

    pub(crate) fn of(solutions: impl IntoIterator<Item = Grid>) -> Self {
        let mut solutions = solutions.into_iter();
        match (solutions.next(), solutions.next()) {
            (Some(first), Some(second)) => Self::Multiple(first, second),
            (Some(only), None) => Self::Unique(only),
            (None, _) => Self::Unsolvable,
        }
    }
}
