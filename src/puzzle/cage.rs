//! Killer cages.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    ops::RangeInclusive,
};

use super::{Cell, Constraint, PuzzleError, constraint::kinds::cage::CAGE};

/// Cells whose digits all differ and add up to a sum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cage(pub(super) Constraint);

impl Cage {
    /// A cage over a set of cells, which need not touch. Fails if there are none.
    pub fn new(cells: impl IntoIterator<Item = Cell>, sum: usize) -> Result<Self, PuzzleError> {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        cells.sort();
        cells.dedup();
        if cells.is_empty() {
            return Err(PuzzleError::EmptyCage);
        }
        Constraint::of(&CAGE, vec![sum], vec![cells]).map(Self)
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[Cell] {
        self.0.cells()
    }

    /// What the digits add up to.
    pub fn sum(&self) -> usize {
        self.0.values()[0]
    }

    /// The first cell, where the sum is printed and by which the cage is named.
    pub fn anchor(&self) -> Cell {
        self.cells()[0]
    }

    /// The sums that `count` different digits up to `size` reach, if there are so many digits.
    pub(crate) fn reachable_sums(count: usize, size: usize) -> Option<RangeInclusive<usize>> {
        let least = count * (count + 1) / 2;
        Some(least..=least + count * size.checked_sub(count)?)
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the {} cage at {}", self.sum(), self.anchor())
    }
}

impl Ord for Cage {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.cells(), self.sum()).cmp(&(other.cells(), other.sum()))
    }
}

impl PartialOrd for Cage {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Cage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.cells(), self.sum()).hash(state);
    }
}
