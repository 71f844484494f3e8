//! Writes a puzzle or its solution as a line, a text grid, a picture or a link.

mod candidates;
mod display;
mod drawing;
mod extras;
mod figures;
mod filling;
mod grid;
mod line;
mod link;
mod marks;
mod pen;
mod sections;
mod svg;

pub use drawing::Drawing;
pub(crate) use drawing::{Role, Spotlight};
pub(crate) use pen::escaped;
