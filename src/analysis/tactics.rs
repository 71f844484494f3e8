//! What measured fastest for each kind of puzzle. None of it changes the solutions.

use super::guesses;
use crate::{
    Encoding, Puzzle, Shape,
    encoding::{Implied, Placements},
    sat::{Pace, Tuning},
};

pub(super) fn encoding(puzzle: &Puzzle) -> Encoding {
    if puzzle.shape().size() > 16 || !puzzle.cages().is_empty() {
        Encoding::Segments
    } else {
        Encoding::Reduced
    }
}

/// The number of givens, if this is an everyday 9x9 puzzle.
pub(super) fn everyday_givens(puzzle: &Puzzle) -> Option<usize> {
    let is_everyday =
        puzzle.shape() == Shape::CLASSIC && puzzle.is_classic() && !puzzle.has_pencilmarks();
    is_everyday.then(|| puzzle.given_count())
}

/// The more givens, the shorter the search, and the less it pays to load clauses that prune it.
pub(super) fn implied(puzzle: &Puzzle) -> Implied {
    match everyday_givens(puzzle) {
        Some(30..) => Implied::None,
        Some(20..) => Implied::Short,
        _ => Implied::All,
    }
}

pub(super) fn pace(puzzle: &Puzzle) -> Pace {
    if puzzle.shape().size() > 16 {
        Pace::LongAndLarge
    } else if puzzle.has_pencilmarks() || !puzzle.is_classic() {
        Pace::Long
    } else {
        Pace::Short
    }
}

pub(super) fn tuning(puzzle: &Puzzle, placements: &Placements, shuffle: Option<u64>) -> Tuning {
    Tuning {
        pace: pace(puzzle),
        avoid_sweeps: matches!(everyday_givens(puzzle), Some(1..=23)),
        shuffle,
        first_guesses: shuffle
            .is_none()
            .then(|| guesses::for_sparse_grid(puzzle, placements))
            .flatten(),
    }
}
