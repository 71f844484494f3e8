//! The literal that stands for each placement of a digit in a cell.
//!
//! In the textbook formula this is [`variable`]. In a reduced one, a given is the constant true, a
//! digit that the givens rule out is the constant false, and only the rest have variables.

use std::collections::BTreeMap;

use super::{primitives::partners::Partners, textbook::variable};
use crate::{
    puzzle::{Board, Cell, Digit, DigitSet, Layer, Puzzle, Shape},
    sat::{Cnf, Lit},
};

#[derive(Clone, Debug)]
pub(crate) struct Placements {
    shape: Shape,
    /// By cell and then by digit. A settled placement is a constant.
    lits: Vec<Lit>,
    /// By cell, the digits whose literal is not the constant false.
    possible: Vec<DigitSet>,
    /// The same two for each hidden cell.
    hidden: BTreeMap<Cell, (DigitSet, Vec<Lit>)>,
    pub partners: Partners,
}

impl Placements {
    fn of_grid(shape: Shape, lits: Vec<Lit>, possible: Vec<DigitSet>) -> Self {
        Self { shape, lits, possible, hidden: BTreeMap::new(), partners: Partners::none(shape) }
    }

    /// A variable for every placement in the grid.
    pub fn every(board: &Board) -> Self {
        let in_cell = |cell| board.digits().map(move |digit| variable(board, cell, digit));
        let possible = vec![board.shape.all_digits(); board.shape.cell_count()];
        Self::of_grid(board.shape, board.cells().flat_map(in_cell).collect(), possible)
    }

    /// Starts a formula in the textbook numbering: the grid's standard variables, and then those of the hidden cells.
    pub fn textbook(puzzle: &Puzzle, cnf: &mut Cnf) -> Self {
        let domains = &puzzle.domains;
        let open = domains.hidden.keys().map(|&cell| (cell, domains.of(cell).digits()));
        let every = Self::every(&puzzle.board);
        *cnf = Cnf::with_variables(every.lits.len());
        every.with_hidden(puzzle, open, cnf)
    }

    /// A variable for each `open` digit of each cell that has no given.
    ///
    /// With `share`, a cell with one open digit has none, and a cell with two has one variable: true
    /// for one digit, false for the other.
    pub fn unsettled(puzzle: &Puzzle, open: Vec<DigitSet>, share: bool, cnf: &mut Cnf) -> Self {
        let shape = puzzle.shape();
        let mut lits = vec![Lit::FALSE; shape.cell_count() * shape.digit_count()];
        let by_cell = lits.chunks_mut(shape.digit_count());
        for ((cell, &digits), slots) in shape.cells().zip(&open).zip(by_cell) {
            match puzzle.given(cell) {
                Some(given) => slots[given.index()] = Lit::TRUE,
                None => fill(slots, digits, share, cnf),
            }
        }
        Self::of_grid(shape, lits, open)
    }

    /// Adds hidden cells with their open digits, and the partners of a puzzle with unknown regions.
    pub fn with_hidden(
        mut self,
        puzzle: &Puzzle,
        open: impl IntoIterator<Item = (Cell, DigitSet)>,
        cnf: &mut Cnf,
    ) -> Self {
        for (cell, digits) in open.into_iter().filter(|(cell, _)| !cell.is_region_number()) {
            self.add_hidden(cell, digits, cnf);
        }
        if puzzle.domains.has_unknown_regions() {
            self.partners = Partners::near(self.shape, cnf);
        }
        self
    }

    /// Gives variables to the numbers of the regions. Most rules need only the partners.
    pub fn number_regions(&mut self, cnf: &mut Cnf) {
        for cell in self.shape.cells() {
            self.add_hidden(cell.on(Layer::REGION), self.shape.all_digits(), cnf);
        }
    }

    pub fn add_hidden(&mut self, cell: Cell, digits: DigitSet, cnf: &mut Cnf) {
        let mut slots = vec![Lit::FALSE; digits.iter().last().map_or(0, Digit::value)];
        fill(&mut slots, digits, true, cnf);
        self.hidden.insert(cell, (digits, slots));
    }

    /// A grid in which no placement is possible, until it is [`set`](Self::set).
    pub fn none(shape: Shape) -> Self {
        let lits = vec![Lit::FALSE; shape.cell_count() * shape.digit_count()];
        let possible = vec![DigitSet::default(); shape.cell_count()];
        Self::of_grid(shape, lits, possible)
    }

    pub fn set(&mut self, cell: Cell, digit: Digit, lit: Lit) {
        if cell.is_hidden() {
            let (possible, slots) = self.hidden.entry(cell).or_default();
            slots.resize(slots.len().max(digit.value()), Lit::FALSE);
            slots[digit.index()] = lit;
            return possible.insert(digit);
        }
        self.lits[self.shape.index(cell) * self.shape.digit_count() + digit.index()] = lit;
        self.possible[self.shape.index(cell)].insert(digit);
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn hidden_cells(&self) -> impl Iterator<Item = Cell> {
        self.hidden.keys().copied()
    }

    /// A cell's possible digits, and the literals of all its digits.
    #[inline(always)]
    fn slots(&self, cell: Cell) -> (DigitSet, &[Lit]) {
        if cell.is_hidden() {
            return self.hidden_slots(cell);
        }
        let (index, size) = (self.shape.index(cell), self.shape.digit_count());
        (self.possible[index], &self.lits[index * size..][..size])
    }

    #[cold]
    fn hidden_slots(&self, cell: Cell) -> (DigitSet, &[Lit]) {
        let (possible, lits) = &self.hidden[&cell];
        (*possible, lits)
    }

    /// The literal that says "`cell` holds `digit`".
    pub fn lit(&self, cell: Cell, digit: Digit) -> Lit {
        self.slots(cell).1.get(digit.index()).copied().unwrap_or(Lit::FALSE)
    }

    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.slots(cell).0
    }

    /// The digits that any of the cells may hold.
    pub fn pool(&self, cells: &[Cell]) -> DigitSet {
        DigitSet::union_of(cells.iter().map(|&cell| self.possible(cell)))
    }

    /// The digits that a cell may hold, each with its literal.
    #[inline(always)]
    pub fn in_cell(&self, cell: Cell) -> impl Iterator<Item = (Digit, Lit)> {
        let (possible, lits) = self.slots(cell);
        possible.iter().map(|digit| (digit, lits[digit.index()]))
    }

    /// The grid's literals that are not settled, row by row.
    pub fn open_lits(&self) -> impl Iterator<Item = Lit> {
        self.lits.iter().copied().filter(|lit| !lit.is_constant())
    }

    /// A cell's digits as numbers to add, each with its literal.
    pub fn amounts(&self, cell: Cell) -> Vec<(isize, Lit)> {
        self.in_cell(cell).map(|(digit, lit)| (digit.value() as isize, lit)).collect()
    }

    /// The literals that would put `digit` in one of the cells.
    pub fn of_digit(&self, digit: Digit, cells: &[Cell]) -> Vec<Lit> {
        cells.iter().map(|&cell| self.lit(cell, digit)).filter(|&lit| lit != Lit::FALSE).collect()
    }

    /// Literals that together say "`cell` holds one of `allowed`".
    pub fn stating(&self, cell: Cell, allowed: DigitSet) -> impl Iterator<Item = Lit> {
        let given = allowed.single().map(|digit| self.lit(cell, digit));
        let excluded =
            if given.is_some() { DigitSet::default() } else { self.possible(cell) - allowed };
        given.into_iter().chain(excluded.iter().map(move |digit| !self.lit(cell, digit)))
    }

    /// Literals that together state a puzzle's givens and pencilmarks.
    pub fn stating_clues(&self, puzzle: &Puzzle) -> impl Iterator<Item = Lit> {
        puzzle.clues().flat_map(|cell| self.stating(cell, puzzle.allowed(cell)))
    }
}

/// Gives a cell's open digits their literals.
#[inline]
fn fill(slots: &mut [Lit], digits: DigitSet, share: bool, cnf: &mut Cnf) {
    let shared = match digits.len() {
        1 if share => [Some(Lit::TRUE), None],
        2 if share => {
            let first = cnf.fresh();
            [Some(first), Some(!first)]
        }
        _ => [None; 2],
    };
    let mut lits = shared.into_iter().flatten();
    for digit in digits.iter() {
        slots[digit.index()] = lits.next().unwrap_or_else(|| cnf.fresh());
    }
}
