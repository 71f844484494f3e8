//! Assembles a puzzle from a row on each line.

use std::io::Read;

use itertools::Itertools;

use super::bounds::{RowAhead, Runs, Strokes, Walk, band_height};
use super::diagnose::{diagnose, stroke_or_ambiguity};
use super::row::{Extent, Row};
use super::title::{LONGEST_NUMBER, may_be_title};
use super::view::{View, views};
use crate::Shape;
use crate::text::read::{Draft, Item, Lines, Token, is_square};

/// In a grid up to this size, a first row that counts up is as likely to be a real one as a ruler.
const LARGEST_WITHOUT_RULER: usize = 6;

/// Reads the grid that starts at the first line. A title or a rule is skipped, and at the `top` of
/// the input so is a count.
pub fn read<R: Read>(lines: &mut Lines<R>, runs: &mut Runs, top: bool) -> Option<Item> {
    let first = lines.row(0);
    let is_stroke = first.stroke().is_some();
    let is_ruler = first.is_ruler() && first.cells.len() > LARGEST_WITHOUT_RULER;
    let is_either = first.extent == Extent::Either;
    let is_like_title = !is_stroke && may_be_title(lines, 0, None);
    if is_markdown_header(lines) || (is_like_title && starts_with_title(lines, top)) {
        lines.skip(1);
        return None;
    }
    let views = views(lines.row(0));
    let headed = |view| is_ruler.then_some((1, view));
    let likeliest = headed(View::Labelled).into_iter().chain(views.map(|view| (0, view)));
    for (from, view) in likeliest.chain(views.into_iter().filter_map(headed)) {
        let Some((draft, length)) = attempt(lines, runs, from, view) else { continue };
        if is_either && are_whole_puzzles(lines, length) {
            break;
        }
        lines.skip(length);
        return Some(Ok(Draft { may_be_shifted: runs.is_uncounted, ..draft }));
    }
    if is_either && !has_rows_of_larger_grid(lines) {
        let draft = lines.row(0).clone().into_draft(lines[0].at);
        lines.skip(1);
        return Some(Ok(draft));
    }
    if is_stroke {
        return stroke_or_ambiguity(lines).map(Err);
    }
    Some(Err(diagnose(lines, views[0])))
}

fn attempt<R: Read>(
    lines: &mut Lines<R>,
    runs: &mut Runs,
    from: usize,
    view: View,
) -> Option<(Draft, usize)> {
    let as_wide = Strokes::Rows(lines.row(0).cells.len());
    let start = Walk::new(lines, as_wide).next_row(from, true)?;
    let first = lines.row(start.ahead);
    let (size, fields) = (view.cells(first).len(), first.cells.len());
    if !(Shape::MIN_SIZE..=Shape::MAX_SIZE + 1).contains(&size) {
        return None;
    }
    let ways = if first.stroke().is_some() { 1 } else { 2 };
    [Strokes::Rows(fields), Strokes::Frames].into_iter().take(ways).find_map(|strokes| {
        let slots = Walk::new(lines, strokes).square(start.ahead, size, view)?;
        let rows: Vec<&Row> = slots.iter().map(|slot| lines.row(slot.ahead)).collect();
        let mut stroke_rows = rows.iter().filter(|row| row.stroke().is_some());
        let strokes_fit = match strokes {
            Strokes::Rows(_) => stroke_rows.all(|row| row.is_empty_among(&rows)),
            // Dropping what could be an empty row is safe only if it leaves even bands.
            Strokes::Frames => {
                band_height(&slots).is_some() || !has_stroke_row(lines, &slots, &rows)
            }
        };
        let cells = rows.iter().flat_map(|row| view.cells(row)).cloned().collect();
        let mut draft = Draft::grid(cells, lines[start.ahead].at);
        draft.prefers_numbers = rows[0].is_delimited;
        draft.extras.drawn_boxes = drawn_boxes(lines, &slots, view);
        (strokes_fit && view.suits(&rows) && runs.ends_cleanly(Walk::new(lines, strokes), &slots))
            .then(|| (draft, slots[size - 1].ahead + 1))
    })
}

/// Whether the first line, which may be a title, is one. A number is so only above puzzles.
fn starts_with_title<R: Read>(lines: &mut Lines<R>, top: bool) -> bool {
    let next = Walk::new(lines, Strokes::Frames).next_row(1, true).map(|slot| slot.ahead);
    let has_letters = lines[0].text.contains(char::is_alphabetic);
    may_be_title(lines, 0, next)
        && (top || next.is_some() || has_letters || lines.row(0).cells.len() > LONGEST_NUMBER)
}

/// A Markdown table always has a header. It is no row of the grid if there are enough below its rule.
fn is_markdown_header<R: Read>(lines: &mut Lines<R>) -> bool {
    let is_frame = |text: &str| {
        (text.contains("--") || text.contains(":-"))
            && text.contains('|')
            && text.chars().all(|c| "|-: ".contains(c))
    };
    let is_barred = |text: &str| text.contains('|') && !is_frame(text);
    let mut holds = |ahead, test: &dyn Fn(&str) -> bool| {
        lines.peek_soon(ahead).is_some_and(|line| test(&line.text))
    };
    if !(holds(0, &is_barred) && holds(1, &is_frame)) {
        return false;
    }
    let rows =
        (2..).take(Shape::MAX_SIZE + 1).take_while(|&ahead| holds(ahead, &is_barred)).count();
    let may_have_labels = Shape::new(rows).is_ok() && rows != 8;
    let fits =
        |row: &Row| row.cells.len() == rows || (row.cells.len() == rows + 1 && may_have_labels);
    let is_enough = rows >= lines.options.size().unwrap_or(Shape::MIN_SIZE);
    is_enough && lines[2].class.row().is_some_and(fits)
}

/// Whether a line that was passed over between the rows could have been an empty row.
fn has_stroke_row<R>(lines: &Lines<R>, slots: &[RowAhead], rows: &[&Row]) -> bool {
    let between = slots[0].ahead..slots[slots.len() - 1].ahead;
    let mut all = between.filter_map(|ahead| lines[ahead].class.row());
    all.any(|row| row.cells.len() == rows[0].cells.len() && row.is_empty_among(rows))
}

/// The boxes that the bars and the bands show, where they agree.
fn drawn_boxes<R>(lines: &Lines<R>, slots: &[RowAhead], view: View) -> Option<Shape> {
    let size = slots.len();
    let line = &lines[slots[0].ahead];
    let cells = view.cells(lines.row(slots[0].ahead));
    let bars = line.text.chars().zip(1..).filter(|&(c, _)| c == '|');
    let counts = bars.map(|(_, column)| cells.partition_point(|cell| cell.at.column < column));
    let before_bars = counts.filter(|count| (1..size).contains(count)).dedup().collect_vec();
    let is_even = |width: usize| before_bars.iter().copied().eq((width..size).step_by(width));
    let width = before_bars.first().copied().filter(|&width| width > 1 && is_even(width));
    let height = band_height(slots).filter(|&height| height < size);
    let (height, width) = match (height, width) {
        (Some(height), Some(width)) => (height, width),
        (Some(height), None) if !is_square(size) => (height, size / height),
        (None, Some(width)) if !is_square(size) => (size / width, width),
        _ => return None,
    };
    Shape::with_boxes(height, width).ok().filter(|shape| shape.size() == size)
}

/// Whether a square of rows that could each be a puzzle is a list of them. An empty one is no puzzle.
fn are_whole_puzzles<R>(lines: &Lines<R>, length: usize) -> bool {
    let mut rows = (0..length).filter_map(|ahead| lines[ahead].class.row());
    rows.all(|row| row.extent == Extent::Either && !row.cells.iter().all(Token::may_be_blank))
}

/// Whether the rows after the first show it to be the top of a damaged large grid.
fn has_rows_of_larger_grid<R: Read>(lines: &mut Lines<R>) -> bool {
    let size = lines.row(0).cells.len();
    let slots = Walk::new(lines, Strokes::Frames).rows(0, size);
    let rows = slots.iter().map(|slot| lines.row(slot.ahead));
    2 * rows.filter(|row| row.extent == Extent::Row && row.cells.len() == size).count()
        > slots.len()
}
