//! What is known about the puzzles before they are read.

use std::{borrow::Cow, time::Duration};

use super::{Entry, Variant};
use crate::{Puzzle, PuzzleError, Regions, Rule, Shape, Symbols};

/// What is known about the puzzles before reading them. By default, nothing.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) known: Variant,
    pub(super) entries_field: Option<String>,
    /// Whether the text is an attempt at a puzzle that was given apart from it.
    pub(super) is_attempt: bool,
    /// The number of bytes, if the text is in hand.
    pub(crate) length: Option<usize>,
}

impl ReadOptions {
    /// Every puzzle has these boxes, and is on this board.
    #[must_use]
    pub fn shape(mut self, shape: Shape) -> Self {
        self.known.set_shape(shape);
        self
    }

    /// Every puzzle is written in this alphabet.
    #[must_use]
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.known.symbols = Some(symbols);
        self
    }

    /// Every puzzle has this rule, as well as any that its text states.
    #[must_use]
    pub fn rule(mut self, rule: Rule) -> Self {
        self.known.rules.push(rule);
        self
    }

    /// Every puzzle has these jigsaw regions.
    #[must_use]
    pub fn regions(mut self, regions: Regions) -> Self {
        self.known.regions = Some(regions);
        self
    }

    /// Reading one puzzle stops after this long. What it takes counts against the puzzle's own timeout.
    #[must_use]
    pub(crate) fn timeout(mut self, timeout: Option<Duration>) -> Self {
        self.known.allowance.timeout = timeout;
        self
    }

    /// The column or key of this name holds each puzzle's [`attempt`](crate::Entry::attempt).
    #[must_use]
    pub fn entries_field(self, name: &str) -> Self {
        Self { entries_field: Some(name.trim().to_owned()), ..self }
    }
}

/// What the options say about a puzzle that is not being read.
impl ReadOptions {
    /// A puzzle with these rules and no clues. Without a `size`, it is as the options imply, or 9x9.
    pub fn empty_entry(&self, size: Option<usize>) -> Result<Entry, PuzzleError> {
        let symbols = self.known.symbols.clone().unwrap_or_default();
        let mut sizes = size.into_iter().chain(symbols.size());
        let first_size = || sizes.next().map_or(Ok(Shape::CLASSIC), Shape::new);
        let ordinary = || self.known.boxes.or(self.known.regions.as_ref().map(Regions::shape));
        let shape =
            self.known.board_shape().or_else(|| ordinary().map(Ok)).unwrap_or_else(first_size)?;
        if let Some(other) = sizes.find(|&size| size != shape.size()) {
            return Err(PuzzleError::SizesDiffer(other, shape.size()));
        }
        let mut entry = Entry::from(Puzzle::empty(shape));
        self.known.apply(&mut entry.puzzle)?;
        entry.symbols = symbols;
        Ok(entry)
    }

    /// The entry with these rules and regions, in case it was read without them.
    pub(crate) fn applied_to<'a>(&self, entry: &'a Entry) -> Result<Cow<'a, Entry>, String> {
        let (known, puzzle) = (&self.known, &entry.puzzle);
        let other_regions =
            known.regions.as_ref().zip(puzzle.regions()).is_some_and(|(a, b)| a != b);
        let other_shape = known.board.as_ref().is_some_and(|plan| !plan.describes(puzzle.shape()));
        let other_boxes = known.board.is_none()
            && known.boxes.is_some_and(|boxes| Some(boxes) != puzzle.shape().one_grid());
        if other_regions || other_shape || other_boxes {
            return Err("the puzzle has another board, boxes or regions than the question states"
                .to_owned());
        }
        let mut entry = Cow::Borrowed(entry);
        let lacks_regions = known.regions.is_some() && puzzle.regions().is_none();
        if lacks_regions || known.rules.iter().any(|rule| !puzzle.rules().contains(rule)) {
            known.apply(&mut entry.to_mut().puzzle).map_err(|error| error.to_string())?;
        }
        Ok(entry)
    }

    pub(crate) fn set(&mut self, field: &str, text: &str) -> Result<(), String> {
        self.known.set(field, text)
    }

    /// The same, with the boxes of this grid unless something states the size.
    pub(crate) fn or_boxes(mut self, grid: Shape) -> Self {
        let grid =
            self.known.board.as_ref().map_or(Some(grid), |plan| plan.grid_of_size(grid.size()));
        self.known.boxes = self.known.boxes.or(grid.filter(|_| self.known.regions.is_none()));
        self
    }

    pub(crate) fn has_rules(&self) -> bool {
        !self.known.rules.is_empty()
    }
}
