//! Each house holds each digit exactly once.

use super::{Encoder, Encoding, Implied, Placements, constraints::House};
use crate::{
    puzzle::{Cell, Shape},
    sat::Lit,
};

/// With three, the hardest puzzles take twice as long.
const FEW_PLACES: usize = 4;

impl<'a> Encoder<'a> {
    pub(super) fn houses(&mut self) {
        let constraints = self.constraints;
        let mut places = Places::new(self.puzzle.shape());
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
        for house in constraints.extra_houses().iter().chain(self.implied_houses()) {
            self.house(house, &mut places, false);
        }
    }

    pub(super) fn implied_houses(&self) -> &'a [House] {
        if self.encoding.is_textbook() { &[] } else { &self.constraints.implied_houses }
    }

    /// With `skip_lines`, two cells that share a row or a column are left to that line's clauses.
    fn house(&mut self, house: &House, places: &mut Places, skip_lines: bool) {
        let style = self.encoding.at_most_one();
        let limit = match self.implied {
            Implied::All => usize::MAX,
            Implied::Short => FEW_PLACES + 1,
            Implied::None if self.encoding.is_textbook() => 0,
            // A digit with no place at all is still worth its empty clause.
            Implied::None => 1,
        };
        places.gather(house, self.placements);
        for (cells, lits) in places.by_digit() {
            let count = lits.len();
            if lits == [Lit::TRUE] {
                continue;
            }
            if count < limit {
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

/// The places of each digit in one house. The room is reused from house to house.
struct Places {
    counts: Vec<usize>,
    /// These two have a row for each digit, filled as far as its count.
    cells: Vec<Cell>,
    lits: Vec<Lit>,
}

impl Places {
    fn new(shape: Shape) -> Self {
        Self {
            counts: vec![0; shape.size()],
            cells: vec![Cell::at(0, 0); shape.cell_count()],
            lits: vec![Lit::FALSE; shape.cell_count()],
        }
    }

    fn gather(&mut self, house: &House, placements: &Placements) {
        self.counts.fill(0);
        for &cell in house {
            for (digit, lit) in placements.in_cell(cell) {
                let count = &mut self.counts[digit.index()];
                let slot = digit.index() * house.len() + *count;
                (self.cells[slot], self.lits[slot]) = (cell, lit);
                *count += 1;
            }
        }
    }

    fn by_digit(&self) -> impl Iterator<Item = (&[Cell], &[Lit])> {
        self.counts.iter().enumerate().map(|(row, &count)| {
            let start = row * self.counts.len();
            (&self.cells[start..start + count], &self.lits[start..start + count])
        })
    }
}
