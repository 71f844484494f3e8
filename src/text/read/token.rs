//! The text of one cell, and the vocabulary that cells are written in.

use std::fmt;

use super::Variant;
use crate::{Shape, text::Symbols};

/// Enough for the pencilmarks of the largest grid.
pub(super) const MAX_CELLS: usize = Shape::MAX_SIZE.pow(3);
/// Shorter text is a number or a name, not a puzzle.
pub(super) const FEWEST_CELLS: usize = Shape::MIN_SIZE.pow(2);

/// A cell whose pencilmarks allow nothing.
pub(in crate::text) const NO_CANDIDATES: char = '!';
/// A place where the board has no cell.
pub(in crate::text) const GAP: char = '#';
const BLANK_WORDS: [&str; 8] = ["-1", "null", "none", "nil", "nan", "na", "n/a", "undefined"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn line(line: usize) -> Self {
        Self { line, column: 1 }
    }

    pub fn plus(self, columns: usize) -> Self {
        Self { column: self.column + columns, ..self }
    }

    /// Where each line of a text that starts here starts.
    pub fn line_starts(self) -> impl Iterator<Item = Self> {
        std::iter::once(self).chain((self.line + 1..).map(Self::line))
    }

    /// Where the text that starts here ends.
    pub fn after(self, text: &str) -> Self {
        text.chars()
            .fold(self, |at, c| if c == '\n' { Self::line(at.line + 1) } else { at.plus(1) })
    }

    /// Where `part`, a slice of `text`, starts, given that `text` starts here.
    pub fn of(self, part: &str, text: &str) -> Self {
        self.plus(before(part, text).chars().count())
    }
}

/// What comes before `part`, a slice of `text`.
pub(super) fn before<'a>(part: &str, text: &'a str) -> &'a str {
    &text[..part.as_ptr().addr() - text.as_ptr().addr()]
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Text {
    /// An empty field, or a space that stands for a blank.
    Empty,
    Char(char),
    Word(Box<str>),
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub text: Text,
    pub at: Place,
}

/// A blank in any alphabet. `0` and `x` are blanks only where they are not symbols.
pub(super) fn is_blank_mark(c: char) -> bool {
    matches!(c, '.' | '_' | '*' | '-' | '?')
}

pub(super) fn may_be_blank(c: char) -> bool {
    is_blank_mark(c) || matches!(c, '0' | 'x' | 'X')
}

/// Whether `c` could be a cell in a grid of this size, before its alphabet is known.
pub(super) fn may_be_cell(c: char, size: usize, options: &Variant) -> bool {
    let is_in_reach = |value: u32| (value as usize) < 10 + size.max(16);
    let is_listed = |symbols: &Symbols| {
        symbols.list().is_some_and(|list| symbols.digit(c, list.len()).is_some())
    };
    c.is_ascii_digit()
        || may_be_blank(c)
        || (size > 9 && c.to_digit(36).is_some_and(is_in_reach))
        || options.symbols.as_ref().is_some_and(is_listed)
}

/// Spreadsheets and NumPy write whole numbers as `5.`, `5.00` or `5.000e+00`.
pub(super) fn whole_float(word: &str) -> Option<i16> {
    let (whole, rest) = word.split_once('.').filter(|(whole, _)| (1..=3).contains(&whole.len()))?;
    if rest.bytes().all(|byte| byte == b'0') {
        return whole.parse().ok();
    }
    let has_exponent = rest.contains(['e', 'E']) && rest.contains(['+', '-']);
    let number = word.parse::<f64>().ok().filter(|_| has_exponent)?;
    (number.fract() == 0.0 && number.abs() <= Shape::MAX_SIZE as f64).then_some(number as i16)
}

pub(super) fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

pub(super) fn cube_root(count: usize) -> usize {
    (count as f64).cbrt().round() as usize
}

/// Whether a line has a place for each digit of each cell, with the digits in their places.
///
/// The length alone does not tell: 64 cells are also an 8x8 grid, and 729 a 27x27 one.
pub(super) fn is_pencilmark_line(cells: &[Token]) -> bool {
    let size = cube_root(cells.len());
    if size < Shape::MIN_SIZE || size.pow(3) != cells.len() {
        return false;
    }
    // Whatever the alphabet, each place holds one symbol throughout, which in a grid would clash.
    let mut usual: Vec<Option<&Text>> = vec![None; size];
    let marks = cells.iter().enumerate().filter(|(_, token)| !token.may_be_blank());
    let (mut agreeing, mut total) = (0, 0);
    for (index, token) in marks {
        agreeing += usize::from(*usual[index % size].get_or_insert(&token.text) == &token.text);
        total += 1;
    }
    4 * agreeing >= 3 * total && (total >= size * size || !is_square(cells.len()))
}

impl Token {
    pub fn new(word: &str, at: Place) -> Self {
        let number = whole_float(word).map(|number| number.to_string());
        let word = number.as_deref().unwrap_or(word);
        let mut chars = word.chars();
        let text = match (chars.next(), chars.next()) {
            (None, _) => Text::Empty,
            (Some(only), None) => Text::Char(only),
            _ => Text::Word(word.into()),
        };
        Self { text, at }
    }

    /// A token for each character, with a space as a blank.
    pub fn each_char(text: &str, at: Place) -> impl Iterator<Item = Self> {
        text.chars().enumerate().map(move |(offset, c)| Self {
            text: if c == ' ' { Text::Empty } else { Text::Char(c) },
            at: at.plus(offset),
        })
    }

    /// A token for each word between commas.
    pub fn each_field(text: &str, at: Place) -> impl Iterator<Item = Self> {
        text.split(',').map(move |word| Self::new(word.trim(), at))
    }

    pub fn is_empty(&self) -> bool {
        self.text == Text::Empty
    }

    pub fn is_gap(&self) -> bool {
        self.text == Text::Char(GAP)
    }

    pub fn is_word(&self) -> bool {
        matches!(self.text, Text::Word(_))
    }

    /// Whether this is a blank, taking `0` and `x` as blanks.
    pub fn may_be_blank(&self) -> bool {
        match &self.text {
            Text::Empty => true,
            Text::Char(c) => may_be_blank(*c),
            Text::Word(word) => {
                let mark = word.as_bytes()[0];
                let is_doubled = word.len() <= 3 && word.bytes().all(|byte| byte == mark);
                (is_doubled && (is_blank_mark(mark.into()) || mark == b'0'))
                    || BLANK_WORDS.iter().any(|blank| blank.eq_ignore_ascii_case(word))
            }
        }
    }

    /// The value in the usual alphabet or as a number, for telling layouts apart.
    pub fn rough_value(&self) -> Option<usize> {
        match &self.text {
            _ if self.may_be_blank() => None,
            Text::Char(c) => c.to_digit(36).map(|value| value as usize),
            Text::Word(word) => word.parse().ok(),
            Text::Empty => None,
        }
    }

    /// Whether this could be one cell in a row of `size`: a symbol, a blank, a number or candidates.
    pub fn may_be_cell(&self, size: usize, options: &Variant) -> bool {
        match &self.text {
            Text::Empty => true,
            Text::Char(c) => *c == NO_CANDIDATES || may_be_cell(*c, size, options),
            // In a short row, `...` is three cells.
            Text::Word(word) if word.chars().all(is_blank_mark) => size > 9 && self.may_be_blank(),
            Text::Word(word) => {
                let is_short = word.len() <= if size < 100 { 2 } else { 3 };
                let is_number =
                    is_short && word.parse::<usize>().is_ok_and(|number| number <= size);
                let is_blank = self.may_be_blank() && !word.starts_with('0');
                is_number || is_blank || are_candidates(word, size, options)
            }
        }
    }
}

/// Candidates are listed in ascending order, which a group of neighbouring cells seldom is.
fn are_candidates(word: &str, size: usize, options: &Variant) -> bool {
    if word.contains('/') {
        return size > 9 && word.split('/').all(|number| number.parse::<u8>().is_ok());
    }
    let is_symbol = |c: char| match size {
        ..=9 => c.to_digit(10).is_some_and(|value| (1..=size).contains(&(value as usize))),
        _ => c.is_alphanumeric() && may_be_cell(c, size, options),
    };
    if let Some(symbols) = options.symbols.as_ref().filter(|symbols| symbols.list().is_some()) {
        let digits = word.chars().map(|c| symbols.digit(c, size));
        return digits.is_sorted_by(|a, b| a.is_some() && a < b);
    }
    word.chars().all(is_symbol)
        && word.chars().is_sorted_by(|a, b| a < b)
        && (size <= 35 || word.contains(char::is_alphabetic))
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.text {
            Text::Empty => Ok(()),
            Text::Char(c) => c.fmt(f),
            Text::Word(word) => word.fmt(f),
        }
    }
}
