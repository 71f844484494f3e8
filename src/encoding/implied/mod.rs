//! Clauses that change no verdict, and spare the engine what it would be slow to learn.

pub(crate) mod areas;
mod cages;
mod crossings;
mod joints;
mod overlaps;
mod sums;
pub(crate) mod symmetry;
