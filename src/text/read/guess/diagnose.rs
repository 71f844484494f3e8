//! Says why some rows make no grid.

use std::io::Read;

use super::{
    bounds::{RowAhead, Strokes, Walk},
    row::Row,
    view::View,
};
use crate::{
    Shape,
    text::read::{Lines, ReadError, Text, quote, wrong_count, wrong_width},
};

/// A leading stroke that starts no grid is a rule, unless it could as well be the grid's first row.
pub(super) fn stroke_or_ambiguity<R: Read>(lines: &mut Lines<R>) -> Option<ReadError> {
    let size = lines.row(0).cells.len();
    if (Shape::MIN_SIZE..=Shape::MAX_SIZE).contains(&size)
        && (1..=size).all(|ahead| lines.row_soon(ahead).is_some_and(|row| row.cells.len() == size))
    {
        let rows: Vec<&Row> = (0..=size).map(|ahead| lines.row(ahead)).collect();
        let has_cells = rows.iter().any(|row| row.stroke().is_none());
        if rows[0].is_empty_among(&rows) && rows[size].is_empty_among(&rows) && has_cells {
            let count = size + 1;
            let error = lines[0].at.error(format!(
                "the grid has an empty row at both ends, and only {size} of these {count} lines can be its rows"
            ));
            lines.skip(count);
            return Some(error.with_hint("remove the one that is not part of the grid"));
        }
    }
    lines.skip(1);
    None
}

/// Says what is wrong with the grid at the front, and skips it.
pub(super) fn diagnose<R: Read>(lines: &mut Lines<R>, view: View) -> ReadError {
    let sample = Walk::new(lines, Strokes::Frames).rows(0, 3);
    let width = |lines: &Lines<R>, slot: &RowAhead| view.cells(lines.row(slot.ahead)).len();
    let widths: Vec<usize> = sample.iter().map(|slot| width(lines, slot)).collect();
    let usual = sample[if widths.len() == 3 && widths[1] == widths[2] { 1 } else { 0 }];
    let size = lines.options.size().unwrap_or(width(lines, &usual));
    let size = size.clamp(Shape::MIN_SIZE, Shape::MAX_SIZE + 1);

    let usual = lines.row(usual.ahead);
    let has_strokes = usual.cells.iter().any(|cell| {
        matches!(cell.text, Text::Char('-' | '_' | '*'))
            || (cell.is_empty() && view == View::AsSplit)
    });
    let strokes = if has_strokes { Strokes::Rows(usual.cells.len()) } else { Strokes::Frames };
    let slots = Walk::new(lines, strokes).rows(0, size);
    let (count, length) = Walk::new(lines, strokes).damaged_extent(&slots, size);
    let misfit = slots.iter().take(count).find(|slot| width(lines, slot) != size);
    let (first, start) = (lines[0].text.trim(), lines[0].at);
    let error = match (lines.options.board_shape(), misfit) {
        (Some(Err(cause)), _) => start.error(cause),
        (Some(Ok(board)), _) if !board.is_ordinary() => {
            start.error(format!("these rows do not fit the board, {}", board.in_words()))
        }
        _ if count == 1 && lines.options.size().is_some() && widths[0] != size * size => {
            let hint = "the boxes, regions or symbols that were stated are for another size";
            wrong_count(widths[0], first, start).with_hint(hint)
        }
        _ if count == 1 => wrong_count(widths[0], first, start),
        (_, Some(slot)) => {
            let (line, cells) = (&lines[slot.ahead], view.cells(lines.row(slot.ahead)));
            let end = line.at.plus(line.text.trim_end().chars().count());
            let at = cells.get(size).map_or(end, |extra| extra.at);
            wrong_width(cells.len(), size, line.text.trim(), at).with_hint(
                "every row needs one symbol or blank for each column, unless --board states gaps",
            )
        }
        _ if count == size => start
            .error("it is not clear which lines and columns are this grid's")
            .with_hint("write every blank as a dot, and leave a blank line between grids"),
        _ => {
            let first = quote(first);
            let cause =
                format!("the grid that starts with {first} has {count} rows of {size} cells");
            let hint = "a grid has as many rows as columns; look for a missing, mistyped or extra row, or state its --board";
            start.error(cause).with_hint(hint)
        }
    };
    lines.skip(length);
    error
}
