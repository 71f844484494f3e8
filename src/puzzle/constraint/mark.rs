//! The marks that draw constraints.

use std::collections::BTreeSet;

use super::{Colour, Hue};
use crate::puzzle::{Cell, cell::are_connected};

pub(crate) enum Mark {
    /// A tint behind the cells.
    Shade(Vec<Cell>, Colour),
    /// A broad line through the middles of the cells.
    Line(Vec<Cell>, Colour),
    /// A thin one.
    Thread(Vec<Cell>),
    /// A thin line with a head at its last cell.
    Arrow(Vec<Cell>),
    /// A small head inside the first cell that points toward the second.
    Pointer([Cell; 2]),
    /// A thin line from corner to corner of a diagonal.
    Diagonal([Cell; 2]),
    /// A ring around one cell, or stretched around several.
    Ring(Vec<Cell>),
    /// A token in the middle of some cells, and the text on it.
    Token(Token, Vec<Cell>, String),
    /// A sign on the edge of the first cell that opens toward it.
    Greater([Cell; 2]),
    /// A dashed outline, and the text in its corner.
    Outline(Vec<Cell>, String),
    /// Small text in a corner of the cell, which tells like marks apart.
    Tag(Cell, String),
    /// Text outside the grid, in line with the constraint's cells.
    Outside(String),
}

/// The steps of a line from cell to cell, which are the same whichever way it runs.
pub(crate) fn steps_along(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.array_windows().map(|&[a, b]| [a.min(b), a.max(b)])
}

impl Mark {
    /// Whether its cells lie apart, so that it is drawn on or between others.
    pub fn is_misplaced(&self) -> bool {
        match self {
            Self::Line(cells, _) | Self::Thread(cells) | Self::Arrow(cells) | Self::Ring(cells) => {
                cells.array_windows().any(|&[a, b]| spread(&[a, b]) > 1)
            }
            Self::Token(_, cells, _) => match cells[..] {
                [_] => false,
                [a, b] => a.distance_to(b) != 1,
                _ => cells.len() != 4 || spread(cells) != 1,
            },
            Self::Greater([a, b]) => a.distance_to(*b) != 1,
            _ => false,
        }
    }

    /// Whether a player who sees the mark can tell which cells it is about, and in what order.
    pub fn is_unmistakable(&self) -> bool {
        match self {
            Self::Line(cells, _) | Self::Thread(cells) | Self::Arrow(cells) | Self::Ring(cells) => {
                // A loop's first cell is its last too.
                let visits = &cells[usize::from(cells.first() == cells.last())..];
                !self.is_misplaced() && BTreeSet::from_iter(visits).len() == visits.len()
            }
            Self::Token(..) | Self::Greater(_) => !self.is_misplaced(),
            Self::Outline(cells, _) => are_connected(cells.iter().copied()),
            _ => true,
        }
    }
}

/// How many rows or columns apart the furthest two cells are.
fn spread(cells: &[Cell]) -> usize {
    let along = |line: fn(Cell) -> usize| {
        let lines = cells.iter().copied().map(line);
        lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0)
    };
    along(Cell::row).max(along(Cell::column))
}

#[derive(Clone, Copy)]
pub(crate) enum Token {
    Disc(Colour),
    Square(Colour),
    Diamond(Colour),
    WhiteDot,
    BlackDot,
    /// A dot of a rule of one's own, which is grey without a hue.
    Dot(Option<Hue>),
    /// A white circle with room for four digits.
    Badge,
    /// Only the text.
    Letter,
}
