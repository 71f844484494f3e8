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
    let mut givens = vec![DigitSet::default(); shape.cell_count()];
    let mut open = vec![shape.all_digits(); shape.cell_count()];
    for cell in puzzle.clues() {
        match puzzle.given(cell) {
            Some(given) => givens[shape.index(cell)] = DigitSet::only(given),
            None => open[shape.index(cell)] = puzzle.allowed(cell),
        }
    }

    let houses = constraints.houses.iter().map(Vec::as_slice);
    for cells in houses.chain(puzzle.cages().iter().map(Cage::cells)) {
        let places = cells.iter().map(|&cell| shape.index(cell));
        let untaken = places.clone().fold(shape.all_digits(), |left, place| left - givens[place]);
        let taken = shape.all_digits() - untaken;
        places.for_each(|place| open[place] = open[place] - taken);
    }
    for gap in &constraints.gaps {
        let [first, second] = gap.cells;
        for (source, target) in [(first, second), (second, first)] {
            let excluded =
                puzzle.given(source).into_iter().flat_map(|given| gap.excluded_by(given, shape));
            excluded.for_each(|digit| open[shape.index(target)].remove(digit));
        }
    }
    for (digits, given) in open.iter_mut().zip(givens) {
        *digits = if given.is_empty() { *digits } else { given };
    }
    open
}
