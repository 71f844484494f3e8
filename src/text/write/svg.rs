//! A puzzle as a picture that prints well.

use quick_xml::escape::escape;

use super::Drawing;
use crate::{Cage, Cell, Rule};

/// Lengths are in SVG user units.
type Length = isize;

const CELL: Length = 48;
const MARGIN: Length = 12;
const CAGE_INSET: Length = 4;
const CAPTION_LINE: Length = 20;
const CAPTION_CHARACTER: Length = 8;
const SIDES: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn corner(cell: Cell) -> (Length, Length) {
    (cell.column() as Length * CELL, cell.row() as Length * CELL)
}

fn square(cell: Cell, fill: &str) -> String {
    let (x, y) = corner(cell);
    format!(r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{fill}"/>"#)
}

impl Drawing<'_> {
    /// An SVG document on one line. It carries the puzzle's [`fields`](Self::fields), so it reads back.
    pub fn svg(&self) -> String {
        Self::svg_of(std::slice::from_ref(self), "")
    }

    /// One SVG document with drawings of a puzzle side by side, above a caption.
    pub fn svg_of(drawings: &[Self], caption: &str) -> String {
        let Some(first) = drawings.first() else {
            return r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#.to_owned();
        };
        let panel = first.side() + 2 * MARGIN;
        let width = panel * drawings.len() as Length;
        let rules = Rule::list(first.puzzle.rules(), ", ");
        let text = if rules.is_empty() {
            caption.to_owned()
        } else {
            format!("Rules: {rules}\n{caption}")
        };
        let caption = wrap(&text, ((width - 2 * MARGIN) / CAPTION_CHARACTER) as usize);
        let height = panel + CAPTION_LINE * caption.len() as Length;

        let mut out = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica,Arial,sans-serif""#
        );
        out.extend(
            first
                .fields()
                .iter()
                .map(|(name, value)| format!(r#" data-{name}="{}""#, escape(value))),
        );
        out += &format!(r#"><rect width="{width}" height="{height}" fill="white"/>"#);
        for (drawing, index) in drawings.iter().zip(0..) {
            let parts =
                [drawing.shading(), drawing.lines(), drawing.cages(), drawing.digits()].concat();
            out += &format!(
                r#"<g transform="translate({} {MARGIN})">{parts}</g>"#,
                index * panel + MARGIN
            );
        }
        for (line, index) in caption.iter().zip(0..) {
            out += &format!(
                r#"<text x="{MARGIN}" y="{}" font-size="14">{}</text>"#,
                panel + MARGIN + index * CAPTION_LINE,
                escape(line)
            );
        }
        out + "</svg>"
    }

    fn side(&self) -> Length {
        self.puzzle.shape().size() as Length * CELL
    }

    fn shading(&self) -> String {
        let shape = self.puzzle.shape();
        let has_windows = self.puzzle.rules().contains(&Rule::Windoku);
        let windows = shape.cells().filter(|&cell| has_windows && [cell.row(), cell.column()].iter().all(|line| line % (shape.box_width() + 1) > 0));
        let windows = windows.map(|cell| square(cell, "#e4e4e4"));
        windows.chain(self.marked.iter().map(|&cell| square(cell, "#ffc861"))).collect()
    }

    fn lines(&self) -> String {
        let (shape, side) = (self.puzzle.shape(), self.side());
        let thin: String = (1..side / CELL)
            .map(|line| format!("M{0} 0V{side}M0 {0}H{side}", line * CELL))
            .collect();
        let mut heavy = format!("M0 0H{side}V{side}H0Z");
        for cell in shape.cells() {
            let (x, y) = corner(cell);
            for (step, stroke) in [((-1, 0), 'h'), ((0, -1), 'v')] {
                if shape.step(cell, step).is_some_and(|other| {
                    self.puzzle.region_of(other) != self.puzzle.region_of(cell)
                }) {
                    heavy += &format!("M{x} {y}{stroke}{CELL}");
                }
            }
        }
        let mut out = format!(r##"<path d="{thin}" stroke="#999"/>"##);
        if self.puzzle.rules().contains(&Rule::Diagonal) {
            out += &format!(
                r##"<path d="M0 0L{side} {side}M{side} 0L0 {side}" stroke="#aaa" stroke-width="2"/>"##
            );
        }
        out + &format!(
            r#"<path d="{heavy}" fill="none" stroke="black" stroke-width="3" stroke-linecap="square"/>"#
        )
    }

    fn cages(&self) -> String {
        let draw = |cage: &Cage| {
            let (x, y) = corner(cage.anchor());
            let sum = cage.sum().to_string();
            let paper = if self.marked.contains(&cage.anchor()) { "#ffc861" } else { "white" };
            let outline = format!(
                r##"<path d="{}" fill="none" stroke="#333" stroke-dasharray="3 3"/>"##,
                self.outline(cage)
            );
            let backing = format!(
                r#"<rect x="{}" y="{}" width="{}" height="12" fill="{paper}"/>"#,
                x + 2,
                y + 2,
                2 + 7 * sum.len()
            );
            format!(
                r#"{outline}{backing}<text x="{}" y="{}" font-size="11">{sum}</text>"#,
                x + 3,
                y + 12
            )
        };
        self.puzzle.cages().iter().map(draw).collect()
    }

    /// A line just inside each side of a cell that faces out of the cage.
    fn outline(&self, cage: &Cage) -> String {
        let mut path = String::new();
        for &cell in cage.cells() {
            let is_inside = |step| {
                self.puzzle.shape().step(cell, step).is_some_and(|other| cage.contains(other))
            };
            let (x, y) = corner(cell);
            for (down, right) in SIDES.into_iter().filter(|&side| !is_inside(side)) {
                for (command, (along_down, along_right)) in
                    [('M', (right, -down)), ('L', (-right, down))]
                {
                    // It stops short at an outer corner, and runs over at an inner one.
                    let reach = CELL / 2
                        + match (
                            is_inside((along_down, along_right)),
                            is_inside((along_down + down, along_right + right)),
                        ) {
                            (false, _) => -CAGE_INSET,
                            (true, false) => 0,
                            (true, true) => CAGE_INSET,
                        };
                    let out = CELL / 2 - CAGE_INSET;
                    path += &format!(
                        "{command}{} {}",
                        x + CELL / 2 + right * out + along_right * reach,
                        y + CELL / 2 + down * out + along_down * reach
                    );
                }
            }
        }
        path
    }

    fn digits(&self) -> String {
        let shape = self.puzzle.shape();
        let font = if self.symbols.are_numbers(shape.size()) { 21 } else { 28 };
        let mut out = String::from(r#"<g text-anchor="middle">"#);
        for cell in shape.cells() {
            let (x, y) = corner(cell);
            if let Some(digit) = self.digit(cell) {
                let style = if self.puzzle.given(cell).is_some() {
                    r#"font-weight="bold""#
                } else {
                    r##"fill="#1a5fb4""##
                };
                let text = self.symbols.spell(digit, shape);
                out += &format!(
                    r#"<text x="{}" y="{}" font-size="{font}" {style}>{text}</text>"#,
                    x + CELL / 2,
                    y + CELL / 2 + font * 3 / 8
                );
            } else if self.puzzle.allowed(cell) != shape.all_digits() {
                let across = (shape.size() - 1).isqrt() + 1;
                let pitch = (CELL - 2 * CAGE_INSET) as f64 / across as f64;
                for digit in self.puzzle.allowed(cell).iter() {
                    let left =
                        (x + CAGE_INSET) as f64 + pitch * ((digit.index() % across) as f64 + 0.5);
                    let top =
                        (y + CAGE_INSET) as f64 + pitch * ((digit.index() / across) as f64 + 0.8);
                    let text = self.symbols.spell(digit, shape);
                    out += &format!(
                        r##"<text x="{left:.1}" y="{top:.1}" font-size="{:.1}" fill="#444">{text}</text>"##,
                        pitch * 0.85
                    );
                }
            }
        }
        out + "</g>"
    }
}

/// SVG text does not wrap by itself.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines().filter(|paragraph| !paragraph.trim().is_empty()) {
        let mut line = String::new();
        for word in paragraph.split_whitespace() {
            if !line.is_empty() && line.len() + word.len() > width {
                lines.push(std::mem::take(&mut line));
            }
            line.extend([word, " "]);
        }
        lines.push(line);
    }
    lines
}
