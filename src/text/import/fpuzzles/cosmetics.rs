//! The setter's drawings as the format's cosmetic items, in both directions.

use itertools::Itertools;
use serde_json::{Value, json};

use super::{Cell, Shape, drawings::Drawn, label, length, list, paint, stroke};
use crate::text::drawn::{Figure, Paint, Sort, Spot};

/// The keys of the cosmetic items, from the bottom up.
pub(super) const KEYS: [&str; 5] = ["line", "rectangle", "circle", "cage", "text"];
/// The sites draw a line half as wide as it says, and text at this share of its size.
const WIDTH: f64 = 0.5;
const FONT: f64 = 0.78;
/// A line is written only if its spots are this near the middles of cells.
const SLACK: f64 = 0.46;

fn spots(cells: &Value) -> Option<Vec<Spot>> {
    list(cells).ok()?.iter().map(|name| name.as_str()?.parse().ok()).collect()
}

/// It is `None` if the item is damaged.
pub(super) fn read(key: &str, item: &Value) -> Option<Vec<Figure>> {
    let side = |name: &str| length(&item[name]).unwrap_or(0.5);
    let stroke = stroke(&item["outlineC"]);
    if key == "line" {
        let line = |cells| {
            Some(Figure {
                stroke,
                thickness: side("width") * WIDTH,
                ..Figure::new(Sort::Line, spots(cells)?)
            })
        };
        return list(&item["lines"]).ok()?.iter().map(line).collect();
    }
    let spots = spots(&item["cells"])?;
    if spots.is_empty() {
        return Some(Vec::new());
    }
    let (text, ink, angle) =
        (label(&item["value"]), paint(&item["fontC"]), length(&item["angle"]).unwrap_or(0.0));
    let plain = Figure {
        text,
        ink,
        angle,
        is_over: true,
        ..Figure::new(Sort::Text, vec![Spot::mean(&spots)])
    };
    Some(vec![match key {
        "cage" => Figure { sort: Sort::Cage, spots, stroke, ..plain },
        "text" => Figure { font: side("size") * FONT, ..plain },
        _ => Figure {
            sort: if key == "circle" { Sort::Circle } else { Sort::Rectangle },
            size: [side("width"), side("height")],
            stroke,
            fill: paint(&item["baseC"]),
            font: side("width").min(side("height")).min(1.0) * 0.65,
            // A shape that fills cells would hide the marks of constraints.
            is_over: spots.len() > 1 && side("width").max(side("height")) < 1.0,
            ..plain
        },
    }])
}

/// The cells whose mean is nearest to the spot. They may lie in the ring around the grid.
fn around(spot: Spot, slack: f64, shape: Shape) -> Option<Vec<String>> {
    let lines = |along: f64, step: f64| {
        let nearest = ((along + 0.5) / step).round() * step;
        let fits = (along + 0.5 - nearest).abs() <= slack
            && (0.0..=shape.size() as f64 + 1.0).contains(&nearest);
        fits.then(|| {
            [nearest.floor(), nearest.ceil()].map(|line| line as usize).into_iter().dedup()
        })
    };
    let step = if slack < 0.5 { 1.0 } else { 0.5 };
    let places = lines(spot.down, step)?.cartesian_product(lines(spot.right, step)?);
    Some(places.map(|(row, column)| format!("R{row}C{column}")).collect())
}

/// The nearest that the sites can draw, if anything is near.
pub(super) fn write(figure: &Figure, shape: Shape) -> Option<Vec<Drawn>> {
    let colour =
        |paint: Option<Paint>| paint.map_or("#00000000".to_owned(), |paint| paint.to_string());
    let ink = figure.text_colour().to_string();
    let cells = || {
        figure
            .spots
            .iter()
            .map(|&spot| around(spot, SLACK, shape)?.pop())
            .collect::<Option<Vec<_>>>()
    };
    let (stroke, [width, height]) = (colour(figure.stroke), figure.size);
    Some(match figure.sort {
        Sort::Path => return None,
        Sort::Line | Sort::Arrow => {
            let cells =
                Some(cells()?.into_iter().dedup().collect_vec()).filter(|cells| cells.len() > 1)?;
            let way = figure.spots[figure.spots.len() - 1] - figure.spots[figure.spots.len() - 2];
            let angle = way.down.atan2(way.right).to_degrees().round();
            let head = json!({"cells": [cells.last()], "value": ">", "fontC": stroke, "size": 0.7, "angle": angle});
            let line =
                json!({"lines": [cells], "outlineC": stroke, "width": figure.thickness / WIDTH});
            [("line", line)]
                .into_iter()
                .chain((figure.sort == Sort::Arrow).then_some(("text", head)))
                .collect()
        }
        Sort::Cage | Sort::Region => vec![(
            "cage",
            json!({"cells": cells()?, "value": figure.text, "outlineC": stroke, "fontC": ink}),
        )],
        Sort::Circle | Sort::Rectangle | Sort::Text => {
            let cells = around(figure.centre(), 0.5, shape)?;
            let body = json!({"cells": cells, "baseC": colour(figure.fill), "outlineC": stroke, "fontC": ink, "width": width, "height": height, "angle": figure.angle});
            let text = json!({"cells": cells, "value": figure.text, "fontC": ink, "size": figure.font / FONT, "angle": figure.angle});
            let body = figure.is_shape().then_some((figure.sort.name(), body));
            body.into_iter().chain((!figure.text.is_empty()).then_some(("text", text))).collect()
        }
    })
}

/// The colours that a field of a cell gives it, or `None` if it is no such field.
pub(super) fn tints(cell: Cell, name: &str, value: &Value) -> Option<Vec<Figure>> {
    let colours = match name {
        "c" | "highlight" => std::slice::from_ref(value),
        "cArray" => list(value).ok()?,
        _ => return None,
    };
    colours
        .iter()
        .filter(|colour| *colour != "")
        .map(|colour| Some(Figure::tint(cell, paint(colour)?)))
        .collect()
}
