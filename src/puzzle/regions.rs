//! Jigsaw regions.

use std::{collections::HashMap, fmt::Display, hash::Hash};

use itertools::Itertools;

use super::{Cell, PuzzleError, Shape};

/// A division of the board into regions of one size, in place of boxes. No region repeats a digit.
///
/// Regions need not be connected. Parse one from a map with a character for each cell.
#[derive(Clone, Debug, Eq)]
pub struct Regions {
    shape: Shape,
    size: usize,
    /// Regions are numbered in order of first appearance, so equal divisions compare equal.
    numbers: Vec<u16>,
}

impl Regions {
    /// Builds regions from a label for each cell, row by row.
    ///
    /// Fails unless each region has as many cells as the others.
    pub fn from_labels<L: Eq + Hash + Display>(labels: &[L]) -> Result<Self, PuzzleError> {
        let (counts, side) = (labels.iter().counts(), labels.len().isqrt());
        let middle = counts.values().sorted().nth(counts.len() / 2).copied().unwrap_or(0);
        let divides = labels.len().is_multiple_of(middle) && counts.len() > 1;
        let size = match divides && middle >= Shape::MIN_SIZE {
            true => middle,
            false if side * side == labels.len() => side,
            false => return Err(PuzzleError::RegionMapLength(labels.len())),
        };
        let shape = Shape::squarest(size)?;
        if let Some(label) = labels.iter().find(|label| counts[label] != size) {
            let cells = counts[label];
            return Err(PuzzleError::RegionSize { label: label.to_string(), cells, size });
        }
        let numbers: HashMap<&L, u16> = labels.iter().unique().zip(0..=u16::MAX).collect();
        let numbers = labels.iter().filter_map(|label| numbers.get(label).copied()).collect();
        Ok(Self { shape, size, numbers })
    }

    /// The number of cells in each region. On a square grid, that is the number of its rows.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The shape that a puzzle with these regions has unless it names other boxes or another board.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Which region a cell of that shape is in, counting from zero in order of first appearance.
    pub fn region_of(&self, cell: Cell) -> usize {
        self.numbers[self.shape.index(cell)].into()
    }

    /// Whether they divide the ordinary grid of their size.
    pub(crate) fn are_square(&self) -> bool {
        self.numbers.len() == self.size * self.size
    }

    /// The same regions, laid on the cells of a board.
    pub(crate) fn on(self, shape: Shape) -> Result<Self, PuzzleError> {
        let (map, board) = (self.numbers.len(), shape.cell_count());
        let is_other_size = shape.is_ordinary() && self.size != shape.size();
        if is_other_size || self.size > shape.digit_count() {
            Err(PuzzleError::RegionsDoNotFit { regions: self.size, grid: shape.size() })
        } else if map != board {
            Err(PuzzleError::RegionMapDoesNotFit { map, board })
        } else {
            Ok(if shape.is_ordinary() { self } else { Self { shape, ..self } })
        }
    }
}

impl PartialEq for Regions {
    fn eq(&self, other: &Self) -> bool {
        self.numbers == other.numbers
    }
}
