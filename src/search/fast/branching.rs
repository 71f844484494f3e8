//! Where a formula is best divided.

use std::{cmp::Reverse, iter};

use itertools::Itertools;

use crate::{encoding::Encoded, puzzle::Cell, sat::Lit};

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
    let (placements, variables) = (&encoded.placements, encoded.cnf.variable_count() + 1);
    let (mut weights, mut owners) = (vec![0_usize; variables], vec![None; variables]);
    for cell in placements.shape().cells() {
        placements.in_cell(cell).for_each(|(_, lit)| owners[lit.variable()] = Some(cell));
    }
    // A clause within one cell only tells how that cell is encoded.
    let counts = |clause: &&[Lit]| {
        let owner = |lit: &Lit| owners[lit.variable()];
        (2..=LONGEST_COUNTED).contains(&clause.len()) && !clause.iter().map(owner).all_equal()
    };
    for clause in encoded.cnf.clauses().filter(counts) {
        for lit in clause {
            weights[lit.variable()] += 1 << (LONGEST_COUNTED - clause.len());
        }
    }
    let mut cells: Vec<Cell> =
        placements.shape().cells().filter(|&cell| placements.possible(cell).len() > 1).collect();
    cells.sort_by_cached_key(|&cell| {
        Reverse(placements.in_cell(cell).map(|(_, lit)| weights[lit.variable()]).sum::<usize>())
    });
    cells
}
