//! The marks that draw constraints.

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
    /// Text outside the grid, in line with the constraint's cells.
    Outside(String),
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
