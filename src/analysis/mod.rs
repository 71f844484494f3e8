//! The questions that can be asked about a puzzle, as methods of [`Solver`].

mod candidates;
mod check;
mod context;
mod explain;
mod export;
mod find;
mod generate;
mod guesses;
mod hint;
mod minimize;
mod mirrors;
mod order;
mod part;
mod pool;
mod schedule;
mod search;
mod sift;
mod smallest;
mod solutions;
mod solver;
mod tactics;
mod trials;
mod verdict;
mod verify;
mod warm;

pub use explain::{Ambiguity, Clue, Contradiction, Explanation, Fix, Redundancy};
pub use export::{Answer, Certificate, DecodeError, Decoded, Formula};
pub use hint::{Grade, Graded, Hint, Level, Step};
pub use minimize::{Minimized, Minimum};
pub use order::{Order, Ordered};
pub use solutions::{Count, Solutions};
pub use solver::Solver;
pub use verdict::Verdict;
pub use verify::Verification;
