//! New puzzles. It stands above hints, because a puzzle made to order is graded.

mod grids;
mod invent;
mod order;
mod tries;

pub(crate) use grids::generate;
pub use invent::{Invention, UnknownInvention};
pub use order::{Order, Ordered};
pub(crate) use tries::generate_to_order;
