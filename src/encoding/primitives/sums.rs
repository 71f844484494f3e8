//! Weighted sums, in the form that suits each: a pair, a cage, or a tree of totals.
//!
//! Two cells that make 10 get clauses such as `¬r1c1=3 ∨ r1c2=7`.

use crate::{Cell, Digit, Error, encoding::Encoder, puzzle::Sum};

impl Encoder<'_> {
    /// States a sum in the strongest form that suits it.
    pub fn sum(&mut self, sum: &Sum) -> Result<(), Error> {
        let sum = if self.recipe.knows_totals { self.shortened(sum.clone()) } else { sum.clone() };
        let sum = sum.normalised();
        if !self.note_sum(&sum) {
            return Ok(());
        }
        let cells = sum.cells();
        let is_in_grid = cells.last().is_some_and(|last| !last.is_hidden());
        if sum.is_plain() && is_in_grid && self.lowered.all_must_differ(&cells) {
            return self.cage(&cells, sum.total.max(0).unsigned_abs());
        }
        let [a, b] = sum.terms[..] else { return self.sum_tree(&sum) };
        self.pair([a, b], sum.total, self.lowered.must_differ(a.0, b.0));
        Ok(())
    }

    /// Remembers a sum that always holds. This is false if it has been stated already.
    pub fn note_sum(&mut self, sum: &Sum) -> bool {
        self.cnf.has_selector() || self.memo.sums.insert(sum.clone())
    }

    /// Where a sum covers most of a house, the house's total less its other cells says the same.
    pub fn shortened(&self, mut sum: Sum) -> Sum {
        let board = &self.lowered.board;
        let is_full = |&house: &_| board.is_full(board.house(house));
        loop {
            let mut memberships = Vec::new();
            for &(cell, weight) in &sum.terms {
                let full = self.lowered.houses_of(cell).filter(is_full);
                memberships.extend(full.map(|house| (house, weight)));
            }
            memberships.sort_unstable();
            let most = memberships.chunk_by(|a, b| a == b).max_by_key(|run| run.len());
            let most = most.filter(|run| 2 * run.len() > self.shape.digit_count());
            let Some(&[(house, weight), ..]) = most else { return sum };
            let rest = board.house(house).cells.iter().map(|&cell| (cell, -weight));
            let total = sum.total - weight * self.shape.house_total() as isize;
            sum = Sum::new(sum.terms.into_iter().chain(rest), total);
        }
    }

    /// Each digit in one of two cells needs the digit in the other that makes up the total.
    pub fn pair(&mut self, [a, b]: [(Cell, isize); 2], total: isize, must_differ: bool) {
        for [(from, own), (to, other)] in [[a, b], [b, a]] {
            self.supports([from, to], |digit| {
                let rest = total - own * digit.value() as isize;
                let value = usize::try_from(rest / other).ok().filter(|_| rest % other == 0);
                let partner = value.and_then(Digit::new);
                partner.into_iter().filter(|&partner| !must_differ || partner != digit).collect()
            });
        }
    }
}
