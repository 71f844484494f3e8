//! The commander encoding (Klieber and Kwon, 2007): each small squad is pairwise, and reports to
//! a commander that holds if one of its literals does.
//!
//! Each literal gets `¬x ∨ commander`, and at most one commander holds.

use super::pairwise;
use crate::sat::{Cnf, Lit};

const SQUAD: usize = 3;

/// Returns the commanders, of which at most one may hold.
pub(super) fn state(cnf: &mut Cnf, lits: &[Lit]) -> Vec<Lit> {
    let commander = |squad: &[Lit]| {
        pairwise::state(cnf, squad);
        cnf.any_of(squad)
    };
    lits.chunks(SQUAD).map(commander).collect()
}

pub(super) fn clause_count(group: usize, for_helpers: &dyn Fn(usize) -> usize) -> usize {
    let for_squad = |size| if size > 1 { pairwise::clause_count(size) + size + 1 } else { 0 };
    group / SQUAD * for_squad(SQUAD) + for_squad(group % SQUAD) + for_helpers(group.div_ceil(SQUAD))
}
