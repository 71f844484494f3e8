//! What setters draw, and what it means.
//!
//! Every importer makes the same `Figure`s. Those that belong together are a `Piece`, such as one
//! thermometer, and pieces that look alike are a `Family`. A `Reading` says what a family is taken
//! for, and the form of that kind turns its pieces into constraints.

mod artwork;
mod customs;
mod description;
#[cfg(feature = "workbench")]
mod editing;
mod family;
mod figure;
mod guess;
mod lines;
mod look;
mod meaning;
mod notation;
mod paint;
mod prose;
mod reading;
mod settling;
mod shapes;
mod sight;
mod spot;
mod strokes;
mod tracing;
mod trial;

pub(crate) use artwork::Artwork;
pub(crate) use customs::{ALL as CUSTOMS, Custom};
pub(crate) use family::Family;
pub(crate) use figure::{Figure, Sort};
use look::{Look, Piece, Sighting};
pub(crate) use notation::Figures;
pub(crate) use paint::Paint;
pub(crate) use reading::{RULES_TEXT, Reading};
pub(crate) use spot::Spot;
pub(crate) use tracing::Tracing;
pub(crate) use trial::Guessing;
