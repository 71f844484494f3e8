//! Weighted sums, added up in a tree that knows the houses.
//!
//! Each node is a [`Number`]. Two cells of one house cannot both sit at a bound, which gives the
//! stronger clause `¬x≥3 ∨ ¬y≥3 ∨ sum≥7`.
//!
//! The two sides of an equation are one number, and so are the same cells in different sums. So an
//! arrow adds up to its circle itself, and all the pieces of a region-sum line to one total.

use std::cmp::Reverse;

use itertools::Itertools;

use super::numbers::{Interval, Number};
use crate::{Cell, Digit, Error, encoding::Encoder, puzzle::Sum};

/// Cells of one weight that must all differ.
#[derive(Clone, Copy)]
struct Addends<'a> {
    cells: &'a [Cell],
    weight: isize,
}

impl Encoder<'_> {
    pub fn sum_tree(&mut self, sum: &Sum) -> Result<(), Error> {
        let mut groups = Vec::new();
        for group in self.groups(sum) {
            self.make_room(0)?;
            groups.push(group);
        }
        groups.sort_by_key(|(cells, weight)| (*weight, cells[0]));
        let groups: Vec<Addends> =
            groups.iter().map(|(cells, weight)| Addends { cells, weight: *weight }).collect();
        let total = sum.total..=sum.total;
        match sum.terms.len() {
            0 if sum.total != 0 => self.cnf.add([]),
            0 => {}
            terms if terms < 3 || self.cnf.has_selector() => _ = self.add_up(&groups, total)?,
            _ => {
                let mut sides = halves(&groups);
                sides.sort_by_key(|side| {
                    (!self.memo.totals.contains_key(&terms(side)), count(side))
                });
                let [first, second] = &sides;
                if count(second) == 1 || self.memo.totals.contains_key(&terms(second)) {
                    return self.add_up(&groups, total).map(drop);
                }
                let known = self.part(first, self.beside(second, &total))?;
                self.add_up_to(second, known.taken_from(sum.total))?;
            }
        }
        Ok(())
    }

    /// How far a sum's total is from the nearer end of what its cells can make. The less, the more it says.
    pub fn slack(&self, sum: &Sum) -> isize {
        let groups: Vec<_> = self.groups(sum).collect();
        let addends = groups.iter().map(|(cells, weight)| Addends { cells, weight: *weight });
        let (least, most) = self.bounds(&Vec::from_iter(addends));
        (sum.total - least).min(most - sum.total)
    }

    /// Divides the terms into few groups, the largest that can be found first.
    pub fn groups(&self, sum: &Sum) -> impl Iterator<Item = (Vec<Cell>, isize)> {
        let mut left = sum.terms.clone();
        let grown = |left: &[(Cell, isize)], start: usize| {
            let (mut cells, weight) = (Vec::new(), left[start].1);
            for &(cell, _) in left[start..].iter().filter(|term| term.1 == weight) {
                if cells.iter().all(|&member| self.lowered.must_differ(member, cell)) {
                    cells.push(cell);
                }
            }
            (cells, weight)
        };
        std::iter::from_fn(move || {
            let starts = 0..left.len().min(self.shape.digit_count());
            let groups = starts.map(|start| grown(&left, start));
            let group = groups.min_by_key(|(cells, _)| Reverse(cells.len()))?;
            left.retain(|(cell, _)| !group.0.contains(cell));
            Some(group)
        })
    }

    /// The total of the groups, which is required to lie in `range`.
    fn add_up(&mut self, groups: &[Addends], range: Interval) -> Result<Number, Error> {
        let (least, most) = self.bounds(groups);
        let range = least.max(*range.start())..=most.min(*range.end());
        if let [Addends { cells: &[cell], weight }] = *groups {
            return Ok(self.number(cell).times(weight).within(&range, &mut self.cnf));
        }
        let [a, b] = self.parts(groups, &range)?;
        let total = a.plus(&b, &range, &mut self.cnf);
        self.tighten(groups, &total)?;
        Ok(total)
    }

    /// Requires the groups, which have several cells, to make a number that is there already.
    fn add_up_to(&mut self, groups: &[Addends], total: Number) -> Result<(), Error> {
        let (least, most) = self.bounds(groups);
        let total = total.within(&(least..=most), &mut self.cnf);
        let (least, most) = total.bounds();
        let [a, b] = self.parts(groups, &(least..=most))?;
        a.makes_with(&b, &total, &mut self.cnf);
        self.tighten(groups, &total)?;
        self.memo.totals.insert(terms(groups), total.times(sign(groups)));
        Ok(())
    }

    /// The totals of the two halves, where the whole has to lie in `range`.
    fn parts(&mut self, groups: &[Addends], range: &Interval) -> Result<[Number; 2], Error> {
        let [left, right] = halves(groups);
        let a = self.part(&left, self.beside(&right, range))?;
        let b = self.part(&right, self.beside(&left, range))?;
        self.make_room(2 * a.len() * b.len())?;
        Ok([a, b])
    }

    /// What the groups leave for the rest of a total that has to lie in `range`.
    fn beside(&self, groups: &[Addends], range: &Interval) -> Interval {
        let (least, most) = self.bounds(groups);
        range.start() - most..=range.end() - least
    }

    /// What follows for the total of a single group, because its cells differ.
    fn tighten(&mut self, groups: &[Addends], total: &Number) -> Result<(), Error> {
        let (&[group], false) = (groups, self.recipe.is_textbook()) else { return Ok(()) };
        self.spread(group, total);
        match group.weight {
            1 | -1 => self.cage_for_total(group.cells, &total.times(group.weight)),
            _ => Ok(()),
        }
    }

    /// Cells that differ cannot all sit at a bound: if each of two is at least 3, they make at least 7.
    fn spread(&mut self, Addends { cells, weight }: Addends, total: &Number) {
        let count = cells.len() as isize;
        // An upper bound is a lower bound on the negation.
        for sign in [1, -1] {
            let numbers = Vec::from_iter(cells.iter().map(|&cell| self.number(cell).times(sign)));
            let total = total.times(sign * weight.signum());
            let lowest = |end: fn((isize, isize)) -> isize| {
                numbers.iter().map(Number::bounds).map(end).min().unwrap_or(0)
            };
            for bound in lowest(|(least, _)| least)..=lowest(|(_, most)| most) {
                let least = count * bound + count * (count - 1) / 2;
                let reached = total.at_least(weight.abs() * least);
                self.cnf.add(numbers.iter().map(|number| !number.at_least(bound)).chain([reached]));
            }
        }
    }

    /// Like `add_up`, but only once for the same cells. Under a selector, the total is defined for all
    /// alternatives, so that it can rule one out before it is tried.
    fn part(&mut self, groups: &[Addends], range: Interval) -> Result<Number, Error> {
        if count(groups) == 1 {
            return self.add_up(groups, range);
        }
        let terms = terms(groups);
        if !self.memo.totals.contains_key(&terms) {
            let selector = self.cnf.set_selector(None);
            let reach = if selector.is_some() { isize::MIN..=isize::MAX } else { range.clone() };
            let total = self.add_up(groups, reach)?;
            self.cnf.set_selector(selector);
            self.memo.totals.insert(terms.clone(), total.times(sign(groups)));
        }
        Ok(self.memo.totals[&terms].times(sign(groups)).within(&range, &mut self.cnf))
    }

    /// The least and the most that the groups can add up to.
    fn bounds(&self, groups: &[Addends]) -> (isize, isize) {
        let value = |digit: Digit| digit.value() as isize;
        groups.iter().fold((0, 0), |(least, most), &Addends { cells, weight }| {
            let each = cells.iter().map(|&cell| self.placements.possible(cell));
            let pool = self.placements.pool(cells);
            let spare = pool.len().saturating_sub(cells.len());
            let lows = each.clone().filter_map(|digits| digits.iter().next()).map(value);
            let highs = each.filter_map(|digits| digits.iter().last()).map(value);
            let low = isize::max(lows.sum(), pool.iter().take(cells.len()).map(value).sum());
            let high = isize::min(highs.sum(), pool.iter().skip(spare).map(value).sum());
            let (low, high) = if weight > 0 { (low, high) } else { (high, low) };
            (least + weight * low, most + weight * high)
        })
    }

    pub fn number(&mut self, cell: Cell) -> &Number {
        let define = |cnf: &mut _| Number::one_of(&self.placements.amounts(cell), cnf);
        self.memo.numbers.entry(cell).or_insert_with(|| self.cnf.defining(define))
    }
}

fn count(groups: &[Addends]) -> usize {
    groups.iter().map(|group| group.cells.len()).sum()
}

/// What is taken away and what is added, or else two parts of about the same size.
fn halves<'a>(groups: &[Addends<'a>]) -> [Vec<Addends<'a>>; 2] {
    if let [Addends { cells, weight }] = *groups {
        let (left, right) = cells.split_at(cells.len() / 2);
        return [left, right].map(|cells| vec![Addends { cells, weight }]);
    }
    let has_one_sign = |at: usize| groups[at - 1].weight.signum() == groups[at].weight.signum();
    let imbalance = |at: usize| count(&groups[..at]).abs_diff(count(&groups[at..]));
    let middle = (1..groups.len()).min_by_key(|&at| (has_one_sign(at), imbalance(at))).unwrap_or(1);
    [groups[..middle].to_vec(), groups[middle..].to_vec()]
}

fn sign(groups: &[Addends]) -> isize {
    groups[0].weight.signum()
}

/// What a total is remembered by, so that it is found again as its negation too.
fn terms(groups: &[Addends]) -> Vec<(Cell, isize)> {
    let weighted = |own: &Addends| {
        Vec::from_iter(own.cells.iter().map(|&cell| (cell, sign(groups) * own.weight)))
    };
    groups.iter().flat_map(weighted).sorted_unstable().collect()
}
