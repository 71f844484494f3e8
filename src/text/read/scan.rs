//! Splits a line of JSON or source code into brackets, strings and words.

use std::borrow::Cow;

use super::token::Place;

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
#[derive(Clone, Copy, Default)]
pub(super) struct Scanner {
    pub offset: usize,
    pub at: Place,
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

/// A quoted string's text, with any escapes that JSON knows undone.
pub(super) fn unescaped(quoted: &str) -> Cow<'_, str> {
    let parsed = quoted
        .contains('\\')
        .then(|| serde_json::from_str::<String>(&format!("\"{quoted}\"")).ok());
    parsed.flatten().map_or(quoted.into(), Cow::Owned)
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
            Piece::Quoted(text) if (depth > 0 && text.len() > 3) || text.starts_with('{') => {
                return true;
            }
            _ => {}
        }
    }
    depth > 0
}

pub(super) fn leaves_a_bracket_open(line: &str) -> bool {
    let count = |is_wanted: fn(&Piece) -> bool| pieces(line).filter(is_wanted).count();
    count(|piece| matches!(piece, Piece::Open(_))) > count(|piece| *piece == Piece::Close)
}

/// An object from Python or JavaScript, spelled as JSON with the same line breaks.
pub(super) fn as_json(source: &str) -> String {
    let all: Vec<(usize, Piece)> = (0..)
        .zip(source.lines())
        .flat_map(|(index, line)| pieces(line).map(move |piece| (index, piece)))
        .filter(|(_, piece)| *piece != Piece::Comma)
        .collect();
    let (mut json, mut closers, mut lines) = (String::new(), Vec::new(), 0);
    for (index, &(line, piece)) in all.iter().enumerate() {
        let next = all.get(index + 1).map(|&(_, next)| next);
        let string = |text: &str| serde_json::Value::from(unescaped(text)).to_string();
        let text = match piece {
            Piece::Close => {
                json.extend(closers.pop());
                continue;
            }
            Piece::Open(bracket) => {
                let is_object = bracket == '{' && matches!(next, Some(Piece::Key(_)));
                closers.push(if is_object { '}' } else { ']' });
                if is_object { "{" } else { "[" }.to_owned()
            }
            Piece::Key(name) if closers.last() == Some(&'}') => string(name) + ":",
            // The name of a call, as in `array(`, or of an argument.
            Piece::Word(_) if matches!(next, Some(Piece::Open('('))) => continue,
            Piece::Key(_) | Piece::Comma => continue,
            Piece::Word("None" | "null") => "null".to_owned(),
            Piece::Word(word @ ("True" | "False" | "true" | "false")) => word.to_lowercase(),
            Piece::Word(word) if word.parse::<serde_json::Number>().is_ok() => word.to_owned(),
            Piece::Word(text) | Piece::Quoted(text) => string(text),
        };
        json.extend((!json.is_empty() && !json.ends_with(['{', '[', ':'])).then_some(','));
        json.extend(std::iter::repeat_n('\n', line - std::mem::replace(&mut lines, line)));
        json += &text;
    }
    json
}
