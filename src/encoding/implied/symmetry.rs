//! Digits that nothing tells apart.
//!
//! If no clue or rule mentions some digits, every solution can be relabelled so that they ascend
//! along the first row. Asking for that order loses no puzzle its solvability, and spares the
//! engine from refuting an impossible grid once for each relabelling.
//!
//! A 2 in r1c3 then needs a 1 before it: `¬r1c3=2 ∨ r1c1=1 ∨ r1c2=1`.

use crate::{Digit, DigitSet, Puzzle, encoding::Placements, puzzle::Primitive, sat::Lit};

/// Clauses that some solution satisfies, if there is a solution at all.
pub(crate) fn ascending_free_digits(puzzle: &Puzzle, placements: &Placements) -> Vec<Vec<Lit>> {
    let board = &puzzle.board;
    let full = board.houses().iter().find(|house| board.is_full(house));
    let Some(first_row) = full.map(|house| &house.cells) else { return Vec::new() };
    let free: Vec<Digit> = free_digits(puzzle).iter().collect();
    let mut clauses = Vec::new();
    for pair in free.windows(2) {
        for (column, &cell) in first_row.iter().enumerate() {
            let mut clause = placements.of_digit(pair[0], &first_row[..column]);
            clause.push(!placements.lit(cell, pair[1]));
            clauses.push(clause);
        }
    }
    clauses
}

/// The digits that can be relabelled among themselves in any solution.
pub(crate) fn free_digits(puzzle: &Puzzle) -> DigitSet {
    let ignores_values = |primitive: Primitive| match primitive {
        Primitive::House(_) | Primitive::ImpliedHouse(_) | Primitive::Distinct(_) => true,
        Primitive::Related(_, relation) => relation.as_equality() == Some(false),
        _ => false,
    };
    let board = puzzle.surroundings();
    let mut primitives = puzzle.in_force().flat_map(|(_, own)| own.primitives(&board));
    let has_hidden = !puzzle.domains.hidden.is_empty();
    if puzzle.has_pencilmarks() || has_hidden || !primitives.all(ignores_values) {
        return DigitSet::default();
    }
    puzzle.shape().all_digits() - puzzle.clues().filter_map(|cell| puzzle.given(cell)).collect()
}
