//! The page's requests to open a puzzle, and to change it.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    document::{Document, Fault},
    source::{Marks, Refusal, Reply, as_marks, entry_of, marks_in, refusal},
    view::described,
};
use crate::{
    Constraint, DigitSet, Drawing, Entry, Puzzle, PuzzleError, Reader, Regions, Symbols,
    text::{read_entries, unreadable_entries},
};

/// The page offers no more of a file's puzzles than this.
const MOST_PUZZLES: usize = 10_000;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Opening {
    input: String,
    /// A file in base64, in place of `input`, so that the reader can tell its encoding.
    file: Option<String>,
    index: usize,
    title: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Edit {
    text: String,
    /// These cells get new clues, and no digits make a blank.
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

/// One puzzle of any input, with a text for it, and the game that came with it.
pub(super) fn open(Opening { input, file, index, title }: Opening) -> Reply {
    let bytes = match file {
        Some(file) => BASE64_STANDARD.decode(file).map_err(refusal)?,
        None => input.into_bytes(),
    };
    let (mut chosen, mut count, mut has_any) = (None, 0, false);
    for read in Reader::new(&bytes[..]).take(MOST_PUZZLES + 1) {
        has_any |= read.is_ok();
        chosen = chosen.or((count == index).then_some(read));
        count += 1;
    }
    let typed = String::from_utf8(bytes).ok().map(|text| Document::opened(&text));
    let typed = typed.filter(|text| count == 1 && index == 0 && text.section("puzzle").is_some());
    let view = match typed.as_ref().map(Document::read) {
        // A text that was saved with unfinished lines opens as it was left.
        Some(Ok((entry, _))) => opened(&entry, typed, title),
        _ => entry_of(chosen).and_then(|entry| opened(&entry, None, title)),
    };
    // A damaged puzzle does not hide the others of its file.
    let mut view = view.unwrap_or_else(|refusal| refusal);
    view["puzzles"] = if has_any { count.min(MOST_PUZZLES) } else { 0 }.into();
    view["hasMore"] = (count > MOST_PUZZLES).into();
    Ok(view)
}

fn opened(entry: &Entry, typed: Option<Document>, title: Option<String>) -> Reply {
    let edit = Edit { title, ..Edit::default() };
    let mut view = match typed {
        Some(typed) => view(Edit { text: typed.with_game_of(&Document::default()).0, ..edit })?,
        None => {
            let titled = edited(entry.clone(), &edit)?;
            described(&titled, &Document::of(&titled))
        }
    };
    match entry.entries.clone().transpose() {
        Ok(saved) => {
            let saved = saved.unwrap_or_default();
            let digits = saved.digits().map(|(cell, digit)| (cell, DigitSet::only(digit)));
            view["saved"] =
                json!({"digits": as_marks(digits), "marks": as_marks(saved.pencilmarks())});
        }
        Err(error) => view["lostGame"] = unreadable_entries(error).into(),
    }
    Ok(view)
}

/// The puzzle of a setter's text, and that text, after an edit.
pub(super) fn view(edit: Edit) -> Reply {
    let typed = Document(edit.text.clone());
    let (entry, mut faults) = typed.read().map_err(|fault| as_record(&fault))?;
    let (old, mut new) = (edited(entry.clone(), &Edit::default())?, edited(entry, &edit)?);
    let text = typed.revised(&old, &new);
    if text.0 != typed.0 {
        faults = text.read().map(|(_, faults)| faults).unwrap_or_default();
    }
    // A line that is not read may be a rule, so no verdict stands without it.
    for fault in &faults {
        let line = text.0.lines().nth(fault.line - 1).unwrap_or_default();
        new.about.ignore(&format!("the line {}", line.trim()));
        new.notes.push(format!("line {} of the text was left out: {}", fault.line, fault.cause));
        new.about.as_read = false;
    }
    let mut view = described(&new, &text);
    view["faults"] = faults.iter().map(as_record).collect();
    Ok(view)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Game {
    text: String,
    entries: String,
}

/// A setter's text with a player's digits and pencilmarks, to be saved as a file.
pub(super) fn game(Game { text, entries }: Game) -> Reply {
    let typed = Document(text);
    if entries.is_empty() {
        return Ok(json!({"text": typed.0}));
    }
    let (entry, _) = typed.read().map_err(|fault| as_record(&fault))?;
    let entries = read_entries(&entries, "<entries>", &entry).map_err(refusal)?.0;
    let played = Document::opened(&Drawing { saved: Some(&entries), ..entry.drawing() }.grid());
    Ok(json!({"text": typed.headed().with_game_of(&played).0}))
}

fn as_record(Fault { line, column, cause }: &Fault) -> Value {
    json!({"error": format!("line {line}, column {column}: {cause}"), "line": line, "column": column})
}

fn edited(mut entry: Entry, edit: &Edit) -> Result<Entry, Refusal> {
    let old = entry.original();
    // The alphabet has to follow when `from-zero` comes or goes.
    let usual = Symbols::usual(old.shape().digit_count());
    if Symbols::implied_by(&old).unwrap_or(usual) == entry.symbols {
        entry.symbols = Symbols::default();
    }
    entry.puzzle = rebuilt(&old, edit).map_err(refusal)?;
    for (cell, digits) in marks_in(&edit.give, old.shape())? {
        let digits = if digits.is_empty() { old.shape().all_digits() } else { digits };
        entry.puzzle.restrict(cell, digits);
    }
    let Edit { title, author, ruleset, .. } = edit;
    for (key, text) in [("title", title), ("author", author), ("ruleset", ruleset)] {
        if let Some(text) = text {
            entry.about.set(key, text);
        }
    }
    entry.about.as_read = edit.as_read.unwrap_or(entry.about.as_read);
    // Beside unread rules, a solution that an edit has broken would be taken for the truth.
    let is_evidence = entry.about.has_unread_rules();
    entry.about.solution.take_if(|grid| is_evidence && entry.puzzle.newly_rules_out(grid, &old));
    if edit.constraints.is_some() {
        entry.about.artwork.follow(&entry.puzzle);
    }
    // A meaning is only an attempt at the setter's rule, so it never displaces their solution.
    if let Some(line) = &edit.meaning {
        entry.about.artwork.say(line.parse().map_err(refusal)?, &mut entry.puzzle);
    }
    entry.about.settle(&mut entry.puzzle).map_err(refusal)?;
    Ok(entry)
}

fn rebuilt(old: &Puzzle, edit: &Edit) -> Result<Puzzle, PuzzleError> {
    let mut puzzle = Puzzle::empty(old.shape());
    match (edit.regions.as_deref(), old.regions()) {
        (Some([]), _) | (None, None) => {}
        (Some(labels), _) => puzzle.set_regions(Regions::from_labels(labels)?)?,
        (None, Some(regions)) => puzzle.set_regions(regions.clone())?,
    }
    let mut constraints: Vec<Constraint> = match &edit.constraints {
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
