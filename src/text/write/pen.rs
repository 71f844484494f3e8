//! The SVG elements that pictures are made of.

use quick_xml::escape::escape;

use crate::{Cell, puzzle::Offset, text::about::printable};

/// Lengths are in SVG user units.
pub(super) type Length = f64;
pub(super) type Point = (Length, Length);

pub(super) const CELL: Length = 48.0;
pub(super) const CAGE_INSET: Length = 4.0;
const SIDES: [Offset; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// Anyone's text, made safe for an element or an attribute.
pub(crate) fn escaped(text: &str) -> String {
    escape(printable(text).replace(['\n', '\r', '\t'], " ")).into_owned()
}

/// Like [`escaped`], keeping line breaks and tabs, which a parser would turn into spaces.
pub(super) fn attribute(text: &str) -> String {
    escape(printable(text)).replace('\n', "&#10;").replace('\r', "&#13;").replace('\t', "&#9;")
}

pub(super) fn corner(cell: Cell) -> Point {
    (cell.column() as Length * CELL, cell.row() as Length * CELL)
}

/// The point in the middle of some cells.
pub(super) fn middle(cells: &[Cell]) -> Point {
    let corners = cells.iter().copied().map(corner);
    let (x, y) = corners.fold((0.0, 0.0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
    (x / cells.len() as Length + CELL / 2.0, y / cells.len() as Length + CELL / 2.0)
}

/// The point that lies `forward` of `from` on the way to `to`, and `aside` from that way.
pub(super) fn toward(from: Point, to: Point, forward: Length, aside: Length) -> Point {
    let length = (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
    let (x, y) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    (from.0 + x * forward - y * aside, from.1 + y * forward + x * aside)
}

pub(super) fn square(cell: Cell, fill: &str) -> String {
    let (x, y) = corner(cell);
    format!(r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}"/>"#)
}

pub(super) fn circle((x, y): Point, radius: Length, fill: &str, stroke: &str) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" stroke="{stroke}"/>"#)
}

pub(super) fn stroke(points: &[Point], colour: &str, width: Length) -> String {
    // A line through one point still shows, as a dot.
    let points: String =
        points.iter().chain(points.last()).map(|(x, y)| format!("{x:.1},{y:.1} ")).collect();
    format!(
        r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#
    )
}

/// A path just inside each side of some places that faces out. They are rows and columns, in order.
pub(super) fn border(places: &[Offset], inset: Length) -> String {
    let mut path = String::new();
    for &(row, column) in places {
        let is_inside = |(down, right)| places.binary_search(&(row + down, column + right)).is_ok();
        let (x, y) = ((column as Length + 0.5) * CELL, (row as Length + 0.5) * CELL);
        for (down, right) in SIDES.into_iter().filter(|&side| !is_inside(side)) {
            for (command, along) in [('M', (right, -down)), ('L', (-right, down))] {
                // It stops short at an outer corner, and runs over at an inner one.
                let reach = CELL / 2.0
                    + match (is_inside(along), is_inside((along.0 + down, along.1 + right))) {
                        (false, _) => -inset,
                        (true, false) => 0.0,
                        (true, true) => inset,
                    };
                let offset = |out: isize, along: isize| {
                    out as Length * (CELL / 2.0 - inset) + along as Length * reach
                };
                let (x, y) = (x + offset(right, along.1), y + offset(down, along.0));
                path += &format!("{command}{x} {y}");
            }
        }
    }
    path
}

/// A head at `tip`, for a line that comes from `from`.
pub(super) fn head(from: Point, tip: Point, size: Length, colour: &str, width: Length) -> String {
    stroke(&[toward(tip, from, size, size), tip, toward(tip, from, size, -size)], colour, width)
}

/// Text centred on a point.
pub(super) fn label((x, y): Point, size: Length, style: &str, text: &str) -> String {
    format!(
        r#"<text x="{x:.1}" y="{:.1}" font-size="{size:.1}" text-anchor="middle" {style}>{}</text>"#,
        y + size * 0.36,
        escaped(text)
    )
}
