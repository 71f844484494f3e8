//! Numbers and lists in the JSON of other programs.

use serde_json::Value;

use crate::text::drawn::Paint;

/// A value from the input, short enough for a message.
pub(super) fn shown(value: &Value) -> String {
    value.to_string().chars().take(40).collect()
}

pub(super) fn list(value: &Value) -> Result<&[Value], String> {
    match value {
        Value::Null => Ok(&[]),
        Value::Array(items) => Ok(items),
        _ => Err(format!("{} is not a list", shown(value))),
    }
}

/// A whole number, which may be written as text, or nothing.
pub(super) fn number(value: &Value) -> Result<Option<usize>, String> {
    let number = match value {
        Value::Null => return Ok(None),
        Value::String(text) if text.trim().is_empty() => return Ok(None),
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_f64().filter(|n| n.fract() == 0.0 && *n >= 0.0).map(|n| n as usize),
    };
    number.map(Some).ok_or_else(|| format!("{} is not a whole number", shown(value)))
}

/// A value that is true or false, or else missing.
pub(super) fn flag(value: &Value) -> Result<Option<bool>, String> {
    match value {
        Value::Null | Value::Bool(_) => Ok(value.as_bool()),
        _ => Err(format!("{} is neither true nor false", shown(value))),
    }
}

/// Any number, which may be written as text.
pub(super) fn length(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().trim_end_matches("px").parse().ok())
}

/// A colour that is misspelt is grey, so that its drawing is not lost.
pub(super) fn paint(value: &Value) -> Option<Paint> {
    let text = value.as_str().filter(|text| !["", "none"].contains(&text.trim()))?;
    Paint::parse(text).or(Some(Paint::GREY))
}

/// The colour of a line or an outline, which is black if it is missing.
pub(super) fn stroke(value: &Value) -> Option<Paint> {
    if value.is_null() { Some(Paint::BLACK) } else { paint(value) }
}

/// Text that is drawn, which is empty if it is missing.
pub(super) fn label(value: &Value) -> String {
    if value.is_null() { String::new() } else { text(value) }
}

/// A string's own text, or any other value as JSON.
pub(super) fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
