//! Weighted sums, added up in a tree that knows the houses.
//!
//! Each node is a [`Number`]. Two cells of one house cannot both sit at a bound, which gives the
//! stronger clause `¬x≥3 ∨ ¬y≥3 ∨ sum≥7`.

use std::cmp::Reverse;

use super::numbers::{Interval, Number};
use crate::{Cell, Digit, DigitSet, Error, encoding::Encoder, puzzle::Sum};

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
        if !groups.is_empty() {
            self.add_up(&groups, sum.total..=sum.total)?;
        } else if sum.total != 0 {
            self.cnf.add([]);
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
        let [left, right] = match *groups {
            [Addends { cells: &[cell], weight }] => {
                return Ok(self.number(cell).times(weight).within(&range, &mut self.cnf));
            }
            [Addends { cells, weight }] => {
                let (left, right) = cells.split_at(cells.len() / 2);
                [left, right].map(|cells| vec![Addends { cells, weight }])
            }
            _ => {
                let count = |side: &[Addends]| side.iter().map(|it| it.cells.len()).sum::<usize>();
                let imbalance = |&at: &usize| count(&groups[..at]).abs_diff(count(&groups[at..]));
                let middle = (1..groups.len()).min_by_key(imbalance).unwrap_or(1);
                [groups[..middle].to_vec(), groups[middle..].to_vec()]
            }
        };
        let beside = |(least, most): (isize, isize)| range.start() - most..=range.end() - least;
        let a = self.part(&left, beside(self.bounds(&right)))?;
        let b = self.part(&right, beside(self.bounds(&left)))?;
        self.make_room(2 * a.len() * b.len())?;
        let total = a.plus(&b, &range, &mut self.cnf);
        if let [group] = *groups
            && !self.recipe.is_textbook()
        {
            self.spread(group, &total);
        }
        Ok(total)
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

    /// Like `add_up`. Under a selector, the total is defined for all alternatives, so that it can
    /// rule one out before it is tried.
    fn part(&mut self, groups: &[Addends], range: Interval) -> Result<Number, Error> {
        if !self.cnf.has_selector() {
            return self.add_up(groups, range);
        }
        let terms = groups.iter().flat_map(|own| own.cells.iter().map(|&cell| (cell, own.weight)));
        let terms: Vec<(Cell, isize)> = terms.collect();
        if !self.memo.totals.contains_key(&terms) {
            let selector = self.cnf.set_selector(None);
            let total = self.add_up(groups, isize::MIN..=isize::MAX)?;
            self.cnf.set_selector(selector);
            self.memo.totals.insert(terms.clone(), total);
        }
        Ok(self.memo.totals[&terms].clone().within(&range, &mut self.cnf))
    }

    /// The least and the most that the groups can add up to.
    fn bounds(&self, groups: &[Addends]) -> (isize, isize) {
        let value = |digit: Digit| digit.value() as isize;
        groups.iter().fold((0, 0), |(least, most), &Addends { cells, weight }| {
            let each = cells.iter().map(|&cell| self.placements.possible(cell));
            let pool = DigitSet::union_of(each.clone());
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
