//! Finds the answer in what a model has written: its last grid, or else its placements.

use itertools::Itertools;

use super::wordless::{Scrap, scraps, without_tags};
use super::{Entry, Place, ReadError, ReadOptions, assemble::Assembler, placements, quote};
use crate::{Cell, Entries, Shape};

/// Entries, and a note if there was a choice.
pub(crate) type Taken = (Entries, Option<String>);

/// The player writes on the puzzle's board and in its alphabet, however few digits show that.
pub(super) fn options_for(text: &str, entry: &Entry) -> ReadOptions {
    let mut options = ReadOptions::default().shape(entry.puzzle.shape());
    (options.is_attempt, options.length) = (true, Some(text.len()));
    options.known.symbols = entry.symbols.size().is_some().then(|| entry.symbols.clone());
    options
}

/// The answer to the entry's puzzle in `text`, if it holds one.
pub(super) fn read(text: &str, entry: &Entry) -> Result<Option<Taken>, ReadError> {
    let (reasoning, answer) = text.split_at(end_of_reasoning(text));
    let at = Place::line(1).after(reasoning);
    let (bare, placed) = (without_tags(answer, " "), |cause| at.error(cause));
    if placements::is_list(&bare) {
        return Ok(Some((placements::read(&bare, entry).map_err(placed)?, None)));
    }
    let grids = grids_in(answer, at, entry);
    let is_echo =
        |grid: &Offered| grid.entries.as_ref().is_ok_and(|own| own.only_repeat(&entry.puzzle));
    let Some(last) = grids.iter().rfind(|grid| !is_echo(grid)) else {
        let echo = grids.last().and_then(|echo| Some((echo.entries.clone().ok()?, None)));
        return Ok(placements::among_words(answer, entry).map_err(placed)?.or(echo));
    };
    // An earlier grid must not stand in for a damaged one.
    let entries = last.entries.clone()?;
    let count = grids_in(reasoning, at, entry).len() + grids.len();
    let which = if grids.last().is_some_and(is_echo) { "last but the puzzle" } else { "last" };
    let several =
        (count > 1).then(|| format!("the answer has {count} grids, and the {which} was taken"));
    let below = answer.lines().skip(last.line + 1 - at.line).join("\n");
    let later = placements::among_words(&below, entry).ok().flatten();
    let is_amended = later.is_some_and(|(later, _)| {
        later.digits().any(|(cell, digit)| entries.digit(cell) != Some(digit))
    });
    let amended = is_amended
        .then(|| "placements below the grid differ from it, and were passed over".to_owned());
    Ok(Some((entries, several.into_iter().chain(amended).reduce(|a, b| format!("{a}; {b}")))))
}

pub(super) fn lacks_an_answer(text: &str) -> String {
    let text = quote(text[end_of_reasoning(text)..].trim());
    format!("{text} holds no grid, and no placement such as r1c2=4")
}

/// At the last `<answer>` or `</think>`, or else at the end of a `<think>` that was cut off.
fn end_of_reasoning(text: &str) -> usize {
    let text = text.to_ascii_lowercase();
    // A tag that is closed outranks one that is only spoken of.
    let answer = text[..text.rfind("</answer>").unwrap_or(text.len())].rfind("<answer>");
    let unclosed = text.contains("<think>").then_some(text.len());
    answer.max(text.rfind("</think>")).or(unclosed).unwrap_or(0)
}

/// A grid of a response, whole or damaged.
struct Offered {
    entries: Result<Entries, ReadError>,
    /// The line on which it ends.
    line: usize,
}

/// A few stray rows are only reasoning, and so is going over the last grid again to check it.
fn grids_in(text: &str, at: Place, entry: &Entry) -> Vec<Offered> {
    let scraps = scraps(text, at, entry);
    let text: String = scraps.iter().flat_map(|scrap| [&*scrap.text, "\n"]).collect();
    let mut assembler = Assembler::new(text.as_bytes(), options_for(&text, entry));
    let (mut grids, mut taken, mut last_symbols) = (Vec::<Offered>::new(), 0, String::new());
    let last = scraps.iter().rposition(|scrap| scrap.digits > 0 || scrap.is_words()).unwrap_or(0);
    let shape = entry.puzzle.shape();
    while let Some(item) = assembler.next(true) {
        let end = (assembler.lines.place().line - 1).min(scraps.len());
        let first = item.as_ref().map_or_else(ReadError::line, |draft| draft.at.line) - 1;
        // A fault can be in any row, so its grid may start in the scraps that touch it.
        let above = scraps.get(taken..first).unwrap_or_default().iter().rev();
        let start = first
            - above.take_while(|scrap| !scrap.is_words() && !scrap.text.trim().is_empty()).count();
        let own = Vec::from_iter(
            scraps.get(start..end).unwrap_or_default().iter().filter(|scrap| scrap.digits > 0),
        );
        taken = end;
        let Some(line) = own.last().map(|scrap| scrap.at.line) else { continue };
        let cells: usize = own.iter().map(|scrap| scrap.cells()).sum();
        let symbols: String =
            own.iter().flat_map(|scrap| scrap.text.matches(char::is_alphanumeric)).collect();
        let is_cut_off = end > last
            && !scraps[last].is_words()
            && cells >= 2 * shape.size()
            && !last_symbols.contains(&symbols);
        let entries = match item.and_then(|draft| draft.finish(&assembler.options)) {
            Ok(grid) => Ok(Entries::of_clues(&grid.puzzle)),
            Err(error) if is_cut_off || Scrap::is_most_of_a_grid(cells, entry) => {
                let at = scraps[(error.line() - 1).min(scraps.len() - 1)].at;
                Err(error.moved_to(at))
            }
            Err(_) => continue,
        };
        let earlier = grids.last().and_then(|grid| grid.entries.as_ref().ok());
        if !earlier
            .zip(entries.as_ref().ok())
            .is_some_and(|(grid, list)| is_listed_again(grid, list, shape))
        {
            grids.push(Offered { entries, line });
            last_symbols = symbols;
        }
    }
    grids
}

/// Whether the rows of `list` are the columns or the boxes of `grid`.
fn is_listed_again(grid: &Entries, list: &Entries, shape: Shape) -> bool {
    let is_by = |house: &dyn Fn(Cell) -> usize| {
        let in_order =
            shape.cells().sorted_by_key(|&cell| house(cell)).map(|cell| grid.digit(cell));
        in_order.eq(shape.cells().map(|cell| list.digit(cell)))
    };
    grid != list
        && (is_by(&Cell::column) || (shape.is_ordinary() && is_by(&|cell| shape.box_of(cell))))
}
