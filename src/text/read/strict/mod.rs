//! Formats that identify themselves, a file for each. Whatever they hold is used or reported.

mod course;
pub(super) mod dimacs;
pub(super) mod dimacs_line;
pub(super) mod foreign;
pub(super) mod hodoku;
pub(super) mod iss_line;
pub(super) mod iss_text;
pub(super) mod json;
pub(super) mod killer;
pub(super) mod link;
mod numbering;
pub(super) mod pad;
pub(super) mod saved_game;
pub(super) mod section;
pub(super) mod sections;
pub(super) mod table;
pub(super) mod xml;
