//! JSON objects: those of f-puzzles, SudokuMaker and SudokuPad, and any other as a record.

use std::{collections::BTreeSet, iter};

use serde_json::{Number, Value};

use crate::text::import::{payload::sized, sudoku_maker, sudoku_pad};
use crate::text::read::object::{self, Member};
use crate::text::read::record::{Items, PUZZLES, ReadNested, Record};
use crate::text::read::{Columns, Draft, Field, Item, Place, ReadOptions, Variant};
use crate::text::read::{columns_of, in_record, quote};

/// Beside rows of objects under `cells`, any of these shows SudokuPad's format.
const SUDOKUPAD_KEYS: [&str; 8] =
    ["regions", "cellSize", "cages", "lines", "arrows", "overlays", "underlays", "metadata"];

/// The puzzles in an object that starts at `at`, and its columns if it is a record.
pub fn read(text: &str, at: Place, options: &ReadOptions, nested: ReadNested) -> (Items, Columns) {
    let only = |item| (Box::new(iter::once(item)) as Items, Columns::default());
    let members = match object::members(text, at) {
        Ok(members) => members,
        Err(error) => return only(Err(error)),
    };
    let has = |wanted: &str, start: &str| {
        let starts = |text: &str| {
            text.chars().filter(|c| !c.is_whitespace()).take(start.len()).eq(start.chars())
        };
        let mut named = members.iter().filter(|member| member.key == wanted);
        named.any(|member| starts(if member.is_string { "\"" } else { &member.text }))
    };
    // A record may have a version of its own beside a puzzle that is text.
    let is_maker =
        sudoku_maker::is_format(|key| has(key, if key == "formatVersion" { "" } else { "{" }));
    if is_maker || has("grid", "[[{") {
        return only(of_setter(&members, text, is_maker, at, &options.known));
    }
    if has("cells", "[[{") && SUDOKUPAD_KEYS.iter().any(|key| has(key, "")) {
        let json = sized(text).and_then(sudoku_pad::parse);
        return only(Draft::of_sudoku_pad(json, at, &options.known));
    }
    let fields = members.iter().map(|member| Field::new(&*member.key, &*member.text, member.at));
    with_columns(Record::of(fields, options, nested).search(at), &members)
}

/// An object with one puzzle is that puzzle's record. Of several, each keeps any record of its own.
fn with_columns(items: Items, members: &[Member]) -> (Items, Columns) {
    let mut items = items.fuse();
    let first_two = Vec::from_iter(items.by_ref().take(2));
    let lists_records = |member: &Member| {
        member.text.starts_with('[') && PUZZLES.split(' ').any(|name| name == member.key)
    };
    let has_own_id = |item| columns_of(item).id().is_some() && members.iter().any(lists_records);
    let is_list = first_two.len() > 1 || first_two.iter().any(has_own_id);
    let is_kept = |member: &&Member| !is_list || !member.text.starts_with(['[', '{']);
    let kept = members.iter().filter(is_kept);
    let id = kept.clone().find(|member| member.key.eq_ignore_ascii_case("id"));
    let cells = kept.map(|member| (member.key.to_string(), member.text.to_string()));
    let columns = Columns::of_object(cells.collect(), id.and_then(as_written));
    let outer = columns.clone();
    let items = first_two.into_iter().chain(items).map(move |item| match columns_of(&item) {
        inner if is_list && inner.are_of_object() => item,
        inner => {
            let columns = outer.around(inner);
            in_record(item, columns)
        }
    });
    (Box::new(items), columns)
}

/// A number that JSON would round or respell comes back as a string.
fn as_written(Member { text, is_string, .. }: &Member) -> Option<Value> {
    match text.parse::<Number>() {
        Ok(number) if !is_string && number.to_string() == *text => Some(number.into()),
        _ => (*is_string || !text.is_empty()).then(|| Value::from(&**text)),
    }
}

fn of_setter(members: &[Member], text: &str, is_maker: bool, at: Place, known: &Variant) -> Item {
    let mut keys = BTreeSet::new();
    let json = match members.iter().find(|member| !keys.insert(&member.key)) {
        Some(twin) => Err(format!("the key {} stands twice", quote(&twin.key))),
        None if let Err(cause) = sized(text) => Err(cause),
        None => Ok(object::value(text, at)?),
    };
    Draft::of_setters_json(json, is_maker, at, known)
        .map(|draft| Draft { is_one_line: !text.contains('\n'), ..draft })
}
