//! Each house holds each digit exactly once.

use super::{Encoder, Encoding, Implied, constraints::House};
use crate::{puzzle::Cell, sat::Lit};

/// With three, the hardest puzzles take twice as long.
const FEW_PLACES: usize = 4;

impl<'a> Encoder<'a> {
    pub(super) fn houses(&mut self) {
        let constraints = self.constraints;
        let size = self.puzzle.shape().size();
        let mut places = Places { cells: vec![Cell::at(0, 0); size], lits: vec![Lit::FALSE; size] };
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
        let Places { cells, lits } = places;
        for digit in self.puzzle.shape().digits() {
            // Overwriting the impossible places is faster than a branch that is hard to predict.
            let mut count = 0;
            for &cell in house {
                let lit = self.placements.lit(cell, digit);
                (cells[count], lits[count]) = (cell, lit);
                count += usize::from(lit != Lit::FALSE);
            }
            let (cells, lits) = (&cells[..count], &lits[..count]);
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

/// Room for the places of one digit in one house.
struct Places {
    cells: Vec<Cell>,
    lits: Vec<Lit>,
}
