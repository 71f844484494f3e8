//! The text of the Interactive Sudoku Solver (ISS): `.Type~argument~argument`, item after item.

mod automata;
mod blocks;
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
