//! The sequential counter (Sinz, 2005): a literal cannot hold once an earlier one has.
//!
//! With `s1` for "one so far": `¬x1 ∨ s1`, `¬s1 ∨ ¬x2` and `¬s1 ∨ s2`.

use crate::sat::{Cnf, Lit};

pub(super) fn state(cnf: &mut Cnf, lits: &[Lit]) {
    let mut so_far = Lit::FALSE;
    for (index, &lit) in lits.iter().enumerate() {
        cnf.not_both(so_far, lit);
        if index + 1 < lits.len() {
            let next = cnf.fresh();
            cnf.implies(lit, next);
            cnf.implies(so_far, next);
            so_far = next;
        }
    }
}

pub(super) fn clause_count(group: usize) -> usize {
    3 * group - 4
}
