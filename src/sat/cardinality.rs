//! Clauses that say "at most one" and "exactly one" of some literals.

use super::{Cnf, Lit};

/// How to say that at most one literal of a group holds.
///
/// In both, unit propagation rules out the rest of the group as soon as one literal is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AtMostOne {
    /// A clause for each pair: no helper variables, but quadratic.
    Pairwise,
    /// Pairwise for small groups, and about two clauses for each literal in large ones.
    Compact,
}

/// Helper variables lengthen every chain of reasoning, so they only pay beyond this.
const LARGEST_PAIRWISE: usize = 16;

impl AtMostOne {
    pub fn is_pairwise_for(self, group: usize) -> bool {
        self == Self::Pairwise || group <= LARGEST_PAIRWISE
    }

    /// The most clauses that a group of this many literals takes.
    pub fn clause_count(self, group: usize) -> usize {
        if self.is_pairwise_for(group) {
            return group * group.saturating_sub(1) / 2;
        }
        let (rows, columns) = table_for(group);
        2 * group + self.clause_count(rows) + self.clause_count(columns)
    }
}

fn table_for(group: usize) -> (usize, usize) {
    let columns = group.isqrt();
    (group.div_ceil(columns), columns)
}

impl Cnf {
    pub fn exactly_one(&mut self, lits: &[Lit], style: AtMostOne) {
        self.add(lits.iter().copied());
        self.at_most_one(lits, style);
    }

    pub fn at_most_one(&mut self, lits: &[Lit], style: AtMostOne) {
        if style.is_pairwise_for(lits.len()) {
            for (index, &later) in lits.iter().enumerate() {
                lits[..index].iter().for_each(|&earlier| self.not_both(earlier, later));
            }
        } else {
            self.product(lits, style);
        }
    }

    /// Lays the literals out in a table: two of them cannot share both their row and their column.
    fn product(&mut self, lits: &[Lit], style: AtMostOne) {
        let (height, width) = table_for(lits.len());
        let rows: Vec<Lit> = (0..height).map(|_| self.fresh()).collect();
        let columns: Vec<Lit> = (0..width).map(|_| self.fresh()).collect();
        for (index, &lit) in lits.iter().enumerate() {
            self.not_both(lit, !rows[index / width]);
            self.not_both(lit, !columns[index % width]);
        }
        self.at_most_one(&rows, style);
        self.at_most_one(&columns, style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sat::{Builtin, Engine, Limits, Tuning};

    #[test]
    fn every_style_allows_one_literal_and_neither_none_nor_two() {
        for style in [AtMostOne::Pairwise, AtMostOne::Compact] {
            for size in [1, 2, 5, 16, 17, 26, 37] {
                let mut cnf = Cnf::default();
                let lits: Vec<_> = (0..size).map(|_| cnf.fresh()).collect();
                cnf.exactly_one(&lits, style);
                assert_eq!(cnf.clause_count(), 1 + style.clause_count(size));

                let mut engine =
                    Builtin::load(&cnf, &Tuning::default(), &Limits::default()).unwrap();
                let mut allows = |chosen: &[Lit]| {
                    let values: Vec<_> = lits
                        .iter()
                        .map(|&lit| if chosen.contains(&lit) { lit } else { !lit })
                        .collect();
                    engine.solve(&values).unwrap().is_some()
                };
                assert!(!allows(&[]));
                for &a in &lits {
                    for &b in &lits {
                        assert_eq!(allows(&[a, b]), a == b, "{style:?} of {size}");
                    }
                }
            }
        }
    }
}
