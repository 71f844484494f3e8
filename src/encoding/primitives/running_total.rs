//! Running totals: the textbook way to say that the digits of some cells add up to a target.
//!
//! If the cells before r1c3 make 12, a 5 there makes 17: `¬total=12 ∨ ¬r1c3=5 ∨ next=17`.

use std::collections::BTreeMap;

use crate::{Cell, Error, encoding::Encoder, puzzle::constraint::Value, sat::Lit};

impl Encoder<'_> {
    /// There is a variable for each total that the cells so far can have and the rest can complete.
    pub fn running_total(&mut self, cells: &[Cell], target: Value) -> Result<(), Error> {
        let target = target as isize;
        let steps = Vec::from_iter(cells.iter().map(|&cell| self.placements.amounts(cell)));
        let span = |step: &Vec<(isize, Lit)>| {
            let amounts = step.iter().map(|&(amount, _)| amount);
            (amounts.clone().min().unwrap_or(0), amounts.max().unwrap_or(0))
        };
        let (mut least_left, mut most_left) =
            steps.iter().map(span).fold((0, 0), |sum, step| (sum.0 + step.0, sum.1 + step.1));

        let mut before = BTreeMap::from([(0, Lit::TRUE)]);
        for step in &steps {
            let (least, most) = span(step);
            (least_left, most_left) = (least_left - least, most_left - most);
            self.make_room(before.len() * step.len())?;
            let mut after = BTreeMap::new();
            let onward = |&total: &isize| step.iter().map(move |(amount, _)| total + amount);
            let mut lit = || if least_left == most_left { Lit::TRUE } else { self.cnf.fresh() };
            for total in before.keys().flat_map(onward) {
                if (least_left..=most_left).contains(&(target - total)) {
                    after.entry(total).or_insert_with(&mut lit);
                }
            }
            for (total, &reached) in &before {
                for &(amount, placed) in step {
                    let next = after.get(&(total + amount)).copied();
                    self.cnf.add([!reached, !placed, next.unwrap_or(Lit::FALSE)]);
                }
            }
            before = after;
        }
        Ok(())
    }
}
