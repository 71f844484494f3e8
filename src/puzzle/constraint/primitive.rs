//! The few statements that every constraint lowers to. The encoder sees nothing else.
//!
//! They speak of digits, which count from 1 whatever values they stand for.

use std::{collections::BTreeMap, ops::RangeInclusive, rc::Rc};

use super::Value;
use crate::puzzle::{Cell, Digit, DigitSet};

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
    Cardinality(Cardinality),
    PartSum(PartSum),
    /// Those of the cells that hold one of their digits make one area. The cells are in order.
    Connected(Vec<(Cell, DigitSet)>),
    /// The grid divides into connected regions that hold each digit once.
    Regions,
    /// All the primitives of at least one alternative hold.
    Either(Vec<Vec<Primitive>>),
}

impl Primitive {
    /// Its cells, if it says that they differ.
    pub fn distinct(&self) -> Option<&[Cell]> {
        match self {
            Self::House(cells)
            | Self::Distinct(cells)
            | Self::DistinctSum(cells, _)
            | Self::Sets(cells, _) => Some(cells),
            Self::Related(cells, relation) if relation.forbids_equality() => Some(cells),
            _ => None,
        }
    }

    /// The [pairs](Cell::pair) of which it asks whether they share a region.
    pub fn pairs(&self) -> Vec<Cell> {
        match self {
            Self::Cardinality(count) => count.terms.iter().flat_map(|own| own.0.pairs()).collect(),
            Self::Either(alternatives) => {
                alternatives.iter().flatten().flat_map(Self::pairs).collect()
            }
            _ => Vec::new(),
        }
    }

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
            Self::Sum(sum) => sum.cells(),
            Self::Automaton(automaton) => automaton.cells.clone(),
            Self::Cardinality(Cardinality { terms, less, .. }) => {
                terms.iter().flat_map(|(condition, _)| condition.cells()).chain(*less).collect()
            }
            Self::Connected(cells) => cells.iter().map(|&(cell, _)| cell).collect(),
            Self::PartSum(part) => part.house.iter().map(|&(cell, _)| cell).collect(),
            Self::Regions => Vec::new(),
            Self::Either(alternatives) => {
                alternatives.iter().flatten().flat_map(Self::cells).collect()
            }
        }
    }
}

/// The pairs of digits that two cells may hold.
pub(crate) struct Relation {
    /// For each of the two cells, and each digit in it, what the other may hold.
    pub partners: [Vec<DigitSet>; 2],
}

impl Relation {
    /// Whether the digits are to be equal, if all it says is that they are or that they are not.
    pub fn as_equality(&self) -> Option<bool> {
        let all = DigitSet::lowest(self.partners[1].len());
        [true, false].into_iter().find(|&are_equal| {
            all.iter().zip(&self.partners[0]).all(|(digit, &others)| {
                DigitSet::only(digit) == if are_equal { others } else { all - others }
            })
        })
    }

    pub fn forbids_equality(&self) -> bool {
        let mut partners = self.partners[0].iter().enumerate();
        partners.all(|(index, others)| !others.contains(Digit::from_index(index)))
    }

    /// Whether each digit rules out no more than two in the other cell.
    pub fn forbids_little(&self) -> bool {
        self.partners[0].iter().all(|others| others.len() + 2 >= self.partners[1].len())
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

    /// The equation that results when `other` is added so many times.
    pub fn plus(&self, other: &Self, times: isize) -> Self {
        let added = other.terms.iter().map(|&(cell, weight)| (cell, times * weight));
        Self::new(self.terms.iter().copied().chain(added), self.total + times * other.total)
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    /// Whether each digit counts once.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(_, weight)| weight == 1)
    }
}

/// Something that may or may not be so, and can be counted.
pub(crate) enum Condition {
    Holds(Cell, DigitSet),
    /// Two cells of the grid lie in one of the regions that the solver finds.
    SameRegion([Cell; 2]),
    Any(Vec<Condition>),
    All(Vec<Condition>),
    Not(Box<Condition>),
}

impl Condition {
    fn pairs(&self) -> Vec<Cell> {
        match self {
            &Self::SameRegion([a, b]) if a != b => vec![Cell::pair(a, b)],
            Self::Holds(..) | Self::SameRegion(_) => Vec::new(),
            Self::Not(condition) => condition.pairs(),
            Self::Any(all) | Self::All(all) => all.iter().flat_map(Self::pairs).collect(),
        }
    }

    fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Holds(cell, _) => vec![*cell],
            Self::SameRegion(_) => Vec::new(),
            Self::Not(condition) => condition.cells(),
            Self::Any(all) | Self::All(all) => all.iter().flat_map(Self::cells).collect(),
        }
    }
}

/// The weights of the conditions that hold, less the digit in a cell, add up to one of the totals.
pub(crate) struct Cardinality {
    pub terms: Vec<(Condition, isize)>,
    pub less: Option<Cell>,
    pub totals: RangeInclusive<isize>,
}

/// The cells of a house whose conditions hold have digits whose weights make the total. Those cells
/// always come in one run.
pub(crate) struct PartSum {
    pub house: Vec<(Cell, Condition)>,
    /// By digit, ascending. One that has none cannot be in the part.
    pub weights: Vec<Option<Value>>,
    pub total: Value,
}

impl PartSum {
    /// How many different digits can make the total.
    pub fn lengths(&self) -> Vec<usize> {
        let weights = self.weights.iter().flatten();
        let reaches = |&count: &usize| {
            let (least, most) = (weights.clone().take(count), weights.clone().rev().take(count));
            (least.sum()..=most.sum()).contains(&self.total)
        };
        (0..=weights.clone().count()).filter(reaches).collect()
    }
}

/// What an automaton remembers.
pub(crate) type State = [Value; 3];

/// From a state, a place among the cells and the digit there, this adds the states that can follow.
type Moves = Box<dyn Fn(State, usize, Digit, &mut Vec<State>)>;

/// Reads the digits of the cells in order, and must have some way to reach the end.
pub(crate) struct Automaton {
    pub cells: Vec<Cell>,
    pub starts: Vec<State>,
    pub next: Moves,
}
