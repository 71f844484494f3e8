//! What the page builds its tools and menus from.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    Encoding, Invention, Level, Shape, Topic,
    puzzle::{
        Plan,
        constraint::{Cells, Form, Kind, Language, Numbers, kinds},
    },
    text::drawn::{CUSTOMS, Custom},
    words::{capitalized, names},
};

/// Larger grids open too, but nobody sets them by hand.
const LARGEST_BY_HAND: usize = 16;

macro_rules! samples {
    ($($name:literal: $file:literal,)+) => {
        &[$(($name, include_str!(concat!("../../../puzzles/", $file, ".txt")))),+]
    };
}

/// The page opens on the first.
const GALLERY: &[(&str, &str)] = samples! {
    "Killer": "killer",
    "Classic": "classic",
    "Thermometers": "thermo",
    "Arrows": "arrow",
    "Sandwich": "sandwich",
    "Medley": "medley",
    "Jigsaw": "jigsaw",
    "Samurai": "samurai",
    "Windoku": "windoku",
    "Anti-knight": "anti-knight",
    "Yin-yang": "yin-yang-gentle",
    "Chaos construction": "chaos-gentle",
    "A rule of one's own": "own-rule",
    "6x6": "6x6",
    "16x16": "16x16",
    "A mistyped digit": "typo",
    "Too few givens": "sparse",
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NoOptions {}

pub(super) fn catalogue(_: NoOptions) -> Value {
    let sizes = (Shape::MIN_SIZE..=LARGEST_BY_HAND).filter_map(|size| Shape::squarest(size).ok());
    let size = |shape: Shape| {
        let (words, options) =
            (format!("{0} × {0}", shape.size()), json!({"box": shape.to_string()}));
        json!({"words": words, "options": options, "cells": shape.cell_count(), "hasBoxes": shape.has_boxes()})
    };
    let board = |plan: Plan| {
        let (name, cells) = (plan.to_string(), plan.shape(None).ok()?.cell_count());
        Some(
            json!({"words": capitalized(&name), "options": {"board": name}, "cells": cells, "hasBoxes": true}),
        )
    };
    let inventions = inventions().map(|(name, words)| json!({"name": name, "words": words}));
    let gallery = GALLERY.iter().map(|(name, text)| json!({"name": name, "text": text}));
    json!({
        "kinds": Value::from_iter(kinds::ALL.iter().filter_map(|kind| tool(kind))),
        "customs": Value::from_iter(CUSTOMS.iter().map(custom)),
        "boards": Value::from_iter(sizes.map(size).chain(Plan::named().filter_map(board))),
        "levels": names(Level::ALL),
        "inventions": Value::from_iter(inventions),
        "encodings": names(Encoding::ALL),
        "formats": names(Topic::Convert.formats()),
        "solvedFormats": names(Topic::Solve.formats()),
        "gallery": Value::from_iter(gallery),
    })
}

/// What players know by name comes first. Every other kind goes by its noun.
fn inventions() -> impl Iterator<Item = (&'static str, &'static str)> {
    let known = [
        ("cage", "killer"),
        ("regions", "jigsaw"),
        ("regions,cage", "jigsaw killer"),
        ("dots", "Kropki dots"),
        ("xv", "XV"),
        ("thermo,arrow,renban,whisper,dots", "medley"),
    ];
    let is_other = move |kind: &&&Kind| {
        Invention::names().any(|name| name == kind.name)
            && known.iter().all(|(name, _)| *name != kind.name)
    };
    let others = kinds::ALL.iter().filter(is_other).map(|kind| (kind.name, kind.noun));
    known.into_iter().chain(others)
}

/// How a kind is drawn. Blocks and hidden cells have no place on the board, and are only typed.
fn tool(kind: &Kind) -> Option<Value> {
    let Form(numbers, cells) = kind.form;
    let (stroke, lists) = match cells {
        Cells::Block => return None,
        Cells::None => ("none", "one"),
        Cells::One => ("cell", "one"),
        Cells::Pair => ("pair", "one"),
        Cells::Set | Cells::Area | Cells::Bag => ("area", "one"),
        Cells::List | Cells::Line => ("line", "one"),
        Cells::Side => ("side", "one"),
        Cells::Diagonal => ("diagonal", "one"),
        Cells::Groups => ("line", "any"),
        Cells::Twins | Cells::Several => ("line", "several"),
        Cells::Lists | Cells::Led => ("line", "led"),
    };
    let (asks, is_optional) = match numbers {
        Numbers::Range => return None,
        Numbers::None => ("", true),
        Numbers::Or(_) => ("Number", true),
        Numbers::ListOr(_) => ("Numbers", true),
        Numbers::Total => ("Number", false),
        Numbers::MaybeTotal => ("Sum", false),
        Numbers::Digit => ("Digit", false),
        Numbers::Digits | Numbers::Values(0) => ("Digits", false),
        Numbers::Values(_) => ("Count, then digits", false),
        Numbers::Rows => ("Rows of digits", false),
        Numbers::Pairs | Numbers::Text(Language::Formula) => ("Formula", false),
        Numbers::Text(_) => ("Text", false),
    };
    Some(json!({
        "name": kind.name,
        "noun": kind.noun,
        "rule": usual_rule(kind),
        "common": kind.is_well_known(),
        "stroke": stroke,
        "lists": lists,
        "asks": asks,
        "optional": is_optional,
        "example": numbers.language().map(Language::needed),
    }))
}

fn custom(custom: &Custom) -> Value {
    let rule = custom.sentence.replace("{}", &custom.usual.unwrap_or_default().to_string());
    json!({"name": custom.name, "noun": custom.noun, "rule": rule, "asks": custom.usual.map_or("", |_| "Number"), "example": null})
}

fn usual_rule(kind: &Kind) -> String {
    let number = match kind.form.0 {
        Numbers::Or(usual) => usual(Shape::CLASSIC.size()),
        Numbers::ListOr(usual) => usual,
        _ => return kind.sentence.to_owned(),
    };
    kind.sentence.replace("{}", &format!("{number} (or the number that you give)"))
}
