//! The geometry of a grid.

use std::fmt;

use super::{Digit, DigitSet, PuzzleError};

/// A position in a grid. It is shown counting from one, as in `r1c2`, and ordered row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    pub(crate) fn at(row: usize, column: usize) -> Self {
        debug_assert!(row.max(column) < Shape::MAX_SIZE);
        Self { row: row as u8, column: column as u8 }
    }

    /// The row, counting from zero.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, counting from zero.
    pub fn column(self) -> usize {
        self.column.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// The size of a grid and of its boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_height: u8,
    box_width: u8,
}

impl Shape {
    /// The 9x9 grid.
    pub const CLASSIC: Self = Self { box_height: 3, box_width: 3 };
    pub(crate) const MIN_SIZE: usize = 4;
    pub(crate) const MAX_SIZE: usize = 144;

    /// A grid with `size` rows and the squarest boxes that are no taller than wide.
    ///
    /// Sizes run from 4 to 144. A prime size has no such boxes: see [`Shape::with_boxes`].
    pub fn new(size: usize) -> Result<Self, PuzzleError> {
        match Self::squarest(size)? {
            shape if shape.box_height == 1 => Err(PuzzleError::NoBoxes(size)),
            shape => Ok(shape),
        }
    }

    /// A grid with the given boxes. Boxes one cell high make a Latin square or hold a jigsaw.
    pub fn with_boxes(height: usize, width: usize) -> Result<Self, PuzzleError> {
        let size = height.saturating_mul(width);
        if !(Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size) {
            return Err(PuzzleError::UnsupportedSize(size));
        }
        Ok(Self { box_height: height as u8, box_width: width as u8 })
    }

    /// Like [`Shape::new`], with rows for boxes at a prime size.
    pub(crate) fn squarest(size: usize) -> Result<Self, PuzzleError> {
        let tallest = size.min(Self::MAX_SIZE).isqrt();
        let height = (1..=tallest).rfind(|&height| size.is_multiple_of(height)).unwrap_or(1);
        Self::with_boxes(height, size / height)
    }

    /// The number of rows, which is also that of columns and of digits.
    pub fn size(self) -> usize {
        self.box_height() * self.box_width()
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
        (row < self.size() && column < self.size()).then(|| Cell::at(row, column))
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let size = self.size();
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell::at(row, column)))
    }

    /// Every digit, in ascending order.
    pub fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        (0..self.size()).map(Digit::from_index)
    }

    pub(crate) fn all_digits(self) -> DigitSet {
        DigitSet::lowest(self.size())
    }

    pub(crate) fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row().max(cell.column()) < self.size()
    }

    /// The position of a cell in row-by-row order.
    pub(crate) fn index(self, cell: Cell) -> usize {
        assert!(self.contains(cell), "no cell {cell} in this grid");
        cell.row() * self.size() + cell.column()
    }

    pub(crate) fn box_of(self, cell: Cell) -> usize {
        usize::from(cell.row / self.box_height * self.box_height + cell.column / self.box_width)
    }

    /// Which of windoku's windows the cell is in, if any.
    pub(crate) fn window_of(self, cell: Cell) -> Option<usize> {
        let period = self.box_width() + 1;
        let inside = |line: usize| (!line.is_multiple_of(period)).then_some(line / period);
        Some(inside(cell.row())? * self.box_width() + inside(cell.column())?)
    }

    /// The cell that lies the given steps down and right of `cell`, if that is on the grid.
    pub(crate) fn step(self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        self.cell(cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(right)?)
    }

    /// Whether a reader would assume these boxes, given only the size.
    pub(crate) fn has_usual_boxes(self) -> bool {
        Self::new(self.size()) == Ok(self)
    }
}

/// Shows the boxes, as in `2x3`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.box_height, self.box_width)
    }
}

/// Reads the boxes, as in `2x3`.
impl std::str::FromStr for Shape {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let sides = text.trim().split_once(['x', 'X']);
        match sides.map(|(height, width)| (height.parse(), width.parse())) {
            Some((Ok(height), Ok(width))) => Self::with_boxes(height, width),
            _ => Err(PuzzleError::MalformedBoxes(text.to_owned())),
        }
    }
}
