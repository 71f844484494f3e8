//! JSON objects: ours, f-puzzles', and any other that has a puzzle under some key.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::{Value, value::RawValue};

use super::rule_words::{is_rule_key, is_rule_name, names_a_cell};
use crate::{
    About,
    text::{
        fpuzzles,
        read::{
            ReadError,
            draft::{Draft, Item, Written},
            error::quote,
            scan,
            token::Place,
            value,
        },
        variant::Variant,
    },
};

/// Text under these keys is a puzzle, however damaged.
const PUZZLES: [&str; 3] = ["puzzle", "quiz", "quizzes"];
/// What is under keys that start like these is never a puzzle or a rule. Most are our own answers.
const REMARKS: [&str; 22] = [
    "sol",
    "answer",
    "candidates",
    "error",
    "source",
    "fixes",
    "note",
    "conflict",
    "suspects",
    "remove",
    "redundant",
    "steps",
    "techniques",
    "wrong",
    "stats",
    "comment",
    "description",
    "hint",
    "add",
    "minimal",
    "exact",
    "complete",
];
/// These may hold anything but a rule.
const METADATA: [&str; 12] = [
    "id",
    "name",
    "tags",
    "difficulty",
    "rating",
    "level",
    "symmetry",
    "date",
    "meta",
    "metadata",
    "unique",
    "valid",
];

/// Reads the puzzles in the text of a list or an object.
pub(in crate::text::read) type Nested<'a> = &'a dyn Fn(&str, Place, &Variant) -> Vec<Item>;

/// An object's fields as they stand in its text, repeated keys included.
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

/// The puzzles in an object that starts at `at`. One from Python or JavaScript is made JSON first.
pub(in crate::text::read) fn read(
    text: &str,
    at: Place,
    options: &Variant,
    nested: Nested,
) -> Vec<Item> {
    let error = match serde_json::from_str(text) {
        Ok(fields) => return object(fields, text, at, options, nested),
        Err(error) => error,
    };
    let json = scan::as_json(text);
    serde_json::from_str(&json)
        .map(|fields| object(fields, &json, at, options, nested))
        .unwrap_or_else(|_| {
            let place = if error.line() > 1 {
                Place { line: at.line + error.line() - 1, column: error.column() }
            } else {
                at.plus(error.column())
            };
            let message = error.to_string();
            vec![Err(ReadError::new(
                place,
                format!(
                    "the JSON is malformed: {}",
                    message.split(" at line").next().unwrap_or_default()
                ),
            ))]
        })
}

fn object(
    Fields(fields): Fields,
    text: &str,
    at: Place,
    options: &Variant,
    nested: Nested,
) -> Vec<Item> {
    let is_grid_of_objects =
        |raw: &RawValue| raw.get().chars().filter(|c| !c.is_whitespace()).take(3).eq("[[{".chars());
    if fields.iter().any(|(key, raw)| key == "grid" && is_grid_of_objects(raw)) {
        let mut keys: Vec<&String> = fields.iter().map(|(key, _)| key).collect();
        keys.sort();
        let json = match keys.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(twins) => Err(format!("the key {} stands twice", quote(twins[0]))),
            None if text.len() > fpuzzles::MAX_UNPACKED * 4 => {
                Err("it is longer than 4 MiB".to_owned())
            }
            None => serde_json::from_str(text).map_err(|error| error.to_string()),
        };
        let item = Draft::of_fpuzzles(json.and_then(|json| fpuzzles::read(&json)), at);
        return vec![item.map(|draft| Draft { is_one_line: !text.contains('\n'), ..draft })];
    }
    let (mut reading, mut others) = (Reading::default(), Vec::new());
    let (mut read_up_to, mut place) = (0, at);
    for (key, raw) in fields {
        let start = raw.get().as_ptr().addr() - text.as_ptr().addr();
        place = place.after(&text[std::mem::replace(&mut read_up_to, start)..start]);
        let key = key.to_lowercase();
        if Variant::FIELDS.contains(&key.as_str()) {
            reading.rule(&key, raw, place);
        } else {
            others.push((key, raw, place));
        }
    }
    let known = reading.variant.known_with(options);
    others
        .into_iter()
        .for_each(|(key, raw, place)| reading.other(&key, raw, place, &known, nested));
    reading.finish(at)
}

#[derive(Default)]
struct Reading {
    variant: Variant,
    about: About,
    puzzles: Vec<Item>,
    entries: Option<Written>,
    solution: Option<Written>,
    /// What spoils every puzzle of the object.
    fault: Option<ReadError>,
    /// A value that should have been the puzzle, unless it is only the number or name of another.
    damaged: Option<ReadError>,
}

impl Reading {
    fn rule(&mut self, key: &str, raw: &RawValue, at: Place) {
        let value = serde_json::from_str(raw.get()).unwrap_or(Value::Object(Default::default()));
        let outcome = match flattened(&value, if key == "constraints" { ";" } else { "," }) {
            Some(text) if text.is_empty() => Ok(()),
            Some(text) if key == "symbols" => self.variant.set(key, &text.replace(',', "")),
            Some(text) => self.variant.set(key, &text),
            None => Err(format!("{key:?} has to be a string or a list of strings")),
        };
        self.fault = self.fault.take().or(outcome.err().map(|cause| ReadError::new(at, cause)));
    }

    fn other(&mut self, key: &str, raw: &RawValue, at: Place, options: &Variant, nested: Nested) {
        let string: Option<String> = serde_json::from_str(raw.get()).ok();
        let (text, at) = string.as_ref().map_or((raw.get(), at), |text| (text, at.plus(1)));
        let puzzles = || match text.trim_start().chars().next() {
            Some('[' | '{') => nested(text, at, options),
            _ => value::possible(text, at, options).into_iter().collect(),
        };
        let written = || puzzles().into_iter().next().map(Written::from);
        match key {
            _ if string.is_some() && self.about.set(key, text) => {}
            "entries" if let Some(entries) = written().filter(|_| string.is_some()) => {
                self.entries = Some(entries)
            }
            "solution" | "solutions" | "answer" => self.solution = written(),
            "ignored" => serde_json::from_str::<Vec<String>>(text)
                .iter()
                .flatten()
                .for_each(|key| self.about.ignore(key)),
            _ if REMARKS.iter().any(|start| key.starts_with(start))
                && !is_rule_key(key.trim_start_matches("redundant_constraints")) => {}
            _ if PUZZLES.contains(&key)
                && string.is_some()
                && text.len() >= 16
                && !text.contains([' ', '[', '{']) =>
            {
                self.puzzles.push(value::certain(text, at, options))
            }
            _ => match puzzles() {
                found if found.iter().any(Result::is_ok) => self.puzzles.extend(found),
                _ if !PUZZLES.contains(&key) && self.may_be_rule(key, raw, at) => {}
                found if found.is_empty() && PUZZLES.contains(&key) => {
                    self.damaged =
                        Some(ReadError::new(at, format!("{} is not a puzzle", quote(text))))
                }
                found => self.puzzles.extend(found),
            },
        }
    }

    /// Whether a value that holds no puzzle is plainly a rule. One that might be is noted.
    fn may_be_rule(&mut self, key: &str, raw: &RawValue, at: Place) -> bool {
        let value = serde_json::from_str(raw.get()).unwrap_or_default();
        if is_rule(key, &value) {
            let error = ReadError::new(
                at,
                format!(
                    "the key {} seems to state a rule, and is not one that is read",
                    quote(key)
                ),
            );
            self.fault.get_or_insert(error.with_hint(
                "state rules under rules, regions, cages or constraints, or remove the key",
            ));
            return true;
        }
        let is_switch_or_list =
            value == true || value.as_array().is_some_and(|items| !items.is_empty());
        if is_switch_or_list && !METADATA.contains(&key) {
            self.about.ignore(key);
        }
        false
    }

    fn finish(mut self, at: Place) -> Vec<Item> {
        if self.puzzles.is_empty() {
            let has_rules = self.variant != Variant::default();
            let alone = has_rules.then(|| {
                ReadError::new(at, "these rules have no puzzle to go with")
                    .with_hint("put the cells under the key puzzle, in the same object")
            });
            return self.damaged.or(alone).map(Err).into_iter().collect();
        }
        if let [Ok(only)] = &mut self.puzzles[..] {
            let extras = &mut only.extras;
            (extras.entries, extras.solution) =
                (self.entries.or(extras.entries.take()), self.solution.or(extras.solution.take()));
        }
        let complete = |item: Item| {
            let mut draft = self.fault.clone().map_or(item, Err)?.with(self.variant.clone());
            let about = &mut draft.extras.about;
            if about.texts().next().is_none() {
                self.about.texts().for_each(|(key, text)| _ = about.set(key, text));
            }
            self.about.ignored.iter().for_each(|key| about.ignore(key));
            Ok(draft)
        };
        self.puzzles.into_iter().map(complete).collect()
    }
}

/// A list as the text that its field would have: a list of lists has a line for each.
fn flattened(value: &Value, separator: &str) -> Option<String> {
    match value {
        Value::Null => Some(String::new()),
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Array(items) => {
            let texts: Option<Vec<String>> =
                items.iter().map(|item| flattened(item, " ")).collect();
            let are_rows = items.iter().all(|item| {
                item.is_array() || item.as_str().is_some_and(|row| row.len() == items.len())
            });
            Some(texts?.join(if are_rows && separator != " " { "\n" } else { separator }))
        }
        _ => None,
    }
}

fn is_rule(key: &str, value: &Value) -> bool {
    let is_named = || is_rule_key(key);
    match value {
        _ if ["name", "tags", "symmetry"].contains(&key) => false,
        Value::Bool(is_on) => *is_on && is_named(),
        Value::String(text) => {
            !text.is_empty()
                && ((is_named() && key != "ruleset")
                    || is_rule_name(text)
                    || (names_a_cell(text) && !text.contains(' ')))
        }
        Value::Array(items) => items.iter().any(|item| is_named() || is_rule(key, item)),
        Value::Object(fields) => {
            fields.iter().any(|(inner, value)| is_named() || is_rule(inner, value))
        }
        Value::Null | Value::Number(_) => false,
    }
}
