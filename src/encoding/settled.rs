//! What the clues and the constraints directly rule out.
//!
//! This is one pass. Nothing it finds is fed back in: all inference is the engine's.

use super::{
    combinations::{combinations, keep_fitting},
    lowered::Lowered,
};
use crate::puzzle::{
    Cell, Digit, DigitSet, Puzzle, Shape,
    constraint::{Primitive, Sum},
};

/// For each cell, the digits that its clue allows and that no single rule, with the clues of its
/// other cells, forbids.
///
/// A given keeps its digit whatever it clashes with, so that the clash reaches the formula.
pub(super) fn open_digits(puzzle: &Puzzle, lowered: &Lowered) -> Vec<DigitSet> {
    let shape = puzzle.shape();
    let mut givens = vec![DigitSet::default(); shape.cell_count()];
    let mut open = vec![shape.all_digits(); shape.cell_count()];
    for cell in puzzle.clues() {
        match puzzle.given(cell) {
            Some(given) => givens[shape.index(cell)] = DigitSet::only(given),
            None => open[shape.index(cell)] = puzzle.allowed(cell),
        }
    }
    let mut pass = Pass { puzzle, shape, givens, open };
    for house in &lowered.houses {
        pass.distinct(house);
    }
    for primitive in &lowered.primitives {
        pass.primitive(primitive);
    }
    for (digits, given) in pass.open.iter_mut().zip(pass.givens) {
        *digits = if given.is_empty() { *digits } else { given };
    }
    pass.open
}

/// It reads only the puzzle's clues, and only writes `open`.
struct Pass<'a> {
    puzzle: &'a Puzzle,
    shape: Shape,
    givens: Vec<DigitSet>,
    open: Vec<DigitSet>,
}

impl Pass<'_> {
    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        let open = &mut self.open[self.shape.index(cell)];
        *open = open.intersection(digits);
    }

    fn primitive(&mut self, primitive: &Primitive) {
        match primitive {
            Primitive::Allowed(cell, digits) => self.keep(*cell, *digits),
            Primitive::House(cells)
            | Primitive::ImpliedHouse(cells)
            | Primitive::Distinct(cells) => self.distinct(cells),
            Primitive::DistinctSum(cells, sum) => {
                match combinations(cells.len(), *sum, self.shape.size()) {
                    Some(sets) => self.sets(cells, sets),
                    None => self.distinct(cells),
                }
            }
            Primitive::Sets(cells, sets) => self.sets(cells, sets.clone()),
            Primitive::Related([a, b], relation) => {
                for ([from, to], partners) in
                    [[*a, *b], [*b, *a]].into_iter().zip(&relation.partners)
                {
                    let supported =
                        self.puzzle.allowed(from).iter().map(|digit| partners[digit.index()]);
                    self.keep(to, supported.fold(DigitSet::default(), DigitSet::union));
                }
            }
            Primitive::Sum(sum) => self.sum(sum),
            Primitive::Somewhere(..) | Primitive::Automaton(_) => {}
        }
    }

    fn distinct(&mut self, cells: &[Cell]) {
        let places = cells.iter().map(|&cell| self.shape.index(cell));
        let taken = places
            .clone()
            .fold(DigitSet::default(), |taken, place| taken.union(self.givens[place]));
        for place in places {
            self.open[place] = self.open[place] - taken;
        }
    }

    fn sets(&mut self, cells: &[Cell], mut sets: Vec<DigitSet>) {
        keep_fitting(&mut sets, cells.iter().map(|&cell| self.puzzle.allowed(cell)));
        let usable = sets.into_iter().fold(DigitSet::default(), DigitSet::union);
        for &cell in cells {
            self.keep(cell, usable);
        }
        self.distinct(cells);
    }

    fn sum(&mut self, sum: &Sum) {
        let puzzle = self.puzzle;
        let amount = |digit: Digit, weight: isize| weight * digit.value() as isize;
        let span = |&(cell, weight): &(Cell, isize)| {
            let amounts = puzzle.allowed(cell).iter().map(|digit| amount(digit, weight));
            (amounts.clone().min().unwrap_or(0), amounts.max().unwrap_or(0))
        };
        let (least, most) =
            sum.terms.iter().map(span).fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
        for term @ &(cell, weight) in &sum.terms {
            let others = least - span(term).0..=most - span(term).1;
            let fits = |&digit: &Digit| others.contains(&(sum.total - amount(digit, weight)));
            self.keep(cell, self.shape.digits().filter(fits).collect());
        }
    }
}

/// How many variables a reduced formula has for the cells.
pub(crate) fn open_placements(puzzle: &Puzzle) -> usize {
    let open = open_digits(puzzle, &Lowered::of(puzzle, |_| false));
    open.iter().map(|digits| digits.len()).sum::<usize>() - puzzle.given_count()
}
