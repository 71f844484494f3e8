//! A puzzle as the page holds it, after any edits.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    pictures::board,
    source::{Marks, Refusal, Reply, as_marks, entry_of, marks_in, refusal},
};
use crate::{
    Constraint, DigitSet, Entry, Format, Puzzle, PuzzleError, Reader, Regions, Report, Shape,
    Symbols,
    puzzle::{ConstraintId, constraint::Cells},
    text::drawn::{Family, RULES_TEXT},
    words::names,
};

/// The page offers no more of a file's puzzles than this.
const MOST_PUZZLES: usize = 10_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Request {
    input: String,
    /// A file in base64, in place of `input`, so that the reader can tell its encoding.
    file: Option<String>,
    index: usize,
    /// The rest are edits. These cells get new clues, and no digits make a blank.
    give: Marks,
    /// The lines of all the rules and constraints.
    constraints: Option<Vec<String>>,
    /// A number for each cell, or none for boxes.
    regions: Option<Vec<usize>>,
    title: Option<String>,
    author: Option<String>,
    ruleset: Option<String>,
    as_read: Option<bool>,
    /// What a family of drawings means, as a line of `[meanings]`.
    meaning: Option<String>,
}

pub(super) fn view(request: Request) -> Reply {
    let bytes = match &request.file {
        Some(file) => BASE64_STANDARD.decode(file).map_err(refusal)?,
        None => request.input.clone().into_bytes(),
    };
    let mut reader = Reader::new(&bytes[..]).fuse();
    let (earlier, chosen) = (reader.by_ref().take(request.index).count(), reader.next());
    let so_far = MOST_PUZZLES.min(earlier + usize::from(chosen.is_some()));
    let puzzles = so_far + reader.take(MOST_PUZZLES - so_far).count();
    let entry = entry_of(chosen).and_then(|entry| edited(entry, &request));
    // A damaged puzzle does not hide the others of its file.
    let mut view = entry.map_or_else(|refusal| refusal, |entry| described(&entry));
    view["puzzles"] = puzzles.into();
    Ok(view)
}

fn edited(mut entry: Entry, request: &Request) -> Result<Entry, Refusal> {
    let old = entry.original();
    // The alphabet has to follow when `from-zero` comes or goes.
    let usual = Symbols::usual(old.shape().digit_count());
    if Symbols::implied_by(&old).unwrap_or(usual) == entry.symbols {
        entry.symbols = Symbols::default();
    }
    entry.puzzle = rebuilt(&old, request).map_err(refusal)?;
    for (cell, digits) in marks_in(&request.give, old.shape())? {
        let digits = if digits.is_empty() { old.shape().all_digits() } else { digits };
        entry.puzzle.restrict(cell, digits);
    }
    let Request { title, author, ruleset, .. } = request;
    for (key, text) in [("title", title), ("author", author), ("ruleset", ruleset)] {
        if let Some(text) = text {
            entry.about.set(key, text);
        }
    }
    entry.about.as_read = request.as_read.unwrap_or(entry.about.as_read);
    // The address shows every field to the player, so the solution stays only as evidence.
    let is_needless = entry.about.ruleset.is_none() && entry.about.ignored.is_empty();
    entry.about.solution.take_if(|grid| is_needless || entry.puzzle.newly_rules_out(grid, &old));
    if request.constraints.is_some() {
        entry.about.artwork.follow(&entry.puzzle);
    }
    // A meaning is only an attempt at the setter's rule, so it never displaces their solution.
    if let Some(line) = &request.meaning {
        entry.about.artwork.say(line.parse().map_err(refusal)?, &mut entry.puzzle);
    }
    entry.about.settle(&mut entry.puzzle).map_err(refusal)?;
    Ok(entry)
}

fn rebuilt(old: &Puzzle, request: &Request) -> Result<Puzzle, PuzzleError> {
    let mut puzzle = Puzzle::empty(old.shape());
    match (request.regions.as_deref(), old.regions()) {
        (Some([]), _) | (None, None) => {}
        (Some(labels), _) => puzzle.set_regions(Regions::from_labels(labels)?)?,
        (None, Some(regions)) => puzzle.set_regions(regions.clone())?,
    }
    let mut constraints: Vec<Constraint> = match &request.constraints {
        Some(lines) => lines.iter().map(|line| line.parse()).collect::<Result<_, _>>()?,
        None => old.in_force().map(|(_, constraint)| constraint.clone()).collect(),
    };
    constraints.sort_by_key(|constraint| !constraint.is_declaration());
    for constraint in constraints {
        puzzle.add_constraint(constraint)?;
    }
    for cell in old.clues() {
        puzzle.restrict(cell, old.allowed(cell));
    }
    Ok(puzzle)
}

fn described(entry: &Entry) -> Value {
    let (puzzle, drawing) = (&entry.puzzle, entry.drawing());
    let shape = puzzle.shape();
    // A grid that is being set may have only low digits, and its size is not to be doubted.
    let is_large = shape.is_ordinary() && shape.size() > Shape::CLASSIC.size();
    let boxes = is_large.then(|| ("box", shape.to_string()));
    let fields = drawing.fields().into_iter().chain(boxes).chain(drawing.extras_as_text());
    let report = Report::puzzle(drawing.clone());
    let mut notes = [report.notes(), &entry.notes].concat();
    notes.extend(entry.about.fog_note());
    let saved = entry.entries.clone().transpose().unwrap_or_else(|error| {
        notes.push(crate::text::unreadable_entries(error));
        None
    });
    let saved = saved.unwrap_or_default();
    let families = entry.about.artwork.families(shape);
    let digits = saved.digits().map(|(cell, digit)| (cell, DigitSet::only(digit)));
    json!({
        "fields": Value::from_iter(fields),
        "text": report.write(Format::Grid),
        "svg": board(drawing.clone()),
        "symbols": names(shape.digits().map(|digit| drawing.symbols.spell(digit, shape))),
        "lowest": puzzle.domains.lowest,
        "rows": shape.rows(),
        "columns": shape.columns(),
        "cells": names(shape.cells()),
        "grids": Value::from_iter(shape.grids().map(|grid| names([grid.first, grid.last]))),
        "givens": as_marks(puzzle.clues().map(|cell| (cell, puzzle.allowed(cell)))),
        "regions": region_numbers(puzzle),
        "clues": Value::from_iter(puzzle.in_force().map(|(id, _)| clue(puzzle, id))),
        "families": Value::from_iter(families.iter().map(|own| family(entry, own)).chain(told_rules(entry))),
        "rules": drawing.all_rules(),
        "notes": notes,
        "hasUnreadRules": entry.about.has_unread_rules(),
        "saved": {"digits": as_marks(digits), "marks": as_marks(saved.pencilmarks())},
    })
}

/// For each cell, counting from one. The numbers of boxes skip the gaps, and these do not.
fn region_numbers(puzzle: &Puzzle) -> Value {
    let regions = Vec::from_iter(puzzle.shape().cells().map(|cell| puzzle.region_of(cell)));
    let numbers: BTreeMap<&usize, usize> = regions.iter().unique().zip(1..).collect();
    regions.iter().map(|region| numbers[region]).collect()
}

fn family(entry: &Entry, family: &Family) -> Value {
    let reading = entry.about.artwork.reading_of(family);

    json!({
        "name": family.name,
        "count": family.pieces.len(),
        "cells": names(family.pieces.iter().flat_map(|piece| piece.cells())),
        "meaning": reading.map_or("", |reading| &reading.meaning),
        "isOpen": reading.is_none_or(|reading| reading.is_open),
        "kinds": family.fitting(&entry.puzzle.board),
    })
}

/// Those that were taken from the rules text, in the form of one more family.
fn told_rules(entry: &Entry) -> Option<Value> {
    let told =
        entry.about.artwork.readings.iter().filter(|own| own.subject == RULES_TEXT).collect_vec();
    let meaning = told.iter().map(|own| &own.meaning).join("; ");
    let is_open = told.iter().any(|own| own.is_open);
    (!told.is_empty()).then(|| json!({"name": RULES_TEXT, "count": told.len(), "cells": [], "meaning": meaning, "isOpen": is_open, "kinds": []}))
}

fn clue(puzzle: &Puzzle, id: ConstraintId) -> Value {
    let constraint = puzzle.by_id(id);
    let quoted = constraint.script().map(|script| format!("\"{}\"", script.source));
    let is_drawable = constraint.kind.form.1 != Cells::Block && !constraint.has_hidden_cells();
    let lists: Vec<_> = constraint.groups().iter().map(names).collect();
    json!({
        "name": puzzle.name_of(id).to_string(),
        "kind": constraint.kind(),
        "words": constraint.as_killer_cage().unwrap_or_else(|| constraint.in_words()),
        "line": constraint.to_string(),
        "cells": names(constraint.places(puzzle.shape())),
        "numbers": quoted.unwrap_or_else(|| constraint.label()),
        "face": constraint.face().map(|face| face.clone().on(&[]).to_string()).unwrap_or_default(),
    "lists": is_drawable.then_some(lists),
    })
}
