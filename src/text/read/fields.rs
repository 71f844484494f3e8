//! The named fields that stand beside a puzzle's cells. Each is read, refused, or named in a note.

use std::borrow::Cow;

use serde_json::Value;

use super::{Item, Mention, Place, ReadError, Variant, Words};
use super::{mentions, object, plain::respelled, quote};
use crate::puzzle::constraint::{Allowance, Cells, Kind};
use crate::{About, puzzle::Plan, text::drawn::Artwork};

/// Labels and our own answers, which cannot be rules. Only the second sort may be lists or objects.
const LABELS: &str = "id name difficulty rating date status source line column error note count \
                      exact level score depth minimal seed complete";
const ANSWERS: &str = "fillings wrong steps techniques stats conflict suspects fixes remove candidates add \
                       redundant redundant_constraints";

pub(super) struct Field<'a> {
    pub name: Cow<'a, str>,
    /// A string's own text, or any other value as it is written.
    pub text: Cow<'a, str>,
    pub at: Place,
}

impl<'a> Field<'a> {
    pub fn new(name: impl Into<Cow<'a, str>>, text: impl Into<Cow<'a, str>>, at: Place) -> Self {
        Self { name: name.into(), text: text.into(), at }
    }

    /// Where its name stands among some names with spaces between them.
    pub fn rank(&self, names: &str) -> Option<usize> {
        names.split(' ').position(|name| name.eq_ignore_ascii_case(&self.name))
    }

    pub fn is(&self, names: &str) -> bool {
        self.rank(names).is_some()
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.text.trim(), "" | "[]" | "{}")
    }

    pub fn is_bracketed(&self) -> bool {
        self.text.trim_start().starts_with(['[', '{'])
    }

    /// What its text says as JSON or Python, or else that text.
    fn value(&self) -> Value {
        let scalar = || serde_json::from_str(&self.text).ok();
        self.structure().or_else(scalar).unwrap_or_else(|| Value::from(&*self.text))
    }

    /// The list or the object that it holds.
    fn structure(&self) -> Option<Value> {
        self.is_bracketed().then(|| object::value(&self.text, self.at).ok())?
    }

    pub fn is_harmless(&self) -> bool {
        self.is(ANSWERS) || (self.is(LABELS) && !self.is_bracketed())
    }
}

/// What some fields say about their puzzles.
#[derive(Default)]
pub(super) struct Stated {
    pub variant: Variant,
    pub about: About,
    pub fault: Option<ReadError>,
    pub mentions: Vec<Mention>,
    /// The fields that are neither read nor rules.
    columns: Vec<String>,
    /// The field that each constraint comes from.
    places: Vec<Place>,
}

impl Stated {
    pub fn within(allowance: Allowance) -> Self {
        let variant = Variant { allowance: allowance.started(), ..Variant::default() };
        Self { variant, ..Self::default() }
    }

    /// Reads a field, and says whether its name is a known one.
    pub fn take(&mut self, field: &Field) -> bool {
        let name = field.name.to_lowercase();
        // A data set's `x` or `ratio` is a number or a grid, and names no cell.
        let may_name_cells = || name.len() > 1 && field.text.parse::<f64>().is_err();
        let is_switch = |kind: &Kind| kind.form.1 == Cells::None || may_name_cells();
        let outcome = match Kind::called(&name) {
            _ if field.is_harmless() => return false,
            // A field of this name more often holds the cells.
            _ if name == "board" && !Plan::is_meant_by(&field.text) => return false,
            // One fault is enough, and the rest may be long to read.
            _ if self.fault.is_some() && name == "constraints" => return true,
            _ if Variant::FIELDS.contains(&&*name) => self.rule(&name, field),
            _ if Artwork::FIELDS.contains(&&*name) => return self.artwork(&name, field),
            Some(kind) if is_switch(kind) => self.switch(kind, field),
            _ if name == "ignored"
                && let Some(keys) = field.structure() =>
            {
                return self.about.set(&name, &keys.to_string());
            }
            _ => return self.about.set(&name, &field.text),
        };
        if let Err(cause) = outcome {
            self.fault.get_or_insert(field.at.error(cause).within(self.variant.allowance));
        }
        self.places.resize(self.variant.constraints.len(), field.at);
        true
    }

    /// A list of lines, or text with line breaks. A number or a flag is a data set's own column.
    fn artwork(&mut self, name: &str, field: &Field) -> bool {
        let (text, is_list) = match field.value() {
            Value::Array(lines)
                if let Some(text) =
                    lines.iter().map(|line| Some(format!("{}\n", line.as_str()?))).collect() =>
            {
                (text, true)
            }
            Value::String(_) => (field.text.to_string(), false),
            _ => return false,
        };
        if let Err((line, cause)) = self.about.artwork.set(name, text.lines()) {
            // Every line of ours has a space in it.
            if !is_list && !text.trim().contains(' ') {
                return false;
            }
            let at =
                if is_list || line == 0 { field.at } else { Place::line(field.at.line + line) };
            self.fault.get_or_insert(at.error(cause));
        }
        true
    }

    /// Keeps account of a field that nothing reads.
    pub fn pass_over(&mut self, field: &Field) {
        if field.is_empty() || field.is_harmless() {
            return;
        }
        let mentions = mentions::in_field(&field.name, &field.name, &field.value());
        if mentions.is_empty() {
            self.columns.push(field.name.to_string());
        }
        self.mentions.extend(mentions);
    }

    pub fn apply(&self, item: Item) -> Item {
        let mut draft = self.fault.clone().map_or(item, Err)?.with(self.variant.clone());
        draft.extras.about.merge(&self.about);
        draft.extras.mentions.extend_from_slice(&self.mentions);
        draft.extras.unread_columns.extend_from_slice(&self.columns);
        let constraints = self.variant.constraints.iter().cloned();
        draft.extras.places.extend(constraints.zip(self.places.clone()));
        Ok(draft)
    }

    fn rule(&mut self, name: &str, field: &Field) -> Result<(), String> {
        // A sentence in brackets is no list of words.
        let is_sentence =
            name == "rules" && !field.text.contains(['"', '\'']) && mentions::is_prose(&field.text);
        let value =
            field.structure().filter(|_| !is_sentence).unwrap_or_else(|| Value::from(&*field.text));
        match flattened(&value, if name == "constraints" { ";" } else { "," }) {
            Some(text) if name == "rules" && Words::of(&text).are_classic() => Ok(()),
            Some(text) if name == "rules" && mentions::is_prose(&text) => {
                self.about.add_prose(flattened(&value, "\n").unwrap_or(text).trim());
                Ok(())
            }
            Some(text) if text.trim().is_empty() => Ok(()),
            Some(text) if name == "symbols" => self.variant.set(name, &text.replace(',', "")),
            Some(text) => self.variant.set(name, &respelled(&text)),
            None => Err(format!("{name:?} has to be a string or a list of strings")),
        }
    }

    /// A field that is named after a kind can only turn a rule for the whole grid on or off.
    fn switch(&mut self, kind: &Kind, field: &Field) -> Result<(), String> {
        match field.text.trim().to_lowercase().trim_end_matches(".0") {
            "" | "[]" | "{}" | "0" | "false" | "no" | "none" => Ok(()),
            "1" | "true" | "yes" if kind.form.1 == Cells::None => {
                self.variant.set("constraints", kind.name)
            }
            _ => Err(format!(
                "the field {} states a rule in a way that is not read: write it as a line that starts with {}, in a field named constraints",
                quote(&field.name),
                kind.name
            )),
        }
    }
}

/// A list as the text that its field would have: a list of lists has a line for each.
fn flattened(value: &Value, separator: &str) -> Option<String> {
    match value {
        Value::Null => Some(String::new()),
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Array(items) => {
            let texts: Option<Vec<_>> = items.iter().map(|item| flattened(item, " ")).collect();
            let are_rows = items.iter().all(|item| {
                item.is_array() || item.as_str().is_some_and(|row| row.len() == items.len())
            });
            Some(texts?.join(if are_rows && separator != " " { "\n" } else { separator }))
        }
        _ => None,
    }
}
