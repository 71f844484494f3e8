//! Runs an engine on a puzzle, within the limits of one question.

mod assuming;
mod candidates;
mod check;
mod context;
mod fast;
pub(crate) mod policy;
mod session;
mod settings;
mod sift;
mod trials;
mod verdict;

pub(crate) use candidates::Seen;
pub(crate) use check::quick_check;
pub(crate) use context::Context;
pub(crate) use fast::{
    cube::{Attempt, Cube, CubeSession},
    guesses::pattern,
};
pub(crate) use session::Session;
pub(crate) use settings::Settings;
pub(crate) use sift::{Sifted, sift};
pub(crate) use trials::{Trials, Varying};
pub(crate) use verdict::Trial;
pub use verdict::Verdict;
