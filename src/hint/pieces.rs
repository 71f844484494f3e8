//! Where the regions are unknown: the pieces of them that have been found.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Cell, DigitSet, Shape,
    puzzle::{APART, TOGETHER},
};

/// Cells that are known to share a region make a piece. Each goes by its first cell.
#[derive(Clone, Default)]
pub(crate) struct Pieces {
    /// By cell. It is empty where the regions are known.
    firsts: BTreeMap<Cell, Cell>,
    cells: BTreeMap<Cell, Vec<Cell>>,
    /// The pairs of pieces that are known to lie in different regions.
    apart: BTreeSet<Cell>,
    region_size: usize,
}

impl Pieces {
    /// From the values that are left for some [pairs](Cell::pair).
    pub fn of(shape: Shape, unknowns: &BTreeMap<Cell, DigitSet>) -> Self {
        let settled = |value| {
            let own = unknowns.iter().filter(move |(_, left)| left.single() == Some(value));
            own.filter_map(|(pair, _)| pair.as_pair())
        };
        let mut pieces = Self {
            firsts: shape.cells().map(|cell| (cell, cell)).collect(),
            cells: shape.cells().map(|cell| (cell, vec![cell])).collect(),
            apart: BTreeSet::new(),
            region_size: shape.digit_count(),
        };
        settled(TOGETHER).for_each(|pair| pieces.join(pair));
        pieces.apart = settled(APART).filter_map(|pair| pieces.between(pair)).collect();
        pieces
    }

    fn join(&mut self, pair: [Cell; 2]) {
        let Some([first, second]) = self.between(pair).and_then(Cell::as_pair) else { return };
        let joining = self.cells.remove(&second).unwrap_or_default();
        self.firsts.extend(joining.iter().map(|&cell| (cell, first)));
        self.cells.entry(first).or_default().extend(joining);
    }

    pub fn all(&self) -> impl Iterator<Item = (Cell, &[Cell])> {
        self.cells.iter().map(|(&first, cells)| (first, &cells[..]))
    }

    /// The cells that are known to share this one's region, itself among them.
    #[inline]
    pub fn around(&self, cell: Cell) -> &[Cell] {
        self.firsts.get(&cell).map_or(&[], |first| &self.cells[first])
    }

    pub fn is_whole(&self, cell: Cell) -> bool {
        self.around(cell).len() >= self.region_size
    }

    /// The pair of the pieces that two cells lie in, unless that is one piece.
    pub fn between(&self, cells: [Cell; 2]) -> Option<Cell> {
        let [a, b] = cells.map(|cell| self.firsts[&cell]);
        (a != b).then(|| Cell::pair(a, b))
    }

    /// Whether two cells share a region, if that is known.
    pub fn are_together(&self, cells: [Cell; 2]) -> Option<bool> {
        let Some(pieces) = self.between(cells) else { return Some(true) };
        let is_whole = cells.iter().any(|&cell| self.is_whole(cell));
        (is_whole || self.apart.contains(&pieces)).then_some(false)
    }
}
