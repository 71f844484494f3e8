//! A constraint's marks as the cosmetic items that f-puzzles and SudokuPad draw.

use serde_json::{Value, json};

use super::{
    Cell, Constraint, DigitSet, Mark, Shape, Token,
    items::{names, outside},
};

/// The sites draw their original keys themselves. Any other is invisible without drawings beside it.
const DRAWN_BY_THE_SITES: &str = "arrow betweenline clone difference even extraregion \
    killercage littlekillersum maximum minimum odd palindrome quadruple ratio sandwichsum thermometer xv";

pub(super) fn is_drawn_by_the_sites(key: &str) -> bool {
    DRAWN_BY_THE_SITES.split(' ').any(|own| own == key)
}

const GREY: &str = "#8c8c8c";
const BLACK: &str = "#000000";
const WHITE: &str = "#ffffff";
const CLEAR: &str = "#00000000";

/// An item, and the key of the list that it goes in. Lengths are in cells.
pub(super) type Drawn = (&'static str, Value);

pub(super) fn of_mark(mark: &Mark, constraint: &Constraint, shape: Shape) -> Vec<Drawn> {
    vec![match mark {
        Mark::Shade(cells, colour) => {
            let tint = |&cell| figure("rectangle", &[cell], 0.92, [colour, colour], "");
            return cells.iter().map(tint).collect();
        }
        Mark::Line(cells, colour) => line(cells, colour, 0.3),
        Mark::Thread(cells) | Mark::Arrow(cells) => line(cells, GREY, 0.06),
        Mark::Diagonal(ends) => line(ends, GREY, 0.06),
        Mark::Ring(cells) => figure("circle", cells, 0.85, [WHITE, GREY], ""),
        Mark::Token(token, cells, label) => match *token {
            Token::Disc(colour) => figure("circle", cells, 0.8, [colour; 2], label),
            Token::Square(colour) => figure("rectangle", cells, 0.7, [colour; 2], label),
            Token::Diamond(colour) => {
                let (key, mut diamond) = figure("rectangle", cells, 0.65, [WHITE, colour], label);
                diamond["angle"] = 45.into();
                (key, diamond)
            }
            Token::WhiteDot => figure("circle", cells, 0.3, [WHITE, BLACK], label),
            Token::BlackDot => figure("circle", cells, 0.3, [BLACK; 2], label),
            Token::Dot(hue) => {
                figure("circle", cells, 0.3, [hue.map_or(GREY, |hue| hue.colour()), BLACK], label)
            }
            Token::Badge => figure("circle", cells, 0.6, [WHITE, BLACK], label),
            Token::Letter => text(names(cells), label, 0.4),
        },
        Mark::Greater(cells @ [larger, smaller]) => {
            let signs = if larger.row() == smaller.row() { ["<", ">"] } else { ["∧", "∨"] };
            text(names(cells), signs[usize::from(larger < smaller)], 0.4)
        }
        Mark::Outline(cells, label) => cage(cells, BLACK, label),
        // Only a cage's label stands in a corner.
        Mark::Tag(cell, label) => cage(&[*cell], CLEAR, label),
        // No kind that a link can carry has one.
        Mark::Pointer(_) => return Vec::new(),
        Mark::Outside(label) => text(json!([outside(constraint, shape)]), label, 0.6),
    }]
}

pub(super) fn of_pencilmarks(cell: Cell, digits: DigitSet, shape: Shape) -> Drawn {
    let digits: Vec<String> = digits.iter().map(|digit| digit.to_string()).collect();
    let label = digits.join(if shape.size() > 9 { " " } else { "" });
    text(names(&[cell]), &label, (2.0 / label.len() as f64).min(0.35))
}

fn line(cells: &[Cell], colour: &str, width: f64) -> Drawn {
    ("line", json!({"lines": [names(cells)], "outlineC": colour, "width": width}))
}

fn figure(
    key: &'static str,
    cells: &[Cell],
    size: f64,
    [fill, edge]: [&str; 2],
    label: &str,
) -> Drawn {
    let mut item = json!({
        "cells": names(cells), "baseC": fill, "outlineC": edge, "width": size, "height": size,
        "fontC": if fill == BLACK { WHITE } else { BLACK },
    });
    if !label.is_empty() {
        item["value"] = label.into();
    }
    (key, item)
}

fn text(cells: Value, label: &str, size: f64) -> Drawn {
    ("text", json!({"cells": cells, "value": label, "fontC": BLACK, "size": size}))
}

fn cage(cells: &[Cell], edge: &str, label: &str) -> Drawn {
    ("cage", json!({"cells": names(cells), "value": label, "outlineC": edge, "fontC": BLACK}))
}
