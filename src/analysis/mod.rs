//! The questions that can be asked about a puzzle, as methods of [`Solver`].

mod check;
mod explain;
mod export;
mod generate;
mod guesses;
mod minimize;
mod search;
mod sift;
mod smallest;
mod solutions;
mod solver;
mod tactics;
mod trials;
mod warm;

pub use check::Verdict;
pub use explain::{Ambiguity, Clue, Contradiction, Explanation, Fix, Redundancy};
pub use export::{Answer, Certificate, DecodeError, Decoded, Formula};
pub use minimize::{Minimized, Minimum};
pub use solutions::{Count, Solutions};
pub use solver::Solver;
