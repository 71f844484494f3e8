//! The product encoding (Chen, 2010): laid out in a table, two literals cannot share both their
//! row and their column.
//!
//! Each literal gets `¬x ∨ row` and `¬x ∨ column`, and at most one row and one column hold.

use crate::sat::{Cnf, Lit};

/// Returns the rows and the columns. At most one of each may hold.
pub(super) fn state(cnf: &mut Cnf, lits: &[Lit]) -> [Vec<Lit>; 2] {
    let [rows, columns]: [Vec<Lit>; 2] =
        sides(lits.len()).map(|side| (0..side).map(|_| cnf.fresh()).collect());
    for (index, &lit) in lits.iter().enumerate() {
        cnf.implies(lit, rows[index / columns.len()]);
        cnf.implies(lit, columns[index % columns.len()]);
    }
    [rows, columns]
}

pub(super) fn clause_count(group: usize, for_helpers: &dyn Fn(usize) -> usize) -> usize {
    2 * group + sides(group).into_iter().map(for_helpers).sum::<usize>()
}

fn sides(group: usize) -> [usize; 2] {
    [group.div_ceil(group.isqrt()), group.isqrt()]
}
