//! The sum of a part of a house whose extent is not known, as in a sandwich.
//!
//! A literal for each digit says that it lies in the part. The sum is then a matter of those few
//! literals alone, whichever cells the digits stand in.
//!
//! For each cell, `¬r1c2=5 ∨ ¬in_part(r1c2) ∨ inside5` ties the two together.

use crate::{Error, encoding::encoder::Encoder, puzzle::constraint::PartSum, sat::Lit};

impl Encoder<'_> {
    pub fn part_sum(&mut self, PartSum { house, weights, total }: &PartSum) -> Result<(), Error> {
        self.make_room(2 * house.len() * weights.len())?;
        let members = Vec::from_iter(house.iter().map(|(_, condition)| self.condition(condition)));
        let mut terms = Vec::new();
        for (digit, weight) in self.shape.digits().zip(weights) {
            let inside = if weight.is_some() { self.cnf.fresh() } else { Lit::FALSE };
            for (&(cell, _), &is_member) in house.iter().zip(&members) {
                let placed = self.placements.lit(cell, digit);
                self.cnf.add([!placed, !is_member, inside]);
                self.cnf.add([!placed, is_member, !inside]);
            }
            terms.extend(weight.map(|weight| (inside, weight as isize)));
        }
        self.weigh(terms.clone(), None, *total as isize..=*total as isize)?;
        // It follows that the part has as many digits as cells.
        let digits = terms.iter().map(|&(inside, _)| (inside, 1));
        let cells = members.iter().map(|&is_member| (is_member, -1));
        self.weigh(digits.chain(cells).collect(), None, 0..=0)
    }
}
