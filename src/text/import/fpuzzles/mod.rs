//! The f-puzzles format, in which setters keep and exchange variant puzzles.

mod decoration;
mod drawings;
mod items;
mod read;
mod write;

pub(in crate::text) use read::read;
pub(in crate::text) use write::write;

// Short paths for the folder's own use.
use crate::{
    Cell, Constraint, Digit, DigitSet, Grid, Puzzle, PuzzleError, Rule, Shape,
    puzzle::constraint::{
        Allowance, Cells, Fpuzzles, Kind, Mark, Numbers, Surroundings, Token, kinds,
    },
    text::{
        About,
        import::{
            builder::{Builder, Done, Imported},
            json_values::{flag, list, number, shown, text},
        },
        rules_text,
    },
};
