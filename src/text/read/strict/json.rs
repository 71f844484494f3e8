//! JSON objects: those of f-puzzles, SudokuMaker and SudokuPad, and any other as a record.

use std::{collections::BTreeSet, iter};

use crate::text::import::{payload::sized, sudoku_maker, sudoku_pad};
use crate::text::read::object::{self, Member};
use crate::text::read::record::{Items, ReadNested, Record};
use crate::text::read::{Draft, Field, Item, Place, ReadOptions, Variant, quote};

/// Beside rows of objects under `cells`, any of these shows SudokuPad's format.
const SUDOKUPAD_KEYS: [&str; 8] =
    ["regions", "cellSize", "cages", "lines", "arrows", "overlays", "underlays", "metadata"];

/// The puzzles in an object that starts at `at`.
pub fn read(text: &str, at: Place, options: &ReadOptions, nested: ReadNested) -> Items {
    let members = match object::members(text, at) {
        Ok(members) => members,
        Err(error) => return Box::new(iter::once(Err(error))),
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
        return Box::new(iter::once(of_setter(&members, text, is_maker, at, &options.known)));
    }
    if has("cells", "[[{") && SUDOKUPAD_KEYS.iter().any(|key| has(key, "")) {
        let json = sized(text).and_then(sudoku_pad::parse);
        return Box::new(iter::once(Draft::of_sudoku_pad(json, at, &options.known)));
    }
    let fields = members.into_iter().map(|member| Field::new(member.key, member.text, member.at));
    Record::of(fields, options, nested).search(at)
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
