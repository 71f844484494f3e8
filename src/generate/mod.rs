//! New puzzles. It stands above hints, because a puzzle made to order is graded.

mod grids;
mod invent;
mod order;

pub(crate) use grids::generate;
pub use invent::{Invention, UnknownInvention};
pub(crate) use order::generate_to_order;
pub use order::{Order, Ordered};
