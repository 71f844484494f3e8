//! OpenSudoku's saved games: `version: N`, and then `value|notes|editable|` for each cell.

use crate::text::read::{Draft, Item, Place, Token, Written, quote};
use crate::{Digit, DigitSet, Entries, Shape};

const SHAPE: Shape = Shape::CLASSIC;

/// Reads a game's data, if it is in this form.
pub(super) fn read(data: &str, at: Place) -> Option<Item> {
    let (version, cells) =
        data.strip_prefix("version:")?.trim_start().split_once(char::is_whitespace)?;
    Some(game(version, cells.trim(), at))
}

fn game(version: &str, cells: &str, at: Place) -> Item {
    let fields: Vec<&str> = cells.split_terminator('|').collect();
    // Later versions keep two kinds of notes.
    let width = fields.len() / SHAPE.cell_count();
    if !(3..=4).contains(&width) || !fields.len().is_multiple_of(SHAPE.cell_count()) {
        let count = fields.len();
        let cause = format!("this saved game has {count} fields, not three for each of 81 cells");
        return Err(at.error(cause));
    }
    let (mut draft, mut entries) = (Draft::one_line(Vec::new(), at), Entries::default());
    for (cell, fields) in SHAPE.cells().zip(fields.chunks(width)) {
        let value = fields[0].parse().ok().filter(|&value| value <= SHAPE.size());
        let (Some(value), editable @ ("0" | "1")) = (value, fields[width - 1]) else {
            let text = quote(&fields.join("|"));
            return Err(at.error(format!("{cell} of this saved game is damaged: {text}")));
        };
        draft.cells.push(Token::new(if editable == "0" { fields[0] } else { "0" }, at));
        match Digit::new(value) {
            Some(digit) if editable == "1" => entries.enter(cell, digit),
            Some(_) => {}
            None => entries.mark(cell, notes(version, fields[1])),
        }
    }
    draft.extras.entries = (!entries.is_empty()).then_some(Written::Parsed(entries));
    Ok(draft)
}

/// The first version lists the digits, and later ones have a bit for each.
fn notes(version: &str, field: &str) -> DigitSet {
    let bits = field.parse::<u16>().unwrap_or(0);
    let is_noted = |digit: &Digit| match version {
        "1" => field.contains(&digit.to_string()),
        _ => bits >> digit.index() & 1 == 1,
    };
    SHAPE.digits().filter(is_noted).collect()
}
