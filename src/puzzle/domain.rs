//! The values that each cell can take, and the digits that stand for them.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::{Cell, Digit, DigitSet, Layer, Shape, digit::MAX_DIGIT};

/// A digit as the number that a player sees, or a number that a constraint states.
pub(crate) type Value = usize;

/// The largest value of a hidden cell. With 0, that makes as many values as there are digits.
pub(crate) const MAX_HIDDEN_VALUE: Value = MAX_DIGIT - 1;
pub(crate) const MAX_HIDDEN_CELLS: usize = 5000;

/// The values of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Domain {
    /// The value that the first [`Digit`] stands for: 0 or 1.
    pub base: Value,
    pub least: Value,
    pub most: Value,
}

impl Domain {
    pub fn values(self) -> RangeInclusive<Value> {
        self.least..=self.most
    }

    pub fn digits(self) -> DigitSet {
        DigitSet::lowest(self.width()) - DigitSet::lowest(self.least - self.base)
    }

    /// How many digits there are up to its largest.
    pub fn width(self) -> usize {
        self.most + 1 - self.base
    }

    pub fn value(self, digit: Digit) -> Value {
        self.base + digit.index()
    }

    pub fn digit(self, value: Value) -> Option<Digit> {
        self.values().contains(&value).then(|| Digit::from_index(value - self.base))
    }

    pub fn digits_where(self, is_wanted: impl Fn(Value) -> bool) -> DigitSet {
        self.digits().iter().filter(|&digit| is_wanted(self.value(digit))).collect()
    }
}

/// Every cell that a puzzle has, with its values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Domains {
    digit_count: usize,
    /// The lowest value in the grid: 1, or else 0.
    pub lowest: Value,
    /// The least and the most that each hidden cell can hold.
    pub hidden: BTreeMap<Cell, [Value; 2]>,
}

impl Domains {
    pub fn plain(shape: Shape) -> Self {
        Self { digit_count: shape.digit_count(), lowest: 1, hidden: BTreeMap::new() }
    }

    /// Whether the solver has to find the regions.
    pub fn has_unknown_regions(&self) -> bool {
        let mut later = self.hidden.range(Cell::at(0, 0).on(Layer::REGION)..);
        later.next().is_some_and(|(cell, _)| cell.is_region_number())
    }

    pub fn of_grid(&self) -> Domain {
        Domain { base: self.lowest, least: self.lowest, most: self.lowest + self.digit_count - 1 }
    }

    /// A hidden cell shares the grid's digits if it can, so that equal digits mean equal values.
    pub fn of(&self, cell: Cell) -> Domain {
        if !cell.is_hidden() || cell.is_region_number() {
            return self.of_grid();
        }
        if cell.as_pair().is_some() {
            return Domain { base: 0, least: 0, most: 1 };
        }
        let [least, most] = self.hidden[&cell];
        Domain { base: self.lowest.min(least), least, most }
    }

    /// The values from the least to the most that any of the cells can hold.
    pub fn span(&self, cells: impl IntoIterator<Item = Cell>) -> RangeInclusive<Value> {
        let ends = cells.into_iter().map(|cell| self.of(cell)).map(|own| (own.least, own.most));
        let all = ends.reduce(|all, own| (all.0.min(own.0), all.1.max(own.1)));
        all.map_or(self.of_grid().values(), |(least, most)| least..=most)
    }
}
