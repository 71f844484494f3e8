//! The textbook formula without what the clues directly settle. It is the default for solving.

mod cells;
mod houses;
pub(crate) mod opening;
mod segments;
pub(crate) mod settled;

use super::{Encoder, Implied, Placements};
