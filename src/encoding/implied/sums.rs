//! Sums that follow from the stated ones: by the rule of 45, or by adding them up.
//!
//! Clause learning is poor at arithmetic, so stating these saves the engine most of its search.
//!
//! If cages that make 38 fill a box but for r3c3, this states the sum r3c3 = 7.

use std::collections::BTreeSet;

use super::areas::{LARGEST_WITH_AREAS, Ledger, as_sum};
use crate::{Cell, Error, encoding::Encoder, puzzle::Sum};

/// Longer sums over cells that may repeat a digit cost more than they prune.
const MAX_TERMS: usize = 4;
/// A sum of that many terms pays only this close to its least or greatest total.
const MAX_SLACK: isize = 4;
/// The first two sums are joined even if that loosens them by less than this.
const JOINING_SLACK: isize = 3;
/// Joining compares each sum with every other, again and again, so only the tightest take part.
const MAX_JOINED: usize = 24;

impl Encoder<'_> {
    pub fn implied_sums(&mut self) -> Result<(), Error> {
        let (lowered, shape) = (self.lowered, self.shape);
        let sums = Vec::from_iter(lowered.primitives.iter().filter_map(|own| as_sum(own, shape)));
        if sums.is_empty() {
            return Ok(());
        }
        let mut equations = BTreeSet::new();
        let ledger = Ledger::new(lowered, shape, &sums);
        for area in ledger.areas() {
            self.make_room(0)?;
            equations.extend(ledger.equations(&area).into_iter().map(|(sum, _)| sum.normalised()));
        }
        for sum in equations {
            let cells: Vec<Cell> = sum.terms.iter().map(|&(cell, _)| cell).collect();
            let is_cage = sum.is_plain() && lowered.all_must_differ(&cells);
            let is_tight = || cells.len() == MAX_TERMS && self.slack(&sum) <= MAX_SLACK;
            let is_small_cage = is_cage && cells.len() <= shape.digit_count() / 2;
            if is_small_cage || cells.len() < MAX_TERMS || is_tight() {
                self.sum(&sum)?;
            }
        }

        if shape.digit_count() > LARGEST_WITH_AREAS {
            return Ok(());
        }
        let is_long = |sum: &&Sum| sum.is_plain() && sum.terms.len() > MAX_TERMS;
        let mut long: Vec<&Sum> = sums.iter().filter(is_long).collect();
        if long.len() > MAX_JOINED {
            long.sort_by_cached_key(|sum| self.slack(sum));
            long.truncate(MAX_JOINED);
        }
        self.joint_sums(&long)
    }

    /// Long sums that pass through the same houses compete for their small or large digits, which
    /// shows only when they are added up. Each is joined with others for as long as that tightens it.
    fn joint_sums(&mut self, sums: &[&Sum]) -> Result<(), Error> {
        for (start, &first) in sums.iter().enumerate() {
            let (mut joint, mut members) = (first.clone(), vec![start]);
            let mut slack = self.slack(&joint) + JOINING_SLACK;
            loop {
                let with = |other: &Sum| {
                    let terms = joint.terms.iter().chain(&other.terms).copied();
                    self.shortened(Sum::new(terms, joint.total + other.total))
                };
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
}
