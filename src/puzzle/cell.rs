//! Positions in a grid.

use std::fmt;

use super::digit::MAX_DIGIT;

/// Rows down and columns right.
pub(crate) type Offset = (isize, isize);

/// A position in a grid, ordered row by row. It is shown and parsed counting from one, as in `r1c2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    pub(crate) fn at(row: usize, column: usize) -> Self {
        debug_assert!(row.max(column) < MAX_DIGIT);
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

    pub(crate) fn offset_to(self, other: Self) -> Offset {
        let apart = |from: u8, to: u8| isize::from(to) - isize::from(from);
        (apart(self.row, other.row), apart(self.column, other.column))
    }

    /// Every cell from this one to `last`, if they share a row, a column or a diagonal.
    pub(crate) fn straight_to(self, last: Self) -> Option<Vec<Self>> {
        let (down, right) = self.offset_to(last);
        let along =
            |start: usize, way: isize, steps| start.wrapping_add_signed(way.signum() * steps);
        let cell =
            |steps| Self::at(along(self.row(), down, steps), along(self.column(), right, steps));
        (down == 0 || right == 0 || down.abs() == right.abs())
            .then(|| (0..=down.abs().max(right.abs())).map(cell).collect())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}
