//! What makes a search faster than one plain [`Session`](super::Session). None of it changes a verdict.

mod branching;
mod conquer;
pub(super) mod cube;
pub(super) mod guesses;
mod race;
#[cfg(test)]
mod tests;
pub(crate) mod warm;
