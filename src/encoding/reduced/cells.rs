//! Each cell holds exactly one of the digits that are left to it.
//!
//! Where the givens leave r1c1 a 2, a 5 or a 7, that is `r1c1=2 ∨ r1c1=5 ∨ r1c1=7` and three clauses
//! against pairs. A given's cell has no clause at all.

use super::{Encoder, Implied};
use crate::{Cell, sat::Lit};

impl Encoder<'_> {
    /// Each cell holds exactly one digit.
    pub fn cells(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let mut group = Vec::with_capacity(self.shape.digit_count());
        for cell in cells {
            group.clear();
            group.extend(self.placements.in_cell(cell).map(|(_, lit)| lit));
            // A settled digit, or two digits that share a variable, are exactly one already.
            if group == [Lit::TRUE] || matches!(group[..], [first, second] if first == !second) {
                continue;
            }
            self.cnf.add(group.iter().copied());
            // The literals that make a cell a number keep its digits apart already.
            let is_needed = !self.memo.numbers.contains_key(&cell);
            if is_needed && (self.recipe.implied != Implied::None || cell.is_hidden()) {
                self.cnf.at_most_one(&group, self.recipe.grouping());
            }
        }
    }
}
