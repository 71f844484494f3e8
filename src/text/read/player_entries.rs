//! A player's entries that are given apart from their puzzle.

use std::fmt::Display;

use itertools::Itertools;

use crate::{
    Cell, Digit, DigitSet, Entries, Entry, Puzzle, ReadOptions, Reader,
    puzzle::{APART, TOGETHER},
};

/// Reads a grid, or placements such as `r9c9=9,r1c2<>4`. Messages call the text `source`.
pub(crate) fn read_entries(text: &str, source: &str, entry: &Entry) -> Result<Entries, String> {
    if parts(text).is_some_and(|(name, ..)| Cell::read(name.trim()).is_ok()) {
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

/// What can follow the cell that a placement starts with.
const SIGNS: [&str; 4] = ["<>", "=", "|", "~"];

/// A cell, a sign, and what follows it.
fn parts(word: &str) -> Option<(&str, &'static str, &str)> {
    let found = SIGNS.iter().filter_map(|&sign| Some((word.find(sign)?, sign)));
    found.min().map(|(at, sign)| (&word[..at], sign, &word[at + sign.len()..]))
}

fn placements(text: &str, entry: &Entry) -> Result<Entries, String> {
    let (puzzle, mut entries) = (&entry.puzzle, Entries::default());
    let tighten = |text: String, sign: &&str| text.split(sign).map(str::trim).join(sign);
    let tight = SIGNS.iter().fold(text.to_owned(), tighten);
    let words = tight.split(|c: char| c.is_whitespace() || ",;".contains(c));
    for word in words.filter(|word| !word.is_empty()) {
        let (name, sign, rest) =
            parts(word).ok_or_else(|| format!("{word:?} is not a placement such as r1c2=4"))?;
        let mut cell = cell_named(name, puzzle)?;
        let digit = match sign {
            "|" | "~" => {
                let other = cell_named(rest, puzzle)?;
                let is_pair = other != cell && !other.is_hidden() && !cell.is_hidden();
                if !is_pair || !puzzle.domains.has_unknown_regions() {
                    return Err(format!("{word} needs two cells whose regions are unknown"));
                }
                cell = Cell::pair(cell, other);
                if sign == "|" { APART } else { TOGETHER }
            }
            _ => digit_named(rest, cell, entry)
                .ok_or_else(|| format!("{rest:?} in {cell} is not a digit of this puzzle"))?,
        };
        if sign == "=" && !cell.is_hidden() {
            if entries.digit(cell).is_some_and(|other| other != digit) {
                return Err(format!("{cell} has two digits"));
            }
            entries.enter(cell, digit);
            continue;
        }
        let before = entries.marks(cell).unwrap_or(puzzle.domains.of(cell).digits());
        let own = DigitSet::only(digit);
        let left = if sign == "<>" { before - own } else { before.intersection(own) };
        if left.is_empty() {
            return Err(format!("after {word}, nothing is left for {cell}"));
        }
        entries.mark(cell, left);
    }
    Ok(entries)
}

fn cell_named(name: &str, puzzle: &Puzzle) -> Result<Cell, String> {
    match Cell::read(name)? {
        cell if cell.is_hidden() && !puzzle.domains.hidden.contains_key(&cell) => {
            Err(format!("the puzzle has no hidden cell {cell}"))
        }
        cell if !cell.is_hidden() && !puzzle.shape().contains(cell) => {
            Err(format!("{cell} is outside the grid"))
        }
        cell => Ok(cell),
    }
}

/// In the grid, the symbol may be in the puzzle's alphabet, or a number.
fn digit_named(symbol: &str, cell: Cell, entry: &Entry) -> Option<Digit> {
    let shape = entry.puzzle.shape();
    let digits = || shape.digits().filter(|_| !cell.is_hidden());
    let spelled = |digit| entry.symbols.spell(digit, shape);
    (digits().find(|&digit| spelled(digit) == symbol))
        .or_else(|| digits().find(|&digit| spelled(digit).eq_ignore_ascii_case(symbol)))
        .or_else(|| entry.puzzle.domains.of(cell).digit(symbol.parse().ok()?))
}
