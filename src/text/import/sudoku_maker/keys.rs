//! The keys that are read, or known to be no rule. Any other may be one.

use serde_json::Value as Json;

pub(super) const OF_PUZZLE: &str = "name author comment type size width height minDigit maxDigit cells constraints messages export id";
pub(super) const OF_CELL: &str = "value given candidates cornerPencilMarks";
const OF_ANY_ENTRY: &str = "type name style disabled solverIgnored";

/// Those of an entry of this type, and of the items in its lists. Other types are named whole.
fn of_type(number: u64) -> Option<&'static str> {
    Some(match number {
        0 | 10..=15 => "",
        1 => "regions",
        16 | 302 => "groups",
        100..=103 | 305 | 306 | 600 | 601 => "cells",
        200..=202 => "clues edge value negative overrideNegativeRatios overrideNegativeDifferences",
        300 => "thermometers slow",
        301 | 304 => "cages cells value",
        303 => "clues corner digits",
        401 => "lines minDifference",
        404 => "lines singleRegionTotals",
        406 => "lines groups",
        400..=407 | 409 => "lines",
        408 => "bulbsWithArrows bulbCells arrows",
        500..=504 => "clues outerCell diagonal value",
        _ => return None,
    })
}

/// The keys of an object that say something, and are in none of these lists.
pub(super) fn unknown<'a>(object: &'a Json, known: &[&str]) -> Vec<&'a str> {
    let is_known = |key: &str| known.iter().flat_map(|list| list.split(' ')).any(|own| own == key);
    let is_empty =
        |value: &Json| value.is_null() || value == 0 || value.as_array().is_some_and(Vec::is_empty);
    let fields = object.as_object().into_iter().flatten();
    fields
        .filter(|(key, value)| !is_known(key) && !is_empty(value))
        .map(|(key, _)| key.as_str())
        .collect()
}

pub(super) fn unknown_in_entry(entry: &Json, number: u64) -> Vec<&str> {
    let Some(own) = of_type(number) else { return Vec::new() };
    let items = own.split(' ').take(1).filter_map(|list| entry[list].as_array()).flatten();
    [entry]
        .into_iter()
        .chain(items)
        .flat_map(|object| unknown(object, &[OF_ANY_ENTRY, own]))
        .collect()
}
