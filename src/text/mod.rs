//! Puzzles as text: reading the layouts that people use, and writing ours.

mod read;
mod symbols;
mod variant;
mod write;

pub(crate) use read::read_fields;
pub use read::{Entry, ReadError, ReadOptions, Reader};
pub use symbols::{Symbols, SymbolsError};
pub use write::Drawing;
