//! What a puzzle is played on: cells, digits, and the houses in which no digit repeats.
//!
//! The encoder, the judge, hints and pictures learn the layout here. To them, a jigsaw or a
//! Samurai is only another list of houses.

use std::{cell::RefCell, sync::Arc};

use itertools::Itertools;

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
    /// Which of several grids it is counted in. A box that they share goes with the first.
    pub grid: Option<usize>,
    /// Which of its kind it is there, counting from zero.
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
    /// The rows and columns of each grid, and the regions or else the boxes.
    pub fn new(shape: Shape, regions: Option<Regions>) -> Self {
        let mut board = Self { shape, regions, houses: Vec::new() };
        let grids = shape.grids().enumerate().filter(|_| shape.has_lines());
        for (place, grid) in grids {
            let rows = (0..grid.rows()).map(|row| (HouseKind::Row, row, grid.at(row, 0), (0, 1)));
            let columns = (0..grid.columns())
                .map(|column| (HouseKind::Column, column, grid.at(0, column), (1, 0)));
            board.houses.extend(rows.chain(columns).map(|(kind, number, first, step)| {
                let cells = shape.across(grid, first, step);
                House { kind, grid: shape.has_several_grids().then_some(place), number, cells }
            }));
        }
        board.houses.retain(|house| !house.cells.is_empty());
        board.houses.sort_by_key(|house| house.kind);
        if board.has_regions() {
            let regions = shape.cells().into_group_map_by(|&cell| board.region_of(cell));
            for (number, cells) in regions.into_iter().sorted() {
                let (grid, number) = board.box_in_grid(cells[0]).unwrap_or((None, number));
                board.houses.push(House { kind: HouseKind::Region, grid, number, cells });
            }
        }
        board
    }

    /// The first of several grids that has the cell, and the number of its box there.
    fn box_in_grid(&self, cell: Cell) -> Option<(Option<usize>, usize)> {
        let shape =
            Some(self.shape).filter(|it| it.has_several_grids() && self.regions.is_none())?;
        let (place, grid) = shape.grids().find_position(|grid| grid.contains(cell))?;
        let (row, column) = grid.place_of(cell);
        Some((Some(place), shape.one_grid()?.box_of(Cell::at(row, column))))
    }

    /// Whether it has boxes, or a jigsaw's regions.
    pub fn has_regions(&self) -> bool {
        self.regions.is_some() || self.shape.has_boxes()
    }

    /// Whether there are regions, and in each, cells that are in line share a row's or a column's house.
    pub fn has_lines_through_regions(&self) -> bool {
        let may_cross_grids = self.regions.is_some() && self.shape.has_several_grids();
        self.has_regions() && self.shape.has_lines() && !may_cross_grids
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
        self.houses.push(House { kind, grid: None, number, cells });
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

    /// The number of the cell's box or region. In a Latin square, its line stands in for that.
    pub fn region_of(&self, cell: Cell) -> usize {
        match &self.regions {
            Some(regions) => regions.region_of(cell),
            None => self.shape.box_of(cell),
        }
    }

    /// The cells of the box or region that a cell lies in, in reading order.
    pub fn region_around(&self, cell: Cell) -> Vec<Cell> {
        let own = self.region_of(cell);
        match self.houses_of_kind(HouseKind::Region).get(own) {
            Some(house) if house.cells.contains(&cell) => house.cells.clone(),
            _ => self.cells().filter(|&other| self.region_of(other) == own).collect(),
        }
    }
}
