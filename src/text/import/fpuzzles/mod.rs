//! The f-puzzles format, in which setters keep and exchange variant puzzles.

mod cosmetics;
mod decoration;
mod drawings;
mod items;
mod read;
mod write;

pub(in crate::text) use read::read;
pub(in crate::text) use write::{unshown_drawings, write};

// Short paths for the folder's own use.
use crate::{
    Cell, Constraint, Digit, DigitSet, Grid, Puzzle, PuzzleError, Rule, Shape,
    puzzle::constraint::{
        Allowance, Cells, Fpuzzles, Kind, Mark, MarkStyle, Numbers, Surroundings, Token, kinds,
    },
    text::{
        About,
        drawn::{Artwork, Figure},
        import::{
            builder::{Builder, DAMAGED, Done, Imported},
            json_values::{flag, label, length, list, number, paint, shown, stroke, text},
        },
        rules_text,
    },
};
