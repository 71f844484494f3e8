//! The commands. Those that write files or read more than puzzles have a file each.

pub mod check;
pub mod decode;
pub mod encode;
pub mod generate;
pub mod questions;
pub mod serve;
