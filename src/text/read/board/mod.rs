//! Boards that are not one square grid. A text is laid on each board that it could be, and what
//! fits is taken if only one does.

pub(super) mod choice;
pub(super) mod grids;
mod laying;
pub(super) mod lines;
pub(super) mod rows;
