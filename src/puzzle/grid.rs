//! A completely filled grid.

use std::ops::Index;

use super::{Cell, Digit, PuzzleError, Shape};

/// A digit for every cell: what solving a puzzle returns. Index it with a [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    shape: Shape,
    digits: Vec<Digit>,
}

impl Grid {
    /// A grid with these digits, row by row. They need not obey any rule.
    ///
    /// Fails unless there is a digit for each cell, and none is too large.
    pub fn from_digits(
        shape: Shape,
        digits: impl IntoIterator<Item = Digit>,
    ) -> Result<Self, PuzzleError> {
        let digits: Vec<Digit> = digits.into_iter().take(shape.cell_count() + 1).collect();
        let fits = digits.len() == shape.cell_count()
            && digits.iter().all(|digit| digit.value() <= shape.size());
        fits.then_some(Self { shape, digits }).ok_or(PuzzleError::DigitsDoNotFit(shape.size()))
    }

    /// Fills the cells row by row, stopping at the first error.
    pub(crate) fn try_from_fn<E>(
        shape: Shape,
        mut digit_at: impl FnMut(Cell) -> Result<Digit, E>,
    ) -> Result<Self, E> {
        let mut digits = Vec::with_capacity(shape.cell_count());
        for cell in shape.cells() {
            digits.push(digit_at(cell)?);
        }
        Ok(Self { shape, digits })
    }

    /// The size of the grid and of its boxes.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Every cell with its digit, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.shape.cells().zip(self.digits.iter().copied())
    }

    /// The cells in which another grid of the same size holds another digit.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        self.shape.cells().filter(|&cell| self[cell] != other[cell]).collect()
    }
}

impl Index<Cell> for Grid {
    type Output = Digit;

    fn index(&self, cell: Cell) -> &Digit {
        &self.digits[self.shape.index(cell)]
    }
}
