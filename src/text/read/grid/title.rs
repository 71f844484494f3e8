//! Tells a title from a row, damaged or not.

use std::io::Read;

use super::{row_at, view::View};
use crate::text::read::{
    classify::without_comment,
    frame::{self, Strokes},
    lines::Lines,
    row::Row,
};

/// Whether a line that splits into cells is more likely a title, a count, an index or a date.
///
/// That is never so if it is as wide as the `neighbour` row.
pub(in crate::text::read) fn may_be_title<R>(
    lines: &Lines<R>,
    ahead: usize,
    neighbour: Option<usize>,
) -> bool {
    let (row, text) = (
        row_at(lines, ahead),
        without_comment(&lines[ahead].text).trim().trim_end_matches([',', ';']).trim_matches('"'),
    );
    let width = |row: &Row| View::Written.cells(row).len();
    let fits_neighbour = neighbour.is_some_and(|other| {
        let other = row_at(lines, other);
        width(other) == width(row) || other.cells.len() == row.cells.len()
    });
    if (fits_neighbour && row.strays < 2)
        || text.contains("..")
        || text.contains('|')
        || (row.is_delimited && width(row) > 1 && row.strays < 2)
    {
        return false;
    }
    let is_number = width(row) <= 3
        || (text.len() <= 7 && !text.starts_with('0') && text.chars().all(|c| c.is_ascii_digit()));
    let parts: Vec<usize> = text.split(['-', '.']).map(str::len).collect();
    let is_date = matches!(parts[..], [4, 2, 2] | [2, 2, 4])
        && text.chars().all(|c| c.is_ascii_digit() || c == '-' || c == '.');
    let has_word = text.as_bytes().windows(4).any(|run| {
        run.iter().all(|byte| byte.is_ascii_alphabetic() && !byte.eq_ignore_ascii_case(&b'x'))
    });
    (is_number && text.contains(char::is_alphanumeric))
        || is_date
        || has_word
        || row.strays >= 2
        || (row.strays == 1 && width(row) < 8)
}

/// Whether the first line, which may be a title, is one. A number is so only above puzzles.
pub(super) fn starts_with_title<R: Read>(lines: &mut Lines<R>, top: bool) -> bool {
    let next = frame::next_row(lines, 1, Strokes::Rules, true).map(|slot| slot.ahead);
    let has_letters = lines[0].text.contains(char::is_alphabetic);
    may_be_title(lines, 0, next)
        && (top || next.is_some() || has_letters || row_at(lines, 0).cells.len() > 7)
}
