//! Relations between two cells.
//!
//! A white dot is stated by its *supports*, such as `¬r1c1=5 ∨ r1c2=4 ∨ r1c2=6`. A relation that
//! forbids few pairs is stated by its *conflicts*, such as `¬r1c1=5 ∨ ¬r2c3=5` for a knight's move.

use crate::{Cell, Digit, DigitSet, encoding::Encoder, puzzle::constraint::Relation};

impl Encoder<'_> {
    pub fn relation(&mut self, [a, b]: [Cell; 2], relation: &Relation) {
        let [forward, backward] = &relation.partners;
        if relation.forbids_little() {
            return self.conflicts([a, b], forward);
        }
        self.supports([a, b], |digit| forward[digit.index()]);
        self.supports([b, a], |digit| backward[digit.index()]);
    }

    /// A clause against each pair of digits that is not allowed.
    pub fn conflicts(&mut self, [from, to]: [Cell; 2], partners: &[DigitSet]) {
        for (digit, lit) in self.placements.in_cell(from) {
            for other in (self.placements.possible(to) - partners[digit.index()]).iter() {
                self.cnf.not_both(lit, self.placements.lit(to, other));
            }
        }
    }

    /// This digit here needs one of its partners there. A digit that loses its last partner is
    /// then ruled out by unit propagation, which clauses against pairs would not do.
    pub fn supports(&mut self, [from, to]: [Cell; 2], partners: impl Fn(Digit) -> DigitSet) {
        let possible = self.placements.possible(to);
        let there = |digit| self.placements.lit(to, digit);
        for (digit, lit) in self.placements.in_cell(from) {
            let allowed = partners(digit).intersection(possible);
            match (possible - allowed).single() {
                _ if allowed == possible => {}
                Some(only) => self.cnf.not_both(lit, there(only)),
                None => self.cnf.implies_any(lit, allowed.iter().map(there)),
            }
        }
    }
}
