//! Writes a puzzle or its solution as a line, a text grid or a picture.

mod grid;
mod line;
mod sections;
mod svg;

use std::fmt;

use super::{Symbols, variant::Variant};
use crate::{Cell, Digit, Grid, Puzzle};

/// A puzzle, perhaps with its solution and some marked cells, ready to be written.
///
/// ```
/// use sudoku_sat::{Drawing, Puzzle, Solver};
///
/// let puzzle: Puzzle = "1.3...12.1....21".parse()?;
/// let solution = Solver::new().solve(&puzzle)?.expect("it has one");
/// assert_eq!(Drawing::of(&puzzle).solution(&solution).line(), "1234341221434321");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing<'a> {
    puzzle: &'a Puzzle,
    solution: Option<&'a Grid>,
    symbols: Symbols,
    marked: &'a [Cell],
    colour: bool,
}

impl<'a> Drawing<'a> {
    /// The puzzle alone, in the default alphabet.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, solution: None, symbols: Symbols::default(), marked: &[], colour: false }
    }

    /// Fills the blanks from a solution of the puzzle.
    #[must_use]
    pub fn solution(self, solution: &'a Grid) -> Self {
        Self { solution: Some(solution), ..self }
    }

    /// Writes digits in this alphabet.
    #[must_use]
    pub fn symbols(self, symbols: &Symbols) -> Self {
        Self { symbols: symbols.clone(), ..self }
    }

    /// Marks these cells: with brackets in a text grid, and shading in a picture.
    #[must_use]
    pub fn marked(self, marked: &'a [Cell]) -> Self {
        Self { marked, ..self }
    }

    /// Whether a text grid uses terminal escapes to set givens apart from solved digits.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Names and values that carry the whole puzzle, as JSON, SVG and DIMACS output hold them.
    ///
    /// `puzzle` is always there; `box`, `symbols`, `rules`, `regions` and `cages` where they apply.
    pub fn fields(&self) -> Vec<(&'static str, String)> {
        let cells = Self { solution: None, ..self.clone() }.line();
        [("puzzle", cells)].into_iter().chain(Variant::fields(self.puzzle, &self.symbols)).collect()
    }

    fn digit(&self, cell: Cell) -> Option<Digit> {
        self.solution.map(|grid| grid[cell]).or_else(|| self.puzzle.given(cell))
    }

    fn shows_pencilmarks(&self) -> bool {
        self.solution.is_none() && self.puzzle.has_pencilmarks()
    }

    fn marks(&self) -> Vec<bool> {
        let shape = self.puzzle.shape();
        let mut marks = vec![false; shape.cell_count()];
        self.marked.iter().for_each(|&cell| marks[shape.index(cell)] = true);
        marks
    }
}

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
