//! Killer cages.

use std::{fmt, ops::RangeInclusive};

use super::{Cell, PuzzleError};

/// Cells whose digits all differ and add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cage {
    cells: Vec<Cell>,
    sum: usize,
}

impl Cage {
    /// A cage over a set of cells, which need not touch. Fails if there are none.
    pub fn new(cells: impl IntoIterator<Item = Cell>, sum: usize) -> Result<Self, PuzzleError> {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort();
        cells.dedup();
        if cells.is_empty() {
            return Err(PuzzleError::EmptyCage);
        }
        Ok(Self { cells, sum })
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What the digits add up to.
    pub fn sum(&self) -> usize {
        self.sum
    }

    /// The first cell, where the sum is printed and by which the cage is named.
    pub fn anchor(&self) -> Cell {
        self.cells[0]
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    pub(crate) fn with_sum(&self, sum: usize) -> Self {
        Self { cells: self.cells.clone(), sum }
    }

    /// The sums that `count` different digits up to `size` reach, if there are so many digits.
    pub(crate) fn reachable_sums(count: usize, size: usize) -> Option<RangeInclusive<usize>> {
        let least = count * (count + 1) / 2;
        Some(least..=least + count * size.checked_sub(count)?)
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {} cage at {}", self.sum, self.anchor())
    }
}
