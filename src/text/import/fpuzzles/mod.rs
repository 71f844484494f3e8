//! The f-puzzles format, in which setters keep and exchange variant puzzles.

mod decoration;
mod drawings;
mod items;
mod read;
mod write;

pub(in crate::text) use read::read;
pub(in crate::text) use write::write;
