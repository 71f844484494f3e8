//! The search for clues among the figures, which the files on lines, arrows and shapes share.

use std::collections::BTreeMap;

use super::{Figure, Look, Paint, Piece, Sighting, Sort, Spot};
use crate::{Cell, Shape};

/// How far a figure may stand from the middle of its cell, edge or corner.
pub(super) const SLACK: f64 = 0.16;
/// A shape in a cell that is any smaller is no bulb.
const SMALLEST_BULB: f64 = 0.2;

pub(super) struct Sight<'a> {
    pub figures: &'a [Figure],
    pub shape: Shape,
    /// For each figure, whether it belongs to a piece or needs none.
    is_taken: Vec<bool>,
    /// The shapes that fill each cell as a bulb, a pill or a ring does.
    pub knobs: BTreeMap<Cell, Vec<usize>>,
    pub found: Vec<Sighting>,
}

impl<'a> Sight<'a> {
    pub fn of(figures: &'a [Figure], shape: Shape) -> Self {
        // What is white only hides something, or makes a line hollow.
        let needs_none =
            |figure: &Figure| figure.is_decoration || (figure.is_blank() && figure.text.is_empty());
        let is_taken = figures.iter().map(needs_none).collect();
        let mut sight =
            Self { figures, shape, is_taken, knobs: BTreeMap::new(), found: Vec::new() };
        for (place, figure) in sight.left(Figure::is_shape) {
            let is_knob = figure.sort == Sort::Circle || figure.radius() < 0.47;
            if is_knob && !figure.is_blank() && (SMALLEST_BULB..0.55).contains(&figure.radius()) {
                for cell in sight.covered_by(figure) {
                    sight.knobs.entry(cell).or_default().push(place);
                }
            }
        }
        sight
    }

    /// The wanted figures that no piece has yet, with their places.
    pub fn left(&self, is_wanted: impl Fn(&Figure) -> bool) -> Vec<(usize, &'a Figure)> {
        let all = self.figures.iter().enumerate();
        all.filter(|&(place, figure)| !self.is_taken[place] && is_wanted(figure)).collect()
    }

    pub fn is_taken(&self, place: usize) -> bool {
        self.is_taken[place]
    }

    pub fn add(&mut self, look: Look, paint: Option<Paint>, piece: Piece) {
        piece.figures.iter().for_each(|&place| self.is_taken[place] = true);
        self.found.push(Sighting { look, paint, piece });
    }

    /// The cells whose middles a shape lies over, if it is centred on them.
    pub fn covered_by(&self, figure: &Figure) -> Vec<Cell> {
        let half = |side: f64| ((side / 2.0 - 0.5).max(0.0) * 2.0).round() / 2.0;
        let (along, across) = (Spot::heading(figure.angle), Spot::heading(figure.angle + 90.0));
        let reach = along * half(figure.size[0]) + across * half(figure.size[1]);
        let corner =
            |spot: Spot| spot.cells_around(SLACK, self.shape).filter(|cells| cells.len() == 1);
        match [figure.centre() - reach, figure.centre() + reach].map(corner) {
            [Some(first), Some(last)] => {
                first[0].rectangle_to(last[0]).filter(|&cell| self.shape.contains(cell)).collect()
            }
            _ => Vec::new(),
        }
    }
}
