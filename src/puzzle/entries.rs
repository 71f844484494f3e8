//! A player's work on a puzzle.

use std::collections::BTreeMap;

use itertools::chain;

use super::{Cell, Digit, DigitSet, Grid, Puzzle, Shape};

/// The digits and pencilmarks that a player has written, or a solution that someone claims.
///
/// Unlike clues, they may be wrong. Collect them from `(Cell, Digit)` pairs, or convert a [`Grid`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Entries {
    digits: BTreeMap<Cell, Digit>,
    /// Those of unknowns too, such as shades, which only a question's text can give.
    pencilmarks: BTreeMap<Cell, DigitSet>,
}

impl Entries {
    /// A grid that was read as a puzzle: its givens are the digits.
    pub(crate) fn of_clues(grid: &Puzzle) -> Self {
        let mut entries = Self::default();
        for cell in grid.clues() {
            match grid.given(cell) {
                Some(digit) => entries.enter(cell, digit),
                None => entries.mark(cell, grid.allowed(cell)),
            }
        }
        entries
    }

    /// Whether they say nothing that the puzzle does not.
    pub(crate) fn only_repeat(&self, puzzle: &Puzzle) -> bool {
        self.claims(puzzle)
            .into_iter()
            .all(|(cell, digits)| !cell.is_hidden() && digits == puzzle.allowed(cell))
    }

    /// The entered digits, row by row.
    pub fn digits(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.digits.iter().map(|(&cell, &digit)| (cell, digit))
    }

    /// The digit entered in a cell, if any.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.digits.get(&cell).copied()
    }

    /// The cells in which the player has noted candidates, row by row.
    pub fn pencilmarks(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let in_grid = self.pencilmarks.iter().filter(|(cell, _)| !cell.is_hidden());
        in_grid.map(|(&cell, &digits)| (cell, digits))
    }

    pub(crate) fn marks(&self, cell: Cell) -> Option<DigitSet> {
        self.pencilmarks.get(&cell).copied()
    }

    /// Whether neither they nor the puzzle give the cell a digit.
    pub(crate) fn leaves_open(&self, cell: Cell, puzzle: &Puzzle) -> bool {
        self.digit(cell).or(puzzle.given(cell)).is_none()
    }

    /// All that they say of the puzzle, as the digits that each cell may hold. Pencilmarks under a
    /// digit say nothing.
    pub(crate) fn claims(&self, puzzle: &Puzzle) -> Vec<(Cell, DigitSet)> {
        let is_open = |cell: Cell| cell.is_hidden() || self.leaves_open(cell, puzzle);
        let digits = self.digits().map(|(cell, digit)| (cell, DigitSet::only(digit)));
        let marks = self.pencilmarks.iter().map(|(&cell, &digits)| (cell, digits));
        chain(digits, marks.filter(|&(cell, _)| is_open(cell))).collect()
    }

    /// Whether they leave no cell of the puzzle without a digit.
    pub(crate) fn fills(&self, puzzle: &Puzzle) -> bool {
        puzzle.shape().cells().all(|cell| !self.leaves_open(cell, puzzle))
    }

    /// Writes a digit in a cell.
    pub fn enter(&mut self, cell: Cell, digit: Digit) {
        self.digits.insert(cell, digit);
    }

    /// Notes the candidates of a cell. An empty set notes nothing.
    pub fn mark(&mut self, cell: Cell, digits: DigitSet) {
        if !digits.is_empty() {
            self.pencilmarks.insert(cell, digits);
        }
    }

    /// The digits as a grid, if they fill one.
    pub(crate) fn as_grid(&self, shape: Shape) -> Option<Grid> {
        Grid::from_digits(shape, self.digits.values().copied()).ok()
    }

    /// Whether nothing has been written.
    pub fn is_empty(&self) -> bool {
        self.digits.is_empty() && self.pencilmarks.is_empty()
    }
}

impl FromIterator<(Cell, Digit)> for Entries {
    fn from_iter<I: IntoIterator<Item = (Cell, Digit)>>(digits: I) -> Self {
        Self { digits: digits.into_iter().collect(), ..Self::default() }
    }
}

impl From<&Grid> for Entries {
    fn from(grid: &Grid) -> Self {
        grid.iter().collect()
    }
}
