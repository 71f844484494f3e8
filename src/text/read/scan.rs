//! Splits JSON or source code into brackets, strings and words.

use std::borrow::Cow;

use super::Place;

pub(super) const MAX_DEPTH: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Piece<'a> {
    Open(char),
    Close,
    Comma,
    /// A name before a `:` or an `=`.
    Key(&'a str),
    Quoted(&'a str),
    Word(&'a str),
}

/// A position in a text. It borrows nothing, so it can be kept between puzzles.
#[derive(Clone, Copy, Default)]
pub(super) struct Scanner {
    pub offset: usize,
    pub at: Place,
}

impl Scanner {
    pub fn starting(at: Place) -> Self {
        Self { offset: 0, at }
    }

    pub fn next<'a>(&mut self, text: &'a str) -> Option<(Piece<'a>, Place)> {
        let is_filler = |c: char| c.is_whitespace() || matches!(c, ':' | '=' | ';');
        let mut rest = text[self.offset..].trim_start_matches(is_filler);
        while rest.starts_with('#') || rest.starts_with("//") {
            rest = rest.trim_start_matches(|c| c != '\n').trim_start_matches(is_filler);
        }
        self.advance(&text[self.offset..text.len() - rest.len()]);
        let at = self.at;
        let (piece, length) = match rest.chars().next()? {
            open @ ('[' | '{' | '(') => (Piece::Open(open), 1),
            ']' | '}' | ')' => (Piece::Close, 1),
            ',' => (Piece::Comma, 1),
            mark @ ('"' | '\'') => {
                let inner = quoted(&rest[1..], mark);
                (Piece::Quoted(inner), rest.len().min(inner.len() + 2))
            }
            _ => {
                let ends_word = |c: char| is_filler(c) || "[]{}(),\"'".contains(c);
                let length = rest.find(ends_word).unwrap_or(rest.len());
                (Piece::Word(&rest[..length]), length)
            }
        };
        self.advance(&rest[..length]);
        let is_key = || rest[length..].trim_start().starts_with([':', '=']);
        Some(match piece {
            Piece::Quoted(name) | Piece::Word(name) if is_key() => (Piece::Key(name), at),
            Piece::Quoted(_) => (piece, at.plus(1)),
            _ => (piece, at),
        })
    }

    fn advance(&mut self, over: &str) {
        self.offset += over.len();
        self.at = self.at.after(over);
    }
}

/// The text up to the closing `mark`, or to the end of the line.
fn quoted(text: &str, mark: char) -> &str {
    let mut is_escaped = false;
    let end = text.find(|c| {
        let closes = (c == mark && !is_escaped) || c == '\n';
        is_escaped = c == '\\' && !is_escaped;
        closes
    });
    &text[..end.unwrap_or(text.len())]
}

/// A quoted string's text, with any escapes that JSON knows undone.
pub(super) fn unescaped(quoted: &str) -> Cow<'_, str> {
    let parsed = || serde_json::from_str(&format!("\"{quoted}\"")).ok();
    quoted.contains('\\').then(parsed).flatten().map_or(quoted.into(), Cow::Owned)
}

fn pieces(line: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut scanner = Scanner::starting(Place::default());
    std::iter::from_fn(move || Some(scanner.next(line)?.0))
}

/// Whether brackets on this line hold more than one flat row of cells.
pub(super) fn starts_on(line: &str) -> bool {
    let mut depth = 0_usize;
    for piece in pieces(line) {
        match piece {
            Piece::Open(_) if depth == 1 => return true,
            Piece::Open(_) => depth += 1,
            Piece::Close => depth = depth.saturating_sub(1),
            Piece::Key(_) => return true,
            Piece::Quoted(text) if depth > 0 && text.len() > 3 => return true,
            Piece::Quoted(text) if text.starts_with('{') => return true,
            _ => {}
        }
    }
    depth > 0
}

pub(super) fn leaves_a_bracket_open(line: &str) -> bool {
    let count = |is_wanted: fn(&Piece) -> bool| pieces(line).filter(is_wanted).count();
    count(|piece| matches!(piece, Piece::Open(_))) > count(|piece| *piece == Piece::Close)
}
