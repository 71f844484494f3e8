//! Work on several threads whose outcome does not depend on their number.
//!
//! The tool runs a batch of puzzles this way, and a long search runs its cubes this way.

mod ordered;
mod threads;

pub(crate) use ordered::in_order_on;
pub use ordered::{Turn, Weighed, in_order};
pub(crate) use threads::{Permit, Threads};
