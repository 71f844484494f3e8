//! Each house holds each digit exactly once.

use super::{Encoder, Encoding, constraints::House};
use crate::{puzzle::Cell, sat::Lit};

impl Encoder<'_> {
    pub(super) fn houses(&mut self) {
        let constraints = self.constraints;
        let mut places = Places::for_size(self.puzzle.shape().size());
        if self.encoding == Encoding::Segments {
            self.segments();
        } else {
            for line in constraints.lines().into_iter().flatten() {
                self.house(line, &mut places, false);
            }
            for region in constraints.regions() {
                self.house(region, &mut places, !self.encoding.is_textbook());
            }
        }
        for house in constraints.extra_houses() {
            self.house(house, &mut places, false);
        }
    }

    /// With `skip_lines`, two cells that share a row or a column are left to that line's clauses.
    fn house(&mut self, house: &House, places: &mut Places, skip_lines: bool) {
        places.counts.fill(0);
        for &cell in house {
            for (digit, lit) in self.placements.in_cell(cell) {
                let slot = digit.index() * house.len() + places.counts[digit.index()];
                (places.cells[slot], places.lits[slot]) = (cell, lit);
                places.counts[digit.index()] += 1;
            }
        }

        let style = self.encoding.at_most_one();
        for (digit, &count) in places.counts.iter().enumerate() {
            let slots = digit * house.len()..digit * house.len() + count;
            let (cells, lits) = (&places.cells[slots.clone()], &places.lits[slots]);
            if self.encoding != Encoding::Minimal {
                self.cnf.add(lits.iter().copied());
            }
            if !(skip_lines && style.is_pairwise_for(count)) {
                self.cnf.at_most_one(lits, style);
                continue;
            }
            for (later, b) in cells.iter().enumerate() {
                for (earlier, a) in cells[..later].iter().enumerate() {
                    if a.row() != b.row() && a.column() != b.column() {
                        self.cnf.not_both(lits[earlier], lits[later]);
                    }
                }
            }
        }
    }
}

/// Where each digit can go in one house: a row of slots for each digit, reused from house to house.
struct Places {
    counts: Vec<usize>,
    cells: Vec<Cell>,
    lits: Vec<Lit>,
}

impl Places {
    fn for_size(size: usize) -> Self {
        Self {
            counts: vec![0; size],
            cells: vec![Cell::at(0, 0); size * size],
            lits: vec![Lit::FALSE; size * size],
        }
    }
}
