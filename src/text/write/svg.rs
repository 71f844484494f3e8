//! A puzzle as a picture that prints well.

use itertools::{Itertools, chain};

use super::{
    Drawing, Role,
    marks::Layers,
    pen::{
        CELL, Length, attribute, circle, corner, escaped, label, middle, square, stroke, toward,
    },
};
use crate::{Cell, Digit, puzzle::TOGETHER};

const MARGIN: Length = 12.0;
/// Room for the first clue outside the grid, and for each one behind it.
const CLUE_MARGINS: (Length, Length) = (34.0, 30.0);
const CAPTION_LINE: Length = 20.0;
const CAPTION_CHARACTER: Length = 7.2;
const WORDS_ALONE: Length = 9.0 * CELL;
const CANDIDATE_INSET: Length = 4.0;
/// The height that candidates leave free for the sums of cages.
const LABEL_ROOM: Length = 10.0;
/// Grey lies once over a cell for each grid beyond its first, which shows where the grids are.
const SHARED: &str = "#00000014";
const HOLE: &str = "#555";
const MARKED: &str = "#ffc861";
const CLUE: &str = "#fff0c2";
const AREA: &str = "#1a73e8";
const SHADED: &str = "#0000003a";
const JOINED: &str = "#2e9e5b";

impl Drawing<'_> {
    /// An SVG document on one line. It carries the puzzle's [`fields`](Self::fields), so it reads back.
    pub fn svg(&self) -> String {
        self.captioned(std::slice::from_ref(self), "")
    }

    /// A picture of some drawings that tells the rules of this puzzle, and reads back as it.
    pub(crate) fn captioned(&self, drawings: &[Self], caption: &str) -> String {
        let heading = self.about.and_then(|about| about.heading());
        let filling = drawings.first().map(Self::filling_caption).unwrap_or_default();
        // Everyone knows the rule of an ordinary grid with boxes or regions.
        let is_known = self.puzzle.shape().is_ordinary()
            && (self.puzzle.board.has_regions() || self.puzzle.domains.has_unknown_regions());
        let basic = self.sure_basic_rule().filter(|_| !is_known);
        let mut paragraphs =
            chain!(heading, basic, self.rules_in_words(), filling, [caption.to_owned()]);
        Self::picture(drawings, &paragraphs.join("\n"), Some(self))
    }

    /// A picture with only this text below it, and the puzzle that it is to read back as.
    pub(crate) fn picture(drawings: &[Self], text: &str, puzzle: Option<&Self>) -> String {
        let layers: Vec<Layers> = drawings.iter().map(Layers::of).collect();
        let for_clues = match layers.first().map_or(0, |layers| layers.depth_outside) {
            0 => 0.0,
            depth => CLUE_MARGINS.0 + CLUE_MARGINS.1 * (depth - 1) as Length,
        };
        let for_drawings = layers.first().map_or(0.0, |layers| layers.overhang - MARGIN / 2.0);
        let margin = MARGIN + Length::max(for_clues, for_drawings);
        let (across, down) = drawings.first().map_or((0.0, 0.0), Self::extent);
        let (panel, panel_height) = (across + 2.0 * margin, down + 2.0 * margin);
        let width =
            if drawings.is_empty() { WORDS_ALONE } else { panel * drawings.len() as Length };
        // SVG text does not wrap by itself.
        let columns = ((width - 2.0 * MARGIN) / CAPTION_CHARACTER) as usize;
        let mut caption = textwrap::wrap(text, columns);
        caption.retain(|line| !line.trim().is_empty());
        let height = panel_height + CAPTION_LINE * caption.len() as Length;

        let mut out = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="Helvetica,Arial,sans-serif""#
        );
        if let Some(puzzle) = puzzle {
            for (name, value) in puzzle.fields().into_iter().chain(puzzle.extras_as_text()) {
                out += &format!(r#" data-{name}="{}""#, attribute(&value));
            }
        }
        out += &format!(r#"><rect width="{width}" height="{height}" fill="white"/>"#);
        for (index, (drawing, layers)) in drawings.iter().zip(layers).enumerate() {
            let marked = drawing.marked.iter().map(|&cell| square(cell, MARKED));
            let top = if layers.has_labels { LABEL_ROOM } else { 0.0 };
            let digits =
                drawing.puzzle.shape().cells().map(|cell| drawing.digits_in(cell, top)).collect();
            let clues = drawing.spotlight.iter().flat_map(|spotlight| &spotlight.clues);
            let tints: String = clues.map(|&cell| square(cell, CLUE)).chain(marked).collect();
            // The setter's colours may fill whole cells, and neither may hide the other.
            let tints = match &*layers.underlay {
                "" => tints,
                underlay => format!(r#"{underlay}<g opacity="0.6">{tints}</g>"#),
            };
            let parts = [
                drawing.shading(),
                layers.shades,
                drawing.overlaps_and_holes(),
                tints,
                layers.lines,
                layers.shapes,
                drawing.lines(),
                drawing.settled(),
                drawing.area(),
                layers.signs,
                digits,
            ]
            .concat();
            out += &format!(
                r#"<g transform="translate({} {margin})">{parts}</g>"#,
                index as Length * panel + margin
            );
        }
        for (index, line) in caption.iter().enumerate() {
            out += &format!(
                r#"<text x="{MARGIN}" y="{}" font-size="14">{}</text>"#,
                panel_height + MARGIN + index as Length * CAPTION_LINE,
                escaped(line)
            );
        }
        out + "</svg>"
    }

    /// The width and the height of the grid.
    fn extent(&self) -> (Length, Length) {
        let shape = self.puzzle.shape();
        (shape.columns() as Length * CELL, shape.rows() as Length * CELL)
    }

    fn overlaps_and_holes(&self) -> String {
        let shape = self.puzzle.shape();
        let places = shape.grids().flat_map(|grid| shape.cells_in(grid)).sorted();
        let shared =
            places.tuple_windows().filter(|(a, b)| a == b).map(|(cell, _)| square(cell, SHARED));
        shared.chain(shape.holes().iter().map(|&hole| square(hole, HOLE))).collect()
    }

    fn lines(&self) -> String {
        let (shape, mut thin, mut heavy) = (self.puzzle.shape(), String::new(), String::new());
        for grid in shape.grids() {
            let ((left, top), (x, y)) = (corner(grid.first), corner(grid.last));
            let (right, bottom) = (x + CELL, y + CELL);
            for line in 1..grid.rows().max(grid.columns()) {
                let (x, y) = (left + line as Length * CELL, top + line as Length * CELL);
                thin.extend((x < right).then(|| format!("M{x} {top}V{bottom}")));
                thin.extend((y < bottom).then(|| format!("M{left} {y}H{right}")));
            }
            heavy += &format!("M{left} {top}H{right}V{bottom}H{left}Z");
        }
        let region = |place: Cell| self.region_at(place.row(), place.column());
        for (step, command) in [((-1, 0), 'h'), ((0, -1), 'v')] {
            let is_border = |place: &Cell| {
                let pair = region(*place).zip(place.moved(step).and_then(region));
                pair.is_some_and(|(own, other)| own != other)
            };
            for (x, y) in shape.bounds().places().filter(is_border).map(corner) {
                heavy += &format!("M{x} {y}{command}{CELL}");
            }
        }
        format!(
            r##"<path d="{thin}" stroke="#999"/><path d="{heavy}" fill="none" stroke="black" stroke-width="3" stroke-linecap="square"/>"##
        )
    }

    /// The shades and the borders that a hint has found. A white cell gets a ring, to tell it from an open one.
    fn settled(&self) -> String {
        let drawn = |&(cell, digit): &(Cell, Digit)| match cell.as_pair() {
            Some(pair @ [a, b]) if a.distance_to(b) == 1 => {
                let (middle, to) = (middle(&pair), middle(&[b]));
                Some(match digit == TOGETHER {
                    true => stroke(&[-6.0, 6.0].map(|by| toward(middle, to, by, 0.0)), JOINED, 4.0),
                    false => stroke(
                        &[-0.5, 0.5].map(|by| toward(middle, to, 0.0, by * CELL)),
                        "black",
                        3.0,
                    ),
                })
            }
            _ if !self.puzzle.is_shade(cell) => None,
            _ if digit.index() == 0 => Some(circle(middle(&[cell]), CELL * 0.44, "none", JOINED)),
            _ => Some(square(cell, SHADED)),
        };
        self.spotlight.iter().flat_map(|spotlight| &spotlight.settled).filter_map(drawn).collect()
    }

    /// A border around the houses that a step looks at.
    fn area(&self) -> String {
        let Some(area) = self.spotlight.map(|spotlight| &spotlight.area) else {
            return String::new();
        };
        let mut path = String::new();
        for &cell in area {
            let (x, y) = corner(cell);
            for step @ (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                if self.puzzle.shape().step(cell, step).is_none_or(|other| !area.contains(&other)) {
                    let (x, y) =
                        (x + CELL * Length::from(right > 0), y + CELL * Length::from(down > 0));
                    path += &format!("M{x} {y}{}{CELL}", if down == 0 { 'v' } else { 'h' });
                }
            }
        }
        format!(
            r#"<path d="{path}" fill="none" stroke="{AREA}" stroke-width="4" stroke-linecap="square"/>"#
        )
    }

    /// Candidates stay below `top`.
    fn digits_in(&self, cell: Cell, top: Length) -> String {
        let shape = self.puzzle.shape();
        if let Some(digit) = self.digit(cell) {
            let style =
                if self.is_given(cell) { r#"font-weight="bold""# } else { r##"fill="#1a5fb4""## };
            let font = if self.symbols.are_numbers(shape.digit_count()) { 21.0 } else { 28.0 };
            return label(middle(&[cell]), font, style, &self.symbols.spell(digit, shape));
        }
        let ((x, y), across) = (corner(cell), (shape.digit_count() - 1).isqrt() + 1);
        // A little of that room is left below too, for the outline.
        let room = top * 1.2;
        let pitch = (CELL - 2.0 * CANDIDATE_INSET - room) / across as Length;
        let (x, y) = (x + room / 2.0, y + top);
        let (radius, font) = (pitch / 2.0, pitch * if top > 0.0 { 1.0 } else { 0.85 });
        let mut out = String::new();
        for digit in self.candidates(cell).iter() {
            let offset = |slot: usize| CANDIDATE_INSET + pitch * (slot as Length + 0.5);
            let at = (x + offset(digit.index() % across), y + offset(digit.index() / across));
            let slash = [(at.0 - radius, at.1 + radius), (at.0 + radius, at.1 - radius)];
            // Each role has a shape as well as a colour, for printing in grey.
            match self.spotlight.and_then(|spotlight| spotlight.role(cell, digit)) {
                Some(Role::Fact) => out += &circle(at, radius, "#b5dcff", "none"),
                Some(Role::Placed) => out += &circle(at, radius, "#9be89b", "black"),
                Some(Role::Removed) => {
                    out.extend([circle(at, radius, "#ffc4c4", "none"), stroke(&slash, "#c00", 1.2)])
                }
                None => {}
            }
            out += &label(at, font, r##"fill="#333""##, &self.symbols.spell(digit, shape));
        }
        out
    }
}
