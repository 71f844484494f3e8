//! Assembles a puzzle from a row on each line.

mod diagnose;
mod title;
mod view;

use std::io::Read;

use super::{
    ReadError,
    draft::Draft,
    frame::{self, Runs, Slot, Strokes},
    lines::Lines,
    row::{Extent, Row},
    token::{Text, Token},
};
use crate::Shape;
use diagnose::{diagnose, stroke_or_ambiguity};
pub(super) use title::may_be_title;
use title::starts_with_title;
use view::{View, views};

#[derive(Default)]
pub(super) struct Grids {
    runs: Runs,
}

/// What the row at the front of the lines turned out to be.
pub(super) enum Found {
    Puzzle(Result<Draft, ReadError>),
    /// A title or a rule. It has been skipped.
    Nothing,
}

impl Grids {
    /// Reads the grid that starts at the first line. At the `top` of the input it may be a count.
    pub fn read<R: Read>(&mut self, lines: &mut Lines<R>, top: bool) -> Found {
        let first = row_at(lines, 0);
        let (is_stroke, is_ruler, is_either) = (
            first.stroke().is_some(),
            // In a small grid, a first row that counts up is as likely to be a real one.
            first.is_ruler() && first.cells.len() > 6,
            first.extent == Extent::Either,
        );
        if !is_stroke && may_be_title(lines, 0, None) && starts_with_title(lines, top) {
            lines.skip(1);
            return Found::Nothing;
        }
        let views = views(lines);
        let headed = |view| is_ruler.then_some((1, view));
        let attempts = headed(View::Labelled)
            .into_iter()
            .chain(views.map(|view| (0, view)))
            .chain(views.into_iter().filter_map(headed));
        for (from, view) in attempts {
            if let Some((draft, length)) = self.attempt(lines, from, view) {
                if is_either && are_whole_puzzles(lines, length) {
                    break;
                }
                lines.skip(length);
                return Found::Puzzle(Ok(draft));
            }
        }
        if is_either && !has_rows_of_larger_grid(lines) {
            let line = lines.pop().expect("there is a first line");
            return Found::Puzzle(Ok(line
                .kind
                .row()
                .expect("it is a row")
                .clone()
                .into_draft(line.at)));
        }
        if is_stroke {
            return stroke_or_ambiguity(lines);
        }
        Found::Puzzle(Err(diagnose(lines, views[0])))
    }

    fn attempt<R: Read>(
        &mut self,
        lines: &mut Lines<R>,
        from: usize,
        view: View,
    ) -> Option<(Draft, usize)> {
        let start =
            frame::next_row(lines, from, Strokes::Rows(row_at(lines, 0).cells.len()), true)?;
        let first = row_at(lines, start.ahead);
        let (size, fields) = (view.cells(first).len(), first.cells.len());
        if !(Shape::MIN_SIZE..=Shape::MAX_SIZE + 1).contains(&size) {
            return None;
        }
        let starts_with_stroke = first.stroke().is_some();
        [Strokes::Rows(fields), Strokes::Rules]
            .into_iter()
            .take(if starts_with_stroke { 1 } else { 2 })
            .find_map(|strokes| {
                let slots = rows_of_width(lines, start.ahead, size, view, strokes)?;
                let rows: Vec<&Row> = slots.iter().map(|slot| row_at(lines, slot.ahead)).collect();
                let strokes_fit = match strokes {
                    Strokes::Rows(_) => rows
                        .iter()
                        .filter_map(|row| row.stroke())
                        .all(|mark| is_blank_in(mark, &rows)),
                    // Dropping what could be an empty row is safe only if it leaves even bands.
                    Strokes::Rules => {
                        frame::band_height(&slots).is_some()
                            || !has_stroke_row(lines, &slots, &rows)
                    }
                };
                let cells = rows.iter().flat_map(|row| view.cells(row)).cloned().collect();
                let draft = Draft {
                    prefers_numbers: rows[0].is_delimited,
                    drawn_boxes: drawn_boxes(lines, &slots, view),
                    ..Draft::grid(cells, lines[start.ahead].at)
                };
                (strokes_fit && view.suits(&rows) && self.runs.ends_cleanly(lines, &slots, strokes))
                    .then(|| (draft, slots[size - 1].ahead + 1))
            })
    }
}

fn row_at<R>(lines: &Lines<R>, ahead: usize) -> &Row {
    lines[ahead].kind.row().expect("only rows are gathered")
}

/// Exactly `size` rows of `size` cells, giving up at the first that differs.
fn rows_of_width<R: Read>(
    lines: &mut Lines<R>,
    mut from: usize,
    size: usize,
    view: View,
    strokes: Strokes,
) -> Option<Vec<Slot>> {
    let next = |_| {
        let slot = frame::next_row(lines, from, strokes, true)?;
        from = slot.ahead + 1;
        (view.cells(row_at(lines, slot.ahead)).len() == size).then_some(slot)
    };
    (0..size).map(next).collect()
}

/// Whether the grid's other rows write their blanks with this mark, or have none.
fn is_blank_in(mark: &Text, rows: &[&Row]) -> bool {
    let mut blanks = rows
        .iter()
        .filter(|row| row.stroke().is_none())
        .flat_map(|row| &row.cells)
        .filter(|cell| cell.may_be_blank());
    blanks.clone().next().is_none() || blanks.any(|cell| cell.text == *mark)
}

/// Whether a line that was passed over between the rows could have been an empty row.
fn has_stroke_row<R>(lines: &Lines<R>, slots: &[Slot], rows: &[&Row]) -> bool {
    let mut between =
        (slots[0].ahead..slots[slots.len() - 1].ahead).filter_map(|ahead| lines[ahead].kind.row());
    between.any(|row| {
        row.cells.len() == rows[0].cells.len()
            && row.stroke().is_some_and(|mark| is_blank_in(mark, rows))
    })
}

/// The boxes that the bars and the bands show, where they agree.
fn drawn_boxes<R>(lines: &Lines<R>, slots: &[Slot], view: View) -> Option<Shape> {
    let size = slots.len();
    let line = &lines[slots[0].ahead];
    let cells = view.cells(row_at(lines, slots[0].ahead));
    let bars = line.text.chars().zip(1..).filter(|&(c, _)| c == '|');
    let mut before_bars: Vec<usize> = bars
        .map(|(_, column)| cells.partition_point(|cell| cell.at.column < column))
        .filter(|&count| 0 < count && count < size)
        .collect();
    before_bars.dedup();
    let width = before_bars
        .first()
        .copied()
        .filter(|&width| width > 1 && before_bars.iter().copied().eq((width..size).step_by(width)));
    let height = frame::band_height(slots).filter(|&height| height < size);
    let is_square = size.isqrt().pow(2) == size;
    let (height, width) = match (height, width) {
        (Some(height), Some(width)) => (height, width),
        (Some(height), None) if !is_square => (height, size / height),
        (None, Some(width)) if !is_square => (size / width, width),
        _ => return None,
    };
    Shape::with_boxes(height, width).ok().filter(|shape| shape.size() == size)
}

/// Whether a square of rows that could each be a puzzle is a list of them. An empty one is no puzzle.
fn are_whole_puzzles<R>(lines: &Lines<R>, length: usize) -> bool {
    let mut rows = (0..length).filter_map(|ahead| lines[ahead].kind.row());
    rows.all(|row| row.extent == Extent::Either && !row.cells.iter().all(Token::may_be_blank))
}

/// Whether the rows after the first show it to be the top of a damaged large grid.
fn has_rows_of_larger_grid<R: Read>(lines: &mut Lines<R>) -> bool {
    let size = row_at(lines, 0).cells.len();
    let slots = frame::rows(lines, 0, size, Strokes::Rules);
    let rows = slots.iter().map(|slot| row_at(lines, slot.ahead));
    2 * rows.filter(|row| row.extent == Extent::Row && row.cells.len() == size).count()
        > slots.len()
}
