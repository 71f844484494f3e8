//! Decides where a grid starts and ends, from the gaps between its rows.
//!
//! A missing row must never be made up from the next grid, and an extra row never dropped.

use std::{io::Read, ops::Range};

use super::{title::may_be_title, view::View};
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

/// Finds rows among the lines ahead, with strokes taken one way.
pub(super) struct Walk<'a, R> {
    lines: &'a mut Lines<R>,
    strokes: Strokes,
}

impl<'a, R: Read> Walk<'a, R> {
    pub fn new(lines: &'a mut Lines<R>, strokes: Strokes) -> Self {
        Self { lines, strokes }
    }

    /// The first row at or after `from`, unless something that ends a grid comes first.
    pub fn next_row(&mut self, from: usize, wait: bool) -> Option<RowAhead> {
        let mut gap = Gap::default();
        let is_row =
            |row: &Row| row.stroke().is_none() || self.strokes == Strokes::Rows(row.cells.len());
        for ahead in from..from + MAX_GAP_LINES {
            let line = if wait { self.lines.peek(ahead) } else { self.lines.peek_soon(ahead) };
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
    pub fn rows(&mut self, mut from: usize, count: usize) -> Vec<RowAhead> {
        let next = || self.next_row(from, true).inspect(|slot| from = slot.ahead + 1);
        std::iter::from_fn(next).take(count).collect()
    }

    /// Exactly `size` rows of `size` cells, giving up at the first that differs.
    pub fn square(&mut self, mut from: usize, size: usize, view: View) -> Option<Vec<RowAhead>> {
        let next = |_| {
            let slot = self.next_row(from, true)?;
            from = slot.ahead + 1;
            (view.cells(self.lines.row(slot.ahead)).len() == size).then_some(slot)
        };
        (0..size).map(next).collect()
    }

    /// The rows that follow `last` with no gap, counted no further than [`MAX_RUN_LINES`].
    fn rows_joined_to(&mut self, last: RowAhead) -> usize {
        let is_joined = |&ahead: &usize| {
            self.lines.row_soon(ahead).is_some()
                && self.next_row(ahead, false).is_some_and(|slot| slot.gap.is_none())
                && !may_be_title(self.lines, ahead, Some(last.ahead))
        };
        (last.ahead + 1..).take(MAX_RUN_LINES).take_while(is_joined).count()
    }

    /// The rows of an incomplete band below the last one, set off no more than the bands are.
    fn stray_band(&mut self, rows: &[RowAhead]) -> Option<Range<usize>> {
        let band = band_height(rows).filter(|&band| band < rows.len())?;
        let last = rows[rows.len() - 1];
        let next =
            self.next_row(last.ahead + 1, false).filter(|next| next.gap == rows[band].gap)?;
        let count = 1 + self.rows_joined_to(next);
        (count < band && !may_be_title(self.lines, next.ahead, Some(last.ahead)))
            .then_some(next.ahead..next.ahead + count)
    }

    /// How many rows a damaged grid has and how many lines it takes, so that the next one is read whole.
    ///
    /// `rows` are the rows gathered for a grid of `size`.
    pub fn damaged_extent(&mut self, rows: &[RowAhead], size: usize) -> (usize, usize) {
        let last = rows[rows.len() - 1];
        if let Some(stray) = self.stray_band(rows).filter(|_| rows.len() == size) {
            return (size + stray.len(), stray.end);
        }
        let joined = if rows.len() < size { 0 } else { self.rows_joined_to(last) };
        let to_the_end = (rows.len() + joined, last.ahead + joined + 1);
        let below_gaps = (1..rows.len()).filter(|&index| !rows[index].gap.is_none());
        let widest = below_gaps.max_by_key(|&index| rows[index].gap);
        let Some(cut) = widest.filter(|_| rows.len() == size) else { return to_the_end };
        let after = self.next_row(to_the_end.1, false);
        let ends_as_widely = after.is_none_or(|slot| slot.gap >= rows[cut].gap);
        let is_one_grid = ends_as_widely && joined <= 2 && joined < size - cut;
        if is_one_grid { to_the_end } else { (cut, rows[cut - 1].ahead + 1) }
    }
}

/// Remembers a run of grids with nothing between them, so that it is counted only once.
#[derive(Default)]
pub struct Runs {
    whole_until_line: usize,
    /// Whether the last run was too long to be counted to its end.
    pub is_uncounted: bool,
}

impl Runs {
    /// Whether the rows are a grid of their own, and not the start of something longer.
    pub(super) fn ends_cleanly(&mut self, mut walk: Walk<impl Read>, rows: &[RowAhead]) -> bool {
        let (first, last) = (rows[0], rows[rows.len() - 1]);
        let Some(next) = walk.next_row(last.ahead + 1, false) else { return true };
        let band = band_height(rows);
        let last_line = walk.lines[last.ahead].at.line;
        let is_counted = last_line <= self.whole_until_line;
        if is_counted || may_be_title(walk.lines, next.ahead, Some(last.ahead)) {
            return true;
        }
        if !next.gap.is_none() {
            let is_set_off = band.is_some() || rows[1..].iter().all(|row| row.gap <= next.gap);
            return is_set_off && walk.stray_band(rows).is_none();
        }
        // A stroke at either end may be an empty row or a separator. One at just the far end separates.
        let is_stroke = |slot: RowAhead| walk.lines.row(slot.ahead).stroke().is_some();
        if is_stroke(first) || is_stroke(next) {
            let is_separator = !is_stroke(first);
            let rest = Walk::new(walk.lines, Strokes::Frames).next_row(next.ahead, false);
            let Some(rest) = rest else { return is_separator };
            let is_set_off = rest.gap.blanks + rest.gap.comments > 0;
            return is_separator && (is_set_off || walk.rows_joined_to(rest) + 1 >= rows.len() / 2);
        }
        let Some(band) = band else { return false };
        let joined = walk.rows_joined_to(last);
        self.is_uncounted = joined == MAX_RUN_LINES;
        let is_whole = self.is_uncounted || joined.is_multiple_of(band);
        if is_whole {
            self.whole_until_line = last_line + joined - usize::from(self.is_uncounted);
        }
        is_whole
    }
}
