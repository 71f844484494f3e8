//! A puzzle as it was read.

use std::time::Duration;

use super::{Columns, ReadError};
use crate::{About, Entries, Grid, Puzzle, Symbols, Violation};

/// A puzzle as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The alphabet it was written in.
    pub symbols: Symbols,
    /// The line on which it starts, counting from one.
    pub line: usize,
    /// Whether it came as one line of a list of puzzles, and not as a grid.
    pub is_one_line: bool,
    /// The player's digits and pencilmarks, if it came as a game in progress. Damage to them does
    /// not spoil the puzzle.
    pub entries: Option<Result<Entries, ReadError>>,
    /// The solution that the input claims for it, unchecked. A link hides its own from the player,
    /// so that one is only in [`about`](Self::about).
    pub solution: Option<Result<Entries, ReadError>>,
    /// Its credits, and what may stand for a rule and was not enforced.
    pub about: About,
    /// Where the text can be read in two ways, which one was taken.
    pub notes: Vec<String>,
    /// The field that [`attempt`](Self::attempt) comes from, if its record has several that could be meant.
    pub chosen_field: Option<String>,
    pub(super) attempt: Option<Result<Entries, ReadError>>,
    /// Which part of a response the attempt is, if there was a choice.
    pub(crate) attempt_note: Option<String>,
    pub(super) has_entries_as_clues: bool,
    pub(crate) columns: Columns,
    /// It is measured only under a timeout.
    pub(crate) reading_time: Duration,
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            symbols: Symbols::default(),
            line: 1,
            is_one_line: false,
            entries: None,
            solution: None,
            about: About::default(),
            notes: Vec::new(),
            chosen_field: None,
            attempt: None,
            attempt_note: None,
            has_entries_as_clues: false,
            columns: Columns::default(),
            reading_time: Duration::ZERO,
        }
    }
}

impl Entry {
    /// The digits to judge: a record's field such as `prediction`, even if that is empty, or else
    /// the player's [`entries`](Self::entries), or else the claimed [`solution`](Self::solution).
    pub fn attempt(&self) -> Option<&Result<Entries, ReadError>> {
        let original = self.original();
        let is_new = |(cell, digit)| original.given(cell) != Some(digit);
        let is_begun = |entries: &&Result<Entries, _>| {
            self.solution.is_none()
                || entries.as_ref().map_or(true, |entries| entries.digits().any(is_new))
        };
        self.attempt.as_ref().or(self.entries.as_ref().filter(is_begun)).or(self.solution.as_ref())
    }

    /// What a player or a model has written, to be kept with the puzzle.
    pub(crate) fn game(&self) -> Option<&Result<Entries, ReadError>> {
        let is_stored = |attempt: &&Result<Entries, _>| {
            self.about.solution.is_some() && self.solution.as_ref() == Some(attempt)
        };
        let entries = self.entries.as_ref().filter(|_| !self.has_entries_as_clues);
        entries.or(self.attempt.as_ref().filter(|attempt| !is_stored(attempt)))
    }

    /// The full solution that the input holds, a link's included, or else why it is not one.
    /// It is `None` if only a search could tell, as with hidden cells.
    pub fn checked_solution(&self) -> Option<Result<Grid, Violation>> {
        let claimed = || self.solution.as_ref()?.as_ref().ok()?.as_grid(self.puzzle.shape());
        let grid = self.about.solution.clone().or_else(claimed)?;
        match self.puzzle.verify(&grid) {
            Err(Violation::Unfilled) => None,
            verdict => Some(verdict.map(|()| grid)),
        }
    }

    /// The puzzle before anyone played it. This differs from `puzzle` only for a HoDoKu position,
    /// whose placed digits count as clues.
    pub fn original(&self) -> Puzzle {
        let mut puzzle = self.puzzle.clone();
        if let (true, Some(Ok(entries))) = (self.has_entries_as_clues, &self.entries) {
            for (cell, _) in entries.digits() {
                puzzle.clear(cell);
            }
        }
        puzzle
    }
}
