//! The formats of setters' programs. Each is translated into our own constraints through a `Builder`.

mod builder;
pub(super) mod fpuzzles;
pub(super) mod iss;
mod json_values;
pub(super) mod payload;
pub(super) mod sudoku_maker;
pub(super) mod sudoku_pad;

pub(super) use builder::Imported;
