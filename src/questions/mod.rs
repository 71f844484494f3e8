//! The questions that can be asked about a puzzle, as methods of [`Solver`](crate::Solver).

mod check;
mod explain;
mod generate;
mod invent;
mod minimize;
mod order;
mod smallest;
mod solutions;
mod verify;

pub use explain::{Ambiguity, Clue, Contradiction, Explanation, Fix, Redundancy};
pub use invent::{Invention, UnknownInvention};
pub use minimize::{Minimized, Minimum};
pub use order::{Order, Ordered};
pub use solutions::{Count, Solutions};
pub use verify::Verification;
