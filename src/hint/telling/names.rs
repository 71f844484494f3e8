//! Names a clue as a player sees it.

use itertools::Itertools;

use crate::{
    Constraint, Puzzle, Shape,
    puzzle::{
        ConstraintId, Layer,
        constraint::{Cells, Numbers},
    },
};

/// "the 17 cage at r9c8" or "the white dot between r4c1 and r5c1". No two in a puzzle are alike.
pub(crate) fn name(puzzle: &Puzzle, id: ConstraintId) -> String {
    let own = puzzle.by_id(id);
    let name = at_first_sight(own, puzzle.shape());
    let is_namesake =
        |other: &Constraint| other.is(own.kind) && at_first_sight(other, puzzle.shape()) == name;
    let others = puzzle.in_force().filter(|&(place, _)| place != id);
    let namesakes = others.filter(|(_, other)| is_namesake(other)).collect_vec();
    if namesakes.is_empty() {
        return name;
    }
    let has_own_numbers = namesakes.iter().all(|(_, other)| other.values() != own.values());
    if has_own_numbers && (1..=2).contains(&own.values().len()) {
        return format!("{name} for {}", own.label());
    }
    let is_shared = |cell| namesakes.iter().any(|(_, other)| other.all_cells().contains(&cell));
    if let Some(cell) =
        own.all_cells().find(|&cell| !is_shared(cell) && !name.ends_with(&format!(" at {cell}")))
    {
        return format!("{name} through {cell}");
    }
    let earlier = namesakes.iter().filter(|&&(place, _)| place < id).count();
    format!("{name} (number {} in the puzzle's text)", earlier + 1)
}

fn at_first_sight(constraint: &Constraint, shape: Shape) -> String {
    let form = constraint.kind.form;
    let number = match (form.0, constraint.values()) {
        _ if let Some(face) = constraint.face().filter(|face| !face.label.is_empty()) => {
            format!("{} ", face.label)
        }
        (Numbers::Total | Numbers::MaybeTotal, [total]) => format!("{total} "),
        (Numbers::Digit, _) => format!("#{} ", constraint.label()),
        (Numbers::Digits, _) => format!("{} ", constraint.label().replace(' ', "-")),
        _ => String::new(),
    };
    let place = match (form.1, constraint.cells()) {
        (_, []) => String::new(),
        (Cells::Pair, [a, b]) => {
            let mark = constraint.values().first().map(|number| format!(" marked {number}"));
            format!("{} between {} and {}", mark.unwrap_or_default(), a.min(b), a.max(b))
        }
        (Cells::Line, [first, .., last]) if first != last => format!(" from {first} to {last}"),
        // Each grid numbers its own rows.
        (Cells::Side, [first, .., last]) if shape.has_several_grids() => {
            format!(" from {first} to {last}")
        }
        (Cells::Side, [a, b, ..]) if a.row() == b.row() => {
            format!(" {} of row {}", if a < b { "left" } else { "right" }, a.row() + 1)
        }
        (Cells::Side, [a, b, ..]) => {
            format!(" {} column {}", if a < b { "above" } else { "below" }, a.column() + 1)
        }
        (Cells::Diagonal | Cells::Lists, [first, ..]) => format!(" from {first}"),
        (_, [first, ..]) if first.layer() == Layer::SHADE && !first.is_lone() => {
            format!(" at {}", first.on(Layer::GRID))
        }
        (_, [first, ..]) => format!(" at {first}"),
    };
    format!("the {number}{}{place}", constraint.noun())
}
