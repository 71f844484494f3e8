//! The digits that a constraint is judged on.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::puzzle::{Cell, Value, Violation};

/// A grid that may have blanks. A blank breaks nothing, so `?` on one ends a search for a breach.
pub(crate) struct Digits<'a>(pub &'a dyn Fn(Cell) -> Option<Value>);

impl Digits<'_> {
    pub fn at(&self, cell: Cell) -> Option<Value> {
        self.0(cell)
    }

    pub fn all(&self, cells: &[Cell]) -> Option<Vec<Value>> {
        cells.iter().map(|&cell| self.at(cell)).collect()
    }

    pub fn sum(&self, cells: &[Cell]) -> Option<Value> {
        cells.iter().map(|&cell| self.at(cell)).sum()
    }

    /// Whether those of the lists that are full all add up to the same.
    pub fn have_one_sum(&self, lists: &[Vec<Cell>]) -> bool {
        lists.iter().filter_map(|cells| self.sum(cells)).all_equal()
    }

    /// The first two of the cells that hold the same digit.
    pub fn repeat(
        &self,
        cells: impl IntoIterator<Item = Cell>,
        reason: &'static str,
    ) -> Option<Violation> {
        let mut seen_at = BTreeMap::new();
        cells.into_iter().find_map(|second| {
            let first = seen_at.insert(self.at(second)?, second)?;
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
