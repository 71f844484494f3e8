//! A player's entries that are given apart from their puzzle.

use std::fmt::Display;

use super::{Reader, placements, response, response::Taken};
use crate::{Entries, Entry};

/// Reads a grid, a saved game, placements such as `r9c9=9,r1c2<>4`, or a response that holds any of
/// them. It may come with a note. Messages call the text `source`.
pub(crate) fn read_entries(text: &str, source: &str, entry: &Entry) -> Result<Taken, String> {
    if placements::is_list(text) {
        return Ok((placements::read(text, entry).map_err(unreadable_entries)?, None));
    }
    let only = Reader::with_options(text.as_bytes(), response::options_for(text, entry)).only("");
    let entries = |only: &Entry| {
        let own = only.entries.clone().unwrap_or_else(|| Ok(Entries::of_clues(&only.puzzle)));
        Ok((own.map_err(unreadable_entries)?, None))
    };
    // A saved game or a file of ours can have other things that look like grids, such as a map of regions.
    let is_file = |only: &&Entry| {
        only.entries.is_some()
            || only.puzzle.has_pencilmarks()
            || only.puzzle.regions().is_some()
            || !only.puzzle.constraints().is_empty()
    };
    if let Some(file) = only.as_ref().ok().filter(is_file) {
        return entries(file);
    }
    match (response::read(text, entry).map_err(|error| error.in_source(source))?, &only) {
        (Some(taken), _) => Ok(taken),
        (None, Ok(only)) if only.puzzle.clues().next().is_none() => entries(only),
        // A link or a picture has no grid to be seen.
        (None, Ok(only)) if !text.trim().contains('\n') && !text.contains("think>") => {
            entries(only)
        }
        (None, _) => Err(format!("{source}: {}", response::lacks_an_answer(text))),
    }
}

pub(crate) fn unreadable_entries(cause: impl Display) -> String {
    format!("the entries cannot be read: {cause}")
}
