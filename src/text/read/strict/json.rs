//! JSON objects: those of f-puzzles and SudokuMaker, and any other as a record.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::foreign;
use crate::text::{
    import::payload::MAX_UNPACKED,
    import::sudoku_maker,
    read::{
        ReadOptions,
        draft::{Draft, Item},
        error::quote,
        fields::Field,
        record::{Items, Nested, Record},
        scan,
        token::Place,
    },
};

/// An object's keys and values as they stand in its text, repeated keys included.
type Members<'a> = Vec<(String, &'a RawValue)>;

struct Collector;

impl<'de> Visitor<'de> for Collector {
    type Value = Members<'de>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

/// The puzzles in an object that starts at `at`. One from Python or JavaScript is made JSON first.
pub fn read(text: &str, at: Place, options: &ReadOptions, nested: Nested) -> Items {
    let read = |text: &str| {
        let members = serde_json::Deserializer::from_str(text).deserialize_map(Collector)?;
        serde_json::Result::Ok(object(members, text, at, options, nested))
    };
    read(text).or_else(|error| read(&scan::as_json(text)).or(Err(error))).unwrap_or_else(|error| {
        let place = match error.line() {
            ..=1 => at.plus(error.column()),
            line => Place { line: at.line + line - 1, column: error.column() },
        };
        let message = error.to_string();
        let cause = message.split(" at line").next().unwrap_or_default();
        Box::new([Err(place.error(format!("the JSON is malformed: {cause}")))].into_iter())
    })
}

fn object(members: Members, text: &str, at: Place, options: &ReadOptions, nested: Nested) -> Items {
    let is_grid_of_objects =
        |raw: &RawValue| raw.get().chars().filter(|c| !c.is_whitespace()).take(3).eq("[[{".chars());
    // A record may have a version of its own beside a puzzle that is text.
    let has_object = |wanted: &str| {
        members.iter().any(|(key, raw)| {
            key == wanted && (key == "formatVersion" || raw.get().starts_with('{'))
        })
    };
    let is_maker = sudoku_maker::is_format(has_object);
    if is_maker || members.iter().any(|(key, raw)| key == "grid" && is_grid_of_objects(raw)) {
        return Box::new([from_setters_json(&members, text, is_maker, at, options)].into_iter());
    }
    let has = |wanted: &str| members.iter().any(|(key, _)| key == wanted);
    if members.iter().any(|(key, raw)| key == "cells" && is_grid_of_objects(raw))
        && (has("regions") || has("cellSize"))
    {
        return Box::new([Err(foreign::SUDOKUPAD.refusal(at))].into_iter());
    }
    let (mut read_up_to, mut place) = (0, at);
    let fields = members.into_iter().map(|(key, raw)| {
        let start = raw.get().as_ptr().addr() - text.as_ptr().addr();
        place = place.after(&text[std::mem::replace(&mut read_up_to, start)..start]);
        match serde_json::from_str::<Option<String>>(raw.get()) {
            Ok(string) => Field::new(key, string.unwrap_or_default(), place.plus(1)),
            Err(_) => Field::new(key, raw.get(), place),
        }
    });
    Record::of(fields, options, nested).search(at)
}

fn from_setters_json(
    members: &Members,
    text: &str,
    is_maker: bool,
    at: Place,
    options: &ReadOptions,
) -> Item {
    let mut keys: Vec<&String> = members.iter().map(|(key, _)| key).collect();
    keys.sort();
    let json = match keys.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(twins) => Err(format!("the key {} stands twice", quote(twins[0]))),
        None if text.len() > MAX_UNPACKED * 4 => Err("it is longer than 4 MiB".to_owned()),
        None => serde_json::from_str(text).map_err(|error| error.to_string()),
    };
    Draft::of_setters_json(json, is_maker, at, &options.known)
        .map(|draft| Draft { is_one_line: !text.contains('\n'), ..draft })
}
