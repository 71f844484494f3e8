//! The JSON of SudokuMaker, in its links and files. Its JavaScript is named and never run.

mod dots;
mod elements;
mod importer;
mod keys;
mod lines;
mod outside;
mod read;
mod types;

pub(in crate::text) use read::{is_format, read};
