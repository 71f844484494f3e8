//! The few statements that every constraint lowers to. The encoder sees nothing else.

use std::{collections::BTreeMap, rc::Rc};

use super::Value;
use crate::puzzle::{Cell, Digit, DigitSet, Shape};

pub(crate) enum Primitive {
    /// The cell holds one of these digits.
    Allowed(Cell, DigitSet),
    /// The cells hold each digit once.
    House(Vec<Cell>),
    /// A house that follows from others, by an argument too long for clause learning to find.
    ImpliedHouse(Vec<Cell>),
    /// The cells hold different digits.
    Distinct(Vec<Cell>),
    /// The cells hold different digits that add up to this.
    DistinctSum(Vec<Cell>, Value),
    /// The cells hold different digits that make one of these sets.
    Sets(Vec<Cell>, Vec<DigitSet>),
    /// One of the cells holds this digit.
    Somewhere(Vec<Cell>, Digit),
    Related([Cell; 2], Rc<Relation>),
    Sum(Sum),
    Automaton(Automaton),
}

impl Primitive {
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Allowed(cell, _) => vec![*cell],
            Self::House(cells)
            | Self::ImpliedHouse(cells)
            | Self::Distinct(cells)
            | Self::DistinctSum(cells, _)
            | Self::Sets(cells, _)
            | Self::Somewhere(cells, _) => cells.clone(),
            Self::Related(cells, _) => cells.to_vec(),
            Self::Sum(sum) => sum.terms.iter().map(|&(cell, _)| cell).collect(),
            Self::Automaton(automaton) => automaton.cells.clone(),
        }
    }
}

/// The pairs of digits that two cells may hold.
pub(crate) struct Relation {
    /// For each of the two cells, and each digit in it, what the other may hold.
    pub partners: [Vec<DigitSet>; 2],
}

impl Relation {
    /// Whether it says only that the digits differ.
    pub fn is_inequality(&self, shape: Shape) -> bool {
        shape
            .digits()
            .zip(&self.partners[0])
            .all(|(digit, &others)| others == shape.all_digits() - DigitSet::only(digit))
    }

    pub fn forbids_equality(&self, shape: Shape) -> bool {
        shape.digits().zip(&self.partners[0]).all(|(digit, others)| !others.contains(digit))
    }

    /// Whether each digit rules out no more than two in the other cell.
    pub fn forbids_little(&self, shape: Shape) -> bool {
        self.partners[0].iter().all(|others| others.len() + 2 >= shape.size())
    }
}

/// The digits, each times its weight, add up to the total. They may repeat.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Sum {
    /// Each cell once, in order, and never with a weight of zero.
    pub terms: Vec<(Cell, isize)>,
    pub total: isize,
}

impl Sum {
    pub fn new(terms: impl IntoIterator<Item = (Cell, isize)>, total: isize) -> Self {
        let mut weights = BTreeMap::new();
        for (cell, weight) in terms {
            *weights.entry(cell).or_default() += weight;
        }
        Self { terms: weights.into_iter().filter(|&(_, weight)| weight != 0).collect(), total }
    }

    /// The same equation with its first weight positive, so that it equals its negation.
    pub fn normalised(mut self) -> Self {
        if self.terms.first().is_some_and(|&(_, weight)| weight < 0) {
            for (_, weight) in &mut self.terms {
                *weight = -*weight;
            }
            self.total = -self.total;
        }
        self
    }

    /// Whether each digit counts once.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(_, weight)| weight == 1)
    }
}

/// What an automaton remembers. It starts as zeros.
pub(crate) type State = [Value; 3];

/// Reads the digits of the cells in order, and must reach the end.
pub(crate) struct Automaton {
    pub cells: Vec<Cell>,
    /// From a state, a place in `cells` and the digit there: the next state, or `None` to reject.
    pub next: Box<dyn Fn(State, usize, Value) -> Option<State>>,
}

/// The primitives of one constraint, as it states them.
pub(crate) struct Meaning<'a> {
    pub shape: Shape,
    pub primitives: Vec<Primitive>,
    /// Is asked before anything is built, with its bulk in primitives. What it refuses is left out.
    pub has_room: &'a mut dyn FnMut(usize) -> bool,
}

impl Meaning<'_> {
    pub fn state(&mut self, primitive: Primitive) {
        if (self.has_room)(1) {
            self.primitives.push(primitive);
        }
    }

    pub fn digits(&self, is_wanted: impl Fn(Value) -> bool) -> DigitSet {
        self.shape.digits().filter(|digit| is_wanted(digit.value())).collect()
    }

    pub fn allow(&mut self, cell: Cell, is_allowed: impl Fn(Value) -> bool) {
        self.state(Primitive::Allowed(cell, self.digits(is_allowed)));
    }

    pub fn distinct(&mut self, cells: Vec<Cell>) {
        let is_house = cells.len() == self.shape.size();
        self.state(if is_house { Primitive::House(cells) } else { Primitive::Distinct(cells) });
    }

    pub fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        holds: impl Fn(Value, Value) -> bool,
    ) {
        if !(self.has_room)(self.shape.size()) {
            return;
        }
        let values = || 1..=self.shape.size();
        let relation = Rc::new(Relation {
            partners: [
                values().map(|a| self.digits(|b| holds(a, b))).collect(),
                values().map(|b| self.digits(|a| holds(a, b))).collect(),
            ],
        });
        for [a, b] in pairs {
            if a == b {
                self.allow(a, |value| holds(value, value));
            } else {
                self.state(Primitive::Related([a, b], relation.clone()));
            }
        }
    }

    /// The digits of `plus`, less those of `minus`, make `total`.
    pub fn sum(&mut self, plus: &[Cell], minus: &[Cell], total: Value) {
        let terms = plus.iter().map(|&cell| (cell, 1)).chain(minus.iter().map(|&cell| (cell, -1)));
        self.state(Primitive::Sum(Sum::new(terms, total as isize)));
    }

    /// An automaton that must end in a state that `accepts`.
    pub fn automaton(
        &mut self,
        cells: &[Cell],
        next: impl Fn(State, usize, Value) -> Option<State> + 'static,
        accepts: impl Fn(State) -> bool + 'static,
    ) {
        let last = cells.len() - 1;
        let next = move |state, place, value| {
            next(state, place, value).filter(|&state| place < last || accepts(state))
        };
        self.state(Primitive::Automaton(Automaton { cells: cells.to_vec(), next: Box::new(next) }));
    }
}
