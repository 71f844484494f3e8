//! A place on or around the board, which need not be the middle of a cell.

use std::{
    fmt,
    ops::{Add, Mul, Sub},
    str::FromStr,
};

use crate::{Cell, Shape};

/// Nothing is drawn further away than this, or larger.
const FARTHEST: f64 = 200.0;

/// In cells from the board's top left corner. It is written like a cell, so `r1.5c1` is an edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spot {
    pub down: f64,
    pub right: f64,
}

/// A length as it is kept: in thousandths of a cell, so that its text reads back the same.
pub(super) fn rounded(length: f64) -> f64 {
    let length = if length.is_nan() { 0.0 } else { length.clamp(-FARTHEST, FARTHEST) };
    // Adding zero turns a negative zero into a plain one.
    (length * 1000.0).round() / 1000.0 + 0.0
}

impl Spot {
    pub fn new(down: f64, right: f64) -> Self {
        Self { down, right }
    }

    pub fn middle_of(cell: Cell) -> Self {
        Self::new(cell.row() as f64 + 0.5, cell.column() as f64 + 0.5)
    }

    pub fn mean(spots: &[Self]) -> Self {
        spots.iter().fold(Self::default(), |sum, &spot| sum + spot)
            * (1.0 / spots.len().max(1) as f64)
    }

    /// A step of one cell, at an angle in degrees clockwise from the right.
    pub fn heading(degrees: f64) -> Self {
        let (down, right) = degrees.to_radians().sin_cos();
        Self { down, right }
    }

    pub fn length(self) -> f64 {
        self.down.hypot(self.right)
    }

    pub fn distance_to(self, other: Self) -> f64 {
        (other - self).length()
    }

    /// A step of one cell on the way to the other.
    pub fn way_to(self, other: Self) -> Self {
        (other - self) * (1.0 / self.distance_to(other).max(f64::EPSILON))
    }

    /// The cell that it lies in.
    pub fn cell(self, shape: Shape) -> Option<Cell> {
        let is_on_board = self.down >= 0.0 && self.right >= 0.0;
        shape.cell(self.down as usize, self.right as usize).filter(|_| is_on_board)
    }

    /// The cells whose middle, common edge or common corner it is near: one, two or four.
    pub fn cells_around(self, slack: f64, shape: Shape) -> Option<Vec<Cell>> {
        let lines = |along: f64| match along - along.floor() {
            part if (part - 0.5).abs() <= slack => Some(vec![along]),
            _ if (along - along.round()).abs() <= slack => Some(vec![along - 0.5, along + 0.5]),
            _ => None,
        };
        let places = itertools::iproduct!(lines(self.down)?, lines(self.right)?);
        places.map(|(down, right)| Self { down, right }.cell(shape)).collect()
    }

    pub(super) fn rounded(self) -> Self {
        Self::new(rounded(self.down), rounded(self.right))
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.down + other.down, self.right + other.right)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Spot {
    type Output = Self;

    fn mul(self, times: f64) -> Self {
        Self::new(self.down * times, self.right * times)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [row, column] =
            [self.down, self.right].map(|along| ((along + 0.5) * 1000.0).round() / 1000.0 + 0.0);
        write!(f, "r{row}c{column}")
    }
}

impl FromStr for Spot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let along =
            |text: &str| Some(text.parse::<f64>().ok().filter(|line| line.is_finite())? - 0.5);
        let spot = || {
            let (row, column) = text.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
            Some(Self::new(along(row)?, along(column)?))
        };
        spot().ok_or_else(|| format!("\"{text:.40}\" is not a place such as r1c2 or r1.5c2"))
    }
}
