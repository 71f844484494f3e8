//! Jigsaw regions.

use std::{collections::HashMap, fmt::Display, hash::Hash};

use super::{Cell, PuzzleError, Shape};

/// A division of the grid into regions that hold each digit once, in place of boxes.
///
/// Regions need not be connected. Parse one from a map with a character for each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions {
    shape: Shape,
    /// Regions are numbered in order of first appearance, so equal divisions compare equal.
    numbers: Vec<u8>,
}

impl Regions {
    /// Builds regions from a label for each cell, row by row.
    ///
    /// Fails unless there are as many cells in each region as there are rows.
    pub fn from_labels<L: Eq + Hash + Display>(labels: &[L]) -> Result<Self, PuzzleError> {
        let size = labels.len().isqrt();
        if size * size != labels.len() {
            return Err(PuzzleError::RegionMapLength(labels.len()));
        }
        let shape = Shape::squarest(size)?;
        let mut seen: HashMap<&L, (usize, usize)> = HashMap::new();
        for label in labels {
            let number = seen.len();
            seen.entry(label).or_insert((number, 0)).1 += 1;
        }
        if let Some(label) = labels.iter().find(|label| seen[label].1 != size) {
            let cells = seen[label].1;
            return Err(PuzzleError::RegionSize { label: label.to_string(), cells, size });
        }
        Ok(Self { shape, numbers: labels.iter().map(|label| seen[label].0 as u8).collect() })
    }

    /// The number of rows of the grid that these regions divide.
    pub fn size(&self) -> usize {
        self.shape.size()
    }

    /// The shape that a puzzle with these regions has unless it names other boxes.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Which region a cell is in, counting from zero in order of first appearance.
    pub fn region_of(&self, cell: Cell) -> usize {
        self.numbers[self.shape.index(cell)].into()
    }
}
