//! Objects and values in JSON, or as Python and JavaScript write them: with any quotes or none, with
//! comments, tuples and calls such as `array(…)`, and with no care for commas.

use std::borrow::Cow;

use serde_json::{Map, Number, Value};

use super::scan::{MAX_DEPTH, Piece, Scanner, unescaped};
use super::{Place, ReadError};

pub(super) struct Member<'a> {
    pub key: Cow<'a, str>,
    /// Its value as it is written, except that a string has lost its quotes.
    pub text: Cow<'a, str>,
    pub is_string: bool,
    pub at: Place,
}

/// The members of the object that `text` is, repeated keys included.
///
/// Lists and objects inside it stay text, so that a long list of puzzles takes no more memory.
pub(super) fn members(text: &str, at: Place) -> Result<Vec<Member<'_>>, ReadError> {
    let (mut parser, mut members) = (Parser { text, scanner: Scanner::starting(at) }, Vec::new());
    parser.next()?;
    while let Some(key) = parser.key()? {
        let (piece, at) = parser.next()?;
        let text = match piece {
            Piece::Open(_) => parser.bracketed()?,
            Piece::Quoted(raw) => unescaped(raw),
            Piece::Word(word) => match literal(word) {
                Value::Null => "".into(),
                Value::Bool(flag) => flag.to_string().into(),
                _ => word.into(),
            },
            _ => return Err(malformed(at, "a value is missing")),
        };
        members.push(Member { key, text, is_string: matches!(piece, Piece::Quoted(_)), at });
    }
    Ok(members)
}

/// The value that all of `text` is.
pub(super) fn value(text: &str, at: Place) -> Result<Value, ReadError> {
    let mut parser = Parser { text, scanner: Scanner::starting(at) };
    let first = parser.next()?;
    let value = parser.value(first, 0)?;
    parser.next().map_or(Ok(value), |(_, at)| Err(malformed(at, "text follows its end")))
}

fn malformed(at: Place, cause: &str) -> ReadError {
    at.error(format!("the JSON is malformed: {cause}"))
}

fn literal(word: &str) -> Value {
    match word {
        "null" | "None" => Value::Null,
        "true" | "True" => true.into(),
        "false" | "False" => false.into(),
        _ => word.parse::<Number>().map_or_else(|_| word.into(), Value::from),
    }
}

#[derive(Clone, Copy)]
struct Parser<'a> {
    text: &'a str,
    scanner: Scanner,
}

impl<'a> Parser<'a> {
    /// The next piece that is neither a comma nor the name of a call.
    fn next(&mut self) -> Result<(Piece<'a>, Place), ReadError> {
        loop {
            let next = self.scanner.next(self.text);
            match next.ok_or_else(|| malformed(self.scanner.at, "it is cut short"))? {
                (Piece::Comma, _) => {}
                (Piece::Word(_), _) if self.text[self.scanner.offset..].starts_with('(') => {}
                found => return Ok(found),
            }
        }
    }

    /// The next key of an object, or `None` at its end.
    fn key(&mut self) -> Result<Option<Cow<'a, str>>, ReadError> {
        match self.next()? {
            (Piece::Key(name), _) => Ok(Some(unescaped(name))),
            (Piece::Close, _) => Ok(None),
            (_, at) => Err(malformed(at, "a key or its colon is missing")),
        }
    }

    /// Whether the bracket that has just opened starts an object. In Java and C, braces hold lists.
    fn is_in_object(mut self) -> bool {
        self.text[..self.scanner.offset].ends_with('{')
            && matches!(self.next(), Ok((Piece::Key(_) | Piece::Close, _)))
    }

    /// The text from the bracket that has just opened to its match. A list gets square brackets.
    fn bracketed(&mut self) -> Result<Cow<'a, str>, ReadError> {
        let (start, is_object, mut depth) = (self.scanner.offset - 1, self.is_in_object(), 1);
        while depth > 0 {
            match self.next()?.0 {
                Piece::Open(_) => depth += 1,
                Piece::Close => depth -= 1,
                _ => {}
            }
        }
        Ok(match &self.text[start..self.scanner.offset] {
            text if is_object || text.starts_with('[') => text.into(),
            text => format!("[{}]", &text[1..text.len() - 1]).into(),
        })
    }

    fn value(&mut self, (first, at): (Piece, Place), depth: usize) -> Result<Value, ReadError> {
        match first {
            Piece::Quoted(raw) => Ok(unescaped(raw).into()),
            Piece::Word(word) => Ok(literal(word)),
            Piece::Open(_) if depth > MAX_DEPTH => Err(malformed(at, "it is nested too deeply")),
            Piece::Open(_) if self.is_in_object() => {
                let mut object = Map::new();
                while let Some(key) = self.key()? {
                    let first = self.next()?;
                    object.insert(key.into_owned(), self.value(first, depth + 1)?);
                }
                Ok(object.into())
            }
            Piece::Open(_) => {
                let mut list = Vec::new();
                loop {
                    match self.next()? {
                        (Piece::Close, _) => return Ok(list.into()),
                        // The name of a call's argument.
                        (Piece::Key(_), _) => {}
                        first => list.push(self.value(first, depth + 1)?),
                    }
                }
            }
            _ => Err(malformed(at, "a value is missing")),
        }
    }
}
