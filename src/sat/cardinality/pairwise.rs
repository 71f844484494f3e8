//! The pairwise encoding: no two literals hold together.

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
