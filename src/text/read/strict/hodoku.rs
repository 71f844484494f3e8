//! HoDoKu's lines: `:technique:digits:cells:removed:…`, or only `cells:removed`.

use crate::text::read::{Draft, Item, Place, Token, Written, quote, wrong_count};
use crate::{Cell, Digit, DigitSet, Entries, Shape};

const SHAPE: Shape = Shape::CLASSIC;

/// Reads the line, if it is one of these.
pub fn read(line: &str, at: Place) -> Option<Item> {
    if !line.contains([':', '+']) {
        return None;
    }
    let fields: Vec<&str> = line.trim().trim_matches(['"', ',']).split(':').take(6).collect();
    let is_cells = |field: &str| {
        field.len() > 60 && field.chars().all(|c| c.is_ascii_digit() || ".+".contains(c))
    };
    // A count of solutions may follow a puzzle in the same way, but seldom names a candidate.
    let is_removals = |field: &str| {
        !field.trim().is_empty() && field.split_whitespace().all(|word| candidate(word).is_some())
    };
    let is_code = |field: &str| field.starts_with(|c: char| c.is_ascii_digit());
    let are_several = |field: &str| field.trim().contains(' ') && is_removals(field);
    let place = |part: &str| at.of(part, line);
    let (cells, rest) = match fields[..] {
        ["", code, _, cells, ref rest @ ..] if is_code(code) && cells.len() > 60 => (cells, rest),
        [cells, ..] if !is_cells(cells) => return None,
        [cells, ref rest @ ..] if cells.contains('+') => (cells, rest),
        [cells, removed, ..] if are_several(removed) => (cells, &fields[1..]),
        [cells, count] | [cells, count, "", ..] if is_removals(count) => {
            let note = "the number after the colon was taken for a count, not for a removed candidate; to remove it, start the line with :0000:x:";
            return Some(position(cells, "", place).map(|draft| draft.noting(Some(note))));
        }
        _ => return None,
    };
    Some(position(cells, rest.first().unwrap_or(&""), place))
}

/// `436` is the 4 of r3c6.
fn candidate(word: &str) -> Option<(Cell, Digit)> {
    let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = word.as_bytes() else {
        return None;
    };
    let index = |byte: u8| usize::from(byte - b'1');
    Some((Cell::at(index(row), index(column)), Digit::from_index(index(digit))))
}

fn position(cells: &str, removed: &str, place: impl Fn(&str) -> Place) -> Item {
    let (at, mut placed) = (place(cells), Entries::default());
    let mut draft = Draft::one_line(Vec::new(), at);
    let mut is_placed = false;
    for (token, c) in Token::each_char(cells, at).zip(cells.chars()) {
        if std::mem::replace(&mut is_placed, c == '+') {
            let digit = token.rough_value().and_then(Digit::new);
            let digit = digit.ok_or_else(|| token.at.error("a + must stand before a digit"))?;
            if let Some(cell) = SHAPE.cells().nth(draft.cells.len()) {
                placed.enter(cell, digit);
            }
        }
        draft.cells.extend((!is_placed).then_some(token));
    }
    if draft.cells.len() != SHAPE.cell_count() {
        return Err(wrong_count(draft.cells.len(), cells, at));
    }
    for word in removed.split_whitespace() {
        let Some((cell, digit)) = candidate(word) else {
            let error = place(word).error(format!("{} is not a removed candidate", quote(word)));
            return Err(error.with_hint("write the digit, the row and the column, as in 436"));
        };
        if draft.cells[SHAPE.index(cell)].may_be_blank() {
            draft.extras.clues.push((cell, SHAPE.all_digits() - DigitSet::only(digit)));
        }
    }
    draft.extras.entries = (!placed.is_empty()).then_some(Written::Parsed(placed));
    draft.extras.has_entries_as_clues = true;
    Ok(draft)
}
