//! What a kind calls to state its rule as primitives. It speaks of values, and this turns them into digits.

use std::{collections::BTreeSet, ops::RangeInclusive, rc::Rc};

use super::{Automaton, Cardinality, Condition, Primitive, Relation, State, Sum, Value};
use crate::puzzle::{Cell, Digit, DigitSet, Domain, Domains, Layer, Shape};

/// The primitives of one constraint, as it states them.
pub(crate) struct Meaning<'a> {
    pub shape: Shape,
    pub domains: &'a Domains,
    pub primitives: Vec<Primitive>,
    /// Is asked before anything is built, with its bulk in primitives. What it refuses is left out.
    pub has_room: &'a mut dyn FnMut(usize) -> bool,
}

/// Every two of the cells, the earlier one first.
fn every_pair(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    cells.iter().enumerate().flat_map(|(index, &b)| cells[..index].iter().map(move |&a| [a, b]))
}

impl Meaning<'_> {
    pub fn state(&mut self, primitive: Primitive) {
        if (self.has_room)(1) {
            self.primitives.push(primitive);
        }
    }

    /// The rule cannot be met.
    pub fn never(&mut self) {
        if let Some(any) = self.shape.cells().next() {
            self.state(Primitive::Allowed(any, DigitSet::default()));
        }
    }

    pub fn allow(&mut self, cell: Cell, is_allowed: impl Fn(Value) -> bool) {
        self.state(Primitive::Allowed(cell, self.domains.of(cell).digits_where(is_allowed)));
    }

    pub fn distinct(&mut self, cells: Vec<Cell>) {
        let base = |&cell: &Cell| self.domains.of(cell).base;
        if cells.len() == self.shape.digit_count() && is_in_grid(&cells) {
            self.state(Primitive::House(cells));
        } else if cells.iter().all(|cell| base(cell) == base(&cells[0]) && !cell.is_region_number())
        {
            self.state(Primitive::Distinct(cells));
        } else {
            self.relate_all(&cells, |a, b| a != b);
        }
    }

    /// The cells hold different values that make `total`.
    pub fn distinct_sum(&mut self, cells: Vec<Cell>, total: Value) {
        if is_in_grid(&cells) {
            let shift = cells.len() * (1 - self.domains.lowest);
            self.state(Primitive::DistinctSum(cells, total.saturating_add(shift)));
        } else {
            self.sum(&cells, &[], total.min(u32::MAX as Value / 2));
            self.distinct(cells);
        }
    }

    pub fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        holds: impl Fn(Value, Value) -> bool,
    ) {
        let mut last: Option<([Domain; 2], Rc<Relation>)> = None;
        for [a, b] in pairs {
            let domains = [a, b].map(|cell| self.domains.of(cell));
            if a == b {
                self.allow(a, |value| holds(value, value));
                continue;
            }
            if last.as_ref().is_none_or(|(known, _)| *known != domains) {
                if !(self.has_room)(domains[0].width()) {
                    return;
                }
                last = Some((domains, Rc::new(relation(domains, &holds))));
            }
            let Some((_, relation)) = &last else { return };
            // Whether two regions are one is known long before their numbers are.
            let are_regions = a.is_region_number() && b.is_region_number();
            match are_regions.then(|| relation.as_equality()).flatten().map(usize::from) {
                Some(times) => self.count(vec![same_region(a, b)], times..=times),
                None => self.state(Primitive::Related([a, b], relation.clone())),
            }
        }
    }

    /// Relates each of the cells to every later one.
    pub fn relate_all(&mut self, cells: &[Cell], holds: impl Fn(Value, Value) -> bool) {
        if (self.has_room)(cells.len().saturating_mul(cells.len()) / 2) {
            self.relate(every_pair(cells), holds);
        }
    }

    /// The values of `plus`, less those of `minus`, make `total`.
    pub fn sum(&mut self, plus: &[Cell], minus: &[Cell], total: Value) {
        let terms = plus.iter().map(|&cell| (cell, 1)).chain(minus.iter().map(|&cell| (cell, -1)));
        self.weighted_sum(terms, total as isize);
    }

    pub fn equal_sums(&mut self, mut lists: Vec<Vec<Cell>>) {
        lists.sort_by_key(Vec::len);
        for cells in &lists[1..] {
            self.sum(cells, &lists[0], 0);
        }
    }

    pub fn weighted_sum(&mut self, terms: impl IntoIterator<Item = (Cell, isize)>, total: isize) {
        let mut sum = Sum::new(terms, total);
        for &(cell, weight) in &sum.terms {
            sum.total += weight * (1 - self.domains.of(cell).base as isize);
        }
        self.state(Primitive::Sum(sum));
    }

    /// For each cell, the condition that it holds one of the values.
    pub fn holding(&self, cells: &[Cell], values: &[Value]) -> Vec<Condition> {
        let digits =
            |cell| values.iter().filter_map(|&value| self.domains.of(cell).digit(value)).collect();
        cells.iter().map(|&cell| Condition::Holds(cell, digits(cell))).collect()
    }

    /// Conditions of which as many hold as the cells have different values.
    pub fn different_values(&self, cells: &[Cell]) -> Vec<Condition> {
        let cells = &Vec::from_iter(BTreeSet::from_iter(cells.iter().copied()))[..];
        if !cells.iter().all(|cell| cell.is_region_number()) {
            let values = self.domains.span(cells.iter().copied());
            return values.map(|value| Condition::Any(self.holding(cells, &[value]))).collect();
        }
        let earlier = |place: usize| {
            cells[..place].iter().map(move |&other| same_region(other, cells[place]))
        };
        (0..cells.len())
            .map(|place| Condition::Not(Box::new(Condition::Any(earlier(place).collect()))))
            .collect()
    }

    /// So many of the conditions hold.
    pub fn count(&mut self, conditions: Vec<Condition>, times: RangeInclusive<Value>) {
        let totals = *times.start() as isize..=*times.end() as isize;
        self.weigh(conditions.into_iter().map(|condition| (condition, 1)).collect(), totals);
    }

    /// As many of the conditions hold as the value in `cell`, plus `extra`.
    pub fn count_in(&mut self, cell: Cell, extra: Value, conditions: Vec<Condition>) {
        let total = (extra + self.domains.of(cell).base) as isize - 1;
        let terms = conditions.into_iter().map(|condition| (condition, 1)).collect();
        self.state_count(Cardinality { terms, less: Some(cell), totals: total..=total });
    }

    /// The weights of the conditions that hold add up to one of the totals.
    pub fn weigh(&mut self, terms: Vec<(Condition, isize)>, totals: RangeInclusive<isize>) {
        self.state_count(Cardinality { terms, less: None, totals });
    }

    fn state_count(&mut self, count: Cardinality) {
        if (self.has_room)(count.terms.len()) {
            self.state(Primitive::Cardinality(count));
        }
    }

    /// The primitives that `state` makes, kept apart from the others.
    pub fn apart(&mut self, state: impl FnOnce(&mut Self)) -> Vec<Primitive> {
        let outer = std::mem::take(&mut self.primitives);
        state(self);
        std::mem::replace(&mut self.primitives, outer)
    }

    /// An automaton that starts from zeros, and must end in a state that `accepts`.
    pub fn automaton(
        &mut self,
        cells: &[Cell],
        next: impl Fn(State, usize, Value) -> Option<State> + 'static,
        accepts: impl Fn(State) -> bool + 'static,
    ) {
        let domains: Vec<Domain> = cells.iter().map(|&cell| self.domains.of(cell)).collect();
        let next = move |state, place: usize, digit, onward: &mut Vec<State>| {
            let state = next(state, place, domains[place].value(digit));
            onward.extend(state.filter(|&state| place + 1 < domains.len() || accepts(state)));
        };
        let (cells, starts) = (cells.to_vec(), vec![State::default()]);
        self.state(Primitive::Automaton(Automaton { cells, starts, next: Box::new(next) }));
    }
}

fn same_region(a: Cell, b: Cell) -> Condition {
    Condition::SameRegion([a, b].map(|cell| cell.on(Layer::GRID)))
}

fn is_in_grid(cells: &[Cell]) -> bool {
    !cells.iter().any(|cell| cell.is_hidden())
}

fn relation([first, second]: [Domain; 2], holds: impl Fn(Value, Value) -> bool) -> Relation {
    let mut partners = [first, second].map(|domain| vec![DigitSet::default(); domain.width()]);
    let allowed = |a: Digit| second.digits_where(|b| holds(first.value(a), b));
    for a in first.digits().iter() {
        partners[0][a.index()] = allowed(a);
        for b in partners[0][a.index()].iter() {
            partners[1][b.index()].insert(a);
        }
    }
    Relation { partners }
}
