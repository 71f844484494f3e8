//! Why text could not be read as a puzzle.

use std::fmt;

use super::token::Place;

const LONGEST_QUOTE: usize = 90;
const LONGEST_CAUSE: usize = 400;

/// A damaged puzzle, or input that is not puzzles at all.
///
/// Text quoted from the input is shortened and has its control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    place: Place,
    cause: String,
    hint: Option<&'static str>,
}

impl ReadError {
    pub(super) fn new(place: Place, cause: impl fmt::Display) -> Self {
        Self { place, cause: shorten(&cause.to_string(), LONGEST_CAUSE), hint: None }
    }

    pub(super) fn with_hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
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

    /// What might put it right.
    pub fn hint(&self) -> Option<&str> {
        self.hint
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line(), self.column(), self.cause)?;
        self.hint.map_or(Ok(()), |hint| write!(f, " ({hint})"))
    }
}

/// Input text, made safe and short enough for a message.
pub(super) fn quote(text: &str) -> String {
    format!("{:?}", shorten(text, LONGEST_QUOTE))
}

fn shorten(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
