//! What a puzzle is, and how to judge a grid without SAT. Imports nothing else of this crate.

mod cage;
mod cell;
mod checked;
pub(crate) mod constraint;
mod definition;
mod digit;
mod entries;
mod error;
mod flaw;
mod grid;
mod judge;
mod regions;
mod rule;
mod shape;
mod statements;
mod symmetry;
mod violation;

pub use cage::Cage;
pub use cell::Cell;
pub use constraint::{Constraint, ConstraintKind};
pub use definition::Puzzle;
pub use digit::{Digit, DigitSet};
pub use entries::Entries;
pub use error::PuzzleError;
pub use flaw::Flaw;
pub use grid::Grid;
pub use regions::Regions;
pub use rule::Rule;
pub use shape::Shape;
pub use statements::ConstraintName;
pub(crate) use statements::{MAX_CONSTRAINTS, StatementId};
pub use symmetry::Symmetry;
pub use violation::Violation;
