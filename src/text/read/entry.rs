//! A puzzle as it was read.

use super::ReadError;
use crate::{About, Entries, Puzzle, Symbols};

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
    /// The solution that the input claims for it, unchecked.
    pub solution: Option<Result<Entries, ReadError>>,
    /// Its credits, and what may stand for a rule and was not enforced.
    pub about: About,
    /// Where the text can be read in two ways, which one was taken.
    pub notes: Vec<String>,
    pub(super) has_entries_as_clues: bool,
}

impl Entry {
    /// The puzzle before anyone played it. This differs from `puzzle` only for a HoDoKu position,
    /// whose placed digits count as clues.
    pub fn original(&self) -> Puzzle {
        let mut puzzle = self.puzzle.clone();
        if let (true, Some(Ok(entries))) = (self.has_entries_as_clues, &self.entries) {
            entries.digits().for_each(|(cell, _)| puzzle.clear(cell));
        }
        puzzle
    }
}
