//! A whole puzzle written as one field of a line, among ratings, hashes, an index or its solution.

use super::{
    ReadError,
    draft::{Draft, is_pencilmark_line, wrong_count},
    error::quote,
    token::{Place, Token, is_blank_mark, may_be_blank, may_be_cell},
};
use crate::{Regions, Shape, text::variant::Variant};

const SMALLEST_PUZZLE: usize = Shape::MIN_SIZE * Shape::MIN_SIZE;
/// A shorter field is not taken for what is left of a puzzle.
const SHORTEST_REMNANT: usize = 12;
/// A field longer than the alphabet cannot be one row.
const WIDEST_ROW: usize = 35;
/// Enough for the pencilmarks of a 36x36 grid and the cells of any.
pub(super) const MAX_CELLS: usize = 1 << 16;

fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split([
        ' ', '\t', ',', ';', ':', '|', '"', '\'', '=', '`', '#', '(', ')', '[', ']', '{', '}',
    ])
    .filter(|field| !field.is_empty())
}

/// The field that is a puzzle or a damaged one: the longest with blanks, or else the longest.
pub(super) fn puzzle_field<'a>(line: &'a str, options: &Variant) -> Option<&'a str> {
    let mut best = None;
    for field in fields(line).filter(|field| field.len() >= SHORTEST_REMNANT) {
        let rank = (field.contains(may_be_blank), field.len());
        if best.is_none_or(|(best, _)| rank > best) && looks_like_puzzle(field, line, options) {
            best = Some((rank, field));
        }
    }
    best.map(|(_, field)| field)
}

fn looks_like_puzzle(field: &str, line: &str, options: &Variant) -> bool {
    let length = field.chars().count();
    let is_alone = || fields(line).nth(1).is_none();
    if !field.contains(char::is_alphanumeric) {
        let is_repeated = |mark: char| field.chars().all(|c| c == mark);
        let is_empty_grid =
            length == 81 && is_alone() && field.starts_with(|c| is_blank_mark(c) && is_repeated(c));
        if !is_empty_grid && field.contains(['-', '_', '*', '+', '~']) {
            return false;
        }
    }
    if options.size() == Some(length) || is_hash(field) || is_candidate_list(field) {
        return false;
    }
    if jigsaw_parts(field).is_some_and(|(_, map)| map.parse::<Regions>().is_ok()) {
        return true;
    }
    // In a jigsaw line only the first half is cells, so the first half has to do.
    let sample = field.chars().take(length.div_ceil(2).min(MAX_CELLS));
    let strays = sample
        .filter(|&c| !may_be_cell(c, length.isqrt() + usize::from(length > 99) * 26, options))
        .count();
    let letters =
        |in_case: fn(char) -> bool| field.matches(|c| in_case(c) && !may_be_blank(c)).count();
    let is_prose = length > 99
        && letters(char::is_lowercase).min(letters(char::is_uppercase)) > length / 4
        && options.symbols.is_none();
    if strays > length / 10 || (is_prose && !field.contains('.')) {
        return false;
    }
    let is_remnant = || {
        let has_two_blanks = field
            .as_bytes()
            .windows(2)
            .any(|pair| is_blank_mark(pair[0].into()) && pair[0] == pair[1]);
        (has_two_blanks || length >= 24) && field.contains(char::is_numeric) && strays == 0
    };
    let is_small_puzzle = || {
        let misfits =
            field.chars().filter(|&c| !may_be_blank(c) && !('1'..='4').contains(&c)).count();
        length.abs_diff(SMALLEST_PUZZLE) + misfits <= 1
    };
    length > WIDEST_ROW || (!is_alone() && (is_small_puzzle() || is_remnant()))
}

fn is_hash(field: &str) -> bool {
    let is_uuid = field.len() == 36 && field.split('-').map(str::len).eq([8, 4, 4, 4, 12]);
    let is_hex = field.chars().all(|c| c.is_ascii_hexdigit() || (is_uuid && c == '-'));
    field.len() < 81 && is_hex && field.matches(char::is_alphabetic).count() >= 3
}

fn is_candidate_list(field: &str) -> bool {
    field.chars().is_sorted_by(|a, b| a.is_alphanumeric() && a < b)
        || field.split('/').all(|number| number.parse::<u8>().is_ok_and(|number| number > 0))
}

/// The givens and the region map, if the field is as long as two grids and the second has no blanks.
fn jigsaw_parts(field: &str) -> Option<(&str, &str)> {
    let (givens, map) = field.split_at_checked(field.len() / 2)?;
    let is_two_grids =
        2 * givens.len().isqrt().pow(2) == field.len() && givens.len() >= SMALLEST_PUZZLE;
    (is_two_grids && givens.len() <= MAX_CELLS && !map.contains(is_blank_mark))
        .then_some((givens, map))
}

/// Reads `field`, a slice of `line`.
pub(super) fn read(field: &str, line: &str, at: Place) -> Result<Draft, ReadError> {
    let at = at.of(field, line);
    let length = field.chars().count();
    // A separator typed into a 9x9 line leaves two pieces, and one may be a smaller grid's length.
    let is_other_piece = |other: &str| {
        other.len() >= SHORTEST_REMNANT
            && other.len() != field.len()
            && other.contains(may_be_blank)
            && other.chars().all(|c| c.is_ascii_digit() || may_be_blank(c))
    };
    if length > MAX_CELLS || (length < 81 && fields(line).any(is_other_piece)) {
        return Err(wrong_count(length, field, at));
    }
    let mut draft = Draft::one_line(Token::each_char(field, at).collect(), at);
    if let Some((givens, map)) = jigsaw_parts(field).filter(|_| !is_pencilmark_line(&draft.cells)) {
        draft.cells.truncate(givens.len());
        let regions = map.parse().map_err(|error| {
            ReadError::new(at.plus(givens.len()), error)
                .with_hint("a line as long as two grids is read as givens and then a region map")
        })?;
        draft.variant.regions = Some(regions);
    }
    Ok(draft)
}

/// Puzzle lines that no one field holds: 81 columns with spaces as blanks, or a puzzle
/// turned into a rounded number by a spreadsheet.
pub(super) fn read_odd(line: &str, at: Place) -> Option<Result<Draft, ReadError>> {
    if line.len() == 81 && line.chars().all(|c| matches!(c, ' ' | '1'..='9')) && line.contains("  ")
    {
        return Some(Ok(Draft::one_line(Token::each_char(line, at).collect(), at)));
    }
    let exponent =
        |field: &str| field.split_once(['E', 'e'])?.1.strip_prefix('+')?.parse::<u16>().ok();
    let rounded =
        fields(line).find(|field| exponent(field).is_some_and(|exponent| exponent >= 40))?;
    let cause = format!("{} is a puzzle that was rounded as if it were a number", quote(rounded));
    Some(Err(ReadError::new(at.of(rounded, line), cause)
        .with_hint("format the spreadsheet column as text and export it again")))
}
