//! One item of a key's list, to and from constraints. A kind's form decides its fields.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{
    Cell, Cells, Constraint, Fpuzzles, Kind, Numbers, Puzzle, PuzzleError, Shape, kinds, list,
    number, shown,
};

pub(super) const PENCILMARKS: &str = "givenPencilMarks";
const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

pub(super) fn kinds_under(key: &str) -> impl Iterator<Item = &'static Kind> {
    kinds::ALL.iter().copied().filter(move |kind| match kind.fpuzzles {
        Fpuzzles::Key(own) | Fpuzzles::Lettered(own, _) | Fpuzzles::ReadOnly(own) => own == key,
        _ => false,
    })
}

pub(super) fn is_unset(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}

/// The fields of an item that are read, or that only repeat what the others say.
pub(super) fn fields(kind: &Kind) -> Vec<&'static str> {
    let cells: &[&str] = match kind.form.1 {
        Cells::One | Cells::Side => &["cell"],
        Cells::Line => &["lines"],
        Cells::Diagonal => &["cell", "cells", "direction"],
        Cells::Twins => &["cells", "cloneCells"],
        Cells::Lists => &["cells", "lines"],
        _ => &["cells"],
    };
    let number = match (kind.form.0, kind.fpuzzles) {
        (Numbers::Digits, _) => Some("values"),
        (Numbers::None, Fpuzzles::Key(_)) => None,
        _ => Some("value"),
    };
    cells.iter().copied().chain(number).chain(["fromConstraint"]).collect()
}

/// The constraints that an item states. An unfinished one, such as a clue with no value, states none.
pub(super) fn read(
    kind: &'static Kind,
    item: &Value,
    shape: Shape,
) -> Result<Vec<Result<Constraint, PuzzleError>>, String> {
    let mut values = match (kind.form.0, &item["value"]) {
        (Numbers::Digits, _) => {
            list(&item["values"])?.iter().map(number).flatten_ok().try_collect()?
        }
        (Numbers::None, _) => Vec::new(),
        (_, value) => number(value)?.into_iter().collect(),
    };
    match kind.form.0 {
        Numbers::MaybeTotal => values.retain(|&sum| sum > 0),
        Numbers::Total | Numbers::Digit | Numbers::Digits if values.is_empty() => {
            return Ok(Vec::new());
        }
        _ => {}
    }
    let lines = || lists(&item["lines"], shape);
    let field = |name: &str| item.get(name).ok_or_else(|| format!("it has no {name:?}"));
    let all_groups = match kind.form.1 {
        Cells::One => vec![vec![vec![cell(field("cell")?, shape)?]]],
        Cells::Line => field("lines").and(lines())?.into_iter().map(|line| vec![line]).collect(),
        Cells::Side => vec![vec![side(field("cell")?, shape)?]],
        Cells::Diagonal if item.get("direction").is_some() => vec![vec![diagonal(item, shape)?]],
        Cells::Twins => {
            vec![vec![cells(field("cells")?, shape)?, cells(field("cloneCells")?, shape)?]]
        }
        Cells::Lists => {
            let shafts =
                lines()?.into_iter().filter(|line| line.len() > 1).map(|line| line[1..].to_vec());
            let groups: Vec<_> =
                [cells(field("cells")?, shape)?].into_iter().chain(shafts).collect();
            (groups.len() > 1).then_some(groups).into_iter().collect()
        }
        _ => vec![vec![cells(field("cells")?, shape)?]],
    };
    let build = |groups| {
        let constraint = Constraint::of(kind, values.clone(), groups)?;
        constraint.fit(&Puzzle::empty(shape).surroundings()).map(|()| constraint)
    };
    let has_cells = |groups: &Vec<Vec<Cell>>| groups.iter().any(|cells| !cells.is_empty());
    Ok(all_groups.into_iter().filter(has_cells).map(build).collect())
}

pub(super) fn write(constraint: &Constraint, shape: Shape) -> Value {
    let (form, cells) = (constraint.kind.form, constraint.cells());
    let mut item = match form.1 {
        Cells::One => json!({"cell": name(cells[0])}),
        Cells::Line => json!({"lines": [names(cells)]}),
        Cells::Side | Cells::Diagonal => {
            let (heading, outside) = (constraint.heading(shape), outside(constraint, shape));
            match DIRECTIONS.iter().find(|&&(_, step)| step == heading) {
                Some((way, _)) => json!({"cell": outside, "direction": way, "cells": names(cells)}),
                None => json!({"cell": outside}),
            }
        }
        Cells::Twins => {
            json!({"cells": names(cells), "cloneCells": names(&constraint.groups()[1])})
        }
        Cells::Lists => {
            let lines: Value = constraint.shafts().map(|line| names(&line)).collect();
            json!({"cells": names(cells), "lines": lines})
        }
        _ => json!({"cells": names(cells)}),
    };
    match (form.0, constraint.kind.fpuzzles) {
        (Numbers::Digits, _) => item["values"] = constraint.values().into(),
        (_, Fpuzzles::Lettered(_, letter)) => item["value"] = letter.into(),
        _ if !constraint.values().is_empty() => item["value"] = constraint.label().into(),
        _ => {}
    }
    item
}

/// The place beside the grid where a clue that looks along its cells stands.
pub(super) fn outside(constraint: &Constraint, shape: Shape) -> String {
    let (row, column) = constraint.place_outside(shape);
    format!("R{}C{}", row + 1, column + 1)
}

fn name(cell: Cell) -> String {
    cell.to_string().to_uppercase()
}

pub(super) fn names(cells: &[Cell]) -> Value {
    cells.iter().copied().map(name).collect()
}

/// A row and a column, counting from zero. Clues stand just outside the grid.
fn position(value: &Value) -> Result<(isize, isize), String> {
    let position = value.as_str().and_then(Cell::coordinates);
    let from_zero = |line: usize| line.min(Shape::MAX_SIZE + 2) as isize - 1;
    position
        .map(|(row, column)| (from_zero(row), from_zero(column)))
        .ok_or_else(|| format!("{} is not a cell such as R1C2", shown(value)))
}

fn at((row, column): (isize, isize), shape: Shape) -> Option<Cell> {
    shape.cell(row.try_into().ok()?, column.try_into().ok()?)
}

fn cell(value: &Value, shape: Shape) -> Result<Cell, String> {
    at(position(value)?, shape).ok_or_else(|| format!("{} is outside the grid", shown(value)))
}

fn cells(value: &Value, shape: Shape) -> Result<Vec<Cell>, String> {
    list(value)?.iter().map(|name| cell(name, shape)).collect()
}

fn lists(value: &Value, shape: Shape) -> Result<Vec<Vec<Cell>>, String> {
    list(value)?.iter().map(|line| cells(line, shape)).collect()
}

/// The cells that a clue outside the grid sees in one direction.
fn seen_from(clue: (isize, isize), step: (isize, isize), shape: Shape) -> Option<Vec<Cell>> {
    let first =
        at((clue.0 + step.0, clue.1 + step.1), shape).filter(|_| at(clue, shape).is_none())?;
    Some(shape.ray(first, step))
}

fn side(value: &Value, shape: Shape) -> Result<Vec<Cell>, String> {
    let clue = position(value)?;
    let mut steps = [(0, 1), (0, -1), (1, 0), (-1, 0)].into_iter();
    let seen = steps.find_map(|step| seen_from(clue, step, shape));
    seen.ok_or_else(|| format!("{} is not just outside a row or column", shown(value)))
}

fn diagonal(item: &Value, shape: Shape) -> Result<Vec<Cell>, String> {
    let (clue, direction) = (position(&item["cell"])?, &item["direction"]);
    let step = DIRECTIONS.iter().find(|(name, _)| direction == name);
    step.and_then(|&(_, step)| seen_from(clue, step, shape)).ok_or_else(|| {
        let (direction, clue) = (shown(direction), shown(&item["cell"]));
        format!("direction {direction} leads from {clue} along no diagonal")
    })
}
