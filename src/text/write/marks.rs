//! Draws the marks of constraints.

use std::collections::BTreeMap;

use super::pen::{
    CAGE_INSET, CELL, Length, Point, border, circle, corner, escaped, head, label, middle, square,
    stroke, toward,
};
use super::{Drawing, figures};
use crate::{
    Cell, Constraint, Shape,
    puzzle::constraint::{Hue, Mark, Token},
    text::drawn::{Sort, Tracing},
};

const GREY: &str = "#8c8c8c";
const RING: Length = 19.5;

/// A puzzle's marks, from the bottom up.
#[derive(Default)]
pub(super) struct Layers {
    pub shades: String,
    /// The setter's own drawings that lie below the lines of the grid.
    pub underlay: String,
    pub lines: String,
    pub shapes: String,
    /// What lies over the lines of the grid.
    pub signs: String,
    /// How many clues stand one behind another outside the grid.
    pub depth_outside: usize,
    /// How far the setter's drawings reach beyond the grid.
    pub overhang: Length,
    /// Whether some outline has text in its corner.
    pub has_labels: bool,
    /// The clues outside so far, by where each would stand if it were alone.
    clue_places: Vec<(isize, isize)>,
    /// How many outlines, and how many tags, each cell has so far.
    outlines: BTreeMap<Cell, usize>,
    tags: BTreeMap<Cell, usize>,
}

impl Layers {
    pub fn of(drawing: &Drawing) -> Self {
        let (puzzle, figures) = (drawing.undrawn(), drawing.figures());
        let (mut layers, board) = (Self::default(), puzzle.surroundings());
        for figure in figures {
            let layer = if figure.is_over { &mut layers.signs } else { &mut layers.underlay };
            *layer += &figures::drawn(figure);
        }
        layers.overhang = figures::overhang(figures, board.shape);
        layers.has_labels =
            figures.iter().any(|own| own.sort == Sort::Cage && !own.text.is_empty());
        let tracing = Tracing::of(figures, board.shape);
        for (_, constraint) in puzzle.in_force() {
            for mark in
                constraint.marks(&board).into_iter().filter(|mark| tracing.hue_of(mark).is_none())
            {
                layers.add(mark, constraint, board.shape);
            }
        }
        layers
    }

    fn add(&mut self, mark: Mark, constraint: &Constraint, shape: Shape) {
        let centres =
            |cells: &[Cell]| cells.iter().map(|&cell| middle(&[cell])).collect::<Vec<Point>>();
        // A sign between cells that do not touch would seem to belong to those around it.
        let joined = match &mark {
            Mark::Token(_, cells, _) => &cells[..],
            Mark::Greater(cells) => cells,
            _ => &[],
        };
        if !mark.is_unmistakable() {
            for &cell in joined {
                self.lines += &stroke(&[middle(&[cell]), middle(joined)], GREY, 1.2);
            }
        }
        match mark {
            Mark::Shade(cells, colour) => {
                self.shades.extend(cells.into_iter().map(|cell| square(cell, colour)))
            }
            Mark::Line(cells, colour) => {
                // The lines of different kinds differ in width, so one does not hide another.
                let width = 13.0 - (constraint.kind().len() % 3) as Length * 2.5;
                self.lines += &stroke(&centres(&cells), colour, width)
                    .replace("/>", r#" stroke-opacity="0.85"/>"#);
            }
            Mark::Thread(cells) => self.lines += &stroke(&centres(&cells), GREY, 2.5),
            Mark::Arrow(cells) => {
                let points = centres(&cells);
                self.lines += &stroke(&points, GREY, 2.5);
                if let [.., from, tip] = points[..] {
                    self.lines += &head(from, tip, 7.0, GREY, 2.5);
                }
            }
            Mark::Pointer(cells) => {
                let [from, to] = cells.map(|cell| middle(&[cell]));
                self.lines += &head(from, toward(from, to, 21.0, 0.0), 4.5, "#555", 2.0);
            }
            Mark::Diagonal(ends) => {
                let [a, b] = ends.map(|cell| middle(&[cell]));
                let reach = -CELL / Length::sqrt(2.0);
                self.lines +=
                    &stroke(&[toward(a, b, reach, 0.0), toward(b, a, reach, 0.0)], "#6fb4e8", 2.0);
            }
            Mark::Ring(cells) => self.shapes.extend(
                [(GREY, 2.0 * RING + 2.0), ("white", 2.0 * RING - 3.0)]
                    .map(|(colour, width)| stroke(&centres(&cells), colour, width)),
            ),
            Mark::Token(token, cells, text) => self.token(token, middle(&cells), &text),
            Mark::Greater(cells) => {
                let [larger, smaller] = cells.map(|cell| middle(&[cell]));
                let tip = toward(middle(&cells), smaller, 3.5, 0.0);
                self.signs.extend([
                    head(larger, tip, 7.0, "white", 5.0),
                    head(larger, tip, 7.0, "black", 1.8),
                ]);
            }
            Mark::Outline(cells, text) => self.outline(&cells, &text),
            Mark::Tag(cell, text) => {
                let ((x, y), count) = (corner(cell), self.tags.entry(cell).or_default());
                self.signs += &format!(
                    r#"<text x="{}" y="{}" font-size="10" text-anchor="end" stroke="white" stroke-width="2.5" paint-order="stroke">{}</text>"#,
                    x + CELL - 3.0,
                    y + CELL - 4.0 - 10.0 * *count as Length,
                    escaped(&text)
                );
                *count += 1;
            }
            Mark::Outside(text) => self.outside(constraint, &text, shape),
        }
    }

    fn token(&mut self, token: Token, centre @ (x, y): Point, text: &str) {
        let radius = if text.is_empty() { 5.5 } else { 7.5 };
        let sign = |radius, [fill, edge]: [&str; 2], size, style| {
            circle(centre, radius, fill, edge) + &label(centre, size, style, text)
        };
        match token {
            Token::Disc(colour) => self.shapes += &circle(centre, RING - 1.5, colour, "none"),
            Token::Square(colour) => {
                let (x, y) = (x - 17.0, y - 17.0);
                self.shapes +=
                    &format!(r#"<rect x="{x}" y="{y}" width="34" height="34" fill="{colour}"/>"#)
            }
            Token::Diamond(colour) => {
                self.shapes += &format!(
                    r#"<path d="M{x} {}l22 22l-22 22l-22 -22z" fill="white" stroke="{colour}" stroke-width="2.5"/>"#,
                    y - 22.0
                )
            }
            Token::WhiteDot => self.signs += &sign(radius, ["white", "black"], 10.0, ""),
            Token::BlackDot => self.signs += &sign(radius, ["black"; 2], 10.0, r#"fill="white""#),
            Token::Dot(hue) => {
                self.signs += &sign(radius, [hue.unwrap_or(Hue::Grey).colour(), "black"], 10.0, "")
            }
            Token::Letter => self.signs += &sign(7.5, ["white", "none"], 15.0, ""),
            Token::Badge => {
                self.signs += &circle(centre, 13.0, "white", "black");
                let digits: Vec<&str> = text.split(' ').collect();
                let middle_row = (digits.len().div_ceil(2) - 1) as Length / 2.0;
                for (row, pair) in digits.chunks(2).enumerate() {
                    let y = y + 10.0 * (row as Length - middle_row);
                    self.signs += &label((x, y), 10.0, "", &pair.join(" "));
                }
            }
        }
    }

    /// A dashed line just inside each side of a cell that faces out, further in where outlines overlap.
    fn outline(&mut self, cells: &[Cell], text: &str) {
        let earlier =
            |cell: &Cell| self.outlines.get(cell).map_or(0, |&count| count.min(2)) as Length;
        let inset = CAGE_INSET + 3.0 * cells.iter().map(earlier).fold(0.0, Length::max);
        let row = earlier(&cells[0]);
        let places = cells.iter().map(|cell| (cell.row() as isize, cell.column() as isize));
        let path = border(&Vec::from_iter(places), inset);
        self.signs +=
            &format!(r##"<path d="{path}" fill="none" stroke="#333" stroke-dasharray="3 3"/>"##);
        if !text.is_empty() {
            self.has_labels = true;
            let (x, y) = corner(cells[0]);
            let y = y + 12.0 * row;
            self.signs += &format!(
                r#"<rect x="{}" y="{}" width="{}" height="12" fill="white"/><text class="label" x="{}" y="{}" font-size="11">{}</text>"#,
                x + 2.0,
                y + 2.0,
                2 + 7 * text.chars().count(),
                x + 3.0,
                y + 12.0,
                escaped(text)
            );
        }
        for &cell in cells {
            *self.outlines.entry(cell).or_default() += 1;
        }
    }

    fn outside(&mut self, constraint: &Constraint, text: &str, shape: Shape) {
        let first = constraint.cells()[0];
        let ((down, right), place) = (constraint.heading(shape), constraint.place_outside(shape));
        let depth = 1 + self.clue_places.iter().filter(|&&other| other == place).count();
        self.clue_places.push(place);
        self.depth_outside = self.depth_outside.max(depth);
        let is_slanted = down != 0 && right != 0;
        let (target, nearer) = (middle(&[first]), if is_slanted { 0.0 } else { 6.0 });
        let distance = CELL + 30.0 * (depth - 1) as Length - nearer;
        let at = (target.0 - right as Length * distance, target.1 - down as Length * distance);
        self.signs += &label(at, if text.chars().count() > 2 { 16.0 } else { 19.0 }, "", text);
        if is_slanted {
            let (from, tip) = (toward(at, target, 16.0, 0.0), toward(at, target, 29.0, 0.0));
            self.signs
                .extend([stroke(&[from, tip], "black", 1.5), head(from, tip, 3.5, "black", 1.5)]);
        }
    }
}
