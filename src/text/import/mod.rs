//! The formats of setters' programs, translated into our own constraints.

pub(super) mod contents;
pub(super) mod fpuzzles;
pub(super) mod iss;
mod json_values;
pub(super) mod payload;
pub(super) mod sudoku_maker;
