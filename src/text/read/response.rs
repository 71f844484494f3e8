//! Finds the answer in what a model has written: its last grid, or else its placements.

use super::wordless::{Scrap, scraps};
use super::{Entry, Place, ReadError, ReadOptions, assemble::Assembler, placements, quote};
use crate::{Entries, words::counted};

/// Entries, and a note if there was a choice.
pub(crate) type Taken = (Entries, Option<String>);

/// The player writes on the puzzle's board and in its alphabet, however few digits show that.
pub(super) fn options_for(entry: &Entry) -> ReadOptions {
    let mut options = ReadOptions::default().shape(entry.puzzle.shape());
    options.is_attempt = true;
    options.known.symbols = entry.symbols.size().is_some().then(|| entry.symbols.clone());
    options
}

/// The answer to the entry's puzzle in `text`, which starts at `at`.
pub(super) fn read(text: &str, at: Place, entry: &Entry) -> Result<Taken, ReadError> {
    if placements::is_list(text) {
        return Ok((placements::read(text, entry).map_err(|cause| at.error(cause))?, None));
    }
    let mut grids = grids_in(&scraps(text, at, entry), entry);
    let note = format!("the answer has {}, and the last was taken", counted(grids.len(), "grid"));
    let note = (grids.len() > 1).then_some(note);
    // An earlier grid must not stand in for a damaged one.
    match grids.pop().transpose()? {
        Some(last) if !last.only_repeat(&entry.puzzle) => Ok((last, note)),
        echo => {
            let placed = placements::among_words(text, entry).map_err(|cause| at.error(cause))?;
            let lack =
                || format!("{} holds no grid, and no placement such as r1c2=4", quote(text.trim()));
            placed.or(echo.map(|echo| (echo, note))).ok_or_else(|| at.error(lack()))
        }
    }
}

/// Every grid, whole or damaged. A few stray cells are only part of the reasoning.
fn grids_in(scraps: &[Scrap], entry: &Entry) -> Vec<Result<Entries, ReadError>> {
    let text: String = scraps.iter().flat_map(|scrap| [&*scrap.text, "\n"]).collect();
    let mut assembler = Assembler::new(text.as_bytes(), options_for(entry));
    let (mut grids, mut taken) = (Vec::new(), 0);
    while let Some(item) = assembler.next(true) {
        let end = (assembler.lines.place().line - 1).min(scraps.len());
        let first = item.as_ref().map_or_else(ReadError::line, |draft| draft.at.line) - 1;
        // A fault can be in any row, so its grid may start in the scraps that touch it.
        let above = scraps.get(taken..first).unwrap_or_default().iter().rev();
        let own = above.take_while(|scrap| scrap.digits > 0 || scrap.is_frame());
        let own = own.chain(scraps.get(first..end).unwrap_or_default());
        let cells: usize = own.map(Scrap::cells).sum();
        taken = end;
        match item.and_then(|draft| draft.finish(&assembler.options)) {
            Ok(grid) if cells > 0 => grids.push(Ok(Entries::of_clues(&grid.puzzle))),
            Err(error) if Scrap::is_most_of_a_grid(cells, entry) => {
                let at = scraps[(error.line() - 1).min(scraps.len() - 1)].at;
                grids.push(Err(error.moved_to(at)));
            }
            _ => {}
        }
    }
    grids
}
