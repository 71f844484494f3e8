//! A puzzle as f-puzzles JSON.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    About, Artwork, Cell, Cells, Constraint, Digit, Figure, Fpuzzles, Grid, Kind, Mark, MarkStyle,
    Puzzle, PuzzleError, Shape, Surroundings, cosmetics, drawings,
    drawings::Drawn,
    items,
    items::PENCILMARKS,
    kinds::*,
    read::{DRAWINGS, DRAWN_CONSTRAINTS, marked_numbers, read},
};

static HAVE_TWO_ENDS: [&Kind; 3] = [&BETWEEN, &LOCKOUT, &DOUBLE_ARROW];
static ADD_UP: [&Kind; 4] = [&ARROW, &DOUBLE_ARROW, &REGION_SUM, &ZIPPER];

pub(in crate::text) fn write(
    puzzle: &Puzzle,
    about: &About,
    solution: Option<&Grid>,
) -> Result<Value, PuzzleError> {
    let shape = puzzle.shape();
    if let Some(plan) = shape.plan() {
        let problem =
            format!("an f-puzzles link holds one square grid, and cannot carry the board {plan}");
        return Err(PuzzleError::Board(problem));
    }
    let mut json = json!({"size": shape.size()});
    for (key, value) in about.fields() {
        json[key] = value;
    }
    let usual = Shape::squarest(shape.size())?;
    let cells: Vec<Value> =
        shape.cells().map(|cell| cell_fields(puzzle, cell, usual)).collect::<Result<_, _>>()?;
    json["grid"] = cells.chunks(shape.size()).collect();
    for cell in puzzle.clues().filter(|&cell| puzzle.given(cell).is_none()) {
        draw(&mut json, drawings::of_pencilmarks(cell, puzzle.allowed(cell), shape), PENCILMARKS);
    }
    let (undrawn, has_drawings) =
        (about.artwork.undrawn(puzzle), about.artwork != Artwork::default());
    for (id, constraint) in puzzle.in_force() {
        let is_drawn = undrawn.by_id(id).is_off;
        let is_unmarked = has_drawings
            && constraint.face().is_some_and(|face| face.style == Some(MarkStyle::None));
        // A meaning holds only while its constraints come back exactly.
        let would_change =
            is_drawn && (constraint.face().is_some() || without_loop(constraint)? != *constraint);
        match (!is_unmarked && !would_change)
            .then(|| state(constraint, puzzle, is_drawn, &mut json))
        {
            Some(Ok(())) => {}
            Some(Err(error)) if !is_drawn => return Err(error),
            _ => push(&mut json, DRAWN_CONSTRAINTS, constraint.to_string().into()),
        }
    }
    for drawn in
        left_to_draw(about, puzzle).filter_map(|figure| cosmetics::write(figure, shape)).flatten()
    {
        draw(&mut json, drawn, DRAWINGS);
    }
    // The words are those for the puzzle as it reads back, so that reading knows them as ours.
    let text = read(&json, Default::default()).ok().and_then(|contents| match &about.ruleset {
        Some(own) => Some(own.clone() + &contents.corrections()),
        None => contents.rules_text(),
    });
    if let Some(text) = text {
        json["ruleset"] = text.into();
    }
    // Beside unread rules, a stored solution that breaks the others shows that they are misread.
    let evidence = about.solution.as_ref().filter(|_| about.has_unread_rules());
    if let Some(solution) = evidence.or(solution.filter(|grid| puzzle.verify(grid).is_ok())) {
        json["solution"] = solution.iter().map(|(_, digit)| digit.value()).collect();
    }
    Ok(json)
}

/// The figures, but for those that the sites draw by themselves from the keys.
fn left_to_draw<'a>(about: &'a About, puzzle: &Puzzle) -> impl Iterator<Item = &'a Figure> {
    let has_own_drawing = |own: &Constraint| match own.kind.fpuzzles {
        _ if own.face().is_some() => false,
        Fpuzzles::Key(key) | Fpuzzles::Lettered(key, _) => {
            own.first().is_none() || drawings::is_drawn_by_the_sites(key)
        }
        _ => false,
    };
    let families = about.artwork.families(puzzle.shape()).into_iter();
    let keyed = families.filter(|family| {
        about.artwork.constraints_of(family, puzzle).first().is_some_and(has_own_drawing)
    });
    let keyed =
        BTreeSet::from_iter(keyed.flat_map(|family| family.pieces).flat_map(|piece| piece.figures));
    about
        .artwork
        .figures
        .iter()
        .enumerate()
        .filter(move |(place, _)| !keyed.contains(place))
        .map(|(_, figure)| figure)
}

/// How many drawings a link carries that the sites cannot show.
pub(in crate::text) fn unshown_drawings(about: &About, puzzle: &Puzzle) -> usize {
    let shape = puzzle.shape();
    left_to_draw(about, puzzle)
        .filter(|figure| !figure.is_blank() && cosmetics::write(figure, shape).is_none())
        .count()
}

fn cell_fields(puzzle: &Puzzle, cell: Cell, usual: Shape) -> Result<Value, PuzzleError> {
    let allowed = puzzle.allowed(cell);
    let mut fields = match puzzle.given(cell) {
        Some(given) => json!({"value": given.value(), "given": true}),
        None if allowed.is_empty() => {
            return Err(PuzzleError::Constraint {
                constraint: cell.to_string(),
                problem: "an f-puzzles link cannot carry a cell with no candidates".to_owned(),
            });
        }
        None if allowed == usual.all_digits() => json!({}),
        None => json!({"givenPencilMarks": allowed.iter().map(Digit::value).collect::<Value>()}),
    };
    if puzzle.region_of(cell) != usual.box_of(cell) {
        fields["region"] = puzzle.region_of(cell).into();
    }
    Ok(fields)
}

/// One that `is_drawn` by the setter needs no marks of ours.
fn state(
    constraint: &Constraint,
    puzzle: &Puzzle,
    is_drawn: bool,
    json: &mut Value,
) -> Result<(), PuzzleError> {
    let (board, kind) = (puzzle.surroundings(), constraint.kind);
    let cannot =
        |why: &str| Err(constraint.fault(format!("an f-puzzles link cannot carry it{why}")));
    let has_dots = || puzzle.other_constraints().iter().any(is_dot);
    match kind.fpuzzles {
        _ if constraint.is(&NON_CONSECUTIVE) && has_dots() => {
            return cannot(", because there it spares the pairs that have dots");
        }
        _ if constraint.is(&NEGATIVE_DIFFERENCE) && constraint.numbers(0) == [1] => {
            json["nonconsecutive"] = true.into()
        }
        _ if constraint.is(&CAGE) && constraint.values() == [0] => {
            return cannot(", because there a sum of 0 is no sum");
        }
        // SudokuPad takes an extra region of k cells to hold 1 to k.
        _ if constraint.is(&EXTRA_REGION) && constraint.cells().len() < board.digit_count() => {
            let cage = json!({"cells": items::names(constraint.cells())});
            draw(json, ("killercage", cage), kind.name);
            draw_marks(constraint, &board, "killercage", |_| true, json);
        }
        _ if constraint.is_among(&HAVE_TWO_ENDS) && constraint.cells().len() < 2 => {
            return cannot(", because there it needs two ends");
        }
        _ if constraint.is_among(&ADD_UP)
            && !constraint.groups().iter().all(|cells| cells.iter().all_unique()) =>
        {
            return cannot(", because there a line cannot add up a cell twice");
        }
        Fpuzzles::Key(key) if kind.form.1 == Cells::None => json[key] = true.into(),
        Fpuzzles::Key(key) | Fpuzzles::Lettered(key, _) => {
            push(json, key, items::write(&without_loop(constraint)?, board.shape));
            let is_shown = drawings::is_drawn_by_the_sites(key);
            let is_wanted = |mark: &Mark| !is_drawn && (!is_shown || matches!(mark, Mark::Tag(..)));
            draw_marks(constraint, &board, key, is_wanted, json);
        }
        Fpuzzles::Negative(key) => {
            let marked = marked_numbers(puzzle.other_constraints(), kind, key);
            if Constraint::of(kind, marked, Vec::new())?.numbers(0) != constraint.numbers(0) {
                return cannot(", because there its numbers are those of the marks");
            }
            push(json, "negative", key.into());
        }
        Fpuzzles::As(keys) => {
            for &key in keys {
                json[key] = true.into();
            }
        }
        Fpuzzles::Houses => {
            for cells in constraint.houses(&board) {
                draw(json, ("extraregion", json!({"cells": items::names(&cells)})), kind.name);
            }
        }
        Fpuzzles::ReadOnly(_) | Fpuzzles::None => return cannot(""),
    }
    Ok(())
}

fn draw_marks(
    constraint: &Constraint,
    board: &Surroundings,
    key: &str,
    is_wanted: impl Fn(&Mark) -> bool,
    json: &mut Value,
) {
    for mark in constraint.marks(board).into_iter().filter(is_wanted) {
        for drawn in drawings::of_mark(&mark, constraint, board.shape) {
            draw(json, drawn, key);
        }
    }
}

/// The same rule for readers that know no loops, and take each cell of a line as it is listed.
fn without_loop(constraint: &Constraint) -> Result<Constraint, PuzzleError> {
    let cells = match constraint.cells() {
        cells if constraint.is_among(&[&RENBAN, &NABNER]) => {
            cells.iter().copied().unique().collect()
        }
        cells @ [first, second, .., last]
            if first == last && constraint.is_among(&[&ENTROPIC, &MODULAR]) =>
        {
            [cells, &[*second]].concat()
        }
        _ => return Ok(constraint.clone()),
    };
    Constraint::of(constraint.kind, Vec::new(), vec![cells])
}

/// Adds an item that only shows what the key `source` states.
fn draw(json: &mut Value, (key, mut item): Drawn, source: &str) {
    item["fromConstraint"] = source.into();
    // Clues outside the same line share one text, or they would cover each other.
    let mut texts = json.get_mut("text").and_then(Value::as_array_mut).into_iter().flatten();
    if key == "text"
        && ![PENCILMARKS, DRAWINGS].contains(&source)
        && let Some(earlier) = texts.find(|earlier| earlier["cells"] == item["cells"])
    {
        let both =
            [&earlier["value"], &item["value"]].map(|label| label.as_str().unwrap_or_default());
        (earlier["value"], earlier["size"]) = (both.join(" ").into(), 0.3.into());
        return;
    }
    push(json, key, item);
}

fn push(json: &mut Value, key: &str, item: Value) {
    match json[key].as_array_mut() {
        Some(items) => items.push(item),
        None => json[key] = json!([item]),
    }
}
