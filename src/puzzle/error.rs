//! Why a puzzle could not be put together.

use super::{Cell, Rule, Shape};

/// A description that is not a puzzle at all, as opposed to a puzzle with no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The grid is too small or too large.
    #[error("a grid of size {0} is not supported: sizes run from 4 to 144")]
    UnsupportedSize(usize),
    /// The size is prime.
    #[error(
        "a grid of size {0} has no rectangular boxes: give it regions, or boxes of 1x{0} for a Latin square"
    )]
    NoBoxes(usize),
    /// The text does not name a box.
    #[error("{0:?} is not a box height and width, such as 2x3")]
    MalformedBoxes(String),
    /// The text does not describe a board, or the board cannot have these boxes.
    #[error("{0}")]
    Board(String),
    /// The text does not name a rule.
    #[error("unknown rule {0:?}: the rules are {known}", known = Rule::list(Rule::ALL, ", "))]
    UnknownRule(String),
    /// The rule has no meaning at this shape.
    #[error("{rule} needs square grids{}, and this one is {}", if *rule == Rule::Windoku { " with square boxes" } else { "" }, shape.in_words())]
    RuleDoesNotFit {
        /// The rule.
        rule: Rule,
        /// The shape of the puzzle.
        shape: Shape,
    },
    /// A region map has this many cells, which fit no board.
    #[error(
        "the region map has {0} cells, which do not make a square grid, or equal regions of 4 or more"
    )]
    RegionMapLength(usize),
    /// A region has too many or too few cells.
    #[error("region {label:?} has {cells} cells, not {size}")]
    RegionSize {
        /// What the map calls the region.
        label: String,
        /// How many cells it has.
        cells: usize,
        /// How many it needs.
        size: usize,
    },
    /// A region map has another number of cells than the board.
    #[error("the region map has {map} cells, and the board has {board}")]
    #[non_exhaustive]
    RegionMapDoesNotFit {
        /// How many cells the map has.
        map: usize,
        /// How many the board has.
        board: usize,
    },
    /// The regions are for a grid of another size.
    #[error("the regions are for a grid of size {regions}, and the puzzle has size {grid}")]
    RegionsDoNotFit {
        /// The size of the region map.
        regions: usize,
        /// The size of the puzzle.
        grid: usize,
    },
    /// Two sizes were stated for one grid.
    #[error("the options disagree on the size of the grid: {0} or {1}")]
    SizesDiffer(usize, usize),
    /// This cell of a cage is not on the grid.
    #[error("{0} is outside the grid")]
    OutsideGrid(Cell),
    /// This cell is in two cages.
    #[error("{0} is in two cages")]
    CagesOverlap(Cell),
    /// The text does not name a cell.
    #[error("{0:?} is not a cell such as r1c2")]
    MalformedCell(String),
    /// A row of a map of regions or cages is not as long as the others.
    #[error("row {row} of the map has {cells} cells, not {size}")]
    #[non_exhaustive]
    RaggedMap {
        /// The row, counting from one.
        row: usize,
        /// How many cells it has.
        cells: usize,
        /// How many most rows have.
        size: usize,
    },
    /// The digits are too many, too few or too large for the grid.
    #[error("the grid needs a digit from 1 to {0} for each of its cells")]
    DigitsDoNotFit(usize),
    /// A constraint is unknown or malformed, does not fit the grid, or is one too many.
    #[error("{constraint}: {problem}")]
    #[non_exhaustive]
    Constraint {
        /// Its kind, and its first cell if that is known.
        constraint: String,
        /// What is wrong, in words.
        problem: String,
    },
}
