//! What the clues and the constraints directly rule out.
//!
//! This is one pass. Nothing it finds is fed back in: all inference is the engine's.

use crate::{
    encoding::{
        Lowered,
        by_cell::ByCell,
        combinations,
        primitives::{combinations::keep_fitting, unrolled::Unrolled},
    },
    puzzle::{Automaton, Cell, Digit, DigitSet, Primitive, Puzzle, Shape, Sum},
};

/// Unrolling a larger automaton once more would cost more than the digits that it rules out.
const MOST_MOVES: usize = 5000;

/// For each cell, the digits that its clue allows and that no single rule, with the clues of its
/// other cells, forbids.
///
/// A given keeps its digit whatever it clashes with, so that the clash reaches the formula.
pub(crate) fn open_digits(puzzle: &Puzzle, lowered: &Lowered) -> ByCell<DigitSet> {
    let shape = puzzle.shape();
    let mut givens = ByCell::new(shape, DigitSet::default());
    let mut open = ByCell::new(shape, shape.all_digits());
    for cell in puzzle.clues() {
        match puzzle.given(cell) {
            Some(given) => givens[cell] = DigitSet::only(given),
            None => open[cell] = puzzle.allowed(cell),
        }
    }
    for &cell in puzzle.domains.hidden.keys() {
        open[cell] = puzzle.domains.of(cell).digits();
    }
    let mut pass = Pass { puzzle, shape, givens, open };
    for house in lowered.board.houses() {
        pass.distinct(&house.cells);
    }
    for primitive in &lowered.primitives {
        pass.primitive(primitive);
    }
    for (digits, given) in pass.open.grid.iter_mut().zip(pass.givens.grid) {
        *digits = if given.is_empty() { *digits } else { given };
    }
    pass.open
}

/// It reads only the puzzle's clues, and only writes `open`.
struct Pass<'a> {
    puzzle: &'a Puzzle,
    shape: Shape,
    givens: ByCell<DigitSet>,
    open: ByCell<DigitSet>,
}

impl Pass<'_> {
    fn allowed(&self, cell: Cell) -> DigitSet {
        match cell.is_hidden() {
            true => self.puzzle.domains.of(cell).digits(),
            false => self.puzzle.allowed(cell),
        }
    }

    fn keep(&mut self, cell: Cell, digits: DigitSet) {
        let open = &mut self.open[cell];
        *open = open.intersection(digits);
    }

    fn primitive(&mut self, primitive: &Primitive) {
        match primitive {
            Primitive::Allowed(cell, digits) => self.keep(*cell, *digits),
            Primitive::House(cells) | Primitive::ImpliedHouse(cells) => self.distinct(cells),
            Primitive::Distinct(cells) => self.distinct(cells),
            Primitive::DistinctSum(cells, sum) => {
                match combinations(cells.len(), *sum, self.shape.digit_count()) {
                    Some(sets) => self.sets(cells, sets),
                    None => self.distinct(cells),
                }
            }
            Primitive::Sets(cells, sets) => self.sets(cells, sets.clone()),
            Primitive::Related([a, b], relation) => {
                let directions = [[*a, *b], [*b, *a]];
                for ([from, to], partners) in directions.into_iter().zip(&relation.partners) {
                    let supported = self.allowed(from).iter().map(|digit| partners[digit.index()]);
                    self.keep(to, DigitSet::union_of(supported));
                }
            }
            Primitive::Sum(sum) => self.sum(sum),
            Primitive::Automaton(automaton)
                if automaton.cells.len() == self.shape.digit_count() =>
            {
                self.automaton(automaton)
            }
            _ => {}
        }
    }

    fn distinct(&mut self, cells: &[Cell]) {
        let taken = DigitSet::union_of(cells.iter().map(|&cell| self.givens[cell]));
        for &cell in cells {
            let open = &mut self.open[cell];
            *open = *open - taken;
        }
    }

    fn sets(&mut self, cells: &[Cell], mut sets: Vec<DigitSet>) {
        keep_fitting(&mut sets, cells.iter().map(|&cell| self.puzzle.allowed(cell)));
        let usable = DigitSet::union_of(sets);
        for &cell in cells {
            self.keep(cell, usable);
        }
        self.distinct(cells);
    }

    /// Along a whole line, as for a skyscraper, it often rules out much.
    fn automaton(&mut self, automaton: &Automaton) {
        let admit = |moves| if moves <= MOST_MOVES { Ok(()) } else { Err(()) };
        let Ok(unrolled) = Unrolled::of(automaton, |cell| self.allowed(cell), admit) else {
            return;
        };
        for stage in unrolled.stages {
            self.keep(stage.cell, stage.moves.iter().map(|own| own.digit).collect());
        }
    }

    fn sum(&mut self, sum: &Sum) {
        let amount = |digit: Digit, weight: isize| weight * digit.value() as isize;
        let span = |&(cell, weight): &(Cell, isize)| {
            let amounts = self.allowed(cell).iter().map(|digit| amount(digit, weight));
            (amounts.clone().min().unwrap_or(0), amounts.max().unwrap_or(0))
        };
        let spans: Vec<(isize, isize)> = sum.terms.iter().map(span).collect();
        let (least, most) = spans.iter().fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1));
        for (&(cell, weight), own) in sum.terms.iter().zip(spans) {
            let others = least - own.0..=most - own.1;
            let fits = |&digit: &Digit| others.contains(&(sum.total - amount(digit, weight)));
            self.keep(cell, self.open[cell].iter().filter(fits).collect());
        }
    }
}

/// How many variables a reduced formula has for the cells.
pub(crate) fn open_placements(puzzle: &Puzzle) -> usize {
    let open = open_digits(puzzle, &Lowered::of(puzzle, |_| false));
    open.grid.iter().map(|digits| digits.len()).sum::<usize>() - puzzle.given_count()
}
