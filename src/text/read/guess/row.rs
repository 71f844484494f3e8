//! Splits a line into cells, however they are separated.

use std::collections::BTreeSet;

use crate::Shape;
use crate::text::read::{Draft, MAX_CELLS, Place, Text, Token, Variant, is_square};

/// Characters that decorate cells and are never cells themselves.
const DECORATION: [char; 12] = [' ', '\t', '|', '"', '\'', '`', '[', ']', '{', '}', '(', ')'];
const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// How much of a puzzle some cells are. Sixteen cells can be a 4x4 puzzle or a row of a 16x16.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    Row,
    Whole,
    Either,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub cells: Vec<Token>,
    /// The other way to read the line, one character to a cell, where that is another way.
    pub chars: Option<Vec<Token>>,
    /// Whether a delimiter marks off each cell, so that an empty field is a blank.
    pub is_delimited: bool,
    /// How many of the cells are nothing that a cell can be.
    pub strays: usize,
    pub extent: Extent,
}

impl Row {
    /// The cells of a line, or `None` if it reads as words.
    pub fn split(line: &str, at: Place, options: &Variant) -> Option<Self> {
        let part = long_list(line).unwrap_or(line);
        let at = at.of(part, line);
        let fields = delimited(part, at);
        let is_delimited = fields.is_some();
        let words = fields.unwrap_or_else(|| words(part, at));
        let chars = || chars(part, at);

        let is_short_of_row = words.len() < Shape::MIN_SIZE;
        let is_grouped = !is_short_of_row && are_groups(&words, options);
        let mut row = if is_short_of_row || is_grouped {
            Self::of(chars(), false, options)
        } else {
            let may_be_chars =
                !words.iter().any(|word| word.is_empty() || word.text == Text::Word("-1".into()));
            let chars = Some(chars())
                .filter(|chars| may_be_chars && chars.len() != words.len() && words.len() <= 35);
            Self { chars, ..Self::of(words, is_delimited, options) }
        };
        let written = row.cells.iter().filter(|cell| !cell.is_empty()).count();
        // A sparse spreadsheet row has few cells to outweigh one mistyped character.
        let is_word = |cell: &Token| cell.is_word() && !cell.may_be_blank();
        let is_word_blank = |cell: &Token| cell.is_word() && cell.may_be_blank();
        let is_one_slip = row.is_delimited && row.strays == 1 && !row.cells.iter().any(is_word);
        let is_prose = (3 * row.strays > written && !is_one_slip)
            || (has_word(part, options)
                && (row.strays > 0 || row.cells.len() > 9)
                && !row.cells.iter().any(is_word_blank));
        if row.stroke().is_some() && row.cells.len() != 81 {
            row.extent = Extent::Row;
        }
        (!is_prose).then_some(row)
    }

    pub fn of(cells: Vec<Token>, is_delimited: bool, options: &Variant) -> Self {
        let strays = cells.iter().filter(|cell| !cell.may_be_cell(cells.len(), options)).count();
        Self { extent: extent(&cells, options), cells, chars: None, is_delimited, strays }
    }

    /// The cells as a whole puzzle.
    pub fn into_draft(mut self, at: Place) -> Draft {
        if self.cells.last().is_some_and(Token::is_empty) && is_square(self.cells.len() - 1) {
            self.cells.pop();
        }
        Draft { prefers_numbers: self.is_delimited, ..Draft::one_line(self.cells, at) }
    }

    pub fn stroke(&self) -> Option<&Text> {
        stroke(&self.cells)
    }

    /// Whether this is a stroke, and the grid's other rows write their blanks with its mark or have none.
    pub fn is_empty_among(&self, rows: &[&Self]) -> bool {
        let Some(mark) = self.stroke() else { return false };
        let cells = rows.iter().filter(|row| row.stroke().is_none()).flat_map(|row| &row.cells);
        let mut blanks = cells.filter(|cell| cell.may_be_blank());
        blanks.clone().next().is_none() || blanks.any(|cell| cell.text == *mark)
    }

    /// Whether it has a blank that can be seen.
    pub fn writes_blanks(&self) -> bool {
        self.cells.iter().any(|cell| !cell.is_empty() && cell.may_be_blank())
    }

    /// Whether this is plainly a row of candidate lists or of numbers.
    pub fn is_list_of_words(&self) -> bool {
        let long_words = self.cells.iter().filter(|cell| cell.is_word()).count();
        self.strays == 0 && self.cells.len() >= 9 && 3 * long_words >= self.cells.len()
    }

    /// Whether this counts off columns, as `1 2 3` or `A B C` above a grid does.
    pub fn is_ruler(&self) -> bool {
        counts_up(self.cells.iter().filter(|cell| !cell.is_empty()))
    }
}

/// The one mark that fills a line such as `---------`, which may be a rule or an empty row.
pub fn stroke(cells: &[Token]) -> Option<&Text> {
    let first = &cells.first()?.text;
    let is_stroke = match first {
        Text::Empty => true,
        Text::Char(c) => matches!(c, '-' | '_' | '*'),
        Text::Word(word) => word.chars().all(|c| matches!(c, '-' | '_')),
    };
    (is_stroke && cells.iter().all(|cell| cell.text == *first)).then_some(first)
}

/// Whether the tokens run 0, 1, 2 or 1, 2, 3 or A, B, C.
pub fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let value = |own: &Token| if own.text == Text::Char('0') { Some(0) } else { own.rough_value() };
    let values: Vec<Option<usize>> = tokens.map(value).collect();
    let Some(&Some(first @ (0 | 1 | 10))) = values.first() else { return false };
    values.len() >= Shape::MIN_SIZE
        && values.iter().zip(first..).all(|(&value, expected)| value == Some(expected))
}

fn is_separator(c: char) -> bool {
    DECORATION.contains(&c) || DELIMITERS.contains(&c)
}

/// A capital and two small letters, which no alphabet that is guessed has together.
fn has_word(line: &str, options: &Variant) -> bool {
    let is_small = |byte: u8| byte.is_ascii_lowercase() && byte != b'x';
    let is_word = |run: &[u8]| run[0].is_ascii_uppercase() && is_small(run[1]) && is_small(run[2]);
    options.symbols.is_none() && line.as_bytes().windows(3).any(is_word)
}

/// A puzzle in comma-separated numbers that stands among other fields.
fn long_list(line: &str) -> Option<&str> {
    line.split([' ', '\t']).find(|word| word.len() > 160 && word.matches(',').count() >= 99)
}

/// Pairs each piece between separators with its place, in one pass over the line.
fn pieces(
    line: &str,
    is_separator: impl Fn(char) -> bool,
    mut at: Place,
) -> impl Iterator<Item = (&str, Place)> {
    line.split(is_separator).map(move |piece| {
        let start = at;
        at = at.plus(piece.chars().count() + 1);
        (piece, start)
    })
}

/// A cell for each character.
pub fn chars(line: &str, at: Place) -> Vec<Token> {
    let is_cell = |token: &Token| matches!(token.text, Text::Char(c) if !is_separator(c));
    Token::each_char(line, at).filter(is_cell).take(MAX_CELLS + 1).collect()
}

pub fn delimited(line: &str, at: Place) -> Option<Vec<Token>> {
    DELIMITERS.iter().find_map(|&delimiter| fields(line, delimiter, at))
}

pub fn words(line: &str, at: Place) -> Vec<Token> {
    let words = pieces(line, is_separator, at).filter(|(word, _)| !word.is_empty());
    words.take(MAX_CELLS + 1).map(|(word, at)| Token::new(word, at)).collect()
}

/// The fields between delimiters, if there are enough for a row and none holds two words.
fn fields(line: &str, delimiter: char, at: Place) -> Option<Vec<Token>> {
    let framed = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let inner = framed.filter(|_| delimiter == '|').unwrap_or(line);
    // Where cells are padded, `||` is a heavy bar and not an empty cell.
    let has_heavy_bars = delimiter == '|' && inner.contains(' ');
    let mut cells = Vec::new();
    for (field, at) in pieces(inner, |c| c == delimiter, at.of(inner, line)).take(MAX_CELLS + 1) {
        let word = field.trim_matches(is_separator);
        if word.contains(is_separator) {
            return None;
        }
        if !(has_heavy_bars && field.is_empty()) {
            cells.push(Token::new(word, if word.is_empty() { at } else { at.of(word, field) }));
        }
    }
    (cells.len() >= Shape::MIN_SIZE).then_some(cells)
}

/// Whether the words are runs of cells, as in `53. .7. ...`, and not a cell each.
fn are_groups(words: &[Token], options: &Variant) -> bool {
    let cells = words.iter().filter(|word| word.may_be_cell(words.len(), options)).count();
    let length = |word: &Token| if let Text::Word(text) = &word.text { text.len() } else { 1 };
    let are_alike =
        length(&words[0]) > 1 && words.iter().all(|word| length(word) == length(&words[0]));
    let is_mostly_runs = 2 * cells < words.len() || (words.len() < 9 && cells + 1 < words.len());
    let tolerated = if words.len() > 9 { words.len() / 8 } else { 0 };
    (are_alike && cells + tolerated < words.len())
        || (is_mostly_runs && !words.iter().any(Token::is_empty))
}

/// A row repeats no digit, and a whole puzzle has none above its size.
fn extent(cells: &[Token], options: &Variant) -> Extent {
    let count = cells.len();
    match options.size() {
        Some(size) if count >= size * size / 2 && count > size + 1 => return Extent::Whole,
        Some(_) => return Extent::Row,
        None if count > Shape::MAX_SIZE + 1 => return Extent::Whole,
        None if count < 15 => return Extent::Row,
        None => {}
    }
    let size = (count + 1).isqrt();
    let (low, high): (Vec<usize>, Vec<usize>) =
        cells.iter().filter_map(Token::rough_value).partition(|&value| value <= size);
    let repeats = low.len() - low.iter().collect::<BTreeSet<_>>().len();
    if repeats > high.len() {
        Extent::Whole
    } else if high.is_empty() && size * size == count && Shape::new(size).is_ok() {
        Extent::Either
    } else {
        Extent::Row
    }
}
