//! Links to f-puzzles, SudokuPad and SudokuMaker, and their bare payloads. Nothing is ever fetched.

use super::{foreign::ASK_FOR_LINK, pad};
use crate::text::import::payload::unpack;
use crate::text::read::{Draft, Item, Place, ReadError, Variant, quote};

/// How `{"` begins once it is packed.
const PAYLOAD_START: &str = "N4I";
/// Anything shorter is a word that happens to start like a payload.
const SHORTEST_PAYLOAD: usize = 20;
const INTRODUCTIONS: [&str; 5] =
    ["?load=", "sudokumaker.app/?puzzle=", "/fpuzzles", "/fpuz", "=fpuzzles"];
const SITES: [&str; 7] = [
    "sudokupad.app/",
    "sudokupad://",
    "crackingthecryptic.com/sudoku/",
    "app.crackingthecryptic.com/",
    "cracking-the-cryptic.web.app/",
    "sudokumaker.app/",
    "f-puzzles.com/",
];

/// Reads the line, if it has a payload.
pub fn read(line: &str, at: Place, options: &Variant) -> Option<Item> {
    if let Some(item) = pad::read_link(line, at, options) {
        return Some(item);
    } else if !line.contains(PAYLOAD_START) {
        return None;
    }
    let is_payload = |&(before, payload): &(&str, &str)| {
        ["fpuz", "fpuzzles", "load=", "puzzle="].iter().any(|word| before.ends_with(word))
            || (payload.len() >= SHORTEST_PAYLOAD
                && !before.ends_with(|c: char| c.is_ascii_alphanumeric() || "+/%=".contains(c)))
    };
    let starts = line.match_indices(PAYLOAD_START).map(|(start, _)| line.split_at(start));
    let mut payloads = starts.filter(is_payload);
    let (_, payload) = payloads.next()?;
    let at = at.of(payload, line);
    // A `+` that became a space can put the start of a payload inside another, and Markdown repeats a link.
    let word = |text| str::split(text, [' ', '\t', ']', ')', '>', '"', ',']).next();
    if payloads.take(8).any(|(before, other)| {
        word(other) != word(payload) && (!before.ends_with(' ') || unpack(other).is_ok())
    }) {
        let error = at.error("this line has several links");
        return Some(Err(error.with_hint("put each on a line of its own")));
    }
    let item = Draft::of_setters_json(unpack(payload), line.contains("sudokumaker"), at, options);
    Some(item.map(|draft| Draft { is_one_line: true, ..draft }))
}

/// The error for a link to a puzzle that it does not hold as data.
pub fn without_data(line: &str, at: Place) -> Option<ReadError> {
    let has_path = |word: &&str| {
        let mut paths = SITES.iter().filter_map(|site| word.split_once(site));
        paths.any(|(_, path)| path.contains(char::is_alphanumeric))
    };
    let link = line.split_whitespace().find(has_path)?;
    let at = at.of(link, line);
    let cause = match INTRODUCTIONS.iter().any(|start| link.contains(start)) {
        true => "has a corrupt payload",
        false if let Some(error) = pad::without_puzzle(link, at) => return Some(error),
        false => "is a short link, so it does not hold its puzzle",
    };
    Some(at.error(format!("the link {} {cause}", quote(link))).with_hint(ASK_FOR_LINK))
}
