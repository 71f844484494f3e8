//! The order of the cells' clauses, which sets the built-in engine's first guesses.
//!
//! It guesses first at the variable that it met first, and then at those that it met last. A short
//! search hardly gets to revise that, and guesses fail soonest among the most givens.

use crate::{Cell, Puzzle, encoding::Lowered};

/// The open cells, with those whose houses hold the most givens at either end.
pub(crate) fn fullest_houses_outermost(puzzle: &Puzzle, lowered: &Lowered) -> Vec<Cell> {
    let shape = puzzle.shape();
    let mut givens_seen = vec![0; shape.cell_count()];
    for house in lowered.board.houses().iter().map(|house| &house.cells) {
        let givens = house.iter().filter(|&&cell| puzzle.given(cell).is_some()).count();
        for &cell in house {
            givens_seen[shape.index(cell)] += givens;
        }
    }
    let mut cells = Vec::with_capacity(shape.cell_count());
    cells.extend(shape.cells().filter(|&cell| puzzle.given(cell).is_none()));
    cells.sort_by_key(|&cell| givens_seen[shape.index(cell)]);
    let fullest = cells.len().min(1);
    cells.rotate_right(fullest);
    cells
}
