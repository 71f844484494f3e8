//! Patterns that a puzzle's clues can follow.

use std::{fmt, iter};

use super::{Cell, Shape};

/// A symmetry of the positions of the clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// The same after a half turn.
    Rotate180,
    /// The same after a quarter turn.
    Rotate90,
    /// The same when flipped left to right.
    Mirror,
    /// The same when rows and columns are swapped.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] =
        &[Self::None, Self::Rotate180, Self::Rotate90, Self::Mirror, Self::Diagonal];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate180 => "rotate180",
            Self::Rotate90 => "rotate90",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// The sets of cells that the symmetry maps onto each other.
    pub(crate) fn orbits(self, shape: Shape) -> Vec<Vec<Cell>> {
        let flip = |line: usize| shape.size() - 1 - line;
        let image = |cell: &Cell| match self {
            Self::None => *cell,
            Self::Rotate180 => Cell::at(flip(cell.row()), flip(cell.column())),
            Self::Rotate90 => Cell::at(cell.column(), flip(cell.row())),
            Self::Mirror => Cell::at(cell.row(), flip(cell.column())),
            Self::Diagonal => Cell::at(cell.column(), cell.row()),
        };
        let orbit_of = |start: Cell| {
            iter::successors(Some(start), |cell| Some(image(cell)).filter(|&next| next != start))
                .collect::<Vec<_>>()
        };
        shape.cells().map(orbit_of).filter(|orbit| orbit.iter().min() == orbit.first()).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
