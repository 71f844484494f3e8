//! The binary encoding (Frisch, Peugniez, Doggett and Nightingale, 2005): each literal forces some
//! bits to spell its own number, and they can spell only one.
//!
//! Of four literals, the one with the number 2 gets `¬x ∨ ¬bit0` and `¬x ∨ bit1`.

use crate::sat::{Cnf, Lit};

pub(super) fn state(cnf: &mut Cnf, lits: &[Lit]) {
    for place in 0..bits(lits.len()) {
        let bit = cnf.fresh();
        for (number, &lit) in lits.iter().enumerate() {
            cnf.implies(lit, if number >> place & 1 == 1 { bit } else { !bit });
        }
    }
}

pub(super) fn clause_count(group: usize) -> usize {
    group * bits(group)
}

fn bits(group: usize) -> usize {
    group.next_power_of_two().ilog2() as usize
}
