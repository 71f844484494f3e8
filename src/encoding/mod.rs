//! The only place where cells meet literals.
//!
//! There is one encoder. Each [`Encoding`] chooses which placements get a variable and which
//! redundant clauses are worth stating; none changes the solutions.

pub(crate) mod bounds;
mod build;
mod by_cell;
pub(crate) mod encoder;
pub(crate) mod implied;
pub(crate) mod lowered;
mod placements;
mod primitives;
mod recipe;
mod reduced;
mod side_constraints;

pub(crate) use build::{Encoded, encode};
pub(crate) use implied::areas::as_sum;
pub(crate) use placements::Placements;
pub(crate) use primitives::combinations::combinations;
pub use recipe::{Encoding, UnknownEncoding};
pub(crate) use recipe::{Implied, MAX_CLAUSES, Recipe};
pub(crate) use reduced::settled::open_placements;
pub(crate) use side_constraints::SideConstraint;
