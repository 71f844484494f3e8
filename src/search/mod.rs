//! Runs an engine on a puzzle, within the limits of one question.

mod assuming;
mod candidates;
mod context;
pub(crate) mod fast;
pub(crate) mod policy;
mod session;
mod sift;
mod solver;
mod trials;
mod verdict;

pub(crate) use candidates::Seen;
pub(crate) use context::Context;
pub(crate) use fast::{
    cube::{Attempt, Cube, CubeSession},
    guesses::pattern,
};
pub(crate) use session::Session;
pub(crate) use sift::{Sifted, sift};
pub use solver::Solver;
pub(crate) use trials::{Trials, Varying};
pub(crate) use verdict::Trial;
pub use verdict::Verdict;
