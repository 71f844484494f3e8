//! Whole numbers in the order encoding: a literal for each "at least this much".
//!
//! Bounds are what arithmetic propagates, and here a bound is one literal.
//!
//! A cell that holds a 5 gets `¬r1c1=5 ∨ x≥5` and `¬r1c1=5 ∨ ¬x≥6`. A sum gets
//! `¬x≥5 ∨ ¬y≥3 ∨ sum≥8`.

use std::ops::RangeInclusive;

use crate::sat::{Cnf, Lit};

/// The least and the most that a number may be.
pub(super) type Interval = RangeInclusive<isize>;

#[derive(Clone)]
pub(crate) struct Number {
    /// The values that it can take, ascending, each with the literal "it is at least that".
    steps: Vec<(isize, Lit)>,
}

impl Number {
    /// The number that takes whichever value's literal holds. The values ascend.
    pub fn one_of(values: &[(isize, Lit)], cnf: &mut Cnf) -> Self {
        let mut steps = values.to_vec();
        for (index, step) in steps.iter_mut().enumerate() {
            step.1 = match index {
                0 => Lit::TRUE,
                _ if index + 1 == values.len() => step.1,
                1 => !values[0].1,
                _ => cnf.fresh(),
            };
        }
        let number = Self { steps };
        for &(value, exactly) in values {
            let (reached, passed) = (number.at_least(value), number.at_least(value + 1));
            cnf.implies(passed, reached);
            cnf.implies(exactly, reached);
            cnf.implies(exactly, !passed);
            if exactly != reached && exactly != !passed {
                cnf.add([!reached, passed, exactly]);
            }
        }
        number
    }

    /// One if the literal holds, and zero if not.
    pub fn bit(lit: Lit) -> Self {
        Self { steps: vec![(0, Lit::TRUE), (1, lit)] }
    }

    /// The number whose literals for "at least one", "at least two" and so on are these.
    pub fn counting(lits: &[Lit], cnf: &mut Cnf) -> Self {
        for &[lower, higher] in lits.array_windows() {
            cnf.implies(higher, lower);
        }
        Self { steps: (0..).zip([&[Lit::TRUE], lits].concat()).collect() }
    }

    /// The least and the most that it can be.
    pub fn bounds(&self) -> (isize, isize) {
        let value = |step: Option<&(isize, Lit)>| step.map_or(0, |&(value, _)| value);
        (value(self.steps.first()), value(self.steps.last()))
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn at_least(&self, bound: isize) -> Lit {
        let place = self.steps.partition_point(|&(value, _)| value < bound);
        self.steps.get(place).map_or(Lit::FALSE, |&(_, lit)| lit)
    }

    pub fn times(&self, weight: isize) -> Self {
        let mut steps =
            Vec::from_iter(self.steps.iter().map(|&(value, lit)| (value * weight, lit)));
        if weight < 0 {
            // The product is at least this much where the number has not reached its next value.
            let next = self.steps.iter().skip(1).map(|&(_, lit)| lit).chain([Lit::FALSE]);
            steps.iter_mut().zip(next).for_each(|(step, next)| step.1 = !next);
            steps.reverse();
        }
        Self { steps }
    }

    /// What is left of `total`.
    pub fn taken_from(&self, total: isize) -> Self {
        let mut rest = self.times(-1);
        rest.steps.iter_mut().for_each(|step| step.0 += total);
        rest
    }

    /// Requires the number to lie in `range`, and forgets its other values.
    pub fn within(mut self, range: &Interval, cnf: &mut Cnf) -> Self {
        cnf.add([self.at_least(*range.start())]);
        cnf.add([!self.at_least(range.end() + 1)]);
        self.steps.retain(|(value, _)| range.contains(value));
        if let Some(least) = self.steps.first_mut() {
            least.1 = Lit::TRUE;
        }
        self
    }

    /// The sum of two numbers, which is required to lie in `range`.
    pub fn plus(&self, other: &Self, range: &Interval, cnf: &mut Cnf) -> Self {
        let sums = self.steps.iter().flat_map(|(a, _)| other.steps.iter().map(move |(b, _)| a + b));
        let mut values: Vec<isize> = sums.filter(|sum| range.contains(sum)).collect();
        values.sort_unstable();
        values.dedup();
        let Some((&least, rest)) = values.split_first() else {
            cnf.add([]);
            return Self { steps: Vec::new() };
        };
        let higher = rest.iter().map(|&value| (value, cnf.fresh()));
        let sum = Self { steps: [(least, Lit::TRUE)].into_iter().chain(higher).collect() };
        for pair in sum.steps.windows(2) {
            cnf.implies(pair[1].1, pair[0].1);
        }
        self.makes_with(other, &sum, cnf);
        sum
    }

    /// Requires the two numbers to add up to `sum`.
    pub fn makes_with(&self, other: &Self, sum: &Self, cnf: &mut Cnf) {
        self.push_up(other, sum, cnf);
        // An upper bound is a lower bound on the negation.
        self.times(-1).push_up(&other.times(-1), &sum.times(-1), cnf);
    }

    /// At least this and at least that make at least their sum.
    fn push_up(&self, other: &Self, sum: &Self, cnf: &mut Cnf) {
        for &(a, a_reached) in &self.steps {
            let mut implied = Lit::TRUE;
            for &(b, b_reached) in &other.steps {
                // A larger `b` adds nothing unless it leads to a stronger bound.
                let bound = sum.at_least(a + b);
                if std::mem::replace(&mut implied, bound) != bound {
                    cnf.add([!a_reached, !b_reached, bound]);
                }
            }
        }
    }
}
