//! Formats and links that are recognised only to be refused by name.

use crate::text::read::{FEWEST_CELLS, Place, ReadError, is_square};

/// What it is, and what to do about it.
#[derive(PartialEq)]
pub struct Foreign(&'static str, &'static str);

const RETYPE: &str = "if it is a Sudoku, write its cells as plain rows, with a dot for each blank";
pub const ASK_FOR_LINK: &str = "ask the setter for a long link to f-puzzles or SudokuPad, or type the rules in a [constraints] section";

static LATEX: Foreign = Foreign("a LaTeX table", RETYPE);
static TATHAM: Foreign =
    Foreign("a game ID of Simon Tatham's Solo or another of his puzzles", RETYPE);
pub static HTML: Foreign = Foreign("an HTML table or other markup with cells", RETYPE);

static SHORT_LINK: Foreign =
    Foreign("a shortened link", "open it in a browser, and copy the address that it leads to");
static PENPA: Foreign = Foreign("a Penpa+ link, with clues only as drawings", ASK_FOR_LINK);
static PUZZ_LINK: Foreign = Foreign("a puzz.link address", RETYPE);

static SITES: [(&str, &Foreign); 10] = [
    ("tinyurl.com/", &SHORT_LINK),
    ("/bit.ly/", &SHORT_LINK),
    ("/git.io/", &SHORT_LINK),
    ("/t.co/", &SHORT_LINK),
    ("/goo.gl/", &SHORT_LINK),
    ("/penpa-edit/", &PENPA),
    ("#m=solve&p=", &PENPA),
    ("puzz.link/", &PUZZ_LINK),
    ("pzv.jp/", &PUZZ_LINK),
    ("/p?sudoku/", &PUZZ_LINK),
];

impl Foreign {
    pub fn has_rows(&self) -> bool {
        *self == LATEX
    }

    pub fn refusal(&self, at: Place) -> ReadError {
        at.error(format!("this is {}, which is not read", self.0)).with_hint(self.1)
    }
}

pub fn on(line: &str) -> Option<&'static Foreign> {
    let line = line.trim();
    // A row of the smallest grid has four fields, and prose has longer ones.
    let is_cell = |field: &str| field.trim().len() <= 2 || field.contains('\\');
    if line.contains('&') && line.split('&').count() >= 4 && line.split('&').all(is_cell) {
        return Some(&LATEX);
    }

    let is_cells = |field: &str| {
        field.len() >= FEWEST_CELLS && field.chars().all(|c| c == '.' || c.is_ascii_digit())
    };
    // A link among other words may only say where the puzzle comes from.
    let is_link = line.contains('/')
        && !line.contains([' ', '\t'])
        && !line.split('/').next()?.contains([',', ';', '"'])
        && !line.split([',', ';']).any(is_cells);
    let site = is_link.then(|| SITES.iter().find(|(site, _)| line.contains(site))).flatten();
    site.map(|&(_, foreign)| foreign).or(is_game_id(line).then_some(&TATHAM))
}

/// Such as `3x3k:` and then small letters and underscores, or numbers with slashes between them.
fn is_game_id(line: &str) -> bool {
    let Some((parameters, description)) = line.split_once(':') else { return false };
    let is_cells = is_square(description.len()) && !parameters.contains(['x', 'j']);
    parameters.starts_with(|c: char| c.is_ascii_digit())
        && parameters.chars().all(|c| c.is_ascii_alphanumeric())
        && description.len() > 16
        && (description.contains('/')
            || (!is_cells && description.contains(|c: char| c.is_ascii_lowercase() && c != 'x')))
        && description.chars().all(|c| c.is_ascii_alphanumeric() || "_,/".contains(c))
        && description.split(',').all(|part| part.len() != 81 || part.contains(char::is_alphabetic))
}
