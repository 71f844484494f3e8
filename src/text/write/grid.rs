//! A puzzle as a framed grid of text.

use std::collections::BTreeSet;

use anstyle::{AnsiColor, Style};

use super::Drawing;
use crate::{
    Cell,
    text::read::{GAP, NO_CANDIDATES},
};

const GIVEN: Style = Style::new().bold();
const SOLVED: Style = AnsiColor::Cyan.on_default();
const MARKED: Style = AnsiColor::Red.on_default().bold();

impl Drawing<'_> {
    /// A framed grid, ending in a line break. Without colour it reads back as the same puzzle.
    ///
    /// A variant gets sections for its rules, regions and constraints, and so do credits and prose.
    pub fn grid(&self) -> String {
        self.with_sections(self.framed())
    }

    pub(super) fn framed(&self) -> String {
        let shape = self.puzzle.shape();
        let (rows, columns) = (shape.rows(), shape.columns());
        let texts: Vec<String> = shape.bounds().places().map(|place| self.text(place)).collect();
        let widest = |cells: &mut dyn Iterator<Item = &String>| {
            cells.map(|text| text.chars().count()).max().unwrap_or(1)
        };
        let widths: Vec<usize> = if self.shows_pencilmarks() {
            (0..columns)
                .map(|column| widest(&mut texts.iter().skip(column).step_by(columns)))
                .collect()
        } else {
            vec![widest(&mut texts.iter()); columns]
        };
        let mut frame = Frame {
            drawing: self,
            marked: self.marked.iter().collect(),
            regions: shape
                .bounds()
                .places()
                .map(|at| self.region_at(at.row(), at.column()))
                .collect(),
            widths,
            lanes: Vec::new(),
        };
        let has_found_regions =
            self.puzzle.domains.has_unknown_regions() && self.solution.is_some();
        let is_jigsaw = self.puzzle.regions().is_some() || has_found_regions;
        let has_wall = |column| is_jigsaw || (0..rows).any(|row| frame.has_wall_left(row, column));
        frame.lanes = (0..=columns).map(has_wall).collect();

        let mut out = String::new();
        for row in 0..=rows {
            if (0..columns).any(|column| frame.has_wall_above(row, column)) {
                frame.rule(row, &mut out);
            }
            if let Some(texts) = texts.chunks(columns).nth(row) {
                frame.row(row, texts, &mut out);
            }
        }
        out
    }

    fn text(&self, cell: Cell) -> String {
        let shape = self.puzzle.shape();
        if !shape.contains(cell) {
            return if shape.holes().contains(&cell) { GAP } else { ' ' }.to_string();
        }
        match self.digit(cell) {
            Some(digit) => self.symbols.spell(digit, shape),
            None if !self.shows_pencilmarks() => ".".to_owned(),
            None if self.puzzle.allowed(cell).is_empty() => NO_CANDIDATES.to_string(),
            None => self.symbols.spell_all(self.puzzle.allowed(cell), shape),
        }
    }
}

struct Frame<'a> {
    drawing: &'a Drawing<'a>,
    marked: BTreeSet<&'a Cell>,
    /// That of each place, row by row.
    regions: Vec<Option<usize>>,
    widths: Vec<usize>,
    /// For each column, whether any row needs room for a wall to its left.
    lanes: Vec<bool>,
}

impl Frame<'_> {
    /// The region at a position, which may be just off the grid on any side.
    fn region(&self, row: Option<usize>, column: Option<usize>) -> Option<usize> {
        let columns = self.widths.len();
        *self.regions.get(row? * columns + column.filter(|&column| column < columns)?)?
    }

    fn has_wall_above(&self, row: usize, column: usize) -> bool {
        self.region(row.checked_sub(1), Some(column)) != self.region(Some(row), Some(column))
    }

    fn has_wall_left(&self, row: usize, column: usize) -> bool {
        self.region(Some(row), column.checked_sub(1)) != self.region(Some(row), Some(column))
    }

    /// Whether a column has a space of its own on its left. Without marks, neighbours share one.
    fn is_padded(&self, column: usize) -> bool {
        !self.drawing.marked.is_empty() || self.lanes[column]
    }

    fn rule(&self, row: usize, out: &mut String) {
        for column in 0..=self.widths.len() {
            let left = column > 0 && self.has_wall_above(row, column - 1);
            let right = self.has_wall_above(row, column);
            if self.lanes[column] {
                let is_crossed = (row > 0 && self.has_wall_left(row - 1, column))
                    || self.has_wall_left(row, column);
                out.push(match (left || right, is_crossed) {
                    (true, true) => '+',
                    (true, false) => '-',
                    (false, true) => '|',
                    (false, false) => ' ',
                });
            }
            if let Some(width) = self.widths.get(column) {
                let length = width + 1 + usize::from(self.is_padded(column));
                out.extend(std::iter::repeat_n(if right { '-' } else { ' ' }, length));
            }
        }
        end_line(out);
    }

    fn row(&self, row: usize, texts: &[String], out: &mut String) {
        let drawing = self.drawing;
        for (column, (text, &width)) in texts.iter().zip(&self.widths).enumerate() {
            if self.lanes[column] {
                out.push(if self.has_wall_left(row, column) { '|' } else { ' ' });
            }
            let cell = Cell::at(row, column);
            let is_marked = self.marked.contains(&cell);
            let padding = if self.is_padded(column) { " " } else { "" };
            let (open, close) = if is_marked { ("[", "]") } else { (padding, " ") };
            let text = if drawing.shows_pencilmarks() {
                format!("{open}{text:<width$}{close}")
            } else {
                format!("{open}{text:>width$}{close}")
            };
            let style = if is_marked {
                Some(MARKED)
            } else if !drawing.puzzle.shape().contains(cell) {
                None
            } else if drawing.is_given(cell) {
                Some(GIVEN)
            } else {
                drawing.digit(cell).map(|_| SOLVED)
            };
            match style.filter(|_| drawing.colour) {
                Some(style) => out.push_str(&format!("{style}{text}{style:#}")),
                None => out.push_str(&text),
            }
        }
        out.extend(self.has_wall_left(row, texts.len()).then_some('|'));
        end_line(out);
    }
}

fn end_line(out: &mut String) {
    out.truncate(out.trim_end_matches(' ').len());
    out.push('\n');
}
