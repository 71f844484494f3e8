//! Layouts that are recognised only to be refused by name.

use crate::text::read::{ReadError, token::Place};

#[derive(PartialEq)]
pub struct Foreign(&'static str);

static LATEX: Foreign = Foreign("a LaTeX table");
static SOLO: Foreign = Foreign("a game ID of Simon Tatham's Solo");
pub static HTML: Foreign = Foreign("an HTML table");

impl Foreign {
    pub fn has_rows(&self) -> bool {
        *self == LATEX
    }

    pub fn refusal(&self, at: Place) -> ReadError {
        at.error(format!("this is {}, which is not read", self.0))
            .with_hint("write its cells as plain rows, with a dot for each blank")
    }
}

pub fn on(line: &str) -> Option<&'static Foreign> {
    // A row of the smallest grid has four fields, and prose has longer ones.
    let is_cell = |field: &str| field.trim().len() <= 2 || field.contains('\\');
    if line.contains('&') && line.split('&').count() >= 4 && line.split('&').all(is_cell) {
        return Some(&LATEX);
    }
    // Such as `3x3k:` and then small letters and underscores.
    let (parameters, description) = line.trim().split_once(':')?;
    let is_solo = parameters.starts_with(|c: char| c.is_ascii_digit())
        && parameters.contains(['x', 'j'])
        && parameters.chars().all(|c| c.is_ascii_alphanumeric())
        && description.len() > 16
        && description.contains(|c: char| c.is_ascii_lowercase() && c != 'x')
        && description
            .chars()
            .all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "_,".contains(c));
    is_solo.then_some(&SOLO)
}
