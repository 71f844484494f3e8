//! The two ways in which courses number the placements of a classic grid, and what a clause says in them.

use itertools::{Itertools, iproduct};

use crate::{Cell, Digit, Shape};

pub type Placement = (Cell, Digit);
/// Placements of which exactly one holds: those of a cell, or of one digit in a row, column or box.
type Group = usize;

#[derive(Clone, Copy)]
pub struct Numbering {
    pub shape: Shape,
    /// Whether a variable spells out its row, column and digit, as 129 does. If not, they run from 1 without gaps.
    pub is_spelled: bool,
}

impl Numbering {
    pub fn all() -> impl Iterator<Item = Self> {
        let shapes = [9, 4, 6, 16].into_iter().flat_map(Shape::new);
        iproduct!(shapes, [true, false]).map(|(shape, is_spelled)| Self { shape, is_spelled })
    }

    /// The base of its three figures, and the lowest of them.
    fn figures(self) -> (usize, usize) {
        let size = self.shape.size();
        if self.is_spelled { (10.max(size + 1), 1) } else { (size, 0) }
    }

    pub fn last_variable(self) -> usize {
        let ((base, _), size) = (self.figures(), self.shape.size());
        if self.is_spelled { size * (base * base + base + 1) } else { size.pow(3) }
    }

    pub fn placement(self, literal: i32) -> Option<Placement> {
        let (base, lowest) = self.figures();
        let number = (literal.unsigned_abs() as usize + lowest).checked_sub(1)?;
        let index =
            |figure: usize| figure.checked_sub(lowest).filter(|&index| index < self.shape.size());
        let cell = Cell::at(index(number / base / base)?, index(number / base % base)?);
        Some((cell, Digit::from_index(index(number % base)?)))
    }

    /// The box's comes last.
    fn groups(self, (cell, digit): Placement) -> [Group; 4] {
        let (size, digit) = (self.shape.size(), digit.index());
        let (row, column, own_box) = (cell.row(), cell.column(), self.shape.box_of(cell));
        let pairs = [
            (row, column),
            (size + row, digit),
            (2 * size + column, digit),
            (3 * size + own_box, digit),
        ];
        pairs.map(|(first, second)| first * size + second)
    }

    pub fn clash(self, a: Placement, b: Placement) -> bool {
        a != b && self.groups(a).into_iter().zip(self.groups(b)).any(|(a, b)| a == b)
    }

    /// Whether every grid meets the clause that some of `placed` is false or some of `removed` is
    /// true. That shows if its denial puts two placements in one group, or leaves none in another.
    /// Only the first `kinds` of the four kinds of group count. No placement is listed twice.
    pub fn implies(self, placed: &[Placement], removed: &[Placement], kinds: usize) -> bool {
        let groups = |placement| self.groups(placement).into_iter().take(kinds);
        let taken = Vec::from_iter(placed.iter().flat_map(|&placement| groups(placement)));
        if !taken.iter().all_unique() || placed.iter().any(|placement| removed.contains(placement))
        {
            return true;
        }
        let is_left = |placement: &Placement| {
            placed.contains(placement)
                || (!removed.contains(placement)
                    && groups(*placement).all(|group| !taken.contains(&group)))
        };
        let left = iproduct!(self.shape.cells(), self.shape.digits()).filter(is_left);
        left.flat_map(groups).unique().count() < kinds * self.shape.cell_count()
    }
}
