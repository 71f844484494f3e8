//! A puzzle as the page holds it.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    document::Document,
    source::{as_marks, board},
};
use crate::{
    Cell, Drawing, Entry, Grid, Puzzle, Report, Shape,
    hint::clue_name,
    puzzle::{ConstraintId, Layer, Primitive, constraint::Cells},
    text::drawn::{Family, RULES_TEXT},
    words::names,
};

/// With more clues, the page lists too few of them for namesakes to be worth telling apart.
const MOST_NAMED: usize = 300;
/// The page shows the clashes of no more primitives than this.
const MOST_PRIMITIVES: usize = 20_000;

pub(super) fn described(entry: &Entry, text: &Document) -> Value {
    // The text keeps a solution that a slip has broken, but nothing else is to use it.
    let is_broken = |grid: &mut Grid| entry.puzzle.breach_by(grid).is_some();
    let mut about = entry.about.clone();
    about.solution.take_if(|grid| !entry.about.has_unread_rules() && is_broken(grid));
    let (puzzle, drawing) = (&entry.puzzle, entry.drawing().about(&about));
    let shape = puzzle.shape();
    // A grid that is being set may have only low digits, and its size is not to be doubted.
    let is_large = shape.is_ordinary() && shape.size() > Shape::CLASSIC.size();
    let boxes = is_large.then(|| ("box", shape.to_string()));
    let fields = drawing.fields().into_iter().chain(boxes).chain(drawing.extras_as_text());
    let report = Report::puzzle(drawing.clone());
    let mut notes = [report.notes(), &entry.notes].concat();
    notes.extend(entry.about.fog_note());
    // The page draws the setter's pencilmarks itself, to keep them clear of the player's.
    let bare = &puzzle.without(&Vec::from_iter(puzzle.pencilmarked()));
    let families = entry.about.artwork.families(shape);

    json!({
        "fields": Value::from_iter(fields),
        "text": text.0,
        "svg": board(Drawing { puzzle: bare, ..drawing.clone() }),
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
        "distinct": Value::from_iter(distinct(entry).into_iter().map(names)),
        "hidden": Value::from_iter(puzzle.domains.hidden.iter().map(|(cell, &range)| (cell.to_string(), range))),
        "hasShading": shape.cells().all(|cell| puzzle.is_shade(cell.on(Layer::SHADE))),
        "hasUnknownRegions": puzzle.domains.has_unknown_regions(),
    })
}

/// The sets of cells that have to differ. A rule that the stored solution breaks may be misread.
fn distinct(Entry { puzzle, about, .. }: &Entry) -> Vec<Vec<Cell>> {
    let mut sets = Vec::from_iter(puzzle.board.houses().iter().map(|house| house.cells.clone()));
    let (board, mut count) = (puzzle.surroundings(), 0_usize);
    for (_, constraint) in puzzle.in_force().filter(|(_, own)| !own.has_hidden_cells()) {
        let mut has_room = |more| {
            count = count.saturating_add(more);
            count < MOST_PRIMITIVES
        };
        sets.extend(
            constraint
                .primitives_while(&board, &mut has_room)
                .iter()
                .filter_map(Primitive::distinct)
                .map(Vec::from),
        );
    }
    let stored = about.solution.as_ref().filter(|_| about.has_unread_rules());
    sets.retain(|cells| {
        stored.is_none_or(|grid| cells.iter().map(|&cell| grid[cell]).all_unique())
    });
    sets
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
        "words": if puzzle.constraints().len() > MOST_NAMED { constraint.in_words() } else { clue_name(puzzle, id) },
        "line": constraint.to_string(),
        "cells": names(constraint.places(puzzle.shape())),
        "numbers": quoted.unwrap_or_else(|| constraint.label()),
        "face": constraint.face().map(|face| face.clone().on(&[]).to_string()).unwrap_or_default(),
        "lists": is_drawable.then_some(lists),
    })
}
