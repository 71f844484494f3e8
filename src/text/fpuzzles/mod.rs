//! The f-puzzles format, in which setters keep and exchange variant puzzles.

mod drawings;
mod items;
mod payload;
mod read;
mod write;

pub(super) use payload::{MAX_UNPACKED, pack, unpack};
pub(super) use read::{Contents, read};
pub(super) use write::write;
