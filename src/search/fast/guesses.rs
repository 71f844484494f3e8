//! The engine's first guesses, where its usual ones lead it astray.

use crate::{
    Cell, Constraint, Digit, Puzzle, Shape,
    encoding::Placements,
    puzzle::constraint::kinds::CONNECTED,
    sat::Lit,
    search::policy::{LARGEST_UNAIDED, LARGEST_UNAIDED_AREA},
};

/// The placements to try first, where that helps. They are only guesses: any may be overturned.
pub(crate) fn for_puzzle(puzzle: &Puzzle, placements: &Placements) -> Option<Vec<Lit>> {
    // Few pairs of cells share a region, and few are linked in a large area, so there helpers start false.
    if puzzle.domains.has_unknown_regions() {
        return Some(placements.open_lits().collect());
    }
    let is_large_area =
        |rule: &Constraint| rule.is(&CONNECTED) && rule.cells().len() > LARGEST_UNAIDED_AREA;
    for_sparse_grid(puzzle, placements)
        .or_else(|| puzzle.other_constraints().iter().any(is_large_area).then(Vec::new))
}

/// Left to itself the engine fills a large, nearly empty grid greedily, and then cannot close the
/// last cells. Starting it from the regular pattern leaves it only the clues to work around.
fn for_sparse_grid(puzzle: &Puzzle, placements: &Placements) -> Option<Vec<Lit>> {
    let shape = puzzle.shape();
    let is_sparse = || puzzle.clues().count() * 10 < shape.cell_count();
    if shape.digit_count() <= LARGEST_UNAIDED || puzzle.regions().is_some() || !is_sparse() {
        return None;
    }
    let names = names_agreeing_with_givens(puzzle);
    let guesses = shape.cells().map(|cell| placements.lit(cell, names[pattern(shape, cell)]));
    Some(guesses.filter(|lit| !lit.is_constant()).collect())
}

/// Each row is the one above shifted by a box, and each band is the one above shifted by a cell.
pub(crate) fn pattern(shape: Shape, cell: Cell) -> usize {
    let shift =
        cell.row() % shape.box_height() * shape.box_width() + cell.row() / shape.box_height();
    (shift + cell.column()) % shape.digit_count()
}

/// A digit for each of the pattern's symbols, matching givens where it can.
fn names_agreeing_with_givens(puzzle: &Puzzle) -> Vec<Digit> {
    let shape = puzzle.shape();
    let mut unused = shape.all_digits();
    let mut names = vec![None; shape.digit_count()];
    for cell in puzzle.clues() {
        let name = &mut names[pattern(shape, cell)];
        if let Some(given) =
            puzzle.given(cell).filter(|&given| name.is_none() && unused.contains(given))
        {
            *name = Some(given);
            unused.remove(given);
        }
    }
    let mut unused = unused.iter();
    names.into_iter().filter_map(|name| name.or_else(|| unused.next())).collect()
}
