//! What a puzzle is played on: cells, digits, and the houses in which no digit repeats.
//!
//! The encoder, the judge, hints and pictures learn the layout here. To them, a jigsaw is only
//! another list of houses.

use std::{cell::RefCell, sync::Arc};

use super::{Cell, Digit, Regions, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HouseKind {
    Row,
    Column,
    /// A box, or a jigsaw's region.
    Region,
    /// One that a constraint adds, such as a diagonal.
    Extra,
}

/// Cells that hold different digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct House {
    pub kind: HouseKind,
    /// Which of its kind it is, counting from zero.
    pub number: usize,
    pub cells: Vec<Cell>,
}

/// Picks one of a board's houses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct HouseId(pub usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub shape: Shape,
    /// What stands in for the boxes, if anything.
    pub regions: Option<Regions>,
    /// In the order of their kinds.
    houses: Vec<House>,
}

impl Board {
    /// Rows, columns, and the regions or else the boxes.
    pub fn new(shape: Shape, regions: Option<Regions>) -> Self {
        let mut board = Self { shape, regions, houses: Vec::new() };
        for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Region] {
            let mut groups: Vec<Vec<Cell>> = Vec::new();
            for cell in shape.cells() {
                let number = match kind {
                    HouseKind::Row => cell.row(),
                    HouseKind::Column => cell.column(),
                    _ => board.region_of(cell),
                };
                groups.resize(groups.len().max(number + 1), Vec::new());
                groups[number].push(cell);
            }
            for cells in groups {
                board.add_house(kind, cells);
            }
        }
        board
    }

    /// The board with boxes. The puzzles of a batch share one, as it takes longer to make than to use.
    pub fn with_boxes(shape: Shape) -> Arc<Self> {
        thread_local!(static LAST: RefCell<Option<Arc<Board>>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|board| board.shape != shape);
            last.get_or_insert_with(|| Arc::new(Self::new(shape, None))).clone()
        })
    }

    pub fn add_house(&mut self, kind: HouseKind, cells: Vec<Cell>) {
        let previous = self.houses.last().filter(|house| house.kind == kind);
        let number = previous.map_or(0, |house| house.number + 1);
        self.houses.push(House { kind, number, cells });
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.shape.cells()
    }

    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<> {
        self.shape.digits()
    }

    pub fn digit_count(&self) -> usize {
        self.shape.digit_count()
    }

    pub fn houses(&self) -> &[House] {
        &self.houses
    }

    pub fn house_ids(&self) -> impl Iterator<Item = HouseId> + use<> {
        (0..self.houses.len()).map(HouseId)
    }

    pub fn house(&self, id: HouseId) -> &House {
        &self.houses[id.0]
    }

    pub fn houses_of_kind(&self, kind: HouseKind) -> &[House] {
        let start = self.houses.partition_point(|house| house.kind < kind);
        &self.houses[start..self.houses.partition_point(|house| house.kind <= kind)]
    }

    /// Whether the house has a cell for each digit, and so holds them all.
    pub fn is_full(&self, house: &House) -> bool {
        house.cells.len() == self.digit_count()
    }

    /// The number of the cell's box or region.
    pub fn region_of(&self, cell: Cell) -> usize {
        match &self.regions {
            Some(regions) => regions.region_of(cell),
            None => self.shape.box_of(cell),
        }
    }

    /// The cells of the box or region that a cell lies in, in reading order.
    pub fn region_around(&self, cell: Cell) -> &[Cell] {
        &self.houses_of_kind(HouseKind::Region)[self.region_of(cell)].cells
    }
}
