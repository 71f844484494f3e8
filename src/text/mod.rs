//! Puzzles as text: `read` takes the layouts that people use, `import` translates the formats of
//! setters' programs, and `write` makes ours. The files beside them serve more than one of the three.

mod about;
pub(crate) mod drawn;
mod import;
mod maps;
mod quoting;
mod read;
mod rules_text;
mod symbols;
mod variant;
mod write;

pub use about::About;
pub(crate) use read::{
    Columns, DIMACS_FORMAT, DIMACS_VERSIONS, Taken, read_comments, read_entries, read_fields,
    unreadable_entries,
};
pub use read::{Entry, ReadError, ReadOptions, Reader, read_text};
#[cfg(feature = "workbench")]
pub(crate) use read::{section_of, without_comment};
pub(crate) const FIELDS: [&str; 7] = variant::Variant::FIELDS;
pub use symbols::{Symbols, SymbolsError};
pub use write::Drawing;
pub(crate) use write::{Role, Spotlight, escaped};
