//! Clues that stand in one place: cages, shapes and texts, on the board or outside it.

use itertools::Itertools;

use super::{
    Figure, Look, Piece, Sort, Spot,
    sight::{SLACK, Sight},
};
use crate::{Cell, puzzle::constraint::Hue};

/// Characters that point somewhere, with their angles.
const SIGNS: [(&str, f64); 4] = [(">＞›", 0.0), ("v∨⌄˅", 90.0), ("<＜‹", 180.0), ("^∧⌃˄", 270.0)];
const SLANTS: [(char, f64); 4] = [('↘', 45.0), ('↙', 135.0), ('↖', 225.0), ('↗', 315.0)];
/// An outside clue is no further from the middle of its first cell, along a row or a column.
const FARTHEST_CLUE: f64 = 1.7;
/// Nor is its number further from its arrow.
const FARTHEST_NUMBER: f64 = 1.1;

fn is_text(figure: &Figure) -> bool {
    !figure.text.is_empty()
        && (figure.sort == Sort::Text || (figure.is_shape() && figure.is_blank()))
}

impl Sight<'_> {
    pub fn find_cages(&mut self) {
        for (place, cage) in self.left(|figure| figure.sort == Sort::Cage) {
            let cells = cage.cells(self.shape);
            // A total may be a text of its own, in the corner of a cell.
            let is_total = |spot: Spot| {
                cage.text.is_empty()
                    && spot.cell(self.shape).is_some_and(|cell| cells.binary_search(&cell).is_ok())
                    && [spot.down, spot.right]
                        .iter()
                        .all(|along| (0.02..0.36).contains(&along.fract()))
            };
            let (label, figures) = self.labelled(place, is_total);
            if !cells.is_empty() {
                let paint = cage.stroke.filter(|paint| paint.hue() != Hue::Black);
                self.add(Look::Cage, paint, Piece::new(cells, &label, figures));
            }
        }
    }

    /// A figure's text together with the loose texts at the wanted spots, and all those figures.
    fn labelled(&self, place: usize, is_wanted: impl Fn(Spot) -> bool) -> (String, Vec<usize>) {
        let texts = self.left(|other| is_text(other) && is_wanted(other.centre()));
        let figures = [place].into_iter().chain(texts.iter().map(|&(own, _)| own)).collect_vec();
        (
            figures.iter().flat_map(|&own| self.figures[own].text.split_whitespace()).join(" "),
            figures,
        )
    }

    /// Little killers: a slanted arrow from outside, and the text that is nearest to its tail.
    pub fn find_slanted_clues(&mut self) {
        let is_outside = |spot: Spot| spot.cell(self.shape).is_none();
        let texts = self.left(|figure| {
            !figure.text.is_empty() && figure.sort != Sort::Cage && is_outside(figure.centre())
        });
        let mut pairs = Vec::new();
        for (place, figure) in
            self.left(|figure| figure.spots[0].cells_around(SLACK, self.shape).is_none())
        {
            let Some((tail, cells)) = self.slant(figure) else { continue };
            for &(text, own) in texts.iter().filter(|(_, own)| {
                own.text.chars().any(char::is_alphanumeric) || own.text.contains('?')
            }) {
                let distance = own.centre().distance_to(tail);
                pairs.extend(
                    (distance < FARTHEST_NUMBER).then(|| (distance, place, text, cells.clone())),
                );
            }
        }
        for (_, arrow, text, cells) in pairs.into_iter().sorted_by(|a, b| a.0.total_cmp(&b.0)) {
            if !self.is_taken(arrow) && !self.is_taken(text) {
                let label = self.figures[text].text.replace(SLANTS.map(|(sign, _)| sign), "");
                self.add(Look::Slanted, None, Piece::new(cells, &label, vec![arrow, text]));
            }
        }
    }

    /// Where a figure that points along a whole diagonal starts, and that diagonal.
    fn slant(&self, figure: &Figure) -> Option<(Spot, Vec<Cell>)> {
        let sign = SLANTS.iter().find(|(sign, _)| figure.text.contains(*sign));
        let (tail, way) = match (figure.sort, &figure.spots[..], sign) {
            (Sort::Arrow, &[tail, .., tip], _) => (tail, tail.way_to(tip)),
            // An arrow may be drawn as its outline.
            (Sort::Line, &[tail, neck, _, _, ..], _) if figure.fill.is_some() => {
                (tail, tail.way_to(neck))
            }
            (_, &[spot], Some(&(_, angle))) => (spot, Spot::heading(angle + figure.angle)),
            _ => return None,
        };
        let step = Spot::new(way.down.signum(), way.right.signum());
        let cells = self.seen_from(tail, step)?;
        (way.down.abs().min(way.right.abs()) > 0.45).then_some((tail, cells))
    }

    /// The whole line of cells that a spot outside looks along, if it is near and in line with it.
    fn seen_from(&self, spot: Spot, step: Spot) -> Option<Vec<Cell>> {
        let samples = (0..=(FARTHEST_CLUE * 10.0) as usize)
            .map(|tenths| spot + step * (tenths as f64 / 10.0));
        let is_hit = |ahead: Spot| {
            ahead.cell(self.shape).filter(|&cell| ahead.distance_to(Spot::middle_of(cell)) < 0.33)
        };
        let first = samples.into_iter().find_map(is_hit)?;
        let (down, right) = (step.down as isize, step.right as isize);
        self.shape
            .step(first, (-down, -right))
            .is_none()
            .then(|| self.shape.ray(first, (down, right)))
    }

    pub fn find_shapes(&mut self) {
        let free = self.left(|figure| figure.is_shape() && !figure.is_blank());
        // A rule on circles most often counts those of arrows and lines too.
        let is_ring = |figure: &Figure| {
            figure.sort == Sort::Circle
                && figure.paint().is_some_and(|paint| paint.hue() == Hue::White)
        };
        let knobs = self
            .knobs
            .values()
            .flatten()
            .map(|&place| (place, &self.figures[place]))
            .filter(|(_, knob)| is_ring(knob));
        let (taken, loose): (Vec<_>, Vec<_>) = knobs.partition(|&(place, _)| self.is_taken(place));
        let alike = taken
            .into_iter()
            .filter(|(_, knob)| loose.iter().any(|(_, other)| other.size == knob.size));
        for (place, figure) in free.into_iter().chain(alike).collect_vec() {
            let centre = figure.centre();
            let (look, cells) = match centre.cells_around(SLACK, self.shape) {
                _ if figure.sort == Sort::Rectangle
                    && figure.radius() > 0.46
                    && figure.fill.is_some() =>
                {
                    (Look::Shade, self.covered_by(figure))
                }
                Some(cells) if figure.size[0].max(figure.size[1]) <= 1.1 => {
                    match (cells.len(), figure.sort) {
                        (1, _) if is_ring(figure) => (Look::Ring, cells),
                        (1, Sort::Circle) => (Look::Circle, cells),
                        (1, _) => (Look::Square, cells),
                        (2, _) => (Look::Dot, cells),
                        _ => (Look::Corner, cells),
                    }
                }
                _ => continue,
            };
            let reach = if look == Look::Shade { 0.0 } else { figure.radius() };
            let (label, figures) = self.labelled(place, |spot| spot.distance_to(centre) < reach);
            let is_letter = look == Look::Dot && label.starts_with(char::is_alphabetic);
            let paint = figure
                .paint()
                .filter(|_| look != Look::Ring)
                .or(figure.stroke.filter(|own| own.hue() < Hue::White));
            if is_letter {
                self.add(Look::Letter, None, Piece::new(cells, &label, figures));
            } else if !cells.is_empty() {
                self.add(look, paint, Piece::new(cells, &label, figures));
            }
        }
    }

    pub fn find_texts(&mut self) {
        let texts =
            self.left(|figure| is_text(figure) || (figure.is_shape() && !figure.text.is_empty()));
        // Among other signs, a V is one too.
        let has_signs =
            texts.iter().any(|(_, figure)| ["<", ">", "^"].contains(&figure.text.trim()));
        for (place, figure) in texts {
            let (text, centre) = (figure.text.trim(), figure.centre());
            let is_sign = |signs: &str| {
                text.chars().count() == 1 && signs.contains(text) && (has_signs || text != "v")
            };
            let sign = SIGNS.iter().find(|(signs, _)| is_sign(signs));
            let pointing = sign
                .and_then(|(_, angle)| self.pointing(centre, Spot::heading(angle + figure.angle)));
            let mut sides = [(0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0)]
                .into_iter()
                .filter(|_| centre.cell(self.shape).is_none());
            let (look, cells, label) = match (pointing, centre.cells_around(SLACK, self.shape)) {
                (Some(cells), _) => (Look::Sign, cells, ""),
                (_, Some(cells)) if cells.len() == 1 => (Look::Text, cells, text),
                (_, Some(cells)) if cells.len() == 2 => (Look::Letter, cells, text),
                (_, Some(cells)) => (Look::Corner, cells, text),
                _ => match sides
                    .find_map(|(down, right)| self.seen_from(centre, Spot::new(down, right)))
                {
                    Some(cells) => (Look::Outside, cells, text),
                    None => continue,
                },
            };
            let paint = figure.ink.filter(|ink| look == Look::Outside && ink.hue() < Hue::White);
            self.add(look, paint, Piece::new(cells, label, vec![place]));
        }
    }
}
