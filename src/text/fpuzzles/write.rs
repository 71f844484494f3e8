//! A puzzle as f-puzzles JSON.

use serde_json::{Value, json};

use super::{items, read::marked_numbers};
use crate::{
    Cell, Constraint, Digit, Puzzle, PuzzleError, Shape,
    puzzle::constraint::{Cells, Fpuzzles, Mark, Primitive, kinds},
    text::About,
};

/// f-puzzles and SudokuPad draw these lines themselves. Others need a drawing beside their key.
const DRAWN_LINES: [&str; 3] = ["thermometer", "palindrome", "betweenline"];

pub(in crate::text) fn write(puzzle: &Puzzle, about: &About) -> Result<Value, PuzzleError> {
    let shape = puzzle.shape();
    let mut json = json!({"size": shape.size()});
    about.texts().for_each(|(key, text)| json[key] = text.into());
    if !about.ignored.is_empty() {
        json["ignored"] = about.ignored.clone().into();
    }
    let usual = Shape::squarest(shape.size())?;
    let cells: Vec<Value> =
        shape.cells().map(|cell| cell_fields(puzzle, cell, usual)).collect::<Result<_, _>>()?;
    json["grid"] = cells.chunks(shape.size()).collect();
    puzzle.statements().try_for_each(|(_, constraint)| state(constraint, puzzle, &mut json))?;
    Ok(json)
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

fn state(constraint: &Constraint, puzzle: &Puzzle, json: &mut Value) -> Result<(), PuzzleError> {
    let (board, kind) = (puzzle.board(), constraint.kind);
    let cannot =
        |why: &str| Err(constraint.fault(format!("an f-puzzles link cannot carry it{why}")));
    let has_dots = || puzzle.constraints().iter().any(kinds::negative::is_dot);
    match kind.fpuzzles {
        _ if constraint.is(&kinds::negative::NON_CONSECUTIVE) && has_dots() => {
            return cannot(", because there it spares the pairs that have dots");
        }
        _ if constraint.is(&kinds::negative::DIFFERENCE) && constraint.numbers(0) == [1] => {
            json["nonconsecutive"] = true.into()
        }
        _ if constraint.is(&kinds::cage::CAGE) && constraint.values() == [0] => {
            return cannot(", because there a sum of 0 is no sum");
        }
        Fpuzzles::Key(key) if kind.form.1 == Cells::None => json[key] = true.into(),
        Fpuzzles::Key(key) | Fpuzzles::Lettered(key, _) => {
            push(json, key, items::write(constraint, board.shape));
            for mark in (kind.marks)(constraint, &board) {
                if let (Mark::Line(cells, colour), false) = (mark, DRAWN_LINES.contains(&key)) {
                    push(
                        json,
                        "line",
                        json!({"lines": [items::names(&cells)], "outlineC": colour, "width": 0.3, "isNewConstraint": true}),
                    );
                }
            }
        }
        Fpuzzles::Negative(key) => {
            let implied =
                Constraint::new(kind, marked_numbers(puzzle.constraints(), kind, key), Vec::new())?;
            if implied.numbers(0) != constraint.numbers(0) {
                return cannot(", because there its numbers are those of the marks");
            }
            push(json, "negative", key.into());
        }
        Fpuzzles::As(keys) => keys.iter().for_each(|&key| json[key] = true.into()),
        Fpuzzles::Houses => {
            for primitive in constraint.primitives(&board) {
                if let Primitive::House(cells) = primitive {
                    push(json, "extraregion", json!({"cells": items::names(&cells)}));
                }
            }
        }
        Fpuzzles::ReadOnly(_) | Fpuzzles::None => return cannot(""),
    }
    Ok(())
}

fn push(json: &mut Value, key: &str, item: Value) {
    match json[key].as_array_mut() {
        Some(items) => items.push(item),
        None => json[key] = json!([item]),
    }
}
