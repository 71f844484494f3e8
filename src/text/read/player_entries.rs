//! A player's entries that are given apart from their puzzle.

use std::fmt::Display;

use super::{Place, Reader, placements, response, response::Taken};
use crate::{Entries, Entry};

/// Reads a grid, a saved game, placements such as `r9c9=9,r1c2<>4`, or a response that holds any of
/// them. It may come with a note. Messages call the text `source`.
pub(crate) fn read_entries(text: &str, source: &str, entry: &Entry) -> Result<Taken, String> {
    if placements::is_list(text) {
        return Ok((placements::read(text, entry).map_err(unreadable_entries)?, None));
    }
    let mut grids = Reader::with_options(text.as_bytes(), response::options_for(text, entry));
    // A file of ours can have other things that look like grids, such as a map of regions.
    let only = grids
        .next()
        .and_then(Result::ok)
        .filter(|only| only.attempt.is_none() && grids.next().is_none());
    let entries = only.map(|only| only.entries.unwrap_or(Ok(Entries::of_clues(&only.puzzle))));
    match entries.transpose().map_err(unreadable_entries)? {
        Some(entries)
            if !entries.only_repeat(&entry.puzzle) && response::answer_tag(text).is_none() =>
        {
            Ok((entries, None))
        }
        echo => response::read(text, Place::line(1), entry).or_else(|error| {
            let echo = echo.filter(|echo| echo.only_repeat(&entry.puzzle));
            Ok((echo.ok_or_else(|| error.in_source(source))?, None))
        }),
    }
}

pub(crate) fn unreadable_entries(cause: impl Display) -> String {
    format!("the entries cannot be read: {cause}")
}
