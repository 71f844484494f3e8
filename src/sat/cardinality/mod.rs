//! Clauses that say "at most one" of some literals.
//!
//! In every style, unit propagation rules out the rest of a group as soon as one literal is true.

mod binary;
mod commander;
mod pairwise;
mod product;
mod sequential;

use super::{Cnf, Lit};

named! {
    /// A textbook way to say that at most one literal of a group holds.
    #[non_exhaustive]
    pub enum AtMostOne {
        /// A clause for each pair: no helper variables, but quadratic.
        Pairwise = "pairwise",
        /// A chain of helpers, each saying that some literal so far holds.
        Sequential = "sequential",
        /// A helper for each three literals, and the same again for the helpers.
        Commander = "commander",
        /// A helper for each row and each column of a table of the literals.
        Product = "product",
        /// Helpers that spell the number of the true literal in binary.
        Binary = "binary",
    }
}

/// Which style a group gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grouping {
    Always(AtMostOne),
    /// Pairwise for small groups, and the product for large ones.
    Compact,
}

/// Helper variables lengthen every chain of reasoning, so they only pay beyond this.
const LARGEST_PAIRWISE: usize = 16;

impl Grouping {
    pub(crate) fn style_for(self, group: usize) -> AtMostOne {
        use AtMostOne::{Commander, Pairwise, Product};
        match self {
            // The styles that recurse have to stop somewhere, and no style beats one clause.
            _ if group <= 2 => Pairwise,
            Self::Always(Commander | Product) if group == 3 => Pairwise,
            Self::Always(style) => style,
            Self::Compact if group <= LARGEST_PAIRWISE => Pairwise,
            Self::Compact => Product,
        }
    }

    /// The most clauses that a group of this many literals takes.
    pub(crate) fn clause_count(self, group: usize) -> usize {
        let inner = |helpers| self.clause_count(helpers);
        match self.style_for(group) {
            AtMostOne::Pairwise => pairwise::clause_count(group),
            AtMostOne::Sequential => sequential::clause_count(group),
            AtMostOne::Commander => commander::clause_count(group, &inner),
            AtMostOne::Product => product::clause_count(group, &inner),
            AtMostOne::Binary => binary::clause_count(group),
        }
    }
}

impl Cnf {
    pub(crate) fn at_most_one(&mut self, lits: &[Lit], grouping: Grouping) {
        match grouping.style_for(lits.len()) {
            AtMostOne::Pairwise => pairwise::state(self, lits),
            AtMostOne::Sequential => sequential::state(self, lits),
            AtMostOne::Commander => {
                let commanders = commander::state(self, lits);
                self.at_most_one(&commanders, grouping);
            }
            AtMostOne::Product => {
                for side in &product::state(self, lits) {
                    self.at_most_one(side, grouping);
                }
            }
            AtMostOne::Binary => binary::state(self, lits),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sat::{Engine, Varisat};

    /// Every row of the truth table for small groups, and every row with up to two literals for large ones.
    #[test]
    fn every_style_allows_one_literal_and_neither_none_nor_more() {
        let textbook = AtMostOne::ALL.iter().copied().map(Grouping::Always);
        for grouping in textbook.chain([Grouping::Compact]) {
            for size in (1..=10).chain([16, 17, 26, 37]) {
                let mut cnf = Cnf::default();
                let lits: Vec<_> = (0..size).map(|_| cnf.fresh()).collect();
                cnf.add(lits.iter().copied());
                cnf.at_most_one(&lits, grouping);
                let case = format!("{grouping:?} of {size}");
                assert_eq!(cnf.clause_count(), 1 + grouping.clause_count(size), "{case}");

                let mut engine = Varisat::new(&cnf);
                let pairs = (0..size).flat_map(|a| (0..size).map(move |b| 1 << a | 1 << b));
                for row in (0..1_u64 << size.min(10)).chain(pairs) {
                    let value =
                        |(&lit, bit): (&Lit, u32)| if row >> bit & 1 == 1 { lit } else { !lit };
                    let values: Vec<_> = lits.iter().zip(0..).map(value).collect();
                    let is_allowed = engine.solve(&values).unwrap().is_some();
                    assert_eq!(is_allowed, row.count_ones() == 1, "{case}");
                }
            }
        }
    }
}
