//! Draws what the setter drew. Only numbers and escaped text go into the picture.

use itertools::Itertools;

use super::pen::{CAGE_INSET, CELL, Length, Point, border, escaped, label, toward};
use crate::{
    Shape,
    text::drawn::{Figure, Paint, Sort, Spot},
};

/// Drawings further outside the board than this many cells are cut off.
const WIDEST_MARGIN: f64 = 8.0;
const PATH_UNITS: f64 = 64.0;
/// A letter's width, and a line's height, as shares of the font's size.
const LETTER: f64 = 0.58;
const LEADING: f64 = 1.1;

fn point(spot: Spot) -> Point {
    (spot.right * CELL, spot.down * CELL)
}

/// How far the figures reach beyond the board, on the side where that is furthest.
pub(super) fn overhang(figures: &[Figure], shape: Shape) -> Length {
    let seen = figures.iter().filter(|figure| {
        figure.sort != Sort::Path && !(figure.is_blank() && figure.text.is_empty())
    });
    let beyond = seen.flat_map(|figure| {
        let longest = figure.text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let text = [longest as f64 * LETTER, figure.text.lines().count() as f64 * LEADING];
        let [width, height] = match figure.sort {
            Sort::Circle | Sort::Rectangle | Sort::Text => {
                [0, 1].map(|side| figure.size[side].max(text[side] * figure.font))
            }
            Sort::Cage | Sort::Region => [1.0; 2],
            _ => [figure.thickness; 2],
        };
        let [width, height] =
            if figure.angle % 180.0 == 0.0 { [width, height] } else { [width.max(height); 2] };
        let past =
            |along: f64, side: usize, size: f64| (-along).max(along - side as f64) + size / 2.0;
        figure.spots.iter().map(move |spot| {
            past(spot.down, shape.rows(), height).max(past(spot.right, shape.columns(), width))
        })
    });
    (beyond.fold(0.0, f64::max).min(WIDEST_MARGIN) * CELL).ceil()
}

pub(super) fn drawn(figure: &Figure) -> String {
    let points = figure.spots.iter().copied().map(point).collect_vec();
    let (x, y) = points[0];
    let pen = pen(figure, CELL);
    let polyline = |points: &[Point]| {
        let points = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).join(" ");
        format!(r#"<polyline points="{points}" {pen}/>"#)
    };
    match figure.sort {
        Sort::Line => polyline(&points),
        Sort::Arrow => {
            let (tip, size) = (points[points.len() - 1], figure.size[0] * CELL * 0.6);
            let from = points.iter().rfind(|&&other| other != tip).map_or(tip, |&from| from);
            polyline(&points)
                + &polyline(&[toward(tip, from, size, size), tip, toward(tip, from, size, -size)])
        }
        Sort::Path => {
            let (outline, scale, pen) =
                (&figure.text, CELL / PATH_UNITS, self::pen(figure, PATH_UNITS));
            format!(
                r#"<path d="{}" transform="translate({x} {y}) scale({scale})" {pen}/>"#,
                escaped(outline)
            )
        }
        Sort::Cage | Sort::Region => area(figure),
        Sort::Circle | Sort::Rectangle | Sort::Text => {
            let [width, height] = figure.size.map(|side| side * CELL);
            let rounding = if figure.sort == Sort::Circle { figure.radius() * CELL } else { 0.0 };
            let (left, top) = (x - width / 2.0, y - height / 2.0);
            let shape = figure.is_shape().then(|| {
                format!(r#"<rect x="{left:.1}" y="{top:.1}" width="{width:.1}" height="{height:.1}" rx="{rounding:.1}" {pen}/>"#)
            });
            let both = shape.unwrap_or_default() + &text(figure, (x, y));
            match figure.angle {
                0.0 => both,
                angle => format!(r#"<g transform="rotate({angle} {x:.1} {y:.1})">{both}</g>"#),
            }
        }
    }
}

/// The attributes for its stroke and its fill, where a cell has so many units.
fn pen(figure: &Figure, units: f64) -> String {
    let [stroke, fill] = [figure.stroke, figure.fill]
        .map(|paint| paint.map_or("none".to_owned(), |paint| paint.to_string()));
    let width = figure.thickness * units;
    let ends = match figure.is_dashed {
        true => format!(r#"stroke-dasharray="{:.1}""#, width.max(units / 16.0) * 2.0),
        false => r#"stroke-linecap="round""#.to_owned(),
    };
    format!(
        r#"stroke="{stroke}" fill="{fill}" stroke-width="{width:.1}" stroke-linejoin="round" {ends}"#
    )
}

fn text(figure: &Figure, (x, y): Point) -> String {
    let ink = figure.text_colour();
    // A rim keeps loose text readable where it crosses a line.
    let rim = if figure.sort == Sort::Text && ink == Paint::BLACK {
        r#" stroke="white" stroke-width="2" paint-order="stroke""#
    } else {
        ""
    };
    let (size, middle) = (figure.font * CELL, figure.text.matches('\n').count() as f64 / 2.0);
    let line = |(row, line): (usize, &str)| {
        label(
            (x, y + (row as f64 - middle) * size * LEADING),
            size,
            &format!(r#"fill="{ink}" xml:space="preserve"{rim}"#),
            line,
        )
    };
    figure.text.lines().enumerate().map(line).collect()
}

/// A cage or a region, which may lie outside the board.
fn area(figure: &Figure) -> String {
    let places =
        figure.spots.iter().map(|spot| (spot.down.floor() as isize, spot.right.floor() as isize));
    let places = places.sorted().dedup().collect_vec();
    let outline = match figure.sort {
        Sort::Cage => {
            let stroke = figure.stroke.map_or("none".to_owned(), |paint| paint.to_string());
            format!(
                r#"<path d="{}" fill="none" stroke="{stroke}" stroke-dasharray="3 3"/>"#,
                border(&places, CAGE_INSET)
            )
        }
        _ => format!(r#"<path d="{}" {}/>"#, border(&places, 0.0), pen(figure, CELL)),
    };
    if figure.text.is_empty() {
        return outline;
    }
    let (x, y) = point(Spot::new(places[0].0 as f64, places[0].1 as f64));
    format!(
        r#"{outline}<text class="label" x="{}" y="{}" font-size="11" fill="{}" stroke="white" stroke-width="3" paint-order="stroke">{}</text>"#,
        x + 3.0,
        y + 12.0,
        figure.ink.unwrap_or(Paint::BLACK),
        escaped(&figure.text)
    )
}
