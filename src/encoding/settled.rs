//! What the givens directly rule out.
//!
//! This is one pass over the givens. Nothing it finds is fed back in: all inference is the engine's.

use super::constraints::Constraints;
use crate::puzzle::{Cage, DigitSet, Puzzle};

/// For each cell, the digits that its clue allows and no other cell's given forbids.
///
/// A given keeps its digit whatever it clashes with, so that the clash reaches the formula.
pub(super) fn open_digits(puzzle: &Puzzle, constraints: &Constraints) -> Vec<DigitSet> {
    let shape = puzzle.shape();
    let mut open: Vec<DigitSet> = shape.cells().map(|cell| puzzle.allowed(cell)).collect();

    let houses = constraints.houses.iter().map(Vec::as_slice);
    for cells in houses.chain(puzzle.cages().iter().map(Cage::cells)) {
        let taken: DigitSet = cells.iter().filter_map(|&cell| puzzle.given(cell)).collect();
        for &cell in cells {
            let digits = &mut open[shape.index(cell)];
            *digits = *digits - taken;
        }
    }
    for gap in &constraints.gaps {
        let [first, second] = gap.cells;
        for (source, target) in [(first, second), (second, first)] {
            let excluded =
                puzzle.given(source).into_iter().flat_map(|given| gap.excluded_by(given, shape));
            excluded.for_each(|digit| open[shape.index(target)].remove(digit));
        }
    }
    for (cell, digits) in shape.cells().zip(&mut open) {
        if let Some(given) = puzzle.given(cell) {
            *digits = DigitSet::only(given);
        }
    }
    open
}
