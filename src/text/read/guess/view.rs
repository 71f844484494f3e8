//! Which of a row's fields are its cells.

use super::row::{Row, counts_up};
use crate::text::read::Token;

/// One way to take every row of a grid. A grid is read only if one way fits all of its rows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum View {
    AsSplit,
    /// Without empty fields: they are margins, spacers or a trailing delimiter.
    Written,
    /// A character to a cell.
    Chars,
    /// Without a leading row number or letter.
    Labelled,
}

impl View {
    pub fn cells(self, row: &Row) -> Vec<&Token> {
        let all = &row.cells[..];
        let written = all.iter().filter(|cell| !cell.is_empty());
        match self {
            Self::Written if row.stroke().is_none() => written.collect(),
            Self::Chars => row.chars.as_deref().unwrap_or(all).iter().collect(),
            Self::Labelled => all[1..].iter().collect(),
            _ => all.iter().collect(),
        }
    }

    /// What can only be told from the whole grid.
    pub fn suits(self, rows: &[&Row]) -> bool {
        let is_used = |column: fn(&[Token]) -> Option<&Token>| {
            rows.iter().any(|row| column(&row.cells).is_some_and(|cell| !cell.is_empty()))
        };
        let writes_blanks = || rows.iter().any(|row| row.writes_blanks());
        match self {
            // Where blanks are written out, an empty column at the edge is a margin.
            Self::AsSplit | Self::Chars if rows.len() != 9 && writes_blanks() => {
                is_used(<[Token]>::first) && is_used(<[Token]>::last)
            }
            Self::Labelled => counts_up(rows.iter().map(|row| &row.cells[0])),
            _ => true,
        }
    }
}

/// The views to try, the likeliest first.
pub(super) fn views(top: &Row) -> [View; 4] {
    if top.writes_blanks() {
        return [View::Written, View::AsSplit, View::Chars, View::Labelled];
    }
    [View::AsSplit, View::Written, View::Chars, View::Labelled]
}
