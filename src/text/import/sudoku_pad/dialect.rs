//! The shortened JSON that SudokuPad stores: short keys, few quotes, and nothing for an empty object.

use serde_json::{Map, Number, Value};

const MAX_DEPTH: usize = 32;
/// A number with more digits may be a solution, and would lose some of them.
const LONGEST_NUMBER: usize = 15;

const KEYS: [(&str, &str); 25] = [
    ("ce", "cells"),
    ("re", "regions"),
    ("ca", "cages"),
    ("l", "lines"),
    ("a", "arrows"),
    ("o", "overlays"),
    ("u", "underlays"),
    ("v", "value"),
    ("d2", "d"),
    ("ct", "center"),
    ("w", "width"),
    ("h", "height"),
    ("r", "rounded"),
    ("wp", "wayPoints"),
    ("th", "thickness"),
    ("hl", "headLength"),
    ("cs", "cellSize"),
    ("c", "color"),
    ("c1", "borderColor"),
    ("c2", "backgroundColor"),
    ("fs", "fontSize"),
    ("te", "text"),
    ("t", "title"),
    ("vd", "videos"),
    ("d", "duration"),
];

/// The object that the text is, as plain JSON or in the dialect.
pub(in crate::text) fn parse(text: &str) -> Result<Value, String> {
    let text = text.trim();
    if let Ok(plain @ Value::Object(_)) = serde_json::from_str(text) {
        return Ok(plain);
    }
    let mut parser = Parser { rest: text };
    let parsed = parser.value(0).and_then(|value| match value {
        Value::Object(_) if parser.rest.is_empty() => Ok(value),
        _ => Err("text follows its end".to_owned()),
    });
    let place = text[..text.len() - parser.rest.len()].chars().count() + 1;
    parsed.map_err(|cause| match parser.rest {
        "" => "it is cut short".to_owned(),
        _ => format!("{cause}, at character {place}"),
    })
}

struct Parser<'a> {
    rest: &'a str,
}

impl<'a> Parser<'a> {
    /// Passes over the sign, if it comes next.
    fn takes(&mut self, sign: char) -> bool {
        let rest = self.rest.trim_start().strip_prefix(sign);
        rest.inspect(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Result<Value, String> {
        if depth > MAX_DEPTH {
            Err(format!("it is nested more than {MAX_DEPTH} deep"))
        } else if self.takes('{') {
            self.object(depth + 1)
        } else if self.takes('[') {
            self.list(depth + 1)
        } else if let Some(text) = self.quoted()? {
            Ok(text.into())
        } else {
            bare(self.word()).ok_or_else(|| "a value is missing".to_owned())
        }
    }

    fn object(&mut self, depth: usize) -> Result<Value, String> {
        let mut object = Map::new();
        while !self.takes('}') {
            if !object.is_empty() && !self.takes(',') {
                return Err("a comma or a closing brace is missing".to_owned());
            }
            let key = self.quoted()?.unwrap_or_else(|| self.word().to_owned());
            if !self.takes(':') {
                return Err("a key or its colon is missing".to_owned());
            }
            let long = KEYS.iter().find(|(short, _)| *short == key).map_or(&*key, |(_, long)| long);
            if object.insert(long.to_owned(), self.value(depth)?).is_some() {
                return Err(format!("the key {long:.40} stands twice"));
            }
        }
        Ok(object.into())
    }

    /// Wherever an item is missing, there is an empty object.
    fn list(&mut self, depth: usize) -> Result<Value, String> {
        let mut items = Vec::new();
        loop {
            let is_missing = self.rest.trim_start().starts_with([',', ']']);
            items.push(if is_missing { Map::new().into() } else { self.value(depth)? });
            if self.takes(']') {
                return Ok(items.into());
            } else if !self.takes(',') {
                return Err("a comma or a closing bracket is missing".to_owned());
            }
        }
    }

    fn quoted(&mut self) -> Result<Option<String>, String> {
        let Some(mark) = ['\'', '"'].into_iter().find(|&mark| self.takes(mark)) else {
            return Ok(None);
        };
        let (mut json, mut chars) = (String::from('"'), self.rest.chars());
        loop {
            match chars.next() {
                Some(c) if c == mark => break,
                Some('\\') if chars.as_str().starts_with('\'') => json.extend(chars.next()),
                Some('\\') => json.extend(['\\'].into_iter().chain(chars.next())),
                Some('"') => json.push('\''),
                Some(c) => json.push(if c.is_control() { ' ' } else { c }),
                None => return Err("a quote is never closed".to_owned()),
            }
        }
        let text =
            serde_json::from_str(&(json + "\"")).map_err(|_| "a text has a broken escape")?;
        self.rest = chars.as_str();
        Ok(Some(text))
    }

    fn word(&mut self) -> &'a str {
        let end = self.rest.find([',', ':', '[', ']', '{', '}']).unwrap_or(self.rest.len());
        let word;
        (word, self.rest) = self.rest.split_at(end);
        word.trim()
    }
}

/// Six hex digits may be a colour or a number, so they stay text, which can be read as either.
fn bare(word: &str) -> Option<Value> {
    Some(match word {
        "" => return None,
        "t" | "true" => true.into(),
        "f" | "false" => false.into(),
        "null" => Value::Null,
        "#0" => "#000000".into(),
        "#F" => "#FFFFFF".into(),
        _ if word.chars().all(|c| c.is_ascii_hexdigit())
            && (word.len() == 6 || word.len() > LONGEST_NUMBER) =>
        {
            word.into()
        }
        _ => word.parse::<Number>().ok()?.into(),
    })
}
