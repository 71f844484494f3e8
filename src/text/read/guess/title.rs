//! Tells a title from a row, damaged or not.

use super::{row::Row, view::View};
use crate::text::read::{Lines, without_comment};

/// A count, an index or a year has no more digits than this, and a row of most grids has more.
pub(super) const LONGEST_NUMBER: usize = 7;

/// Whether a line that splits into cells is more likely a title, a count, an index or a date.
///
/// That is never so if it is as wide as the `neighbour` row.
pub(super) fn may_be_title<R>(lines: &Lines<R>, ahead: usize, neighbour: Option<usize>) -> bool {
    let (row, text) = (lines.row(ahead), without_comment(&lines[ahead].text).trim());
    let text = text.trim_end_matches([',', ';']).trim_matches('"');
    let width = |row: &Row| View::Written.cells(row).len();
    let fits = |other: &Row| width(other) == width(row) || other.cells.len() == row.cells.len();
    let fits_neighbour = neighbour.is_some_and(|other| fits(lines.row(other)));
    let is_row = row.strays < 2 && (fits_neighbour || (row.is_delimited && width(row) > 1));
    if is_row || text.contains("..") || text.contains('|') {
        return false;
    }
    let is_numeral = !text.starts_with('0') && text.chars().all(|c| c.is_ascii_digit());
    let is_number = width(row) <= 3 || (is_numeral && text.len() <= LONGEST_NUMBER);
    let parts: Vec<usize> = text.split(['-', '.']).map(str::len).collect();
    let is_date = matches!(parts[..], [4, 2, 2] | [2, 2, 4])
        && text.chars().all(|c| c.is_ascii_digit() || c == '-' || c == '.');
    let is_letter = |byte: &u8| byte.is_ascii_alphabetic() && !byte.eq_ignore_ascii_case(&b'x');
    let has_word = text.as_bytes().windows(4).any(|run| run.iter().all(is_letter));
    let has_strays = row.strays >= 2 || (row.strays == 1 && width(row) < 8);
    (is_number && text.contains(char::is_alphanumeric)) || is_date || has_word || has_strays
}
