//! The JSON of SudokuMaker, in its links and files. Its JavaScript is named and never run.

mod dots;
mod drawings;
mod elements;
mod importer;
mod keys;
mod lines;
mod outside;
mod read;
mod types;

pub(in crate::text) use read::{is_format, read};

// Short paths for the folder's own use.
use self::importer::Importer;
use crate::{
    Cell, Constraint, DigitSet, Grid, Shape,
    puzzle::{
        Domain, Plan, Value,
        constraint::{Allowance, Face, Hue, Kind, MarkStyle, kinds},
    },
    text::import::{
        builder::{Builder, Done, Imported, by_label, look_and_say, look_and_say_face},
        json_values::{flag, list, number, shown, text},
    },
};
