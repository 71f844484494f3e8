//! SudokuPad's own format. It states givens, regions and a few rules, and only draws all the rest.

mod board;
mod dialect;
mod drawings;
mod read;

pub(in crate::text) use dialect::parse;
pub(in crate::text) use read::read;
