//! A whole puzzle written as one field of a line, among ratings, hashes, an index or its solution.

use std::collections::BTreeSet;

use crate::Regions;
use crate::text::read::token::{is_blank_mark, is_pencilmark_line, may_be_blank, may_be_cell};
use crate::text::read::{Draft, FEWEST_CELLS, Item, MAX_CELLS, Place, ReadError, Token, Variant};
use crate::text::read::{
    Written, before, error::second_puzzle, is_square, quote, token::whole_float, wrong_count,
};

/// A shorter field is not taken for what is left of a puzzle.
const SHORTEST_REMNANT: usize = 12;
/// A field longer than the alphabet cannot be one row.
const WIDEST_ROW: usize = 35;

fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_link = line.contains("://");
    let is_mark = move |c| " \t,;:|\"'=`#()[]{}".contains(c) || (is_link && "/?&<>".contains(c));
    // Most characters are cells, and need no search.
    line.split(move |c| !matches!(c, '.' | '0'..='9') && is_mark(c))
        .filter(|field| !field.is_empty())
}

/// The field that is a puzzle or a damaged one: the longest with blanks, or else the longest.
pub fn puzzle_field<'a>(line: &'a str, options: &Variant) -> Option<&'a str> {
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
    let is_float = || whole_float(field).is_some() && field.contains(['e', 'E']);
    let is_other_data = is_checksum(field) || (length <= WIDEST_ROW && is_float());
    if options.size() == Some(length) || is_other_data || is_candidate_list(field, options) {
        return false;
    }
    if jigsaw_parts(field)
        .is_some_and(|(_, map)| map.parse().is_ok_and(|own: Regions| own.are_square()))
    {
        return true;
    }
    // In a jigsaw line only the first half is cells, so the first half has to do.
    let sample = field.chars().take(length.div_ceil(2).min(MAX_CELLS));
    let size = length.isqrt() + usize::from(length > 99) * 26;
    let strays = sample.filter(|&c| !may_be_cell(c, size, options)).count();
    let letters =
        |in_case: fn(char) -> bool| field.matches(|c| in_case(c) && !may_be_blank(c)).count();
    let is_prose = length > 99
        && letters(char::is_lowercase).min(letters(char::is_uppercase)) > length / 4
        && options.symbols.is_none();
    if strays > length / 10 || (is_prose && !field.contains('.')) {
        return false;
    }
    let is_remnant = || {
        let are_blanks = |pair: &[u8]| is_blank_mark(pair[0].into()) && pair[0] == pair[1];
        let has_two_blanks = field.as_bytes().windows(2).any(are_blanks);
        (has_two_blanks || length >= 24) && field.contains(char::is_numeric) && strays == 0
    };
    let is_small_puzzle = || {
        let misfits = field.chars().filter(|&c| !may_be_blank(c) && !('1'..='4').contains(&c));
        length.abs_diff(FEWEST_CELLS) + misfits.count() <= 1
    };
    length > WIDEST_ROW || (!is_alone() && (is_small_puzzle() || is_remnant()))
}

fn is_checksum(field: &str) -> bool {
    let is_uuid = field.len() == 36 && field.split('-').map(str::len).eq([8, 4, 4, 4, 12]);
    let is_hex = field.chars().all(|c| c.is_ascii_hexdigit() || (is_uuid && c == '-'));
    field.len() < 81 && is_hex && field.matches(char::is_alphabetic).count() >= 3
}

fn is_candidate_list(field: &str, options: &Variant) -> bool {
    let is_listed = |size| {
        options.symbols.is_some()
            && field.chars().count() <= size
            && Token::new(field, Place::default()).may_be_cell(size, options)
    };
    options.size().is_some_and(is_listed)
        || field.chars().is_sorted_by(|a, b| a.is_alphanumeric() && a < b)
        || field.split('/').all(|number| number.parse::<u8>().is_ok_and(|number| number > 0))
}

/// The givens and the region map, if the field is as long as two grids and the second has no blanks.
fn jigsaw_parts(field: &str) -> Option<(&str, &str)> {
    let (givens, map) = field.split_at_checked(field.len() / 2)?;
    let is_two_grids = givens.len() == map.len() && is_square(givens.len());
    let fits = (FEWEST_CELLS..=MAX_CELLS).contains(&givens.len());
    (is_two_grids && fits && !map.contains(is_blank_mark)).then_some((givens, map))
}

/// Reads `field`, a slice of `line`.
pub fn read(field: &str, line: &str, at: Place) -> Item {
    let (start, at) = (at, at.of(field, line));
    let (field, note) = without_full_stop(field, line);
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
    let mut draft = Draft::of_chars(field, at).noting(note);
    // A solution has each symbol once in each row, even one that could be a blank.
    let has_blanks = |grid: &str| {
        grid.contains(is_blank_mark) || grid.matches(may_be_blank).count() > length.isqrt()
    };
    if field.len() < line.trim().len() {
        let mut twins = fields(line).filter(|other| {
            other.as_ptr() != field.as_ptr() && other.len() == field.len() && !is_checksum(other)
        });
        let is_puzzle = |twin: &str| {
            has_blanks(twin) && (length > FEWEST_CELLS || twin.contains(is_blank_mark))
        };
        match twins.next() {
            Some(twin) if twin != field && is_puzzle(twin) => {
                return Err(second_puzzle(start.of(twin, line)));
            }
            Some(twin) if field.contains(may_be_blank) && !has_blanks(twin) => {
                let at = start.of(twin, line);
                draft.extras.solution =
                    Some(Written::Cells(Token::each_char(twin, at).collect(), at));
            }
            Some(twin) if twin != field && !has_blanks(twin) => {
                let error = start.of(twin, line).error("a second, different grid stands here");
                draft.extras.attempt = Some(Written::Damaged(error));
            }
            // What is left may be the solution of a puzzle that a spreadsheet has spoiled.
            _ if !has_blanks(field) => rounded(line, start).map_or(Ok(()), Err)?,
            _ => {}
        }
    }
    // A solved sohei is as long as two 12x12 grids.
    let is_jigsaw =
        |(_, map): &(&str, &str)| map.len() != 144 || map.contains(|c| !matches!(c, '1'..='9'));
    if let Some((givens, map)) =
        jigsaw_parts(field).filter(is_jigsaw).filter(|_| !is_pencilmark_line(&draft.cells))
    {
        draft.cells.truncate(givens.len());
        let hint = "a line as long as two grids is read as givens and then a region map";
        let refusal = |error| at.plus(givens.len()).error(error).with_hint(hint);
        draft.variant.regions = Some(map.parse().map_err(refusal)?);
        let first_row = BTreeSet::from_iter(map.bytes().take(givens.len().isqrt()));
        let agree = |(given, label)| may_be_blank(given) || given == label;
        let may_be_solution =
            first_row.len().pow(2) == givens.len() && givens.chars().zip(map.chars()).all(agree);
        let note = "the second half of the line was read as a map of regions, not as the solution";
        return Ok(draft.noting(may_be_solution.then_some(note)));
    }
    Ok(draft)
}

/// A 9x9 puzzle that ends a sentence, without the mark that ends it.
fn without_full_stop<'a>(field: &'a str, line: &str) -> (&'a str, Option<&'static str>) {
    let before = before(field, line).trim_end().trim_end_matches(':');
    let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let follows_word = line.contains("://") || before.rsplit(' ').next().is_some_and(is_word);
    let note = "the last mark was read as the end of the sentence, not as a cell";
    match field.strip_suffix(['.', '?', '!']).filter(|cells| cells.len() == 81 && follows_word) {
        Some(cells) => (cells, cells.contains(&field[81..]).then_some(note)),
        None => (field, None),
    }
}

/// Puzzle lines that no one field holds: 81 columns with spaces as blanks, or a puzzle
/// turned into a rounded number by a spreadsheet.
pub fn read_odd(line: &str, at: Place) -> Option<Item> {
    let has_spaces = line.len() == 81 && line.contains("  ");
    if has_spaces && line.chars().all(|c| matches!(c, ' ' | '1'..='9')) {
        return Some(Ok(Draft::of_chars(line, at)));
    }
    rounded(line, at).map(Err)
}

fn rounded(line: &str, at: Place) -> Option<ReadError> {
    let exponent =
        |field: &str| field.split_once(['E', 'e'])?.1.strip_prefix('+')?.parse::<u16>().ok();
    let rounded = fields(line).find(|field| matches!(exponent(field), Some(40..)))?;
    let cause = format!("{} is a puzzle that was rounded as if it were a number", quote(rounded));
    let hint = "format the spreadsheet column as text and export it again";
    Some(at.of(rounded, line).error(cause).with_hint(hint))
}
