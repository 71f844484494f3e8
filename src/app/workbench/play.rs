//! What the page draws over the board: the true candidates, a judgement of a player's work, and hints.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use serde_json::{Value, json};

use super::source::{Marks, Reply, as_marks, board, entry_asked, marks_in, refusal};
use crate::{
    Cell, Digit, Entries, Entry, Grid, Question, Shape, Solver, Status, Step, Topic, Verdict,
    error::within_budget,
    hint::Scene,
    search::Seen,
    text::{Role, Spotlight, read_entries},
    words::names,
};

/// Each cell's digits in all the solutions. If there is only one, it is drawn with its hidden cells.
pub(super) fn candidates(solver: &Solver, question: Question) -> Reply {
    let entry = entry_asked(&question)?;
    let (puzzle, mut seen) = (&entry.puzzle, Seen::nothing(entry.puzzle.shape()));
    let ended = within_budget(seen.complete(&solver.start().stage(puzzle), puzzle));
    let is_complete = ended.map_err(refusal)?.is_some();
    if is_complete && let [solution] = &seen.samples[..] {
        return Ok(json!({"svg": board(entry.drawing().solution(solution)), "complete": true}));
    }
    Ok(json!({"marks": as_marks(puzzle.shape().cells().zip(seen.digits)), "complete": is_complete}))
}

/// The record of `verify` or of `hint`, with what the page needs to show it.
pub(super) fn tutor(solver: &Solver, mut question: Question, corners: &Marks) -> Reply {
    let entry = entry_asked(&question)?;
    let written = question.entries.clone().unwrap_or_default();
    let entries = match written.is_empty() {
        true => Entries::default(),
        false => read_entries(&written, "<entries>", &entry).map_err(refusal)?.0,
    };
    let corners = Corners::read(solver, &entry, &entries, corners)?;
    if question.topic == Topic::Hint {
        question.entries =
            Some(format!("{written},{}", corners.removals.join(",")).trim_matches(',').into());
    } else if entries.is_empty() {
        question.topic = Topic::Check;
    }
    let report = solver.ask(&entry, &question);
    let mut record = json!(report.json());
    record["skipsCorners"] = corners.are_skipped.into();
    record["doubts"] = names(corners.doubts).into();
    record["scenes"] =
        report.finding.steps().iter().map(|step| scene(step, entry.puzzle.shape())).collect();
    if report.finding.status() == Some(Status::Solved) {
        record["svg"] = with_unknowns(solver, &entry, &entries).into();
    }
    Ok(record)
}

/// A player's corner marks, which say where in its box a digit can go.
#[derive(Default)]
struct Corners {
    /// What the right ones rule out, as entries.
    removals: Vec<String>,
    /// The cells whose marks are wrong, even if they were meant as that cell's candidates.
    doubts: BTreeSet<Cell>,
    /// Whether there are some, and no boxes or no one solution to judge them by.
    are_skipped: bool,
}

impl Corners {
    fn read(
        solver: &Solver,
        entry: &Entry,
        entries: &Entries,
        marks: &Marks,
    ) -> Result<Self, Value> {
        let (puzzle, mut corners) = (&entry.puzzle, Self::default());
        let is_open = |cell| entries.leaves_open(cell, puzzle);
        let marks = marks_in(marks, puzzle.shape())?.into_iter().filter(|&(cell, _)| is_open(cell));
        let marks = BTreeMap::from_iter(marks);
        let can_judge = !marks.is_empty() && puzzle.board.has_regions();
        let Some(solution) = can_judge.then(|| sure_solution(solver, entry)).flatten() else {
            return Ok(Self { are_skipped: !marks.is_empty(), ..corners });
        };
        let each =
            marks.iter().flat_map(|(&cell, digits)| digits.iter().map(move |own| (cell, own)));
        for (cell, digit) in each.unique_by(|&(cell, digit)| (puzzle.region_of(cell), digit)) {
            let open = puzzle.board.region_around(cell).into_iter().filter(|&own| is_open(own));
            let is_marked = |cell: &Cell| marks.get(cell).is_some_and(|own| own.contains(digit));
            let (marked, others): (Vec<Cell>, Vec<Cell>) = open.partition(is_marked);
            if marked.iter().all(|&own| solution[own] != digit) {
                corners
                    .doubts
                    .extend(marked.iter().filter(|own| !marks[own].contains(solution[**own])));
                continue;
            }
            let is_sound = |&other: &Cell| {
                entries.marks(other).is_none_or(|own| own.contains(solution[other]))
            };
            let symbol = entry.drawing().symbols.spell(digit, puzzle.shape());
            corners
                .removals
                .extend(others.into_iter().filter(is_sound).map(|own| format!("{own}<>{symbol}")));
        }
        Ok(corners)
    }
}

fn sure_solution(solver: &Solver, entry: &Entry) -> Option<Grid> {
    if entry.about.has_unread_rules() && entry.about.solution.is_some() {
        return entry.about.solution.clone();
    }
    match solver.check(&entry.puzzle) {
        Ok(Verdict::Unique(solution)) => Some(solution),
        _ => None,
    }
}

/// The finished board with shading or regions that agree with the player's, if it has any.
fn with_unknowns(solver: &Solver, entry: &Entry, entries: &Entries) -> Option<String> {
    let mut filled = Some(entry.puzzle.clone()).filter(|own| !own.domains.hidden.is_empty())?;
    for (cell, digits) in entries.claims(&entry.puzzle) {
        filled.assume(cell, digits).ok()?;
    }
    Some(board(entry.drawing().solution(&solver.solve(&filled).ok()??)))
}

fn scene(step: &Step, shape: Shape) -> Value {
    let Scene { title, rules, spotlight, cells, .. } = &*step.scene;
    let Spotlight { candidates, roles, area, clues, .. } = spotlight;
    let changed = step.places.iter().chain(&step.removes).map(|&(cell, _)| cell).collect();
    let looks = [area | clues, cells.iter().copied().collect(), changed];
    let role = |&(cell, digit, role): &(Cell, Digit, Role)| {
        let name = match role {
            Role::Fact => "fact",
            Role::Removed => "removed",
            Role::Placed => "placed",
        };
        json!([cell.to_string(), digit.value(), name])
    };
    let involved = roles.iter().map(|own| own.0).unique();
    json!({
        "title": title,
        "rules": rules,
        "look": names(looks.into_iter().find(|own| !own.is_empty()).unwrap_or_default()),
        "marks": as_marks(involved.map(|cell| (cell, candidates[shape.index(cell)]))),
        "roles": Value::from_iter(roles.iter().map(role)),
    })
}
