//! How digits can break a puzzle's rules.

use super::Cell;

/// A way in which digits break a puzzle's rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// The grid is not the size of the puzzle.
    #[error("the grid is not the size of the puzzle")]
    WrongSize,
    /// This cell's digit contradicts its given or its pencilmarks.
    #[error("{0} contradicts its clue")]
    Clue(Cell),
    /// Two cells hold digits that cannot stand together.
    #[error("{first} and {second} clash: {reason}")]
    Clash {
        /// The earlier cell.
        first: Cell,
        /// The later cell.
        second: Cell,
        /// The rule they break, in words.
        reason: &'static str,
    },
    /// The cage that starts at this cell does not add up to its sum.
    #[error("the cage at {0} does not add up to its sum")]
    CageSum(Cell),
    /// The digits break no rule by themselves, but the puzzle has hidden cells and the grid does not
    /// fill them. [`Solver::verify`](crate::Solver::verify) finds out whether they can be filled.
    #[error("the grid does not fill the puzzle's hidden cells")]
    Unfilled,
    /// The digits break a [`Constraint`](crate::Constraint).
    #[error("the digits break {constraint}")]
    #[non_exhaustive]
    Constraint {
        /// The constraint in words, such as "the thermometer at r1c1".
        constraint: String,
        /// Its cells.
        cells: Vec<Cell>,
    },
}
