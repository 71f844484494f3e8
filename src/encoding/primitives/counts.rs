//! Counting, with a totalizer: a tree that adds up literals in the order encoding.
//!
//! Where a node joins the counts `a` and `b`, it has clauses such as `¬a≥1 ∨ ¬b≥2 ∨ sum≥3`. A count
//! of at least one, or at most one, needs no tree.

use std::collections::BTreeMap;

use super::numbers::{Interval, Number};
use crate::{
    Cell, Digit, Error,
    encoding::Encoder,
    puzzle::constraint::{Cardinality, Condition, Sum},
    sat::{Lit, table},
};

impl Encoder<'_> {
    pub fn count(&mut self, count: &Cardinality) -> Result<(), Error> {
        let (mut terms, mut by_digit) = (Vec::new(), BTreeMap::<Digit, Vec<(Cell, isize)>>::new());
        for (condition, weight) in &count.terms {
            if let Condition::Holds(cell, digits) = *condition
                && let Some(digit) = digits.single()
                && !self.lowered.sets_of(cell).is_empty()
            {
                by_digit.entry(digit).or_default().push((cell, *weight));
            } else {
                terms.push((self.condition(condition), *weight));
            }
        }
        // Cells that differ hold a digit once at most, so together they are one leaf of the tree.
        for (digit, mut places) in by_digit {
            places.retain(|&(cell, _)| self.placements.possible(cell).contains(digit));
            for (cells, weight) in Vec::from_iter(self.groups(&Sum::new(places, 0))) {
                self.make_room(0)?;
                terms.push((self.any(&mut self.placements.of_digit(digit, &cells)), weight));
            }
        }
        let less = count.less.map(|cell| self.number(cell).times(-1));
        self.weigh(terms, less, count.totals.clone())
    }

    pub fn condition(&mut self, condition: &Condition) -> Lit {
        match condition {
            Condition::Holds(cell, digits) => self.holds(*cell, *digits),
            Condition::Any(conditions) => {
                let mut lits = conditions.iter().map(|own| self.condition(own)).collect();
                self.any(&mut lits)
            }
            Condition::All(conditions) => {
                let mut failures = conditions.iter().map(|own| !self.condition(own)).collect();
                !self.any(&mut failures)
            }
            Condition::Not(condition) => !self.condition(condition),
            Condition::SameRegion([a, b]) => self.placements.partners.lit(*a, *b),
        }
    }

    /// The weights of the literals that hold, and another number if there is one, make one of the totals.
    pub fn weigh(
        &mut self,
        mut terms: Vec<(Lit, isize)>,
        other: Option<Number>,
        totals: Interval,
    ) -> Result<(), Error> {
        let holding = terms.iter().filter(|&&(lit, _)| lit == Lit::TRUE);
        let settled: isize = holding.map(|&(_, weight)| weight).sum();
        terms.retain(|&(lit, weight)| !lit.is_constant() && weight != 0);
        let totals = totals.start() - settled..=totals.end() - settled;
        if other.is_none() && terms.iter().all(|&(_, weight)| weight == 1) {
            let lits: Vec<Lit> = terms.iter().map(|&(lit, _)| lit).collect();
            let (negated, all) = (lits.iter().map(|&lit| !lit).collect(), lits.len() as isize);
            let failures = all - totals.end()..=all - totals.start();
            if self.few_of(lits, totals.clone()) || self.few_of(negated, failures) {
                return Ok(());
            }
        }
        // With uneven weights, bounds say little about which totals can be made, and a table says it all.
        let is_uneven = || terms.iter().filter(|term| term.1.abs() > 1).count() > 1;
        if other.is_none() && terms.len() <= table::MAX_COLUMNS && is_uneven() {
            let sum = |row: &usize| {
                let chosen = terms.iter().zip(0..).filter(|(_, bit)| row >> bit & 1 == 1);
                chosen.map(|(&(_, weight), _)| weight).sum()
            };
            let rows = (0..1 << terms.len()).filter(|row| totals.contains::<isize>(&sum(row)));
            self.cnf.one_row_of(&Vec::from_iter(terms.iter().map(|term| term.0)), rows);
            return Ok(());
        }
        // What is added and what is taken away are totalled apart, and compared at the root.
        let side = |is_added: bool| -> Vec<Number> {
            let own = terms.iter().filter(|(_, weight)| (*weight > 0) == is_added);
            own.map(|&(lit, weight)| Number::bit(lit).times(weight)).collect()
        };
        let (added, mut taken) = (side(true), side(false));
        taken.extend(other);
        self.total([&added, &taken], totals).map(drop)
    }

    /// States a count that needs no tree, and says whether it is one: at least one, at most one, or both.
    fn few_of(&mut self, lits: Vec<Lit>, times: Interval) -> bool {
        let (least, most) = times.into_inner();
        match most {
            _ if least > most.min(lits.len() as isize) || most < 0 => self.cnf.add([]),
            _ if least > 1 => return false,
            _ if most >= lits.len() as isize => {}
            0 => {
                for &lit in &lits {
                    self.cnf.add([!lit]);
                }
            }
            1 => self.cnf.at_most_one(&lits, self.recipe.grouping()),
            _ => return false,
        }
        if least == 1 {
            self.cnf.add(lits);
        }
        true
    }

    /// The sum of two lists of numbers, which is required to lie in `range`.
    pub fn total(&mut self, sides: [&[Number]; 2], range: Interval) -> Result<Number, Error> {
        let [left, right] = match sides {
            [[only], []] | [[], [only]] => return Ok(only.clone().within(&range, &mut self.cnf)),
            [all, []] | [[], all] => all.split_at(all.len() / 2).into(),
            _ => sides,
        };
        let beside = |others: &[Number]| {
            let bounds = others.iter().map(Number::bounds);
            let (least, most) = bounds.fold((0, 0), |all, own| (all.0 + own.0, all.1 + own.1));
            range.start() - most..=range.end() - least
        };
        let a = self.total([left, &[]], beside(right))?;
        let b = self.total([right, &[]], beside(left))?;
        self.make_room(2 * a.len() * b.len())?;
        Ok(a.plus(&b, &range, &mut self.cnf))
    }
}
