//! A file for each command.

pub mod check;
pub mod convert;
pub mod count;
pub mod decode;
pub mod encode;
pub mod explain;
pub mod generate;
pub mod grade;
pub mod hint;
pub mod minimize;
pub mod solve;
pub mod verify;
