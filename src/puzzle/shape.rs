//! The geometry of a board.

use itertools::Itertools;

use super::{
    Cell, Digit, DigitSet,
    cell::Offset,
    digit::MAX_DIGIT,
    outline::{Outline, Rectangle},
};

/// The cells of a board, its digits and its boxes.
///
/// Most boards are one square grid. [`Shape::board`] makes the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub(super) rows: u8,
    pub(super) columns: u8,
    pub(super) digit_count: u8,
    pub(super) box_height: u8,
    pub(super) box_width: u8,
    /// Whether digits may repeat in rows and columns.
    pub(super) is_raw: bool,
    pub(super) outline: Option<&'static Outline>,
}

impl Shape {
    /// The 9x9 grid.
    pub const CLASSIC: Self = Self::ordinary(3, 3);
    pub(crate) const MIN_SIZE: usize = 4;
    pub(crate) const FEWEST_DIGITS: usize = 2;
    pub(crate) const MAX_SIZE: usize = MAX_DIGIT;

    pub(super) const fn ordinary(box_height: u8, box_width: u8) -> Self {
        let size = box_height * box_width;
        let (rows, columns, digit_count) = (size, size, size);
        Self { rows, columns, digit_count, box_height, box_width, is_raw: false, outline: None }
    }

    /// The number that the grid is known by, such as 9 for a 9x9 or a Samurai. It is that of its digits.
    pub fn size(self) -> usize {
        self.digit_count()
    }

    /// How many rows the whole board has.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// How many columns the whole board has.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// How many digits a cell can choose from.
    pub fn digit_count(self) -> usize {
        self.digit_count.into()
    }

    /// The number of rows in a box.
    pub fn box_height(self) -> usize {
        self.box_height.into()
    }

    /// The number of columns in a box.
    pub fn box_width(self) -> usize {
        self.box_width.into()
    }

    /// The cell in a row and column, counted from zero, if the grid has one there.
    pub fn cell(self, row: usize, column: usize) -> Option<Cell> {
        self.index_at(row, column).map(|_| Cell::at(row, column))
    }

    /// Every cell, row by row and without the gaps.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        // Most loops run over this, and `flat_map` makes them measurably slower.
        let (rows, columns, mut row, mut column) = (self.rows(), self.columns(), 0, 0);
        let mut listed = self.outline.map(|outline| outline.cells.iter());
        std::iter::from_fn(move || {
            if let Some(listed) = &mut listed {
                return listed.next().copied();
            }
            let cell = (row < rows).then(|| Cell::at(row, column))?;
            (row, column) = if column + 1 < columns { (row, column + 1) } else { (row + 1, 0) };
            Some(cell)
        })
    }

    /// Every digit, in ascending order.
    pub fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        (0..self.digit_count()).map(Digit::from_index)
    }

    /// Whether it is one square grid, whose rows, columns and boxes hold every digit.
    pub(crate) fn is_ordinary(self) -> bool {
        self.digit_count() >= Self::MIN_SIZE
            && self.box_height() * self.box_width() == self.digit_count()
            && self == Self::ordinary(self.box_height, self.box_width)
    }

    /// Whether the two have the same cells and digits, whatever their houses.
    pub(crate) fn has_cells_of(self, other: Self) -> bool {
        let sizes = |shape: Self| (shape.rows, shape.columns, shape.digit_count);
        sizes(self) == sizes(other)
            && (self.outline == other.outline || self.cells().eq(other.cells()))
    }

    /// Whether its rows and columns are houses.
    pub(crate) fn has_lines(self) -> bool {
        !self.is_raw
    }

    /// A box that is only a row or a column adds no rule.
    pub(crate) fn has_boxes(self) -> bool {
        self.box_height.min(self.box_width) > 1
    }

    pub(crate) fn all_digits(self) -> DigitSet {
        DigitSet::lowest(self.digit_count())
    }

    pub(crate) fn cell_count(self) -> usize {
        self.outline.map_or(self.rows() * self.columns(), |outline| outline.cells.len())
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        !cell.is_hidden() && self.index_at(cell.row(), cell.column()).is_some()
    }

    /// The position of a cell in row-by-row order.
    #[inline]
    pub(crate) fn index(self, cell: Cell) -> usize {
        let index = self.index_at(cell.row(), cell.column()).filter(|_| !cell.is_hidden());
        index.unwrap_or_else(|| panic!("no cell {cell} in this grid"))
    }

    #[inline]
    fn index_at(self, row: usize, column: usize) -> Option<usize> {
        let is_inside = row < self.rows() && column < self.columns();
        let place = is_inside.then(|| row * self.columns() + column)?;
        self.outline.map_or(Some(place), |outline| outline.indices[place].map(usize::from))
    }

    /// The rectangle around the whole board.
    pub(crate) fn bounds(self) -> Rectangle {
        Rectangle::new(Cell::at(0, 0), self.rows(), self.columns())
    }

    /// Its one grid, or its overlapping grids in reading order.
    pub(crate) fn grids(self) -> impl Iterator<Item = Rectangle> + Clone {
        let listed = self.outline.into_iter().flat_map(|outline| &outline.grids).copied();
        listed.chain(self.outline.is_none().then(|| self.bounds()))
    }

    /// Whether some place in its rows and columns has no cell.
    pub(crate) fn has_gaps(self) -> bool {
        self.cell_count() < self.rows() * self.columns()
    }

    pub(crate) fn has_several_grids(self) -> bool {
        self.outline.is_some_and(|outline| outline.grids.len() > 1)
    }

    /// Whether a grid lies above or below the middle of the board, and to its left or right.
    pub(crate) fn side_of(self, grid: Rectangle) -> Offset {
        let (before, after) =
            (Cell::at(0, 0).offset_to(grid.first), grid.last.offset_to(self.bounds().last));
        ((before.0 - after.0).signum(), (before.1 - after.1).signum())
    }

    /// "the top left grid", or "the grid at r1c13" on a board that has two on one side.
    pub(crate) fn name_of(self, grid: Rectangle) -> String {
        let words = match self.side_of(grid) {
            _ if !self.grids().map(|grid| self.side_of(grid)).all_unique() => {
                return format!("the grid at {}", grid.first);
            }
            (0, 0) => ["middle", ""],
            (down, right) => [
                ["top", "", "bottom"][(down + 1) as usize],
                ["left", "", "right"][(right + 1) as usize],
            ],
        };
        format!("the {} grid", words.join(" ").trim())
    }

    pub(crate) fn has_square_grids(self) -> bool {
        self.grids().all(|grid| grid.rows() == grid.columns())
    }

    /// A windoku's windows sit between square boxes. At other shapes there is no agreed layout.
    pub(crate) fn has_windows(self) -> bool {
        let side = self.box_width().pow(2);
        self.box_height == self.box_width
            && self.grids().all(|grid| (grid.rows(), grid.columns()) == (side, side))
    }

    /// The places inside its grids that have no cell.
    pub(crate) fn holes(self) -> &'static [Cell] {
        self.outline.map_or(&[], |outline| &outline.holes)
    }

    /// The cells of one grid, row by row.
    pub(crate) fn cells_in(self, grid: Rectangle) -> impl Iterator<Item = Cell> {
        grid.places().filter(move |&cell| self.contains(cell))
    }

    /// The cells of a grid on the straight line through a place, in the direction of `step`.
    pub(crate) fn across(self, grid: Rectangle, place: Cell, step: Offset) -> Vec<Cell> {
        let from = |start, step| {
            let next = move |cell: &Cell| cell.moved(step).filter(|&next| grid.contains(next));
            std::iter::successors(Some(start), next)
        };
        let edge = from(place, (-step.0, -step.1)).last().unwrap_or(place);
        from(edge, step).filter(|&cell| self.contains(cell)).collect()
    }

    /// Whether one row or one column is a house of both cells.
    pub(crate) fn share_a_line(self, a: Cell, b: Cell) -> bool {
        self.has_lines()
            && (a.row() == b.row() || a.column() == b.column())
            && self.grids().any(|grid| grid.contains(a) && grid.contains(b))
    }

    /// A number for the box at a place. They rise in reading order, and count the gaps too.
    pub(crate) fn box_of(self, cell: Cell) -> usize {
        let boxes_across = self.columns().div_ceil(self.box_width());
        cell.row() / self.box_height() * boxes_across + cell.column() / self.box_width()
    }

    /// The cell that lies the given steps down and right of `cell`, if that is on the grid.
    pub(crate) fn step(self, cell: Cell, (down, right): Offset) -> Option<Cell> {
        self.cell(cell.row().checked_add_signed(down)?, cell.column().checked_add_signed(right)?)
    }

    /// The cells of the grid that share a side with this one.
    pub(crate) fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        cell.neighbours().filter(move |&other| self.contains(other))
    }

    /// Each cell, paired with those that the `steps` lead to from it.
    pub(crate) fn pairs(self, steps: &[Offset]) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().flat_map(move |cell| {
            steps.iter().filter_map(move |&step| Some([cell, self.step(cell, step)?]))
        })
    }

    /// The cells from `first` to the edge of the board, or to a gap.
    pub(crate) fn ray(self, first: Cell, step: Offset) -> Vec<Cell> {
        std::iter::successors(Some(first), |&cell| self.step(cell, step)).collect()
    }

    /// What the digits of a full house add up to.
    pub(crate) fn house_total(self) -> usize {
        self.digit_count() * (self.digit_count() + 1) / 2
    }
}
