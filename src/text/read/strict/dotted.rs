//! ISS text on one line, or in a link.

use crate::{
    Shape,
    text::{
        import::iss,
        read::{
            draft::{Draft, Item},
            token::Place,
        },
        variant::Variant,
    },
};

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
    let ends = if before.contains("](") {
        &[' ', '\t', '"', '>', '#', ')'][..]
    } else {
        &[' ', '\t', '"', '>', '#']
    };
    let query = rest.split(ends).next().unwrap_or_default();
    let value = |key| form_urlencoded::parse(query.as_bytes()).find(|(name, _)| name == key);
    match value("q") {
        Some((_, text))
            if is_site
                && !iss::starts_text(&text)
                && text.len() >= Shape::MIN_SIZE.pow(2)
                && !text.contains("://") =>
        {
            Some(cells(&text, at.of(query, line)))
        }
        Some((_, text)) if is_site || iss::starts_text(&text) => {
            Some(read_line(&text, at.of(query, line), options))
        }
        None if is_site && value("code").is_some() => Some(Err(at
            .of(query, line)
            .error("this ISS link holds a script, which is never run, and no puzzle"))),
        _ => None,
    }
}
