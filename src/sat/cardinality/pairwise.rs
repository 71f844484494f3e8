//! The pairwise encoding: no two literals hold together.
//!
//! For `x1`, `x2` and `x3`: `¬x1 ∨ ¬x2`, `¬x1 ∨ ¬x3` and `¬x2 ∨ ¬x3`.

use crate::sat::{Cnf, Lit};

pub(super) fn state(cnf: &mut Cnf, lits: &[Lit]) {
    for (index, &later) in lits.iter().enumerate() {
        for &earlier in &lits[..index] {
            cnf.not_both(earlier, later);
        }
    }
}

pub(super) fn clause_count(group: usize) -> usize {
    group * group.saturating_sub(1) / 2
}
