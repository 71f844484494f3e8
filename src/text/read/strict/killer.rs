//! JSudoku's killer lines: `3x3::k:` and then, for each cell, 256 times its cage's sum plus an id.

use std::collections::BTreeMap;

use crate::text::read::{Draft, Item, Place, quote};
use crate::{Cell, Constraint, Rule, Shape, text::variant::KILLER_IDS};

/// Reads the line, if it is one of these.
pub fn read(line: &str, at: Place) -> Option<Item> {
    if !line.contains(":k:") {
        return None;
    }
    line.split([' ', '\t', ',', '"']).find_map(|word| {
        let (header, numbers) = word.split_once(":k:")?;
        let (boxes, flags) = header.split_once(':')?;
        let item = cages(boxes.parse().ok()?, flags, numbers, |part| at.of(part, line));
        Some(item.map(|draft| Draft { at: at.of(word, line), ..draft }))
    })
}

fn cages(shape: Shape, flags: &str, numbers: &str, place: impl Fn(&str) -> Place) -> Item {
    let mut draft = Draft { is_one_line: true, ..Draft::blank(shape.size(), place(numbers)) };
    draft.variant.boxes = Some(shape);
    if !matches!(flags, "" | "d") {
        let error = place(flags).error(format!("unknown rule {}", quote(flags)));
        return Err(error.with_hint("only d, for the diagonals, can stand here"));
    }
    draft.variant.rules.extend((flags == "d").then_some(Rule::Diagonal));
    let fields = numbers.strip_suffix(':').unwrap_or(numbers).split(':');
    let count = fields.clone().count();
    if count != shape.cell_count() {
        let cause = format!("this killer has {count} numbers, not {}", shape.cell_count());
        let hint = "it needs one for each cell, and the line must not be wrapped";
        return Err(place(numbers).error(cause).with_hint(hint));
    }

    let mut cages: BTreeMap<usize, (usize, Vec<Cell>)> = BTreeMap::new();
    for (cell, field) in shape.cells().zip(fields) {
        let not_a_number = |_| place(field).error(format!("{} is not a number", quote(field)));
        let number: usize = field.parse().map_err(not_a_number)?;
        let (sum, id) = (number / KILLER_IDS, number % KILLER_IDS);
        if sum == 0 {
            continue;
        }
        let (known, cells) = cages.entry(id).or_insert((sum, Vec::new()));
        if *known != sum {
            let cause =
                format!("cage {id} has two sums: {known} at {} and {sum} at {cell}", cells[0]);
            let hint = "each number is 256 times the sum plus the cage's id";
            return Err(place(field).error(cause).with_hint(hint));
        }
        cells.push(cell);
    }
    draft.variant.cages =
        cages.into_values().filter_map(|(sum, cells)| Constraint::cage(cells, sum).ok()).collect();
    Ok(draft)
}
