//! A board or its map from rows that are in hand, or from one line.

use itertools::Itertools;

use super::choice::{self, FEWEST_ON_A_BOARD, has_count};
pub use super::laying::Split;
use super::laying::{Laid, lay_on};
use crate::text::read::{Draft, GAP, Item, Place, ReadError, Text, Token, Variant};
use crate::text::read::{Written, beside, error::second_puzzle, without_comment};
use crate::{Cell, Shape};

const MAY_BE_ANOTHER: &str = "if it is another board, say which with --board, or under [board]";
/// One cell in so many may be mistyped.
const CELLS_PER_SLIP: usize = 50;

/// The board that these rows make, and how many of them it takes. It is `None` if they are no board.
pub fn read(splits: &[Split], known: &Variant, may_go_on: bool) -> Option<(Item, usize)> {
    let all = lay_on(&choice::candidates(known), splits);
    let mut whole = all.iter().filter(|laid| laid.fault(splits, may_go_on).is_none()).peekable();
    let Some(&&Laid { shape, needed, .. }) = whole.peek() else {
        return near_miss(all.first()?, splits, known, may_go_on);
    };
    // The ordinary layouts know more of a square's frames and boxes.
    if known.board.is_none()
        && !shape.has_gaps()
        && splits.iter().map(|split| split.fields.len()).all_equal()
    {
        return None;
    }
    let readings =
        whole.filter(|laid| laid.needed == needed).map(|laid| (laid.shape, laid.tokens.clone()));
    let draft = Draft {
        prefers_numbers: splits[0].fields.len() > 1,
        ..Draft::grid(Vec::new(), splits[0].at)
    };
    Some((draft.on_one_of(readings.collect(), known).transpose()?, needed))
}

/// The error for rows that are plainly meant as the board.
fn near_miss(
    laid: &Laid,
    splits: &[Split],
    known: &Variant,
    may_go_on: bool,
) -> Option<(Item, usize)> {
    let (shape, needed, fault) = (laid.shape, laid.needed, laid.fault(splits, may_go_on)?);
    let taken = if splits.len() < 2 * needed { splits.len() } else { needed };
    if known.board.is_some() {
        return (2 * laid.fitting.len() >= needed).then_some((Err(fault), taken));
    }
    // Ordinary grids, one below the other, fit all but the widest rows of a twin.
    let widths = shape.cells().counts_by(Cell::row);
    let has_widest =
        laid.fitting.iter().map(|row| widths.get(row)).contains(&widths.values().max());
    let repeats = |row: &[Token]| !row.iter().filter_map(Token::rough_value).all_unique();
    let is_no_grid = laid.tokens.chunks(shape.columns()).any(repeats);
    let is_telling =
        (choice::is_dense(&laid.tokens) && is_no_grid) || choice::shows_gaps(shape, &laid.tokens);
    let error = fault.prefixed(&format!("as a {}, ", shape.plan()?)).with_hint(MAY_BE_ANOTHER);
    let is_meant =
        3 * laid.fitting.len() > 2 * needed && shape.has_gaps() && has_widest && is_telling;
    is_meant.then_some((Err(error), taken))
}

/// Whether text has `#` or spaces for gaps, or `/` between rows.
fn has_marks(text: &str) -> bool {
    let are_runs = || text.split_whitespace().all(|run| run.len() >= Shape::CLASSIC.size());
    let has_rows = |word: &str| word.len() > FEWEST_ON_A_BOARD && word.contains('/');
    text.contains(GAP)
        || text.split([' ', '\t']).any(has_rows)
        || (text.contains("   ") && are_runs())
}

/// A board on one line that the ordinary layouts would not find: a stated one, or one with marks.
pub fn on_one_line(line: &str, at: Place, known: &Variant) -> Option<Item> {
    let is_likely =
        |text: &str| known.board.is_some() || (text.len() >= FEWEST_ON_A_BOARD && has_marks(text));
    let is_comment = || {
        line.trim_start().starts_with("//")
            || (line.trim_start().starts_with("# ") && line.split(' ').any(|word| word.len() > 1))
    };
    let boards = (is_likely(line) && !is_comment()).then(|| choice::candidates(known))?;
    let fits = |cells: &Vec<Token>| {
        boards.iter().any(|&shape| {
            let is_pencilmarks =
                known.board.is_some() && cells.len() == shape.cell_count() * shape.size();
            (has_count(shape, cells.len()) || is_pencilmarks)
                && choice::strays(cells, shape, known) <= cells.len() / CELLS_PER_SLIP
        })
    };
    let draft_of = |part: &str| {
        let Split { fields, words, mut chars, at: start, .. } = Split::of(part, at.of(part, line));
        chars.retain(|token| token.text != Text::Char('/'));
        let (view, cells) = [chars, fields, words].into_iter().find_position(fits)?;
        Some(Draft { prefers_numbers: view > 0, ..Draft::one_line(cells, start) })
    };
    let text = if line.trim_start().starts_with(GAP) { line } else { without_comment(line) };
    if let Some(whole) = [line, text].into_iter().filter(|text| is_likely(text)).find_map(draft_of)
    {
        return Some(Ok(whole));
    }
    let parts = text.split([' ', '\t', ',', ';', ':', '"']);
    parts.clone().filter(|part| is_likely(part)).find_map(draft_of)?;
    // A full grid beside the puzzle is its solution.
    let has_blanks = |draft: &Draft| draft.cells.iter().any(Token::may_be_blank);
    let mut drafts = parts.filter_map(draft_of).sorted_by_key(|draft| !has_blanks(draft));
    let mut puzzle = drafts.next()?;
    if let Some(other) = drafts.next() {
        if has_blanks(&other) {
            return Some(Err(second_puzzle(other.at)));
        }
        puzzle.extras.solution = Some(Written::Cells(other.cells, other.at));
    }
    Some(beside::read(Ok(puzzle), line, at))
}

/// The label of each cell on a map of the board, which is written as its grid would be.
pub fn map(text: &str, at: Place, shape: Shape) -> Result<Vec<Token>, ReadError> {
    let split = |(line, number)| {
        let whole = Split::of(line, Place::line(number));
        let has_gaps = whole.views().iter().any(|cells| cells.len() == shape.columns());
        if has_gaps { whole } else { Split::of(without_comment(line), whole.at) }
    };
    let splits =
        text.lines().zip(at.line..).map(split).filter(|split| !split.is_rule()).collect_vec();
    if let [only] = &splits[..]
        && let Some(labels) = only.views().into_iter().find(|labels| has_count(shape, labels.len()))
    {
        return choice::without_gaps(labels, shape);
    }
    let misfit = || at.error(format!("this is no map of the board, {}", shape.in_words()));
    let laid = lay_on(&[shape], &splits).pop().ok_or_else(misfit)?;
    laid.fault(&splits, false).map_or_else(|| choice::without_gaps(&laid.tokens, shape), Err)
}
