//! Where a formula is best divided.

use std::{cmp::Reverse, iter};

use crate::{encoding::Encoded, puzzle::Cell};

/// A clause counts twice as much for each literal that it has fewer than this.
const LONGEST_COUNTED: usize = 8;

/// The cells to divide on, best first. One that leaves a single cell of a sum open fills two
/// for the price of one, so it goes before the busiest, and the other is not listed.
pub(super) fn dividing_cells(encoded: &Encoded) -> impl Iterator<Item = Cell> {
    let mut open = busiest_cells(encoded);
    iter::from_fn(move || {
        let open_cells = encoded.sums.iter().map(|sum| -> Vec<Cell> {
            sum.terms.iter().map(|&(cell, _)| cell).filter(|cell| open.contains(cell)).collect()
        });
        let pairs: Vec<_> = open_cells.filter(|cells| cells.len() == 2).collect();
        let pairs_of = |cell| pairs.iter().filter(move |pair| pair.contains(&cell));
        let next = open.iter().copied().min_by_key(|&cell| Reverse(pairs_of(cell).count()))?;
        open.retain(|cell| *cell != next && !pairs_of(next).any(|pair| pair.contains(cell)));
        Some(next)
    })
}

/// The cells with a choice of digits, those whose variables occur most in short clauses first.
/// Placing a digit there sets off the most propagation.
fn busiest_cells(encoded: &Encoded) -> Vec<Cell> {
    let mut weights = vec![0_usize; encoded.cnf.variable_count() + 1];
    let is_short = |clause: &&[_]| (2..=LONGEST_COUNTED).contains(&clause.len());
    for clause in encoded.cnf.clauses().filter(is_short) {
        for lit in clause {
            weights[lit.variable()] += 1 << (LONGEST_COUNTED - clause.len());
        }
    }
    let placements = &encoded.placements;
    let mut cells: Vec<Cell> =
        placements.shape().cells().filter(|&cell| placements.possible(cell).len() > 1).collect();
    cells.sort_by_cached_key(|&cell| {
        Reverse(placements.in_cell(cell).map(|(_, lit)| weights[lit.variable()]).sum::<usize>())
    });
    cells
}
