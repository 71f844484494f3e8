//! The geometry of a grid.

use std::fmt;

use super::{Cell, Digit, DigitSet, cell::Offset, digit::MAX_DIGIT};

/// The size of a grid and of its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub(super) box_height: u8,
    pub(super) box_width: u8,
}

impl Shape {
    /// The 9x9 grid.
    pub const CLASSIC: Self = Self { box_height: 3, box_width: 3 };
    pub(crate) const MIN_SIZE: usize = 4;
    pub(crate) const MAX_SIZE: usize = MAX_DIGIT;

    /// The number that the grid is known by, such as 9 for a 9x9.
    pub fn size(self) -> usize {
        self.box_height() * self.box_width()
    }

    /// How many rows it has.
    pub fn rows(self) -> usize {
        self.size()
    }

    /// How many columns it has.
    pub fn columns(self) -> usize {
        self.size()
    }

    /// How many digits a cell can choose from.
    pub fn digit_count(self) -> usize {
        self.size()
    }

    /// The number of rows in a box.
    pub fn box_height(self) -> usize {
        self.box_height.into()
    }

    /// The number of columns in a box.
    pub fn box_width(self) -> usize {
        self.box_width.into()
    }

    /// The cell in a row and column, counted from zero, if the grid has one there.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        (row < self.rows() && column < self.columns()).then(|| Cell::at(row, column))
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        // Most loops run over this, and `flat_map` makes them measurably slower.
        let (rows, columns, mut row, mut column) = (self.rows(), self.columns(), 0, 0);
        std::iter::from_fn(move || {
            let cell = (row < rows).then(|| Cell::at(row, column))?;
            (row, column) = if column + 1 < columns { (row, column + 1) } else { (row + 1, 0) };
            Some(cell)
        })
    }

    /// Every digit, in ascending order.
    pub fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        (0..self.digit_count()).map(Digit::from_index)
    }

    /// A box that is only a row or a column adds no rule.
    pub(crate) fn has_boxes(self) -> bool {
        self.box_height.min(self.box_width) > 1
    }

    pub(crate) fn all_digits(self) -> DigitSet {
        DigitSet::lowest(self.digit_count())
    }

    pub(crate) fn cell_count(self) -> usize {
        self.rows() * self.columns()
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        !cell.is_hidden() && cell.row() < self.rows() && cell.column() < self.columns()
    }

    /// The position of a cell in row-by-row order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "no cell {cell} in this grid");
        cell.row() * self.columns() + cell.column()
    }

    pub(crate) fn box_of(self, cell: Cell) -> usize {
        let boxes_across = self.columns() / self.box_width();
        cell.row() / self.box_height() * boxes_across + cell.column() / self.box_width()
    }

    /// The cell that lies the given steps down and right of `cell`, if that is on the grid.
    pub(crate) fn step(self, cell: Cell, (down, right): Offset) -> Option<Cell> {
        self.cell(cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(right)?)
    }

    /// The cells of the grid that share a side with this one.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.neighbours().filter(move |&other| self.contains(other))
    }

    /// Each cell, paired with those that the `steps` lead to from it.
    pub(crate) fn pairs(self, steps: &[Offset]) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().flat_map(move |cell| {
            steps.iter().filter_map(move |&step| Some([cell, self.step(cell, step)?]))
        })
    }

    /// The cells from `first` to the edge of the grid.
    pub(crate) fn ray(self, first: Cell, step: Offset) -> Vec<Cell> {
        std::iter::successors(Some(first), |&cell| self.step(cell, step)).collect()
    }

    /// What the digits of a full house add up to.
    pub(crate) fn house_total(self) -> usize {
        self.digit_count() * (self.digit_count() + 1) / 2
    }
}

/// Shows the boxes, as in `2x3`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.box_height, self.box_width)
    }
}
