//! Lines that a setter has drawn over those of constraints, to give them a colour.

use std::collections::BTreeMap;

use super::{Figure, Paint, Sort, strokes::traced};
use crate::{
    Cell, Shape,
    puzzle::constraint::{Hue, Mark, steps_along},
};

/// The colour of each step from cell to cell.
#[derive(Default)]
pub(crate) struct Tracing(pub(super) BTreeMap<[Cell; 2], Hue>);

impl Tracing {
    pub fn of(figures: &[Figure], shape: Shape) -> Self {
        let mut steps = BTreeMap::new();
        for line in figures.iter().filter(|line| line.sort == Sort::Line && line.is_decoration) {
            let hue = line.stroke.map(Paint::hue).filter(|&hue| hue != Hue::White);
            if let Some((hue, cells)) = hue.zip(traced(&line.spots, shape)) {
                steps.extend(steps_along(&cells).map(|step| (step, hue)));
            }
        }
        Self(steps)
    }

    /// The colour that a setter has given one of our lines by drawing over it.
    pub fn hue_of(&self, mark: &Mark) -> Option<Hue> {
        let Mark::Line(cells, _) = mark else { return None };
        let hues = steps_along(cells).map(|step| self.0.get(&step).copied());
        hues.reduce(|first, next| next.and(first))?
    }
}
