//! The commands that do more than put a question to each puzzle.

pub mod certify;
pub mod decode;
pub mod encode;
pub mod generate;
pub mod serve;
