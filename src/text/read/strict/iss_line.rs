//! ISS text on one line, or in a link.

use crate::text::import::iss;
use crate::text::read::{Draft, FEWEST_CELLS, Item, Place, Variant};

pub fn read_line(text: &str, at: Place, options: &Variant) -> Item {
    Ok(Draft { is_one_line: true, ..read_text(text, at, options)? })
}

pub fn read_text(text: &str, at: Place, options: &Variant) -> Item {
    Draft::imported("ISS", at, options, |allowance| iss::read(text, allowance))
}

/// Reads the line, if it has a link to ISS, or any link with such text under `q`. ISS also takes
/// plain `cells` there.
pub fn read_link(
    line: &str,
    at: Place,
    options: &Variant,
    cells: impl Fn(&str, Place) -> Item,
) -> Option<Item> {
    let is_site = line.contains("Interactive-Sudoku-Solver/");
    let (before, rest) = line.split_once('?').filter(|_| is_site || line.contains("q=."))?;
    // A name inside the text may have a closing bracket too.
    let is_markdown = before.contains("](");
    let is_end = |c| " \t\">#".contains(c) || (is_markdown && c == ')');
    let query = rest.split(is_end).next().unwrap_or_default();
    let at = at.of(query, line);
    let is_cells = |text: &str| text.len() >= FEWEST_CELLS && !text.contains("://");
    let value = |key| form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == key);
    let only_a_script = "this ISS link holds a script, which is never run, and no puzzle";
    match value("q") {
        Some((_, text)) if iss::starts_text(&text) => Some(read_line(&text, at, options)),
        _ if !is_site => None,
        Some((_, text)) if is_cells(&text) => Some(cells(&text, at)),
        Some((_, text)) => Some(read_line(&text, at, options)),
        None => value("code").map(|_| Err(at.error(only_a_script))),
    }
}
