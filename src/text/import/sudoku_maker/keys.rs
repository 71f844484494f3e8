//! The keys that are read, or known to be no rule. Any other may be one.

use serde_json::Value as Json;

use super::{importer::type_of, types::*};

pub(super) const OF_PUZZLE: &str = "name author comment type size width height minDigit maxDigit cells constraints messages export id";
pub(super) const OF_CELL: &str = "value given candidates cornerPencilMarks";
const OF_ANY_ELEMENT: &str = "type name style disabled solverIgnored";

/// Those of an element of this type, and of the items in its lists. Other types are named whole.
fn of_type(number: u64) -> Option<&'static str> {
    Some(match number {
        GIVENS | FALLING_DIAGONAL..=NON_CONSECUTIVE => "",
        REGIONS => "regions",
        GLOBAL_GROUPS | CLONE => "groups",
        EVEN..=MINIMUM | EXTRA_REGION | COUNTING_CIRCLES | ROW_INDEXER | COLUMN_INDEXER => "cells",
        WHITE_DOTS..=XV => {
            "clues edge value negative overrideNegativeRatios overrideNegativeDifferences"
        }
        THERMO => "thermometers slow",
        KILLER | LOOK_AND_SAY => "cages cells value",
        QUADRUPLE => "clues corner digits",
        WHISPER => "lines minDifference",
        REGION_SUM => "lines singleRegionTotals",
        GROUP_LINE => "lines groups",
        RENBAN..=LOCKOUT | DOUBLE_ARROW => "lines",
        ARROW => "bulbsWithArrows bulbCells arrows",
        LITTLE_KILLER..=NUMBERED_ROOM => "clues outerCell diagonal value",
        _ => return None,
    })
}

/// The keys of an object that say something, and are in none of these lists.
pub(super) fn unknown<'a>(object: &'a Json, known: &[&str]) -> Vec<&'a str> {
    let is_known = |key: &str| known.iter().flat_map(|list| list.split(' ')).any(|own| own == key);
    let is_empty =
        |value: &Json| value.is_null() || value == 0 || value.as_array().is_some_and(Vec::is_empty);
    let fields = object.as_object().into_iter().flatten();
    let unknown = fields.filter(|(key, value)| !is_known(key) && !is_empty(value));
    unknown.map(|(key, _)| key.as_str()).collect()
}

pub(super) fn unknown_in_element(element: &Json) -> Vec<&str> {
    let Some(own) = type_of(element).and_then(of_type) else { return Vec::new() };
    let items = own.split(' ').take(1).filter_map(|list| element[list].as_array()).flatten();
    let objects = [element].into_iter().chain(items);
    objects.flat_map(|object| unknown(object, &[OF_ANY_ELEMENT, own])).collect()
}
