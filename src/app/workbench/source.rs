//! The puzzle that a question of the page is about, and the cells and digits that it names.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::{Cell, Digit, DigitSet, Drawing, Entry, Question, ReadError, Reader, Report, Shape};

/// The record that says why a question of the page gets no answer.
pub(super) type Refusal = Value;
pub(super) type Reply = Result<Value, Refusal>;

/// Digits, counted from 1, by the name of their cell.
pub(super) type Marks = BTreeMap<String, Vec<usize>>;

pub(super) fn refusal(cause: impl ToString) -> Refusal {
    Report::default().failing(cause).json().into()
}

/// The puzzle that a reader has come to, or why there is none.
pub(super) fn entry_of(read: Option<Result<Entry, ReadError>>) -> Result<Entry, Refusal> {
    let entry = read.ok_or_else(|| refusal("there is no such puzzle"))?;
    entry.map_err(|error| Report::unreadable(error).in_source("<input>").json().into())
}

pub(super) fn entry_asked(question: &Question) -> Result<Entry, Refusal> {
    entry_of(Reader::new(question.input.as_deref().unwrap_or_default().as_bytes()).next())
}

/// The grid alone, since the page tells the rules beside it.
pub(super) fn board(drawing: Drawing) -> String {
    Drawing::picture(&[drawing], "", None)
}

pub(super) fn marks_in(marks: &Marks, shape: Shape) -> Result<Vec<(Cell, DigitSet)>, Refusal> {
    let read = |(name, values): (&String, &Vec<usize>)| {
        let cell = name.parse().ok().filter(|&cell| shape.contains(cell));
        let digit = |&value| Digit::new(value).filter(|_| value <= shape.digit_count());
        let digits: Option<DigitSet> = values.iter().map(digit).collect();
        cell.zip(digits).ok_or_else(|| refusal(format!("{name} cannot hold {values:?}")))
    };
    marks.iter().map(read).collect()
}

pub(super) fn as_marks(cells: impl Iterator<Item = (Cell, DigitSet)>) -> Value {
    let values = |digits: DigitSet| Value::from_iter(digits.iter().map(Digit::value));
    cells.map(|(cell, digits)| (cell.to_string(), values(digits))).collect()
}
