//! The board, drawn with a player's work, with the true candidates, or with the steps of a hint.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::json;

use super::source::{Marks, Reply, entry_asked, entry_in, marks_in, refusal};
use crate::{
    Cell, DigitSet, Drawing, Entries, Entry, Question, Solver, app::report::pictures::at_step,
    error::within_budget, search::Seen, text::Spotlight, words::names,
};

/// A puzzle with a player's work on it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Play {
    input: String,
    /// The player's digits, one to a cell.
    digits: Marks,
    marks: Marks,
}

pub(super) fn draw(play: Play) -> Reply {
    let entry = entry_in(&play.input)?;
    let shape = entry.puzzle.shape();
    let mut entries = Entries::default();
    for (cell, digits) in marks_in(&play.marks, shape)? {
        entries.mark(cell, digits);
    }
    for (cell, digits) in marks_in(&play.digits, shape)? {
        let digit = digits.single().ok_or_else(|| refusal(format!("{cell} takes one digit")))?;
        entries.enter(cell, digit);
    }
    Ok(json!({"svg": with_entries(&entry, &entries)}))
}

/// Each cell's digits in all the solutions. If there is only one, it brings its hidden cells.
pub(super) fn candidates(solver: &Solver, play: Play) -> Reply {
    let entry = entry_in(&play.input)?;
    let (puzzle, mut seen) = (&entry.puzzle, Seen::nothing(entry.puzzle.shape()));
    let ended = within_budget(seen.complete(&solver.start().stage(puzzle), puzzle));
    let is_complete = ended.map_err(refusal)?.is_some();
    if is_complete && let [solution] = &seen.samples[..] {
        return Ok(json!({"svg": board(entry.drawing().solution(solution)), "complete": true}));
    }
    let mut entries = Entries::default();
    for (cell, &digits) in puzzle.shape().cells().zip(&seen.digits) {
        match digits.single() {
            Some(digit) if is_complete => entries.enter(cell, digit),
            _ => entries.mark(cell, digits),
        }
    }
    Ok(json!({"svg": with_entries(&entry, &entries), "complete": is_complete}))
}

/// The record of a hint, with a picture of each step and the cells to look at first.
pub(super) fn lesson(solver: &Solver, question: Question) -> Reply {
    let entry = entry_asked(&question)?;
    let report = solver.ask(&entry, &question);
    let scenes = report.finding.steps().iter().map(|step| {
        let (Spotlight { area, clues, .. }, cells) = (&step.scene.spotlight, &step.scene.cells);
        let mut look: BTreeSet<Cell> = area | clues;
        if look.is_empty() {
            look.extend(cells);
        }
        json!({"svg": board(at_step(&entry.drawing(), step)), "look": names(look)})
    });
    let mut lesson = json!(report.json());
    lesson["scenes"] = scenes.collect();
    Ok(lesson)
}

fn with_entries(entry: &Entry, entries: &Entries) -> String {
    let (puzzle, shape) = (&entry.puzzle, entry.puzzle.shape());
    let mut candidates = vec![DigitSet::default(); shape.cell_count()];
    let clues = puzzle.clues().map(|cell| (cell, puzzle.allowed(cell)));
    for (cell, digits) in clues.chain(entries.pencilmarks()) {
        candidates[shape.index(cell)] = digits;
    }
    let spotlight = Spotlight { candidates, ..Spotlight::default() };
    board(Drawing { entries: Some(entries), spotlight: Some(&spotlight), ..entry.drawing() })
}

/// The grid alone, since the page tells the rules beside it.
pub(super) fn board(drawing: Drawing) -> String {
    Drawing::picture(&[drawing], "", None)
}
