//! Where the grids of a board lie, and which places in them have cells.

use std::{collections::BTreeMap, sync::Mutex};

use super::Cell;

/// The place of one grid on a board, by its first and its last cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rectangle {
    pub first: Cell,
    pub last: Cell,
}

impl Rectangle {
    pub fn new(first: Cell, rows: usize, columns: usize) -> Self {
        Self { first, last: Cell::at(first.row() + rows - 1, first.column() + columns - 1) }
    }

    pub fn rows(self) -> usize {
        self.last.row() + 1 - self.first.row()
    }

    pub fn columns(self) -> usize {
        self.last.column() + 1 - self.first.column()
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row()..=self.last.row()).contains(&cell.row())
            && (self.first.column()..=self.last.column()).contains(&cell.column())
    }

    /// Row by row, whether or not they have cells.
    pub fn places(self) -> impl Iterator<Item = Cell> + Clone {
        self.first.rectangle_to(self.last)
    }

    /// Its place in this row and column of its own.
    pub fn at(self, row: usize, column: usize) -> Cell {
        Cell::at(self.first.row() + row, self.first.column() + column)
    }

    /// The row and the column that a cell has within it.
    pub fn place_of(self, cell: Cell) -> (usize, usize) {
        (cell.row() - self.first.row(), cell.column() - self.first.column())
    }
}

/// The cells of a board that is not one whole rectangle.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Outline {
    pub grids: Vec<Rectangle>,
    pub holes: Vec<Cell>,
    pub cells: Vec<Cell>,
    /// For each place of the rectangle around the board, which of the cells is there.
    pub indices: Vec<Option<u16>>,
}

type Key = (Vec<Rectangle>, Vec<Cell>);

impl Outline {
    /// Each different outline is made once and kept, so that a [`Shape`](super::Shape) can be
    /// copied. Both lists are in order.
    pub fn interned(around: Rectangle, grids: Vec<Rectangle>, holes: Vec<Cell>) -> &'static Self {
        static KNOWN: Mutex<BTreeMap<Key, &Outline>> = Mutex::new(BTreeMap::new());
        let mut known = KNOWN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        known.entry((grids, holes)).or_insert_with_key(|(grids, holes)| {
            let (mut cells, mut indices) = (Vec::new(), Vec::new());
            for place in around.places() {
                let is_cell = grids.iter().any(|grid| grid.contains(place))
                    && holes.binary_search(&place).is_err();
                indices.push(is_cell.then_some(cells.len() as u16));
                cells.extend(is_cell.then_some(place));
            }
            Box::leak(Box::new(Self { grids: grids.clone(), holes: holes.clone(), cells, indices }))
        })
    }
}
