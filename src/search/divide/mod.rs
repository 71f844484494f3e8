//! Cube and conquer: a long search is divided on some cells, and each part gets a fresh engine.

mod find;
mod mirrors;
pub(super) mod part;
pub(super) mod pool;
mod schedule;
