//! Spreadsheets whose blanks are empty fields, and whose margins are too.

use std::io::Read;

use super::row::Row;
use crate::Shape;
use crate::text::read::{Draft, Item, Lines};

/// Room for the largest grid between margins as tall.
const MAX_ROWS: usize = 3 * Shape::MAX_SIZE;

/// A grid that is smaller than its sheet, or nothing for rows that are all empty, and the lines taken.
pub fn read<R: Read>(lines: &mut Lines<R>, is_first: bool) -> Option<(Option<Item>, usize)> {
    let first = lines[0].class.row().filter(|row| row.is_delimited)?;
    let width = Some(first.cells.len()).filter(|_| !lines[0].text.contains('|'))?;
    let is_part = |row: &Row| row.is_delimited && row.cells.len() == width && !row.writes_blanks();
    let height =
        (0..MAX_ROWS).take_while(|&ahead| lines.row_soon(ahead).is_some_and(is_part)).count();
    let is_used =
        |lines: &Lines<R>, ahead: usize| ahead < height && lines.row(ahead).stroke().is_none();
    let Some(top) = (0..height).find(|&ahead| is_used(lines, ahead)) else {
        let is_empty_grid = is_first && height == width && lines.peek_soon(height).is_none();
        let kept = if height == MAX_ROWS { Shape::MAX_SIZE } else { 0 };
        return (height >= width.min(9) && !is_empty_grid).then_some((None, height - kept));
    };
    let written = (top..height.min(top + width))
        .flat_map(|ahead| lines.row(ahead).cells.iter().enumerate())
        .filter(|(_, cell)| !cell.is_empty());
    let columns = written.clone().map(|(column, _)| column);
    let (left, right) = (columns.clone().min()?, columns.max()?);
    let highest = written.filter_map(|(_, cell)| cell.rough_value()).max()?;
    // The evidence for a size is that it is the usual one, or that the digits reach it.
    let size = lines.options.size().unwrap_or(if width >= 9 { highest.max(9) } else { highest });
    let fits = size < width && right - left < size && (size == 9 || size <= height);
    if !fits || Shape::squarest(size).is_err() {
        return None;
    }
    let bottom = (top..top + size).rfind(|&ahead| is_used(lines, ahead))?;
    let joined = (bottom + 1..).take_while(|&ahead| is_used(lines, ahead)).count();
    // The grid covers every digit and lies within the sheet, which has to leave it just one place.
    let first_row = (bottom + 1).saturating_sub(size);
    let first_column = (right + 1).saturating_sub(size);
    let latest_start = (top.min(height.checked_sub(size)?), left.min(width - size));
    if (first_row, first_column) != latest_start || !joined.is_multiple_of(size) {
        let cause =
            format!("it is not clear which {size} rows and columns of this sheet are the grid");
        let error = lines[top].at.error(cause).with_hint("write every blank as a dot");
        return Some((Some(Err(error)), bottom + 1 + joined % size));
    }
    let row = |ahead| &lines.row(ahead).cells[first_column..][..size];
    let cells = (first_row..first_row + size).flat_map(row).cloned().collect();
    let draft = Draft { prefers_numbers: true, ..Draft::grid(cells, lines[first_row].at) };
    let note = (first_row < top)
        .then_some("the empty row above the digits was read as the grid's first, not as a margin");
    Some((Some(Ok(draft.noting(note))), first_row + size))
}
