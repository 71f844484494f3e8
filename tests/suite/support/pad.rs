//! Puzzles in SudokuPad's format.

use serde_json::{Value, json};

use crate::support::text::entry;

/// An empty grid with square boxes, and these keys.
pub fn grid(size: usize, keys: Value) -> Value {
    let side = size.isqrt();
    let boxed = |number: usize| -> Value {
        let cell = |place| {
            json!([number / side * side + place / side, number % side * side + place % side])
        };
        (0..size).map(cell).collect()
    };
    let mut json = json!({"id": "x", "cells": vec![vec![json!({}); size]; size], "regions": Value::from_iter((0..size).map(boxed))});
    json.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    json
}

/// The middles of cells that are written as `11 12`, for r1c1 and r1c2.
pub fn points(cells: &str) -> Value {
    let along = |digit: u8| f64::from(digit - b'0') - 0.5;
    cells
        .split(' ')
        .map(|cell| json!([along(cell.as_bytes()[0]), along(cell.as_bytes()[1])]))
        .collect()
}

pub fn line(cells: &str, colour: &str) -> Value {
    json!({"wayPoints": points(cells), "color": colour, "thickness": 10})
}

pub fn disc(centre: [f64; 2], size: f64, colour: &str) -> Value {
    json!({"center": centre, "width": size, "height": size, "rounded": true, "backgroundColor": colour, "borderColor": "#000000"})
}

pub fn text(centre: [f64; 2], text: &str) -> Value {
    json!({"center": centre, "width": 0.25, "height": 0.25, "text": text, "fontSize": 20})
}

/// The constraints that a text is read as, without their faces.
pub fn constraints(text: &str) -> String {
    let bare = |line: String| {
        line.split(" name \"").next().unwrap().split(" says \"").next().unwrap().to_owned()
    };
    entry(text)
        .puzzle
        .constraints()
        .iter()
        .map(ToString::to_string)
        .map(bare)
        .collect::<Vec<_>>()
        .join("; ")
}

/// A 4x4 that its thermometer, whisper, dot and given make unique, with a red square besides.
pub fn sample(rules: &str, solution: Option<&str>) -> Value {
    let mut json = grid(
        4,
        json!({
            "lines": [line("11 14", "#CFCFCF"), line("31 32", "#67f067")],
            "underlays": [
                {"center": [0.5, 0.5], "width": 0.8, "height": 0.8, "rounded": true, "backgroundColor": "#CFCFCF"},
                {"center": [3.5, 3.5], "width": 0.6, "height": 0.6, "backgroundColor": "#ff0000ff"},
            ],
            "overlays": [disc([1.5, 3.0], 0.3, "#000000")],
            "metadata": {"title": "Sample", "rules": rules, "solution": solution},
        }),
    );
    for (row, column, value) in [(1, 0, 3), (2, 0, 4), (1, 2, 1), (3, 2, 4)] {
        json["cells"][row][column] = json!({"value": value});
    }
    json
}

pub const SOLUTION: &str = "1234341241232341";
pub const RULES: &str =
    "Digits increase from the bulb. Neighbours on a green line differ by at least 3.";
