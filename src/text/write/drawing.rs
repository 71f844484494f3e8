//! A puzzle, and how it is to be shown.

use std::{borrow::Cow, collections::BTreeSet};

use crate::{
    About, Cell, Digit, DigitSet, Entries, Grid, Puzzle, Symbols,
    text::{
        drawn::{Figure, Tracing},
        rules_text,
    },
};

/// The candidates of a position, with those that matter to one step picked out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spotlight {
    /// By cell. A cell that has its digit has none.
    pub candidates: Vec<DigitSet>,
    pub roles: Vec<(Cell, Digit, Role)>,
    /// The hidden cells and pairs whose values are known after the step.
    pub settled: Vec<(Cell, Digit)>,
    /// The cells of the houses that the step looks at, and of its clues.
    pub area: BTreeSet<Cell>,
    pub clues: BTreeSet<Cell>,
}

/// A later role outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Fact,
    Removed,
    Placed,
}

impl Spotlight {
    pub fn role(&self, cell: Cell, digit: Digit) -> Option<Role> {
        self.roles.iter().filter(|role| (role.0, role.1) == (cell, digit)).map(|role| role.2).max()
    }
}

/// A puzzle, perhaps with its solution and some marked cells, ready to be written.
///
/// ```
/// use sudoku_sat::{Drawing, Puzzle, Solver};
///
/// let puzzle: Puzzle = "1.3...12.1....21".parse()?;
/// let solution = Solver::new().solve(&puzzle)?.expect("it has one");
/// assert_eq!(Drawing::of(&puzzle).solution(&solution).line(), "1234341221434321");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) solution: Option<&'a Grid>,
    pub(crate) symbols: Symbols,
    pub(crate) marked: &'a [Cell],
    pub(crate) colour: bool,
    pub(crate) about: Option<&'a About>,
    /// Digits that stand in the grid without being givens.
    pub(crate) entries: Option<&'a Entries>,
    /// A game in progress, which is saved beside the grid.
    pub(crate) saved: Option<&'a Entries>,
    pub(crate) spotlight: Option<&'a Spotlight>,
}

impl<'a> Drawing<'a> {
    /// The puzzle alone, in the default alphabet.
    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            solution: None,
            symbols: Symbols::implied_by(puzzle).unwrap_or_default(),
            marked: &[],
            colour: false,
            about: None,
            entries: None,
            saved: None,
            spotlight: None,
        }
    }

    /// Fills the blanks from a solution of the puzzle.
    #[must_use]
    pub fn solution(self, solution: &'a Grid) -> Self {
        Self { solution: Some(solution), ..self }
    }

    /// Writes digits in this alphabet.
    #[must_use]
    pub fn symbols(self, symbols: &Symbols) -> Self {
        // Without a list, an alphabet counts from 1.
        let implied = Symbols::implied_by(self.puzzle).filter(|_| symbols.list().is_none());
        Self { symbols: implied.unwrap_or_else(|| symbols.clone()), ..self }
    }

    /// Marks these cells: with brackets in a text grid, and shading in a picture.
    #[must_use]
    pub fn marked(self, marked: &'a [Cell]) -> Self {
        Self { marked, ..self }
    }

    /// Whether a text grid uses terminal escapes to set givens apart from solved digits.
    #[must_use]
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    /// Gives grids, pictures, links and reports the puzzle's credits, prose and drawings.
    #[must_use]
    pub fn about(self, about: &'a About) -> Self {
        Self { about: Some(about), ..self }
    }

    #[inline]
    pub(super) fn digit(&self, cell: Cell) -> Option<Digit> {
        let entered = || self.entries?.digit(cell);
        self.solution.map(|grid| grid[cell]).or_else(entered).or_else(|| self.puzzle.given(cell))
    }

    pub(super) fn is_given(&self, cell: Cell) -> bool {
        self.puzzle.given(cell).is_some_and(|given| self.digit(cell) == Some(given))
    }

    pub(super) fn shows_pencilmarks(&self) -> bool {
        self.solution.is_none() && self.puzzle.has_pencilmarks()
    }

    /// The small digits to show in a cell that has no large one.
    pub(super) fn candidates(&self, cell: Cell) -> DigitSet {
        let (shape, allowed) = (self.puzzle.shape(), self.puzzle.allowed(cell));
        match self.spotlight {
            Some(spotlight) => spotlight.candidates[shape.index(cell)],
            None if allowed == shape.all_digits() => DigitSet::default(),
            None => allowed,
        }
    }

    pub(super) fn figures(&self) -> &'a [Figure] {
        self.about.map_or(&[], |about| &about.artwork.figures)
    }

    /// The puzzle without the constraints that the setter's drawings show.
    pub(super) fn undrawn(&self) -> Cow<'a, Puzzle> {
        self.about.map_or(Cow::Borrowed(self.puzzle), |about| about.artwork.undrawn(self.puzzle))
    }

    /// The rules in words, each once, and then the setter's own words.
    pub(crate) fn rules_in_words(&self) -> Vec<String> {
        let mut sentences = rules_text::sentences(
            &self.undrawn(),
            &Tracing::of(self.figures(), self.puzzle.shape()),
        );
        sentences.extend(
            self.about.into_iter().flat_map(|about| rules_text::of_drawings(about, self.puzzle)),
        );
        let prose = self.about.and_then(|about| about.ruleset.as_ref());
        sentences.extend(prose.map(|prose| format!("The setter's rules: {prose}")));
        sentences
    }

    /// The same after the basic rule, for someone who has never played.
    pub(crate) fn all_rules(&self) -> Vec<String> {
        let has_prose = self.about.is_some_and(|about| about.ruleset.is_some());
        let caveat = rules_text::unmarked_pairs(self.puzzle).filter(|_| !has_prose);
        self.sure_basic_rule().into_iter().chain(self.rules_in_words()).chain(caveat).collect()
    }

    /// Beside drawings, the setter's own words may tell of other digits or regions than were read.
    pub(super) fn sure_basic_rule(&self) -> Option<String> {
        let is_told = self.about.is_some_and(|about| about.ruleset.is_some() && !about.as_read);
        (!is_told || self.figures().is_empty()).then(|| self.basic_rule())
    }

    pub(crate) fn basic_rule(&self) -> String {
        rules_text::basic(self.puzzle, &self.symbols)
    }
}

impl<'a> From<&'a Puzzle> for Drawing<'a> {
    fn from(puzzle: &'a Puzzle) -> Self {
        Self::of(puzzle)
    }
}

impl crate::Entry {
    /// Its puzzle, to be drawn in its own alphabet and with its credits and drawings.
    pub fn drawing(&self) -> Drawing<'_> {
        Drawing::of(&self.puzzle).symbols(&self.symbols).about(&self.about)
    }
}
