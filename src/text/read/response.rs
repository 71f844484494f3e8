//! Finds the answer in what a model has written: its last grid, or else its placements.

use super::wordless::{Scrap, scraps, without_tags};
use super::{Entry, Place, ReadError, ReadOptions, assemble::Assembler, placements, quote};
use crate::Entries;

/// Entries, and a note if there was a choice.
pub(crate) type Taken = (Entries, Option<String>);

/// The player writes on the puzzle's board and in its alphabet, however few digits show that.
pub(super) fn options_for(text: &str, entry: &Entry) -> ReadOptions {
    let mut options = ReadOptions::default().shape(entry.puzzle.shape());
    (options.is_attempt, options.length) = (true, Some(text.len()));
    options.known.symbols = entry.symbols.size().is_some().then(|| entry.symbols.clone());
    options
}

/// The answer to the entry's puzzle in `text`, which starts at `at`.
pub(super) fn read(text: &str, at: Place, entry: &Entry) -> Result<Taken, ReadError> {
    let (reasoning, answer) = text.split_at(answer_tag(text).unwrap_or(0));
    let (earlier, at) = (grids_in(reasoning, at, entry).len(), at.after(reasoning));
    let (bare, placed) = (without_tags(answer, " "), |cause| at.error(cause));
    if placements::is_list(&bare) {
        return Ok((placements::read(&bare, entry).map_err(placed)?, None));
    }
    let grids = grids_in(answer, at, entry);
    let is_echo = |grid: &&Result<Entries, _>| {
        grid.as_ref().is_ok_and(|grid| grid.only_repeat(&entry.puzzle))
    };
    let note = |which| {
        let count = earlier + grids.len();
        (count > 1).then(|| format!("the answer has {count} grids, and the last {which}was taken"))
    };
    // An earlier grid must not stand in for a damaged one.
    if let Some(last) = grids.iter().rfind(|grid| !is_echo(grid)) {
        let has_echo_below = grids.last().is_some_and(|grid| is_echo(&grid));
        return Ok((
            last.clone()?,
            note(if has_echo_below { "that adds to the puzzle " } else { "" }),
        ));
    }
    match (placements::among_words(answer, entry).map_err(placed)?, grids.last()) {
        (Some(found), _) => Ok(found),
        (None, Some(echo)) => Ok((echo.clone()?, note(""))),
        (None, None) => Err(at.error(format!(
            "{} holds no grid, and no placement such as r1c2=4",
            quote(answer.trim())
        ))),
    }
}

/// Where the last `<answer>` starts. One that is closed outranks one that is only spoken of.
pub(super) fn answer_tag(text: &str) -> Option<usize> {
    let text = text.to_ascii_lowercase();
    text[..text.rfind("</answer>").unwrap_or(text.len())].rfind("<answer>")
}

/// Every grid, whole or damaged. A few stray cells are only part of the reasoning.
fn grids_in(text: &str, at: Place, entry: &Entry) -> Vec<Result<Entries, ReadError>> {
    let scraps = scraps(text, at, entry);
    let text: String = scraps.iter().flat_map(|scrap| [&*scrap.text, "\n"]).collect();
    let mut assembler = Assembler::new(text.as_bytes(), options_for(&text, entry));
    let (mut grids, mut taken) = (Vec::new(), 0);
    let last = scraps.iter().rposition(|scrap| scrap.digits > 0 || scrap.is_words()).unwrap_or(0);
    while let Some(item) = assembler.next(true) {
        let end = (assembler.lines.place().line - 1).min(scraps.len());
        let first = item.as_ref().map_or_else(ReadError::line, |draft| draft.at.line) - 1;
        // A fault can be in any row, so its grid may start in the scraps that touch it.
        let above = scraps.get(taken..first).unwrap_or_default().iter().rev();
        let own = above.take_while(|scrap| !scrap.is_words() && !scrap.text.trim().is_empty());
        let own = own.chain(scraps.get(first..end).unwrap_or_default());
        let cells: usize = own.filter(|scrap| scrap.digits > 0).map(Scrap::cells).sum();
        let is_cut_off =
            end > last && !scraps[last].is_words() && cells >= 2 * entry.puzzle.shape().size();
        taken = end;
        match item.and_then(|draft| draft.finish(&assembler.options)) {
            Ok(grid) if cells > 0 => grids.push(Ok(Entries::of_clues(&grid.puzzle))),
            Err(error) if is_cut_off || Scrap::is_most_of_a_grid(cells, entry) => {
                let at = scraps[(error.line() - 1).min(scraps.len() - 1)].at;
                grids.push(Err(error.moved_to(at)));
            }
            _ => {}
        }
    }
    grids
}
