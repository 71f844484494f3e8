//! Patterns that a puzzle's clues can follow.

use super::{Cell, Shape};

named! {
    /// A symmetry of the positions of the clues. It binds only the cells that it keeps on the board.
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
    /// Whether it takes every cell of the board to a cell of the board.
    pub(crate) fn fits(self, shape: Shape) -> bool {
        shape.cells().all(|cell| self.image(shape, cell).is_some())
    }

    fn image(self, shape: Shape, cell: Cell) -> Option<Cell> {
        let (row, column) = (cell.row(), cell.column());
        let (up, left) = (shape.rows() - 1 - row, shape.columns() - 1 - column);
        match self {
            Self::None => Some(cell),
            Self::Rotate180 => shape.cell(up, left),
            Self::Rotate90 => shape.cell(column, up).filter(|_| shape.rows() == shape.columns()),
            Self::Mirror => shape.cell(row, left),
            Self::Diagonal => shape.cell(column, row),
        }
    }

    /// The sets of cells that the symmetry maps onto each other.
    pub(crate) fn orbits(self, shape: Shape) -> Vec<Vec<Cell>> {
        let orbits = shape.cells().map(|cell| self.images(shape, [cell]).concat());
        orbits.filter(|orbit| orbit.iter().min() == orbit.first()).collect()
    }

    /// The cells, and then wherever else the symmetry takes them together. If that is off the board,
    /// they stand alone.
    pub(crate) fn images<const N: usize>(self, shape: Shape, start: [Cell; N]) -> Vec<[Cell; N]> {
        let mut images = vec![start];
        loop {
            let mut next = images[images.len() - 1];
            for cell in &mut next {
                let Some(image) = self.image(shape, *cell) else { return vec![start] };
                *cell = image;
            }
            if next == start {
                return images;
            }
            images.push(next);
        }
    }
}
