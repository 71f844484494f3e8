//! Reads puzzles, on two floors.
//!
//! Formats that identify themselves are parsed by `strict`. Only what is left goes to `guess`.
//! Either makes a draft, and `finish` turns that into a puzzle.

mod address;
mod alphabet;
mod assemble;
mod beside;
mod board;
mod bytes;
mod classify;
mod columns;
mod doubts;
mod draft;
mod earlier;
mod entry;
mod error;
mod fields;
mod finish;
mod guess;
mod judged;
mod lines;
mod mentions;
mod nested;
mod object;
mod options;
mod placements;
mod plain;
mod player_entries;
mod preamble;
mod reader;
mod record;
mod response;
mod scan;
mod split;
mod strict;
mod token;
mod wordless;

pub use bytes::read_text;
#[cfg(feature = "workbench")]
pub(crate) use classify::section_of;
pub(crate) use classify::without_comment;
use classify::{Class, certain, possible};
pub(crate) use columns::Columns;
use draft::{Draft, Extras, Item, SolvedBy, Written, columns_of, in_record};
pub use entry::Entry;
pub use error::ReadError;
use error::{not_a_puzzle, only_a_solution, quote, wrong_count, wrong_width};
use fields::{Field, Stated};
use guess::row::Row;
use judged::Judged;
use lines::{Line, Lines};
use mentions::{Mention, Words};
pub use options::ReadOptions;
pub(crate) use player_entries::{read_entries, unreadable_entries};
pub use reader::Reader;
pub(crate) use reader::{read_comments, read_fields};
pub(crate) use response::Taken;
pub(crate) use strict::dimacs::VERSIONS as DIMACS_VERSIONS;
pub(crate) use strict::dimacs_line::FORMAT as DIMACS_FORMAT;
use token::{FEWEST_CELLS, MAX_CELLS, Place, Text, Token, before, is_square};
pub(super) use token::{GAP, NO_CANDIDATES};

// The vocabulary that every layout is written in.
use crate::text::variant::Variant;
