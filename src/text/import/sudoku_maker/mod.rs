//! The JSON of SudokuMaker, in its links and files. Its JavaScript is named and never run.

mod dots;
mod entries;
mod keys;
mod lines;
mod outside;
mod read;
mod sheet;

pub(in crate::text) use read::{is_format, read};
