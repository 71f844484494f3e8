//! Splits a line of JSON or source code into brackets, strings and words.

use crate::text::read::token::Place;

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

/// A position in a line. It borrows nothing, so it can be kept between puzzles.
#[derive(Clone, Copy)]
pub(super) struct Scanner {
    offset: usize,
    at: Place,
}

impl Scanner {
    pub fn starting(at: Place) -> Self {
        Self { offset: 0, at }
    }

    pub fn next<'a>(&mut self, line: &'a str) -> Option<(Piece<'a>, Place)> {
        let is_filler = |c: char| c.is_whitespace() || ":=;".contains(c);
        let rest = &line[self.offset..];
        self.advance(&rest[..rest.len() - rest.trim_start_matches(is_filler).len()]);
        let (rest, at) = (&line[self.offset..], self.at);
        let (piece, length) = match rest.chars().next()? {
            '#' => return None,
            '/' if rest.starts_with("//") => return None,
            open @ ('[' | '{' | '(') => (Piece::Open(open), 1),
            ']' | '}' | ')' => (Piece::Close, 1),
            ',' => (Piece::Comma, 1),
            mark @ ('"' | '\'') => {
                let text = quoted(&rest[1..], mark);
                (Piece::Quoted(text), rest.len().min(text.len() + 2))
            }
            _ => {
                let length = rest
                    .find(|c: char| is_filler(c) || "[]{}(),\"'".contains(c))
                    .unwrap_or(rest.len());
                (Piece::Word(&rest[..length]), length)
            }
        };
        self.advance(&rest[..length]);
        Some(match piece {
            Piece::Quoted(name) | Piece::Word(name)
                if rest[length..].trim_start().starts_with([':', '=']) =>
            {
                (Piece::Key(name), at)
            }
            Piece::Quoted(_) => (piece, at.plus(1)),
            _ => (piece, at),
        })
    }

    fn advance(&mut self, over: &str) {
        self.offset += over.len();
        self.at = self.at.plus(over.chars().count());
    }
}

/// The text up to the closing `mark`, or to the end of the line.
fn quoted(text: &str, mark: char) -> &str {
    let mut is_escaped = false;
    let end = text.find(|c| {
        let closes = c == mark && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        closes
    });
    &text[..end.unwrap_or(text.len())]
}
