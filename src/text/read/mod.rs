//! Reads puzzles, on two floors.
//!
//! Formats that identify themselves are parsed by `strict`. Only what is left goes to `guess`.
//! Either makes a draft, and `finish` turns that into a puzzle.

mod alphabet;
mod assemble;
mod classify;
mod draft;
mod entry;
mod error;
mod finish;
mod guess;
mod lines;
mod nested;
mod plain;
mod reader;
mod scan;
mod split;
mod strict;
mod token;
mod value;

pub use entry::Entry;
pub use error::ReadError;
pub(crate) use reader::read_fields;
pub use reader::{ReadOptions, Reader};
pub(super) use token::NO_CANDIDATES;
