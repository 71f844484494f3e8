//! Finds the lines that are the rows of a board.

use std::io::Read;

use itertools::{Itertools, iproduct};

use super::laying::{Split, WIDEST_MARGIN, lay_on};
use super::{choice, rows};
use crate::Shape;
use crate::text::read::guess::row::Extent;
use crate::text::read::{
    Class, GAP, Item, Line, Lines, Token, Variant, is_square, without_comment,
};

const MOST_LINES_BETWEEN_ROWS: usize = 3;

/// The board at the front, if there is one, and the lines that it takes.
pub fn read<R: Read>(lines: &mut Lines<R>) -> Option<(Item, usize)> {
    if lines.options.board.is_none() && is_ordinary(lines) {
        return None;
    }
    let known = lines.options.clone();
    let (splits, ends) = gather(lines, &known)?;
    // Empty rows at either end of a sheet may be the board's, or margins.
    let is_written = |split: &Split| !split.chars.is_empty();
    let margin = splits.iter().position(is_written).unwrap_or(0).min(WIDEST_MARGIN);
    let written = splits.iter().rposition(is_written).map_or(splits.len(), |last| last + 1);
    let spans = iproduct!(0..=margin, [splits.len(), written]).dedup();
    let found = spans.filter_map(|(from, end)| {
        let (item, count) = rows::read(&splits[from..end], &known, true)?;
        Some((item, ends[if from + count == end { splits.len() } else { from + count } - 1]))
    });
    found.min_by_key(|(item, _)| item.is_err())
}

/// Whether the lines plainly start an ordinary puzzle or none, as nearly all do.
fn is_ordinary<R: Read>(lines: &mut Lines<R>) -> bool {
    let size = lines.options.size().unwrap_or(9);
    if let Class::Puzzle(Ok(draft)) = &lines[0].class {
        let (count, mut values) =
            (draft.cells.len(), draft.cells.iter().filter_map(Token::rough_value));
        return count >= Shape::CLASSIC.cell_count()
            || (is_square(count) && values.all(|value| value * value <= count));
    }
    let has_gaps = |line: &Line| {
        line.text.contains(GAP) && !line.text.contains(|c: char| c.is_alphabetic() && c != 'x')
    };
    let is_narrow = |line: &Line| match &line.class {
        _ if has_gaps(line) => Some(false),
        Class::Row(row) => Some(row.cells.len() <= size + 1),
        Class::Blank | Class::Frame => Some(true),
        Class::Puzzle(_) => Some(false),
        _ => None,
    };
    // Some boards start as one grid does, and get wider before that would end.
    let starts_grid = lines[0].class.row().is_some_and(|row| row.extent == Extent::Row);
    let length = if starts_grid { size + MOST_LINES_BETWEEN_ROWS } else { 1 };
    (0..length).map_while(|ahead| is_narrow(lines.peek_soon(ahead)?)).all(|is_narrow| is_narrow)
}

/// The rows that start on the first line, and how many lines lead up to the end of each.
fn gather<R: Read>(lines: &mut Lines<R>, known: &Variant) -> Option<(Vec<Split>, Vec<usize>)> {
    let boards = choice::candidates(known);
    let (band, tallest) =
        (boards.first()?.box_height(), boards.iter().map(|shape| shape.rows()).max()?);
    // A row of holes looks like a rule, and may have one of its own.
    let most_between =
        MOST_LINES_BETWEEN_ROWS + 2 * (boards[0].holes().len() / boards[0].columns());
    let (mut splits, mut ends): (Vec<Split>, Vec<usize>) = Default::default();
    // The rows so far, with any that a band between empty lines has lost or gained, and those of this band.
    let (mut count, mut in_band) = (0, 0_usize);
    for ahead in 0.. {
        let is_unfinished = || {
            lay_on(&boards, &splits)
                .iter()
                .any(|laid| laid.misfits == 0 && splits.len() < laid.needed)
        };
        let waits = lines.peek_soon(ahead).is_none() && lines.has_paused && is_unfinished();
        let Some(line) = lines.peek_so_far(ahead, waits).filter(|_| splits.len() < 2 * tallest)
        else {
            break;
        };
        let between = ends.last().copied().unwrap_or(0)..ahead;
        let Some(split) = row_on(line, &boards, known) else {
            let is_rule = Split::of(without_comment(&line.text), line.at).is_rule();
            if count > 0 && is_rule && between.len() < most_between {
                continue;
            } else {
                break;
            }
        };
        splits.push(split);
        // Rows that are set off belong together only as bands of one board.
        let has_blank = between.clone().any(|above| matches!(lines[above].class, Class::Blank));
        if has_blank && std::mem::take(&mut in_band).abs_diff(band) == 1 && band > 2 {
            count = (count + 1) / band * band;
        }
        let is_band = band > 1 && usize::is_multiple_of(count, band);
        let is_over = || {
            let best = lay_on(&boards, &splits).into_iter().min_set_by_key(|laid| laid.misfits);
            best.iter().all(|laid| laid.needed <= count)
        };
        let may_be_over = !between.is_empty() && boards.iter().any(|shape| shape.rows() <= count);
        if (has_blank && !is_band) || (may_be_over && is_over()) {
            splits.pop();
            break;
        }
        ends.push(ahead + 1);
        (count, in_band) = (count + 1, in_band + 1);
    }
    (!splits.is_empty()).then_some((splits, ends))
}

/// The line's cells, if it is cells but for a slip or two. A `#` in it may be a gap, or start a comment.
fn row_on(line: &Line, boards: &[Shape], known: &Variant) -> Option<Split> {
    if matches!(line.class, Class::Section(..) | Class::Brackets | Class::Dimacs | Class::Iss) {
        return None;
    }
    let (narrowest, widest) = boards.iter().map(|shape| shape.columns()).minmax().into_option()?;
    let fewest = if matches!(line.class, Class::Comment) { narrowest } else { 1 };
    let are_cells = |cells: &[Token]| {
        (fewest..=widest + 2 * WIDEST_MARGIN).contains(&cells.len())
            && choice::strays(cells, boards[0], known) <= choice::MOST_SLIPS.min(cells.len() / 4)
    };
    let mut splits =
        [&*line.text, without_comment(&line.text)].into_iter().map(|text| Split::of(text, line.at));
    splits.find(|split| !split.is_rule() && split.views().into_iter().any(are_cells))
}
