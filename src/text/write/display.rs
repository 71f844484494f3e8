//! Puzzles and grids in `{}` and `{:#}`.

use std::fmt;

use super::Drawing;
use crate::{Grid, Puzzle};

/// Writes text that reads back as this puzzle: one line where that can, and a grid otherwise or with `{:#}`.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let drawing = Drawing::of(self);
        let line = drawing.line_with_rules().filter(|_| !f.alternate());
        f.write_str(line.unwrap_or_else(|| drawing.grid()).trim_end())
    }
}

/// Writes the cells on one line, or with `{:#}` as a grid.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let puzzle = Puzzle::empty(self.shape());
        let drawing = Drawing::of(&puzzle).solution(self);
        f.write_str(if f.alternate() { drawing.grid() } else { drawing.line() }.trim_end())
    }
}
