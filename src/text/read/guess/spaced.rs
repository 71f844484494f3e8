//! Grids with spaces as blanks and no frame: cells are counted from the start of the line.

use std::io::Read;

use itertools::Itertools;

use super::row::Row;
use crate::Shape;
use crate::text::read::{Class, Draft, Item, Line, Lines, Place, ReadError, Token};
use crate::text::read::{quote, wrong_width};

/// How the cells of an unframed row are spread.
#[derive(Clone, Copy, PartialEq)]
enum Pitch {
    /// A cell in each column, or in every second one.
    Columns(usize),
    /// Fields between tabs, of which an editor has trimmed the last ones.
    Tabs,
}

impl Pitch {
    /// The cells up to the last digit, if every digit stands where a cell can.
    fn cells(self, line: &Line) -> Option<Vec<Token>> {
        let text = line.text.trim_end();
        let cell = |field: &str| Token::new(field.trim(), line.at.of(field, text));
        match self {
            Self::Tabs => text.split('\t').map(|own| (own.len() <= 1).then(|| cell(own))).collect(),
            Self::Columns(step) => {
                let is_aligned = !text.contains('\t')
                    && text.chars().enumerate().all(|(column, c)| c == ' ' || column % step == 0);
                is_aligned.then(|| Token::each_char(text, line.at).step_by(step).collect())
            }
        }
    }
}

fn is_bare_row(line: &Line, size: usize) -> bool {
    let has_marks = || line.text.contains([',', ';', '|', '[', '"']);
    let writes_no_blank = |row: &Row| !row.writes_blanks() && !has_marks();
    line.text.len() <= 4 * size
        && (matches!(line.class, Class::Blank) || line.class.row().is_some_and(writes_no_blank))
}

/// An empty line may be a row that was trimmed, or just a gap. A line of spaces is a row.
pub fn is_gap(line: &Line, size: usize) -> bool {
    matches!(line.class, Class::Blank) && line.text.len() != size
}

/// The grid at the front, if it is one of these, and the lines that it takes.
pub fn read<R: Read>(lines: &mut Lines<R>, empty_above: usize) -> Option<(Item, usize)> {
    let size = lines.options.size().unwrap_or(9);
    let is_row = |&ahead: &usize| {
        let line = if ahead < size { lines.peek(ahead) } else { lines.peek_soon(ahead) };
        line.is_some_and(|line| is_bare_row(line, size))
    };
    let run = (0..2 * size + 2).take_while(is_row).count();
    if run < size && lines.row_soon(run).is_some() {
        return None;
    }
    let gap = |ahead: usize| is_gap(&lines[ahead], size);
    let band = Shape::squarest(size).ok()?.box_height() + 1;
    let banded = size + size / (band - 1) - 1;
    let has_bands = band > 2
        && run >= banded
        && (0..banded).all(|ahead| gap(ahead) == (ahead % band == band - 1))
        && (run == banded || gap(banded));
    let length =
        if has_bands { banded } else { (0..run.min(size)).rfind(|&ahead| !gap(ahead))? + 1 };
    let kept = (0..length).filter(|&ahead| !(has_bands && gap(ahead)));
    let rows: Vec<&Line> = kept.map(|ahead| &lines[ahead]).collect();
    if is_full_grid(&rows) || keeps_its_tabs(&rows, size) {
        return None;
    }

    let fit = |pitch: Pitch| -> Option<Vec<_>> {
        rows.iter().map(|line| pitch.cells(line).filter(|cells| cells.len() <= size)).collect()
    };
    let fitting = [Pitch::Columns(1), Pitch::Columns(2), Pitch::Tabs].into_iter().find_map(fit);
    let digit_rows = rows.iter().filter(|line| !line.text.trim().is_empty()).count();
    let Some(fitting) = fitting else {
        return overlong_row(&rows, size).map(|error| (Err(error), length));
    };
    let has_holes =
        fitting.iter().any(|cells| cells.len() > 1 && cells.iter().any(Token::is_empty))
            || rows.iter().any(|line| line.text.len() == size && line.text.ends_with(' '));
    if !has_holes {
        return None;
    }

    // Empty rows at either end are only believed when there is one way to place them.
    let (at, missing) = (lines[0].at, size - rows.len());
    let empty_below = (length..run).take_while(|&ahead| gap(ahead)).count();
    let joined = (length..run).take_while(|&ahead| !gap(ahead)).count();
    let runs_on = (1..size).contains(&joined);
    let fewest_above = missing.saturating_sub(empty_below);
    if fewest_above != missing.min(empty_above) || runs_on {
        let cause = format!(
            "spaces are the blanks in the grid that starts with {}, and it is not clear which {size} lines are its rows",
            quote(&lines[0].text)
        );
        let hint = "look for a missing or extra row, or write each blank as a dot";
        let error = at.error(cause).with_hint(hint);
        return (digit_rows >= 3).then_some((Err(error), length + joined));
    }
    let mut draft =
        Draft::grid(vec![Token::new("", at); size * size], Place::line(at.line - fewest_above));
    for (cells, row) in fitting.into_iter().zip(draft.cells.chunks_mut(size).skip(fewest_above)) {
        row[..cells.len()].clone_from_slice(&cells);
    }
    Some((Ok(draft), length + missing - fewest_above))
}

/// A grid with no blanks at all, whose spaces only separate.
fn is_full_grid(rows: &[&Line]) -> bool {
    let widths = |line: &&Line| Some((line.class.row()?.cells.len(), line.text.trim_end().len()));
    let written = rows.iter().filter_map(widths).collect_vec();
    let Ok(&(cells, _)) = written.iter().all_equal_value() else { return false };
    cells >= Shape::MIN_SIZE && written.len() >= cells.min(6)
}

/// A grid with tabs is only read by position when it has the right width and has been trimmed.
fn keeps_its_tabs(rows: &[&Line], size: usize) -> bool {
    let widest = rows.iter().map(|line| line.text.split('\t').count()).max().unwrap_or(1);
    widest > 1 && (widest != size || rows.iter().any(|line| line.text.ends_with('\t')))
}

/// The one row that keeps an otherwise plain case from fitting.
fn overlong_row(rows: &[&Line], size: usize) -> Option<ReadError> {
    let line = rows.iter().filter(|line| line.text.trim_end().len() > size).exactly_one().ok()?;
    let holed = rows.iter().filter(|line| line.text.trim_end().contains(' ')).count();
    let error = wrong_width(line.text.trim_end().len(), size, &line.text, line.at.plus(size));
    (holed >= 4).then(|| error.with_hint("each space counts as a blank in this grid"))
}
