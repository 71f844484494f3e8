//! The f-puzzles format, in which setters keep and exchange variant puzzles.

mod decoration;
mod drawings;
mod items;
mod read;
mod write;

pub(super) use read::read;
pub(super) use write::write;
