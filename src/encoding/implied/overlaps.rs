//! Implied clauses where a cage overlaps houses: what players call pointing and claiming.
//!
//! That a cage contains a digit says nothing about any one of its cells, so without these the
//! engine has to try each of them to find what all have in common.
//!
//! If r1c9 sees all of a cage, it gets `¬r1c9=5 ∨ ¬has5`, where `has5` says that the cage contains
//! a 5.

use std::collections::BTreeSet;

use crate::{
    Cell, Error,
    encoding::{DistinctCells, Encoder},
};

/// With more of a cage out of a cell's sight, the clause costs more to watch than it prunes.
const MOST_UNSEEN: usize = 2;
/// The same goes for a house that shares fewer cells with the cage.
const FEWEST_SHARED: usize = 3;

impl Encoder<'_> {
    pub fn overlaps(&mut self) -> Result<(), Error> {
        let lowered = self.lowered;
        for cage in std::mem::take(&mut self.memo.contents) {
            let touched: BTreeSet<_> =
                cage.cells.iter().flat_map(|&cell| lowered.houses_of(cell)).collect();
            let mut neighbours = BTreeSet::new();
            for house in touched.into_iter().map(|house| lowered.board.house(house)) {
                let rest: Vec<Cell> =
                    house.cells.iter().copied().filter(|cell| !cage.cells.contains(cell)).collect();
                if lowered.board.is_full(house) && house.cells.len() - rest.len() >= FEWEST_SHARED {
                    self.claiming(&cage, &rest);
                }
                neighbours.extend(rest);
            }
            for cell in neighbours {
                self.pointing(&cage, cell);
            }
            self.make_room(0)?;
        }
        Ok(())
    }

    /// A digit that the rest of a house lacks is in the cage.
    fn claiming(&mut self, cage: &DistinctCells, rest: &[Cell]) {
        for (digit, &there) in self.shape.digits().zip(&cage.lits) {
            self.cnf.implies_any(!there, self.placements.of_digit(digit, rest));
        }
    }

    /// If a cell sees most of the cage and both have a digit, it is where the cell cannot see.
    fn pointing(&mut self, cage: &DistinctCells, cell: Cell) {
        let (seen, unseen): (Vec<Cell>, Vec<Cell>) =
            cage.cells.iter().partition(|&&other| self.lowered.must_differ(cell, other));
        if unseen.len() > MOST_UNSEEN || seen.len() <= unseen.len().max(1) {
            return;
        }
        for (digit, lit) in self.placements.in_cell(cell) {
            let places = self.placements.of_digit(digit, &unseen);
            self.cnf.add([!lit, !cage.lits[digit.index()]].into_iter().chain(places));
        }
    }
}
