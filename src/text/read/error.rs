//! Why text could not be read as a puzzle.

use std::{borrow::Cow, fmt};

use super::{Columns, Place, Token};
pub(super) use crate::text::quoting::quote;
use crate::{puzzle::constraint::Allowance, text::quoting::shorten};

const LONGEST_CAUSE: usize = 400;
pub(super) const ONLY_A_SOLUTION: &str =
    "this is a full grid, and no puzzle could be read in what stands around it";

/// A damaged puzzle, or input that is not puzzles at all.
///
/// Text quoted from the input is shortened and has its control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    place: Place,
    cause: String,
    hint: Option<Cow<'static, str>>,
    is_late: bool,
    pub(crate) columns: Columns,
}

impl Place {
    pub fn error(self, cause: impl fmt::Display) -> ReadError {
        let cause = shorten(&cause.to_string(), LONGEST_CAUSE);
        ReadError { place: self, cause, hint: None, is_late: false, columns: Columns::default() }
    }
}

impl Token {
    /// The error that quotes it, and goes on to say what is wrong with it.
    pub fn error(&self, fault: &str) -> ReadError {
        self.at.error(format!("{} {fault}", quote(&self.to_string())))
    }
}

impl ReadError {
    pub(super) fn with_hint(self, hint: impl Into<Cow<'static, str>>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub(super) fn in_record(self, columns: Columns) -> Self {
        Self { columns, ..self }
    }

    pub(super) fn moved_to(self, place: Place) -> Self {
        Self { place, ..self }
    }

    pub(super) fn prefixed(self, words: &str) -> Self {
        Self { cause: format!("{words}{}", self.cause), ..self }
    }

    /// The error of work that had this allowance, which is late if that has run out of time.
    pub(super) fn within(self, allowance: Allowance) -> Self {
        Self { is_late: allowance.is_late(), ..self }
    }

    /// Whether the puzzle's time ran out while it was read. Nothing need be wrong with its text.
    pub fn is_late(&self) -> bool {
        self.is_late
    }

    /// The line of the fault, counting from one.
    pub fn line(&self) -> usize {
        self.place.line
    }

    /// The column of the fault, counting characters from one.
    pub fn column(&self) -> usize {
        self.place.column
    }

    /// What is wrong, without the place.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The message as compilers write it: the source's name, the line, the column and the cause.
    pub fn in_source(&self, name: &str) -> String {
        let hint = self.hint().map_or(String::new(), |hint| format!("\nhint: {hint}"));
        format!("{name}:{}:{}: {}{hint}", self.line(), self.column(), self.cause)
    }

    /// What might put it right.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.cause)?;
        self.hint().map_or(Ok(()), |hint| write!(f, " ({hint})"))
    }
}

pub(super) fn wrong_count(count: usize, text: &str, at: Place) -> ReadError {
    let hint = match count {
        70..81 if !text.starts_with('0') && text.chars().all(|c| c.is_ascii_digit()) => {
            "a 9x9 puzzle has 81 cells; a spreadsheet may have dropped leading zeros"
        }
        18 | 27 => {
            "if this is a row of grids that stand side by side, put them one below the other"
        }
        ..200 => "a 9x9 puzzle has 81 cells, a 6x6 has 36 and a 4x4 has 16",
        350..460 => "a Samurai has 369 cells, or 441 with its gaps",
        _ => "a 16x16 puzzle has 256 cells, a 25x25 has 625, and 9x9 pencilmarks take 729",
    };
    at.error(format!("{count} cells do not make a puzzle: {}", quote(text))).with_hint(hint)
}

pub(super) fn wrong_width(count: usize, size: usize, row: &str, at: Place) -> ReadError {
    at.error(format!("this row has {count} cells, not {size}: {}", quote(row)))
}

/// A full grid among things that were not understood is most likely the solution of one of them.
pub(super) fn only_a_solution(at: Place) -> ReadError {
    at.error(ONLY_A_SOLUTION)
        .with_hint("put the puzzle's cells on a line of their own, or in a field named puzzle")
}

pub(super) fn second_puzzle(at: Place) -> ReadError {
    at.error("a second puzzle stands beside the first")
        .with_hint("put each puzzle on a line of its own")
}

pub(super) fn not_a_puzzle(text: &str, at: Place) -> ReadError {
    at.error(format!("{} is not a puzzle", quote(text)))
}
