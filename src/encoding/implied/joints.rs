//! Sums that pass through the same houses compete for their small or large digits. That shows only
//! when they are added up.
//!
//! Three arrows with two cells each in one box need at least 21, so their circles are all large.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::{
    Error,
    encoding::Encoder,
    puzzle::{HouseId, Sum},
};

/// The first two sums are joined even if that loosens them by less than this.
const JOINING_SLACK: isize = 3;
/// Joining compares each sum with every other, again and again, so only the tightest take part.
const MAX_JOINED: usize = 24;
/// The sums of a house pay together only this close to their least or greatest total.
const MAX_HOUSE_SLACK: isize = 8;

impl Encoder<'_> {
    /// Each long sum is joined with others for as long as that tightens it.
    pub fn joint_sums(&mut self, mut sums: Vec<&Sum>) -> Result<(), Error> {
        if sums.len() > MAX_JOINED {
            sums.sort_by_cached_key(|sum| self.slack(sum));
            sums.truncate(MAX_JOINED);
        }
        for (start, &first) in sums.iter().enumerate() {
            let (mut joint, mut members) = (first.clone(), vec![start]);
            let mut slack = self.slack(&joint) + JOINING_SLACK;
            loop {
                let with = |other: &Sum| self.shortened(joint.plus(other, 1));
                let others = sums.iter().enumerate().filter(|(index, _)| !members.contains(index));
                let joined = others.map(|(index, other)| (with(other), index));
                let tightest = joined.map(|(sum, index)| (self.slack(&sum), sum, index)).min();
                let tightest = tightest.filter(|(tighter, ..)| *tighter < slack);
                let Some((tighter, sum, index)) = tightest else { break };
                (slack, joint) = (tighter, sum);
                members.push(index);
                self.sum(&joint)?;
            }
        }
        Ok(())
    }

    /// Sums such as arrows have no total of their own. Those with several cells in one house are added up.
    pub fn sums_in_houses(&mut self, sums: &[Sum]) -> Result<(), Error> {
        let mut by_house = BTreeMap::<HouseId, Vec<(&Sum, isize)>>::new();
        for sum in sums.iter().filter(|sum| !sum.is_plain()) {
            for sign in [1, -1] {
                let side = sum.terms.iter().filter(|&&(_, weight)| weight == sign);
                let houses = side.flat_map(|&(cell, _)| self.lowered.houses_of(cell));
                for (inside, house) in houses.sorted_unstable().dedup_with_count() {
                    if inside > 1 {
                        by_house.entry(house).or_default().push((sum, sign));
                    }
                }
            }
        }
        for members in by_house.values().filter(|members| members.len() > 1) {
            self.make_room(0)?;
            let joint =
                members.iter().fold(Sum::new([], 0), |joint, &(sum, sign)| joint.plus(sum, sign));
            if self.slack(&self.shortened(joint.clone())) < MAX_HOUSE_SLACK {
                self.sum(&joint)?;
            }
        }
        Ok(())
    }
}
