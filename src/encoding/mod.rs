//! From a puzzle to clauses, and from a model back to a grid.
//!
//! In the source, read `textbook.rs` and `decode.rs` first: they are all that a classic Sudoku needs.
//! The rest are layers, which `build.rs` puts together:
//!
//! - `reduced/` is a smaller formula with the same solutions.
//! - `primitives/` states the rules of variants.
//! - `implied/` adds clauses that shorten the search.

pub(crate) mod bounds;
mod build;
pub(crate) mod by_cell;
mod decode;
pub(crate) mod encoder;
pub(crate) mod implied;
pub(crate) mod lowered;
mod placements;
mod primitives;
mod recipe;
mod reduced;
mod side_constraints;
mod textbook;

use bounds::Bounds;
pub(crate) use build::{Encoded, encode};
pub(crate) use decode::decode;
use encoder::{DistinctCells, Encoder};
use lowered::Lowered;
pub(crate) use placements::Placements;
pub(crate) use primitives::combinations::combinations;
pub use recipe::{Encoding, UnknownEncoding};
pub(crate) use recipe::{Implied, MAX_CLAUSES, Recipe};
pub(crate) use reduced::settled::open_placements;
pub(crate) use side_constraints::SideConstraint;
