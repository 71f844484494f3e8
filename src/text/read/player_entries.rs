//! A player's entries that are given apart from their puzzle.

use std::fmt::Display;

use itertools::Itertools;

use crate::{Cell, Digit, Entries, Entry, ReadOptions, Reader};

/// Reads a grid, or placements such as `r9c9=9,r1c2=4`. Messages call the text `source`.
pub(crate) fn read_entries(text: &str, source: &str, entry: &Entry) -> Result<Entries, String> {
    if text.split_once('=').is_some_and(|(name, _)| name.trim().parse::<Cell>().is_ok()) {
        return placements(text, entry).map_err(unreadable_entries);
    }
    // The player writes in the puzzle's alphabet, however few digits show that.
    let mut options = ReadOptions::default().shape(entry.puzzle.shape());
    options.is_attempt = true;
    options.known.symbols = entry.symbols.size().is_some().then(|| entry.symbols.clone());
    let mut grids = Reader::with_options(text.as_bytes(), options);
    let first = grids.next().transpose().map_err(|error| error.in_source(source))?;
    let (Some(grid), None) = (first, grids.next()) else {
        return Err(format!("{source} holds more than one grid of entries"));
    };
    if let Some(saved) = grid.entries {
        return saved.map_err(unreadable_entries);
    }
    let mut entries = Entries::default();
    for cell in grid.puzzle.clues() {
        match grid.puzzle.given(cell) {
            Some(digit) => entries.enter(cell, digit),
            None => entries.mark(cell, grid.puzzle.allowed(cell)),
        }
    }
    Ok(entries)
}

pub(crate) fn unreadable_entries(cause: impl Display) -> String {
    format!("the entries cannot be read: {cause}")
}

/// The digits may be in the puzzle's alphabet, or numbers.
fn placements(text: &str, entry: &Entry) -> Result<Entries, String> {
    let (shape, mut entries) = (entry.puzzle.shape(), Entries::default());
    let tight = text.split('=').map(str::trim).join("=");
    let words = tight.split(|c: char| c.is_whitespace() || ",;".contains(c));
    for word in words.filter(|word| !word.is_empty()) {
        let Some((name, symbol)) = word.split_once('=') else {
            return Err(format!("{word:?} is not a placement such as r1c2=4"));
        };
        let cell = name.parse::<Cell>().map_err(|error| error.to_string())?;
        if shape.cell(cell.row(), cell.column()).is_none() {
            return Err(format!("{cell} is outside the grid"));
        }
        let spelled = |digit| entry.symbols.spell(digit, shape);
        let is_number = |digit: &Digit| entry.puzzle.value(*digit).to_string() == symbol;
        let digit = (shape.digits().find(|&digit| spelled(digit) == symbol))
            .or_else(|| shape.digits().find(|&digit| spelled(digit).eq_ignore_ascii_case(symbol)))
            .or_else(|| shape.digits().find(is_number))
            .ok_or_else(|| format!("{symbol:?} in {cell} is not a digit of this puzzle"))?;
        if entries.digit(cell).is_some_and(|other| other != digit) {
            return Err(format!("{cell} has two digits"));
        }
        entries.enter(cell, digit);
    }
    Ok(entries)
}
