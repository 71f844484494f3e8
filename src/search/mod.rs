//! Runs an engine on a puzzle, within the limits of one question.

mod candidates;
mod context;
mod divide;
mod guesses;
pub(crate) mod policy;
mod sift;
mod solver;
mod solving;
mod trials;
mod verdict;
pub(crate) mod warm;

pub(crate) use candidates::Seen;
pub(crate) use context::Context;
pub(crate) use divide::part::{Attempt, Loaded, Part};
pub(crate) use guesses::pattern;
pub(crate) use sift::{Sifted, sift};
pub use solver::Solver;
pub(crate) use solving::Search;
pub(crate) use trials::{Trials, Varying};
pub(crate) use verdict::Trial;
pub use verdict::Verdict;
