//! The sum of a part of a house whose extent is not known, as in a sandwich.
//!
//! A literal for each digit says that it lies in the part. The sum is then a matter of those few
//! literals alone, whichever cells the digits stand in.
//!
//! For each cell, `¬r1c2=5 ∨ ¬in_part(r1c2) ∨ inside5` ties the two together.

use super::numbers::Number;
use crate::{Error, encoding::encoder::Encoder, puzzle::constraint::PartSum, sat::Lit};

impl Encoder<'_> {
    pub fn part_sum(&mut self, part: &PartSum) -> Result<(), Error> {
        let PartSum { house, weights, total } = part;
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
        // It follows that the part has as many cells as digits.
        let lengths = part.lengths();
        let (Some(&least), Some(&most), false) =
            (lengths.first(), lengths.last(), terms.is_empty())
        else {
            return Ok(());
        };
        let digits = Vec::from_iter(terms.iter().map(|&(inside, _)| Number::bit(inside)));
        let length = self.total([&digits, &[]], least as isize..=most as isize)?;
        self.run_of(&members, &length);
        Ok(())
    }

    /// The members make one run of this length.
    fn run_of(&mut self, members: &[Lit], length: &Number) {
        self.cnf.implies_any(length.at_least(1), members.iter().copied());
        let member = |place: usize| members.get(place).copied().unwrap_or(Lit::FALSE);
        for (place, &here) in members.iter().enumerate() {
            let before = place.checked_sub(1).map_or(Lit::FALSE, member);
            self.cnf.implies(here, length.at_least(1));
            for further in 1..=length.bounds().1 {
                let (there, is_longer) =
                    (member(place + further as usize), length.at_least(further + 1));
                self.cnf.add([!here, !there, is_longer]);
                self.cnf.add([!here, before, !is_longer, there]);
            }
        }
    }
}
