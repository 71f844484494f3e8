//! A puzzle's shape, clues and regions.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Board, Cell, Constraint, Digit, DigitSet, Domains, Grid, PuzzleError, Regions, Shape, Value,
    constraint::Surroundings,
};

/// A grid to fill: its shape, its clues and the rules it is played by.
///
/// Clues that contradict each other make an unsolvable puzzle, not an error. Methods that take a
/// [`Cell`] or a [`Digit`] panic if it lies outside the puzzle's [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) board: Arc<Board>,
    givens: Vec<Option<Digit>>,
    /// Only the cells that allow neither one digit nor all, so equal puzzles compare equal.
    pub(super) pencilmarks: BTreeMap<Cell, DigitSet>,
    pub(super) constraints: Vec<Constraint>,
    /// What the declarations among the constraints say.
    pub(crate) domains: Domains,
}

impl Puzzle {
    /// A puzzle with no clues, played by the classic rules.
    pub fn empty(shape: Shape) -> Self {
        Self {
            board: Board::with_boxes(shape),
            givens: vec![None; shape.cell_count()],
            pencilmarks: BTreeMap::new(),
            constraints: Vec::new(),
            domains: Domains::plain(shape),
        }
    }

    /// Its cells, its digits and its boxes.
    pub fn shape(&self) -> Shape {
        self.board.shape
    }

    /// The digit given in a cell, if any.
    #[inline]
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.givens[self.shape().index(cell)]
    }

    /// The digits that a cell's own clue allows: its given, its pencilmarks, or every digit.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        match (self.given(cell), self.pencilmarks.get(&cell)) {
            (Some(digit), _) => DigitSet::only(digit),
            (None, Some(&marks)) => marks,
            (None, None) => self.shape().all_digits(),
        }
    }

    /// The cells that hold a given or pencilmarks, row by row.
    pub fn clues(&self) -> impl Iterator<Item = Cell> {
        let cells = self.shape().cells().zip(&self.givens);
        let clues =
            cells.filter(|(cell, given)| given.is_some() || self.pencilmarks.contains_key(cell));
        clues.map(|(cell, _)| cell)
    }

    /// Replaces a cell's clue with a given.
    pub fn give(&mut self, cell: Cell, digit: Digit) {
        assert!(digit.index() < self.shape().digit_count(), "no digit {digit} in this grid");
        self.pencilmarks.remove(&cell);
        self.givens[self.board.shape.index(cell)] = Some(digit);
    }

    /// Replaces a cell's clue with pencilmarks. One digit is a given; every digit is a blank.
    pub fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        let all = self.shape().all_digits();
        assert!((digits - all).is_empty(), "a pencilmark is outside this grid's digits");
        if let Some(digit) = digits.single() {
            return self.give(cell, digit);
        }
        self.clear(cell);
        if digits != all {
            self.pencilmarks.insert(cell, digits);
        }
    }

    /// Keeps only those of a cell's digits that are among `digits`, so no solution is gained.
    pub(crate) fn narrow(&mut self, cell: Cell, digits: DigitSet) {
        self.restrict(cell, self.allowed(cell).intersection(digits));
    }

    /// Removes a cell's clue.
    pub fn clear(&mut self, cell: Cell) {
        self.pencilmarks.remove(&cell);
        self.givens[self.board.shape.index(cell)] = None;
    }

    /// The jigsaw regions that stand in for the boxes, if any.
    pub fn regions(&self) -> Option<&Regions> {
        self.board.regions.as_ref()
    }

    /// Replaces the boxes with jigsaw regions. Fails if they are for another size.
    pub fn set_regions(&mut self, regions: Regions) -> Result<(), PuzzleError> {
        self.board = Arc::new(Board::new(self.shape(), Some(regions.on(self.shape())?)));
        Ok(())
    }

    /// Whether it is one square grid, and the only rules are rows, columns and boxes.
    pub fn is_classic(&self) -> bool {
        self.shape().is_ordinary() && self.regions().is_none() && self.in_force().next().is_none()
    }

    /// The number that a digit of the grid stands for.
    pub(crate) fn value(&self, digit: Digit) -> Value {
        self.domains.of_grid().value(digit)
    }

    pub(crate) fn given_count(&self) -> usize {
        self.givens.iter().filter(|given| given.is_some()).count()
    }

    pub(crate) fn has_clue_among(&self, cells: &[Cell]) -> bool {
        cells.iter().any(|&cell| self.allowed(cell) != self.shape().all_digits())
    }

    pub(crate) fn pencilmarked(&self) -> impl Iterator<Item = Cell> {
        self.pencilmarks.keys().copied()
    }

    pub(crate) fn has_pencilmarks(&self) -> bool {
        !self.pencilmarks.is_empty()
    }

    /// The same puzzle without the clues in these cells.
    pub(crate) fn without(&self, cells: &[Cell]) -> Self {
        let mut puzzle = self.clone();
        for &cell in cells {
            puzzle.clear(cell);
        }
        puzzle
    }

    /// The same puzzle with the clues that another has in these cells.
    pub(crate) fn reverted(&self, cells: &[Cell], other: &Self) -> Self {
        let mut puzzle = self.clone();
        for &cell in cells {
            puzzle.restrict(cell, other.allowed(cell));
        }
        puzzle
    }

    /// The same rules and cages with every cell blank.
    pub(crate) fn blanked(&self) -> Self {
        Self { givens: vec![None; self.givens.len()], pencilmarks: BTreeMap::new(), ..self.clone() }
    }

    /// The same rules and cages with every digit of `grid` given.
    pub(crate) fn filled(&self, grid: &Grid) -> Self {
        Self { givens: grid.iter().map(|(_, digit)| Some(digit)).collect(), ..self.blanked() }
    }

    /// The position of the cell's box, or of its jigsaw region, among all of them.
    pub(crate) fn region_of(&self, cell: Cell) -> usize {
        self.board.region_of(cell)
    }

    pub(crate) fn surroundings(&self) -> Surroundings<'_> {
        let Self { board, domains, .. } = self;
        Surroundings { board, constraints: self.other_constraints(), domains }
    }
}
