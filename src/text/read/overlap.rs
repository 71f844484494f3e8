//! Samurai and other boards of overlapping grids. Their grids are no puzzles by themselves.

use super::{ReadError, draft::Draft, token::Place};
use crate::Shape;

/// No such board has more grids.
pub(super) const MOST_GRIDS: usize = 13;
/// With fewer givens, two boxes could be alike by chance.
const FEWEST_SHARED: usize = 2;

pub(super) fn is_named(text: &str) -> bool {
    let text = text.to_lowercase();
    ["samurai", "gattai", "twodoku", "overlap", "multi-grid"].iter().any(|name| text.contains(name))
}

/// Whether each of several 9x9 grids has a corner box that is the opposite one of another.
pub(super) fn share_boxes(grids: &[&Draft]) -> bool {
    const CORNERS: [usize; 4] = [0, 2, 6, 8];
    let shape = Shape::CLASSIC;
    if grids.iter().any(|grid| grid.cells.len() != shape.cell_count()) {
        return false;
    }
    let corner = |grid: usize, place: usize| {
        let cells = shape
            .cells()
            .zip(&grids[grid].cells)
            .filter(|&(cell, _)| shape.box_of(cell) == CORNERS[place]);
        Vec::from_iter(cells.map(|(_, token)| token.rough_value()))
    };
    // The most givens that a grid has in a box that it shares.
    let shared = |grid: usize| {
        let others = (0..grids.len()).filter(|&other| other != grid);
        let pairs = others.flat_map(|other| {
            (0..4).map(move |place| (corner(grid, place), corner(other, 3 - place)))
        });
        pairs
            .filter(|(own, theirs)| own == theirs)
            .map(|(own, _)| own.into_iter().flatten().count())
            .max()
    };
    let counts: Option<Vec<usize>> = (0..grids.len()).map(shared).collect();
    counts.is_some_and(|counts| {
        2 * counts.iter().filter(|&&count| count >= FEWEST_SHARED).count() > grids.len()
    })
}

pub(super) fn refusal(at: Place) -> ReadError {
    at.error("these grids overlap, as in a Samurai, and such boards are not read")
}
