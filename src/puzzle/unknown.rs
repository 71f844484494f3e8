//! What a player has to find besides the digits: hidden cells, and which cells share a region.

use super::{Cell, Digit, DigitSet, Layer, Puzzle, PuzzleError};

/// The two values of a [pair](Cell::pair).
pub(crate) const APART: Digit = Digit::from_index(0);
pub(crate) const TOGETHER: Digit = Digit::from_index(1);

impl Puzzle {
    /// Whether the hidden cell is 1 where the cell of the grid is shaded, and 0 where it is white.
    pub(crate) fn is_shade(&self, cell: Cell) -> bool {
        let is_placed = cell.layer() == Layer::SHADE && !cell.is_lone();
        is_placed && self.domains.hidden.get(&cell) == Some(&[0, 1])
    }

    /// Limits any cell, known or not, to these digits.
    pub(crate) fn assume(&mut self, cell: Cell, digits: DigitSet) -> Result<(), PuzzleError> {
        if !cell.is_hidden() {
            self.narrow(cell, digits);
            return Ok(());
        }
        let line = if let Some(pair) = cell.as_pair() {
            let [a, b] = pair.map(|own| own.on(Layer::REGION));
            format!("formula 'a {} b' {a} {b}", if digits.contains(APART) { "!=" } else { "==" })
        } else {
            let value = |digit| format!("{} ", self.domains.of(cell).value(digit));
            format!("exactly 1 {}{cell}", String::from_iter(digits.iter().map(value)))
        };
        self.add_constraint(line.parse()?)
    }
}
