//! Where the regions are unknown: a literal for each two cells, which says that they share one.

use crate::{
    encoding::by_cell::ByCell,
    puzzle::{Cell, Shape},
    sat::{Cnf, Lit, Model},
};

#[derive(Clone, Debug)]
pub(crate) struct Partners {
    shape: Shape,
    /// By one cell and then by the other. It is empty where the regions are known.
    lits: Vec<Lit>,
}

impl Partners {
    pub fn none(shape: Shape) -> Self {
        Self { shape, lits: Vec::new() }
    }

    /// A variable for each two cells that are near enough for one region to hold both.
    pub fn near(shape: Shape, cnf: &mut Cnf) -> Self {
        let mut partners = Self::none(shape);
        for a in shape.cells() {
            for b in shape.cells().filter(|&b| a < b && a.distance_to(b) < shape.digit_count()) {
                partners.set(a, b, cnf.fresh());
            }
        }
        partners
    }

    pub fn set(&mut self, a: Cell, b: Cell, lit: Lit) {
        let (count, [a, b]) = (self.shape.cell_count(), [a, b].map(|cell| self.shape.index(cell)));
        self.lits.resize(count * count, Lit::FALSE);
        (self.lits[a * count + b], self.lits[b * count + a]) = (lit, lit);
    }

    pub fn is_empty(&self) -> bool {
        self.lits.is_empty()
    }

    #[inline]
    pub fn lit(&self, a: Cell, b: Cell) -> Lit {
        let place = self.shape.index(a) * self.shape.cell_count() + self.shape.index(b);
        if a == b { Lit::TRUE } else { self.lits.get(place).copied().unwrap_or(Lit::FALSE) }
    }

    /// Each cell with the number of its region, from zero, by the neighbours that a model joins.
    pub fn regions(&self, model: &Model) -> impl Iterator<Item = (Cell, usize)> {
        let (mut numbers, mut count) = (ByCell::new(self.shape, None), 0);
        for first in self.shape.cells() {
            let mut frontier = Vec::from_iter(numbers[first].is_none().then_some(first));
            count += frontier.len();
            while let Some(cell) = frontier.pop() {
                numbers[cell] = Some(count - 1);
                let unnumbered = self.shape.neighbours(cell).filter(|&to| numbers[to].is_none());
                frontier.extend(unnumbered.filter(|&to| model.holds(self.lit(cell, to))));
            }
        }
        self.shape.cells().zip(numbers.grid.into_iter().flatten())
    }
}
