//! Decides where a grid starts and ends, from the gaps between its rows.
//!
//! A missing row must never be made up from the next grid, and an extra row never dropped.

use std::{io::Read, ops::Range};

use super::title::may_be_title;
use crate::text::read::{Class, Lines, Row};

/// How far a run of grids with nothing between them is checked for a missing row.
const MAX_RUN_LINES: usize = 20_000;
const MAX_GAP_LINES: usize = 50;

/// How strongly what stands between two rows separates them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    comments: usize,
    blanks: usize,
    frames: usize,
}

impl Gap {
    pub fn is_none(self) -> bool {
        self == Self::default()
    }
}

/// A row among the lines ahead, and the gap above it.
#[derive(Clone, Copy, Debug)]
pub(super) struct RowAhead {
    pub ahead: usize,
    pub gap: Gap,
}

/// What to take a line of `-`, `_`, `*` or empty fields for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Strokes {
    /// An empty row, if it has this many cells.
    Rows(usize),
    Frames,
}

/// The first row at or after `from`, unless something that ends a grid comes first.
pub(super) fn next_row<R: Read>(
    lines: &mut Lines<R>,
    from: usize,
    strokes: Strokes,
    wait: bool,
) -> Option<RowAhead> {
    let mut gap = Gap::default();
    let is_row = |row: &Row| row.stroke().is_none() || strokes == Strokes::Rows(row.cells.len());
    for ahead in from..from + MAX_GAP_LINES {
        let line = if wait { lines.peek(ahead) } else { lines.peek_soon(ahead) };
        match &line?.class {
            Class::Row(row) if is_row(row) => return Some(RowAhead { ahead, gap }),
            Class::Row(_) | Class::Frame => gap.frames += 1,
            Class::Blank => gap.blanks += 1,
            Class::Comment => gap.comments += 1,
            _ => return None,
        }
    }
    None
}

/// Up to `count` rows, starting at or after `from`.
pub(super) fn rows<R: Read>(
    lines: &mut Lines<R>,
    mut from: usize,
    count: usize,
    strokes: Strokes,
) -> Vec<RowAhead> {
    let next = || next_row(lines, from, strokes, true).inspect(|slot| from = slot.ahead + 1);
    std::iter::from_fn(next).take(count).collect()
}

/// The height of the bands, if the gaps repeat evenly. A grid without bands is one band.
pub(super) fn band_height(rows: &[RowAhead]) -> Option<usize> {
    let size = rows.len();
    let repeats_every = |&height: &usize| {
        let model = |index: usize| if index.is_multiple_of(height) { height } else { 1 };
        size.is_multiple_of(height)
            && (1..size).all(|index| rows[index].gap == rows[model(index)].gap)
    };
    (2..=size).rev().find(repeats_every)
}

/// The rows that follow `last` with no gap, counted no further than [`MAX_RUN_LINES`].
fn rows_joined_to<R: Read>(lines: &mut Lines<R>, last: RowAhead, strokes: Strokes) -> usize {
    let is_joined = |&ahead: &usize| {
        lines.row_soon(ahead).is_some()
            && next_row(lines, ahead, strokes, false).is_some_and(|slot| slot.gap.is_none())
            && !may_be_title(lines, ahead, Some(last.ahead))
    };
    (last.ahead + 1..).take(MAX_RUN_LINES).take_while(is_joined).count()
}

/// The rows of an incomplete band below the last one, set off no more than the bands are.
fn stray_band<R: Read>(
    lines: &mut Lines<R>,
    rows: &[RowAhead],
    strokes: Strokes,
) -> Option<Range<usize>> {
    let band = band_height(rows).filter(|&band| band < rows.len())?;
    let last = rows[rows.len() - 1];
    let next = next_row(lines, last.ahead + 1, strokes, false)
        .filter(|next| next.gap == rows[band].gap)?;
    let count = 1 + rows_joined_to(lines, next, strokes);
    (count < band && !may_be_title(lines, next.ahead, Some(last.ahead)))
        .then_some(next.ahead..next.ahead + count)
}

/// Remembers a run of grids with nothing between them, so that it is counted only once.
#[derive(Default)]
pub(super) struct Runs {
    whole_until_line: usize,
    /// Whether the last run was too long to be counted to its end.
    pub is_uncounted: bool,
}

impl Runs {
    /// Whether the rows are a grid of their own, and not the start of something longer.
    pub fn ends_cleanly<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        rows: &[RowAhead],
        strokes: Strokes,
    ) -> bool {
        let (first, last) = (rows[0], rows[rows.len() - 1]);
        let Some(next) = next_row(lines, last.ahead + 1, strokes, false) else { return true };
        let band = band_height(rows);
        if may_be_title(lines, next.ahead, Some(last.ahead))
            || lines[last.ahead].at.line <= self.whole_until_line
        {
            return true;
        }
        if !next.gap.is_none() {
            let is_set_off = band.is_some() || rows[1..].iter().all(|row| row.gap <= next.gap);
            return is_set_off && stray_band(lines, rows, strokes).is_none();
        }
        // A stroke at either end may be an empty row or a separator. One at just the far end separates.
        let is_stroke = |slot: RowAhead| lines.row(slot.ahead).stroke().is_some();
        if is_stroke(first) || is_stroke(next) {
            let is_separator = !is_stroke(first);
            let rest = next_row(lines, next.ahead, Strokes::Frames, false);
            return is_separator
                && rest.is_none_or(|rest| {
                    rest.gap.blanks + rest.gap.comments > 0
                        || rows_joined_to(lines, rest, strokes) + 1 >= rows.len() / 2
                });
        }
        let Some(band) = band else { return false };
        let joined = rows_joined_to(lines, last, strokes);
        self.is_uncounted = joined == MAX_RUN_LINES;
        let is_whole = self.is_uncounted || joined.is_multiple_of(band);
        if is_whole {
            let counted = joined - usize::from(self.is_uncounted);
            self.whole_until_line = lines[last.ahead].at.line + counted;
        }
        is_whole
    }
}

/// How many rows a damaged grid has and how many lines it takes, so that the next one is read whole.
///
/// `rows` are the rows gathered for a grid of `size`.
pub(super) fn damaged_extent<R: Read>(
    lines: &mut Lines<R>,
    rows: &[RowAhead],
    size: usize,
    strokes: Strokes,
) -> (usize, usize) {
    let last = rows[rows.len() - 1];
    if let Some(stray) = stray_band(lines, rows, strokes).filter(|_| rows.len() == size) {
        return (size + stray.len(), stray.end);
    }
    let joined = if rows.len() < size { 0 } else { rows_joined_to(lines, last, strokes) };
    let to_the_end = (rows.len() + joined, last.ahead + joined + 1);
    let below_gaps = (1..rows.len()).filter(|&index| !rows[index].gap.is_none());
    let widest = below_gaps.max_by_key(|&index| rows[index].gap);
    let Some(cut) = widest.filter(|_| rows.len() == size) else { return to_the_end };
    let after = next_row(lines, to_the_end.1, strokes, false).map(|slot| slot.gap);
    let ends_as_widely = after.is_none_or(|gap| gap >= rows[cut].gap);
    let is_one_grid = ends_as_widely && joined <= 2 && joined < size - cut;
    if is_one_grid { to_the_end } else { (cut, rows[cut - 1].ahead + 1) }
}
