//! No house repeats a digit, and a full one holds them all.
//!
//! Only the places that the givens leave take part. If a 5 has two in row 1, the row gets just
//! `r1c2=5 ∨ r1c7=5` and `¬r1c2=5 ∨ ¬r1c7=5`, where the textbook has 37 clauses.

use super::{Encoder, Implied, Placements};
use crate::{AtMostOne, Cell, Encoding, Error, Shape, puzzle::HouseKind, sat::Lit};

/// With three, the hardest puzzles take twice as long.
const FEW_PLACES: usize = 4;

impl Encoder<'_> {
    pub fn houses(&mut self) -> Result<(), Error> {
        let mut places = Places::new(self.shape);
        let are_crossed = self.lowered.board.has_lines_through_regions();
        let is_by_segments = self.recipe.encoding == Encoding::Segments && are_crossed;
        if is_by_segments {
            self.segments()?;
        }
        for house in self.lowered.board.houses() {
            if !is_by_segments || house.kind == HouseKind::Extra {
                let is_region = are_crossed && house.kind == HouseKind::Region;
                self.house(&house.cells, &mut places, is_region)?;
            }
        }
        for house in &self.lowered.implied_houses {
            self.house(house, &mut places, false)?;
        }
        Ok(())
    }

    /// In a region, two cells that share a row or a column are left to that line's clauses.
    fn house(&mut self, house: &[Cell], places: &mut Places, is_region: bool) -> Result<(), Error> {
        self.make_room(0)?;
        let style = self.recipe.grouping();
        let limit = match self.recipe.implied {
            _ if house.len() < self.shape.digit_count() => 0,
            Implied::All => usize::MAX,
            Implied::Short => FEW_PLACES + 1,
            // A digit with no place at all is still worth its empty clause.
            Implied::None => 1,
        };
        places.gather(house, self.placements);
        for (cells, lits) in places.by_digit() {
            let count = lits.len();
            if let Some(settled) = lits.iter().position(|&lit| lit == Lit::TRUE) {
                for &other in lits[..settled].iter().chain(&lits[settled + 1..]) {
                    self.cnf.add([!other]);
                }
                continue;
            }
            if count < limit {
                self.cnf.add(lits.iter().copied());
            }
            if count < 2 {
                continue;
            }
            if !(is_region && style.style_for(count) == AtMostOne::Pairwise) {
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
        Ok(())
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
        let size = shape.digit_count();
        let (cells, lits) = (vec![Cell::at(0, 0); size * size], vec![Lit::FALSE; size * size]);
        Self { counts: vec![0; size], cells, lits }
    }

    fn gather(&mut self, house: &[Cell], placements: &Placements) {
        let width = self.counts.len();
        self.counts.fill(0);
        for &cell in house {
            for (digit, lit) in placements.in_cell(cell) {
                let count = &mut self.counts[digit.index()];
                let slot = digit.index() * width + *count;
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
