//! The marks that draw constraints.

use std::collections::BTreeSet;

use crate::puzzle::Cell;

/// A colour as SVG and f-puzzles write it.
pub(crate) type Colour = &'static str;

pub(crate) enum Mark {
    /// A tint behind the cells.
    Shade(Vec<Cell>, Colour),
    /// A broad line through the middles of the cells.
    Line(Vec<Cell>, Colour),
    /// A thin one.
    Thread(Vec<Cell>),
    /// A thin line with a head at its last cell.
    Arrow(Vec<Cell>),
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

impl Mark {
    /// Whether a player who sees the mark can tell which cells it is about, and in what order.
    pub fn is_unmistakable(&self) -> bool {
        match self {
            Self::Line(cells, _) | Self::Thread(cells) | Self::Arrow(cells) | Self::Ring(cells) => {
                let takes_steps = cells.array_windows().all(|&[a, b]| spread(&[a, b]) <= 1);
                // A loop's first cell is its last too.
                let visits = &cells[usize::from(cells.first() == cells.last())..];
                takes_steps && BTreeSet::from_iter(visits).len() == visits.len()
            }
            Self::Token(_, cells, _) => match cells[..] {
                [_] => true,
                [a, b] => share_a_side(a, b),
                _ => cells.len() == 4 && spread(cells) == 1,
            },
            Self::Greater([a, b]) => share_a_side(*a, *b),
            Self::Outline(cells, _) => is_connected(cells),
            Self::Shade(..) | Self::Diagonal(_) | Self::Tag(..) | Self::Outside(_) => true,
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

fn share_a_side(a: Cell, b: Cell) -> bool {
    a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1
}

fn is_connected(cells: &[Cell]) -> bool {
    let mut unreached: BTreeSet<_> = cells.iter().map(|cell| (cell.row(), cell.column())).collect();
    let mut frontier = Vec::from_iter(unreached.pop_first());
    while let Some((row, column)) = frontier.pop() {
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let neighbours = [(up, column), (row + 1, column), (row, left), (row, column + 1)];
        frontier.extend(neighbours.into_iter().filter(|place| unreached.remove(place)));
    }
    unreached.is_empty()
}

#[derive(Clone, Copy)]
pub(crate) enum Token {
    Disc(Colour),
    Square(Colour),
    Diamond(Colour),
    WhiteDot,
    BlackDot,
    /// A white circle with room for four digits.
    Badge,
    /// Only the text.
    Letter,
}
