//! Shapes, cells and rules from numbers and text that may not describe any.

use std::str::FromStr;

use super::{Cell, Layer, PuzzleError, Rule, Shape};

impl Shape {
    /// A grid with `size` rows and the squarest boxes that are no taller than wide.
    ///
    /// Sizes run from 4 to 144. A prime size has no such boxes: see [`Shape::with_boxes`].
    pub fn new(size: usize) -> Result<Self, PuzzleError> {
        match Self::squarest(size)? {
            shape if shape.box_height() == 1 => Err(PuzzleError::NoBoxes(size)),
            shape => Ok(shape),
        }
    }

    /// A grid with the given boxes. Boxes one cell high make a Latin square or hold a jigsaw.
    pub fn with_boxes(height: usize, width: usize) -> Result<Self, PuzzleError> {
        let size = height.saturating_mul(width);
        if !(Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size) {
            return Err(PuzzleError::UnsupportedSize(size));
        }
        Ok(Self::ordinary(height as u8, width as u8))
    }

    /// Like [`Shape::new`], with rows for boxes at a prime size.
    pub(crate) fn squarest(size: usize) -> Result<Self, PuzzleError> {
        let tallest = size.min(Self::MAX_SIZE).isqrt();
        let height = (1..=tallest).rfind(|&height| size.is_multiple_of(height)).unwrap_or(1);
        Self::with_boxes(height, size / height)
    }

    /// Whether a reader would assume these boxes, given only the size.
    pub(crate) fn has_usual_boxes(self) -> bool {
        Self::new(self.size()) == Ok(self)
    }
}

impl Cell {
    /// The row and column that `r1c2` or `R1C2` names, counting from one. They may be off any grid.
    pub(crate) fn coordinates(name: &str) -> Option<(usize, usize)> {
        let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        Some((row.parse().ok()?, column.parse().ok()?))
    }

    /// Reads any cell that a constraint can name: `r1c2`, `shade.r1c2` in a layer, or `@total`.
    pub(crate) fn read(name: &str) -> Result<Self, String> {
        let layer = |letters: &str| {
            let shown: String = letters.chars().take(40).collect();
            Layer::named(letters)
                .ok_or_else(|| format!("{shown:?} is not a name of one to ten letters from a to z"))
        };
        let place = |text: &str| text.parse::<Self>().map_err(|error| error.to_string());
        match (name.strip_prefix('@'), name.split_once('.')) {
            (Some(letters), _) => Ok(Self::lone(layer(letters)?)),
            (_, Some((letters, rest))) if rest.starts_with(['r', 'R']) => {
                Ok(place(rest)?.on(layer(letters)?))
            }
            _ => place(name),
        }
    }
}

/// Reads `r1c2`, in either case.
impl FromStr for Cell {
    type Err = PuzzleError;

    fn from_str(name: &str) -> Result<Self, PuzzleError> {
        let lines = 1..=Shape::MAX_SIZE;
        Self::coordinates(name)
            .filter(|(row, column)| lines.contains(row) && lines.contains(column))
            .map(|(row, column)| Self::at(row - 1, column - 1))
            .ok_or_else(|| PuzzleError::MalformedCell(name.chars().take(40).collect()))
    }
}

impl FromStr for Rule {
    type Err = PuzzleError;

    fn from_str(name: &str) -> Result<Self, PuzzleError> {
        let known = Self::ALL.iter().find(|rule| rule.name().eq_ignore_ascii_case(name.trim()));
        known.copied().ok_or_else(|| PuzzleError::UnknownRule(name.to_owned()))
    }
}
