//! Puzzles as text: reading the layouts that people use, and writing ours.

mod about;
mod bytes;
mod contents;
mod entries;
mod fpuzzles;
mod iss;
mod json_values;
mod maps;
mod payload;
mod quoting;
mod read;
mod rules_text;
mod stated;
mod sudoku_maker;
mod symbols;
mod variant;
mod write;

pub use about::About;
pub use bytes::read_text;
pub(crate) use entries::{read_entries, unreadable_entries};
pub(crate) use read::{DIMACS_FORMAT, DIMACS_VERSIONS, read_comments, read_fields};
pub use read::{Entry, ReadError, ReadOptions, Reader};
pub(crate) const FIELDS: [&str; 6] = variant::Variant::FIELDS;
pub use symbols::{Symbols, SymbolsError};
pub use write::Drawing;
pub(crate) use write::{Role, Spotlight, escaped};
