//! The text of the Interactive Sudoku Solver (ISS): `.Type~argument~argument`, item after item.

mod automata;
mod blocks;
mod faces;
mod importer;
mod items;
mod labels;
mod layout;
mod lines;
mod outside;
mod packed;
mod read;
mod sets;
mod whole_grid;

pub(in crate::text) use items::{are_pieces, are_rivals, is_whole_puzzle, starts_text};
pub(in crate::text) use read::{MAX_TEXT, read};

// Short paths for the folder's own use.
use self::{importer::Importer, items::Item};
use crate::{
    Cell, Constraint, Shape,
    puzzle::{
        Domains, Layer, Offset, Plan, Value,
        constraint::{
            Allowance, Arguments, Cells, Compiled, Face, Hue, Kind, MAX_NESTING, Machine,
            MarkStyle, Numbers, Script, kinds,
        },
    },
    text::import::builder::{Builder, Done, Imported, by_label, look_and_say, numbered},
};
