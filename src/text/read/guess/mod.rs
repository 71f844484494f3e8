//! The guesser, for loose lines, grids and lists. A guess needs evidence.

pub(super) mod barred;
pub(super) mod bounds;
mod diagnose;
pub(super) mod grid;
pub(super) mod list;
pub(super) mod one_line;
pub(super) mod row;
pub(super) mod sheet;
pub(super) mod spaced;
mod title;
mod view;
