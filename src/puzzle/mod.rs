//! What a puzzle is, and how to judge a grid without SAT. Imports nothing else of this crate.

mod cage;
mod digit;
mod error;
mod flaw;
mod grid;
mod judge;
mod regions;
mod rule;
mod shape;
mod symmetry;

use std::collections::BTreeMap;

pub use cage::Cage;
pub use digit::{Digit, DigitSet};
pub use error::PuzzleError;
pub use flaw::Flaw;
pub use grid::Grid;
pub use judge::Violation;
pub use regions::Regions;
pub use rule::Rule;
pub use shape::{Cell, Shape};
pub use symmetry::Symmetry;

/// A grid to fill: its shape, its clues and the rules it is played by.
///
/// Clues that contradict each other make an unsolvable puzzle, not an error. Methods that take a
/// [`Cell`] or a [`Digit`] panic if it lies outside the puzzle's [`Shape`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    shape: Shape,
    givens: Vec<Option<Digit>>,
    /// Only the cells that allow neither one digit nor all, so equal puzzles compare equal.
    pencilmarks: BTreeMap<Cell, DigitSet>,
    rules: Vec<Rule>,
    regions: Option<Regions>,
    cages: Vec<Cage>,
}

impl Puzzle {
    /// A puzzle with no clues, played by the classic rules.
    pub fn empty(shape: Shape) -> Self {
        Self {
            shape,
            givens: vec![None; shape.cell_count()],
            pencilmarks: BTreeMap::new(),
            rules: Vec::new(),
            regions: None,
            cages: Vec::new(),
        }
    }

    /// The size of the grid and of its boxes.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The digit given in a cell, if any.
    pub fn given(&self, cell: Cell) -> Option<Digit> {
        self.givens[self.shape.index(cell)]
    }

    /// The digits that a cell's own clue allows: its given, its pencilmarks, or every digit.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        match (self.given(cell), self.pencilmarks.get(&cell)) {
            (Some(digit), _) => DigitSet::only(digit),
            (None, Some(&marks)) => marks,
            (None, None) => self.shape.all_digits(),
        }
    }

    /// The cells that hold a given or pencilmarks, row by row.
    pub fn clues(&self) -> impl Iterator<Item = Cell> {
        let is_clue =
            |cell: &Cell| self.given(*cell).is_some() || self.pencilmarks.contains_key(cell);
        self.shape.cells().filter(is_clue)
    }

    /// Replaces a cell's clue with a given.
    pub fn give(&mut self, cell: Cell, digit: Digit) {
        assert!(digit.index() < self.shape.size(), "no digit {digit} in this grid");
        self.pencilmarks.remove(&cell);
        self.givens[self.shape.index(cell)] = Some(digit);
    }

    /// Replaces a cell's clue with pencilmarks. One digit is a given; every digit is a blank.
    pub fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        let all = self.shape.all_digits();
        assert!((digits - all).is_empty(), "a pencilmark is outside this grid's digits");
        self.clear(cell);
        if let Some(digit) = digits.single() {
            self.give(cell, digit);
        } else if digits != all {
            self.pencilmarks.insert(cell, digits);
        }
    }

    /// Removes a cell's clue.
    pub fn clear(&mut self, cell: Cell) {
        self.pencilmarks.remove(&cell);
        self.givens[self.shape.index(cell)] = None;
    }

    /// The extra rules in force, in a fixed order.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// Adds a rule. Fails if it makes no sense at this shape.
    pub fn add_rule(&mut self, rule: Rule) -> Result<(), PuzzleError> {
        if !rule.fits(self.shape) {
            return Err(PuzzleError::RuleDoesNotFit { rule, shape: self.shape });
        }
        if let Err(place) = self.rules.binary_search(&rule) {
            self.rules.insert(place, rule);
        }
        Ok(())
    }

    /// The jigsaw regions that stand in for the boxes, if any.
    pub fn regions(&self) -> Option<&Regions> {
        self.regions.as_ref()
    }

    /// Replaces the boxes with jigsaw regions. Fails if they are for another size.
    pub fn set_regions(&mut self, regions: Regions) -> Result<(), PuzzleError> {
        if regions.size() != self.shape.size() {
            return Err(PuzzleError::RegionsDoNotFit {
                regions: regions.size(),
                grid: self.shape.size(),
            });
        }
        self.regions = Some(regions);
        Ok(())
    }

    /// The killer cages, ordered by their first cell.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// Adds a killer cage. Fails if it leaves the grid or overlaps another cage.
    pub fn add_cage(&mut self, cage: Cage) -> Result<(), PuzzleError> {
        for &cell in cage.cells() {
            if !self.shape.contains(cell) {
                return Err(PuzzleError::OutsideGrid(cell));
            }
            if self.cages.iter().any(|other| other.contains(cell)) {
                return Err(PuzzleError::CagesOverlap(cell));
            }
        }
        let place = self.cages.partition_point(|other| other.anchor() < cage.anchor());
        self.cages.insert(place, cage);
        Ok(())
    }

    /// Whether the only rules are rows, columns and boxes.
    pub fn is_classic(&self) -> bool {
        self.rules.is_empty() && self.regions.is_none() && self.cages.is_empty()
    }

    pub(crate) fn given_count(&self) -> usize {
        self.givens.iter().filter(|given| given.is_some()).count()
    }

    pub(crate) fn has_pencilmarks(&self) -> bool {
        !self.pencilmarks.is_empty()
    }

    pub(crate) fn retain_cages(&mut self, keep: impl FnMut(&Cage) -> bool) {
        self.cages.retain(keep);
    }

    /// The same puzzle without the clues in these cells.
    pub(crate) fn without(&self, cells: &[Cell]) -> Self {
        let mut puzzle = self.clone();
        cells.iter().for_each(|&cell| puzzle.clear(cell));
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
        match &self.regions {
            Some(regions) => regions.region_of(cell),
            None => self.shape.box_of(cell),
        }
    }
}
