//! How many solutions a puzzle has.

use crate::{Error, Grid, error::within_budget};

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

/// How one search for a solution ended.
pub(crate) enum Trial {
    Solved(Grid),
    Unsolvable,
    /// The budget ran out.
    Unknown,
}

impl Trial {
    pub fn of(answer: Result<Option<Grid>, Error>) -> Result<Self, Error> {
        let settled = |found: Option<Grid>| found.map_or(Self::Unsolvable, Self::Solved);
        Ok(within_budget(answer)?.map_or(Self::Unknown, settled))
    }

    pub fn is_unsolvable(&self) -> Option<bool> {
        match self {
            Self::Solved(_) => Some(false),
            Self::Unsolvable => Some(true),
            Self::Unknown => None,
        }
    }
}
