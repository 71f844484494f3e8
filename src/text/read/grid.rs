//! Assembles a puzzle from a row on each line.

use std::io::Read;

use super::{
    ReadError,
    classify::without_comment,
    draft::{Draft, wrong_count},
    error::quote,
    frame::{self, Runs, Slot, Strokes},
    lines::Lines,
    row::{Extent, Row, counts_up},
    token::{Text, Token},
};
use crate::Shape;

/// One way to take every row of a grid. A grid is read only if one way fits all of its rows.
#[derive(Clone, Copy, PartialEq)]
enum View {
    AsSplit,
    /// Without empty fields: they are margins, spacers or a trailing delimiter.
    Written,
    /// A character to a cell.
    Chars,
    /// Without a leading row number or letter.
    Labelled,
    /// The first nine fields of a wider sheet.
    LeftNine,
    /// The last nine.
    RightNine,
}

impl View {
    fn cells(self, row: &Row) -> Vec<&Token> {
        let all = &row.cells[..];
        let margin = all.len().saturating_sub(9);
        let is_clear = |fields: &[Token]| fields.iter().all(Token::is_empty);
        let cells = match self {
            Self::Written if row.stroke().is_none() => {
                return all.iter().filter(|cell| !cell.is_empty()).collect();
            }
            Self::Chars => row.chars.as_deref().unwrap_or(all),
            Self::Labelled => &all[1..],
            Self::LeftNine if is_clear(&all[all.len() - margin..]) => &all[..all.len() - margin],
            Self::RightNine if is_clear(&all[..margin]) => &all[margin..],
            _ => all,
        };
        cells.iter().collect()
    }

    /// What can only be told from the whole grid.
    fn suits(self, rows: &[&Row]) -> bool {
        let is_used = |column: fn(&[Token]) -> Option<&Token>| {
            rows.iter().any(|row| column(&row.cells).is_some_and(|cell| !cell.is_empty()))
        };
        let is_sheet =
            rows.len() == 9 && rows.iter().all(|row| row.cells.len() == rows[0].cells.len());
        match self {
            // Where blanks are written out, an empty column at the edge is a margin.
            Self::AsSplit | Self::Chars
                if rows.len() != 9
                    && rows.iter().flat_map(|row| &row.cells).any(Token::is_written_blank) =>
            {
                is_used(<[Token]>::first) && is_used(<[Token]>::last)
            }
            Self::Labelled => counts_up(rows.iter().map(|row| &row.cells[0])),
            // With an empty column at both ends, either could be the margin.
            Self::LeftNine => is_sheet && is_used(<[Token]>::first),
            Self::RightNine => is_sheet && is_used(<[Token]>::last),
            _ => true,
        }
    }
}

fn row_at<R>(lines: &Lines<R>, ahead: usize) -> &Row {
    lines[ahead].kind.row().expect("only rows are gathered")
}

/// Whether a line that splits into cells is more likely a title, a count, an index or a date.
///
/// That is never so if it is as wide as the `neighbour` row.
pub(super) fn may_be_title<R>(lines: &Lines<R>, ahead: usize, neighbour: Option<usize>) -> bool {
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
            first.is_ruler() && first.cells.len() > 6,
            first.extent == Extent::Either,
        );
        if !is_stroke && may_be_title(lines, 0, None) && starts_with_title(lines, top) {
            lines.skip(1);
            return Found::Nothing;
        }
        // In a small grid, a first row that counts up is as likely to be a real one.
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

/// The views to try, the likeliest first.
fn views<R>(lines: &Lines<R>) -> [View; 6] {
    let writes_blanks = row_at(lines, 0).cells.iter().any(Token::is_written_blank);
    let [first, second] =
        if writes_blanks { [View::Written, View::AsSplit] } else { [View::AsSplit, View::Written] };
    [first, second, View::Chars, View::Labelled, View::LeftNine, View::RightNine]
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

/// Whether the first line, which may be a title, is one. A number is so only above puzzles.
fn starts_with_title<R: Read>(lines: &mut Lines<R>, top: bool) -> bool {
    let next = frame::next_row(lines, 1, Strokes::Rules, true).map(|slot| slot.ahead);
    let has_letters = lines[0].text.contains(char::is_alphabetic);
    may_be_title(lines, 0, next)
        && (top || next.is_some() || has_letters || row_at(lines, 0).cells.len() > 7)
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

/// A leading stroke that starts no grid is a rule, unless it could as well be the grid's first row.
fn stroke_or_ambiguity<R: Read>(lines: &mut Lines<R>) -> Found {
    let size = row_at(lines, 0).cells.len();
    let is_joined_row = |lines: &mut Lines<R>, ahead| {
        lines
            .peek_soon(ahead)
            .and_then(|line| line.kind.row())
            .is_some_and(|row| row.cells.len() == size)
    };
    if (Shape::MIN_SIZE..=Shape::MAX_SIZE).contains(&size)
        && (1..=size).all(|ahead| is_joined_row(lines, ahead))
    {
        let rows: Vec<&Row> = (0..=size).map(|ahead| row_at(lines, ahead)).collect();
        let is_empty_row = |row: &Row| row.stroke().is_some_and(|mark| is_blank_in(mark, &rows));
        if is_empty_row(rows[0])
            && is_empty_row(rows[size])
            && rows.iter().any(|row| row.stroke().is_none())
        {
            let cause = format!(
                "the grid has an empty row at both ends, and only {size} of these {} lines can be its rows",
                size + 1
            );
            let error = ReadError::new(lines[0].at, cause)
                .with_hint("remove the one that is not part of the grid");
            lines.skip(size + 1);
            return Found::Puzzle(Err(error));
        }
    }
    lines.skip(1);
    Found::Nothing
}

/// Says what is wrong with the grid at the front, and skips it.
fn diagnose<R: Read>(lines: &mut Lines<R>, view: View) -> ReadError {
    let sample = frame::rows(lines, 0, 3, Strokes::Rules);
    let width = |lines: &Lines<R>, slot: &Slot| view.cells(row_at(lines, slot.ahead)).len();
    let widths: Vec<usize> = sample.iter().map(|slot| width(lines, slot)).collect();
    let usual = sample[if widths.len() == 3 && widths[1] == widths[2] { 1 } else { 0 }];
    let size = lines
        .options
        .size()
        .unwrap_or(width(lines, &usual))
        .clamp(Shape::MIN_SIZE, Shape::MAX_SIZE + 1);

    let usual = row_at(lines, usual.ahead);
    let has_strokes = usual.cells.iter().any(|cell| {
        matches!(cell.text, Text::Char('-' | '_' | '*'))
            || (cell.is_empty() && view == View::AsSplit)
    });
    let strokes = if has_strokes { Strokes::Rows(usual.cells.len()) } else { Strokes::Rules };
    let slots = frame::rows(lines, 0, size, strokes);
    let (count, length) = frame::damaged_extent(lines, &slots, size, strokes);
    let misfit = slots.iter().take(count).find(|slot| width(lines, slot) != size);
    let error = match misfit {
        _ if count == 1 => wrong_count(widths[0], lines[0].text.trim(), lines[0].at),
        Some(slot) => {
            let (line, cells) = (&lines[slot.ahead], view.cells(row_at(lines, slot.ahead)));
            let at = cells
                .get(size)
                .map_or(line.at.plus(line.text.trim_end().chars().count()), |extra| extra.at);
            ReadError::new(
                at,
                format!(
                    "this row has {} cells, not {size}: {}",
                    cells.len(),
                    quote(line.text.trim())
                ),
            )
            .with_hint("every row needs one symbol or blank for each column")
        }
        None if count == size => {
            ReadError::new(lines[0].at, "it is not clear which lines and columns are this grid's")
                .with_hint("write every blank as a dot, and leave a blank line between grids")
        }
        None => {
            let cause = format!(
                "the grid that starts with {} has {count} rows of {size} cells",
                quote(lines[0].text.trim())
            );
            ReadError::new(lines[0].at, cause).with_hint(
                "a grid has as many rows as columns; look for a missing, mistyped or extra row",
            )
        }
    };
    lines.skip(length);
    error
}
