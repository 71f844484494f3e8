//! Puzzles that a format has already set apart: a string, an attribute or a field.

use super::{
    ReadError,
    classify::{Role, classify},
    draft::{Draft, Item},
    error::quote,
    guess::row::Extent,
    plain::plain,
    token::Place,
};
use crate::text::variant::Variant;

fn kind_of(text: &str, at: Place, options: &Variant) -> Role {
    classify(&plain(text).replace(['\n', '\r'], "  "), at, options)
}

/// The puzzle that some text is, if it is one.
pub(super) fn possible(text: &str, at: Place, options: &Variant) -> Option<Item> {
    match kind_of(text, at, options) {
        Role::Whole(item) => Some(item),
        Role::Row(row) if row.extent != Extent::Row => Some(Ok(row.into_draft(at))),
        _ => None,
    }
}

/// Text that its name says is a puzzle, however damaged.
pub(super) fn certain(text: &str, at: Place, options: &Variant) -> Item {
    // One run of symbols of a known alphabet leaves nothing to guess.
    let is_spelled = |c| {
        c == '.'
            || options
                .symbols
                .as_ref()
                .and_then(|symbols| symbols.list())
                .is_some_and(|list| list.contains(&c))
    };
    if options.size().is_some_and(|size| [size.pow(2), size.pow(3)].contains(&text.chars().count()))
        && text.chars().all(is_spelled)
    {
        return Ok(Draft::one_line(super::token::Token::each_char(text, at).collect(), at));
    }
    match kind_of(text, at, options) {
        Role::Whole(item) => item,
        Role::Row(row) => Ok(row.into_draft(at)),
        _ if text.trim().is_empty() => Err(ReadError::new(at, "the field for the puzzle is empty")),
        _ => Err(ReadError::new(at, format!("{} is not a puzzle", quote(text)))),
    }
}

/// A puzzle from named fields, if one of them is `puzzle`. Fields with other names are passed over.
pub(super) fn from_fields<'a>(
    fields: impl IntoIterator<Item = (&'a str, &'a str)>,
    at: Place,
    options: &Variant,
) -> Option<Item> {
    let (mut cells, mut variant, mut fault) = (None, Variant::default(), Ok(()));
    for (name, value) in fields {
        if name == "puzzle" {
            cells = Some(value);
        } else if Variant::FIELDS.contains(&name) && !value.trim().is_empty() {
            fault = fault.and(variant.set(name, value));
        }
    }
    let item = certain(cells?, at, &variant.known_with(options));
    Some(
        fault.map_err(|cause| ReadError::new(at, cause)).and(item).map(|draft| draft.with(variant)),
    )
}
