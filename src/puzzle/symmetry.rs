//! Patterns that a puzzle's clues can follow.

use std::iter;

use super::{Cell, Shape};

named! {
    /// A symmetry of the positions of the clues.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Symmetry {
        /// Any pattern.
        #[default]
        None = "none",
        /// The same after a half turn.
        Rotate180 = "rotate180",
        /// The same after a quarter turn.
        Rotate90 = "rotate90",
        /// The same when flipped left to right.
        Mirror = "mirror",
        /// The same when rows and columns are swapped.
        Diagonal = "diagonal",
    }
}

impl Symmetry {
    /// The sets of cells that the symmetry maps onto each other.
    pub(crate) fn orbits(self, shape: Shape) -> Vec<Vec<Cell>> {
        let orbits = shape.cells().map(|cell| self.images(shape, [cell]).concat());
        orbits.filter(|orbit| orbit.iter().min() == orbit.first()).collect()
    }

    /// The cells, and then wherever else the symmetry takes them together.
    pub(crate) fn images<const N: usize>(self, shape: Shape, start: [Cell; N]) -> Vec<[Cell; N]> {
        let (bottom, right) = (shape.rows() - 1, shape.columns() - 1);
        let image = |cell: Cell| match self {
            Self::None => cell,
            Self::Rotate180 => Cell::at(bottom - cell.row(), right - cell.column()),
            Self::Rotate90 => Cell::at(cell.column(), bottom - cell.row()),
            Self::Mirror => Cell::at(cell.row(), right - cell.column()),
            Self::Diagonal => Cell::at(cell.column(), cell.row()),
        };
        let next = |cells: &[Cell; N]| Some(cells.map(image)).filter(|&next| next != start);
        iter::successors(Some(start), next).collect()
    }
}
