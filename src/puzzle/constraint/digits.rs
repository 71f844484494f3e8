//! The digits that a constraint is judged on.

use crate::puzzle::{Cell, Digit, Violation};

/// A digit as a number, or a number that a constraint states.
pub(crate) type Value = usize;

/// A grid that may have blanks. A blank breaks nothing, so `?` on one ends a search for a breach.
pub(crate) struct Digits<'a> {
    pub size: usize,
    pub digit_at: &'a dyn Fn(Cell) -> Option<Digit>,
}

impl Digits<'_> {
    pub fn at(&self, cell: Cell) -> Option<Value> {
        (self.digit_at)(cell).map(Digit::value)
    }

    pub fn all(&self, cells: &[Cell]) -> Option<Vec<Value>> {
        cells.iter().map(|&cell| self.at(cell)).collect()
    }

    pub fn sum(&self, cells: &[Cell]) -> Option<Value> {
        cells.iter().map(|&cell| self.at(cell)).sum()
    }

    /// The first two of the cells that hold the same digit.
    pub fn repeat(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        reason: &'static str,
    ) -> Option<Violation> {
        let mut seen_at = vec![None; self.size + 1];
        cells.into_iter().find_map(|second| {
            let first = seen_at[self.at(second)?].replace(second)?;
            Some(Violation::Clash { first, second, reason })
        })
    }

    /// The first of the pairs whose digits are `forbidden`.
    pub fn clash(
        &self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        reason: &'static str,
        forbidden: impl Fn(Value, Value) -> bool,
    ) -> Option<Violation> {
        pairs.into_iter().find_map(|[a, b]| {
            let clash = Violation::Clash { first: a.min(b), second: a.max(b), reason };
            forbidden(self.at(a)?, self.at(b)?).then_some(clash)
        })
    }
}
