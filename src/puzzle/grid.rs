//! A completely filled grid.

use std::{
    collections::BTreeMap,
    hash::{Hash, Hasher},
    ops::Index,
    sync::Arc,
};

use super::{Cell, Digit, PuzzleError, Shape, Value};

/// A value for each hidden cell.
pub(crate) type Filling = BTreeMap<Cell, Value>;

/// A digit for every cell: what solving a puzzle returns. Index it with a [`Cell`].
///
/// A solution of a puzzle with hidden cells also carries one way to fill those, which is what lets
/// [`Puzzle::verify`](crate::Puzzle::verify) judge it. Grids with the same digits are equal all the same.
#[derive(Clone, Debug)]
pub struct Grid {
    shape: Shape,
    digits: Vec<Digit>,
    filling: Option<Arc<Filling>>,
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
            && digits.iter().all(|digit| digit.value() <= shape.digit_count());
        fits.then_some(Self { shape, digits, filling: None })
            .ok_or(PuzzleError::DigitsDoNotFit(shape.size()))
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
        Ok(Self { shape, digits, filling: None })
    }

    pub(crate) fn with_filling(self, filling: Filling) -> Self {
        Self { filling: (!filling.is_empty()).then(|| Arc::new(filling)), ..self }
    }

    pub(crate) fn filling(&self) -> Option<&Filling> {
        self.filling.as_deref()
    }

    pub(crate) fn hidden(&self, cell: Cell) -> Option<Value> {
        self.filling()?.get(&cell).copied()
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

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        (self.shape, &self.digits) == (other.shape, &other.digits)
    }
}

impl Eq for Grid {}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape, &self.digits).hash(state);
    }
}

impl Index<Cell> for Grid {
    type Output = Digit;

    #[inline]
    fn index(&self, cell: Cell) -> &Digit {
        &self.digits[self.shape.index(cell)]
    }
}
