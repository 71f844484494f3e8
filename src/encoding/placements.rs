//! The literal that stands for each placement of a digit in a cell, and the way back from a model.

use crate::{
    puzzle::{Cell, Digit, DigitSet, Grid, Puzzle, Shape},
    sat::{Cnf, Lit, Model},
};

/// A model puts no digit, or several, in this cell.
#[derive(Debug, thiserror::Error)]
#[error("it does not put exactly one digit in {0}")]
pub(crate) struct NotOneDigit(Cell);

#[derive(Clone, Debug)]
pub(crate) struct Placements {
    shape: Shape,
    /// By cell and then by digit. A settled placement is a constant.
    lits: Vec<Lit>,
    /// By cell, the digits whose literal is not the constant false.
    possible: Vec<DigitSet>,
}

impl Placements {
    /// A variable for every placement. In an empty formula this is the standard numbering.
    pub fn every(shape: Shape, cnf: &mut Cnf) -> Self {
        let lits = (0..shape.cell_count() * shape.size()).map(|_| cnf.fresh()).collect();
        Self { shape, lits, possible: vec![shape.all_digits(); shape.cell_count()] }
    }

    /// A variable for each `open` digit of each cell that has no given.
    ///
    /// With `share`, a cell with one open digit has none, and a cell with two has one variable: true
    /// for one digit, false for the other.
    pub fn unsettled(puzzle: &Puzzle, open: Vec<DigitSet>, share: bool, cnf: &mut Cnf) -> Self {
        let shape = puzzle.shape();
        let mut lits = vec![Lit::FALSE; shape.cell_count() * shape.size()];
        for ((cell, digits), slots) in shape.cells().zip(&open).zip(lits.chunks_mut(shape.size())) {
            match puzzle.given(cell).or_else(|| digits.single().filter(|_| share)) {
                Some(settled) => slots[settled.index()] = Lit::TRUE,
                None if share && digits.len() == 2 => {
                    let first = cnf.fresh();
                    for (digit, lit) in digits.iter().zip([first, !first]) {
                        slots[digit.index()] = lit;
                    }
                }
                None => {
                    for digit in digits.iter() {
                        slots[digit.index()] = cnf.fresh();
                    }
                }
            }
        }
        Self { shape, lits, possible: open }
    }

    /// The placements that a file lists. All others are false.
    pub fn listed(shape: Shape, list: impl IntoIterator<Item = (Cell, Digit, Lit)>) -> Self {
        let mut lits = vec![Lit::FALSE; shape.cell_count() * shape.size()];
        let mut possible = vec![DigitSet::default(); shape.cell_count()];
        for (cell, digit, lit) in list {
            lits[shape.index(cell) * shape.size() + digit.index()] = lit;
            possible[shape.index(cell)].insert(digit);
        }
        Self { shape, lits, possible }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The literal that says "`cell` holds `digit`".
    pub fn lit(&self, cell: Cell, digit: Digit) -> Lit {
        self.lits[self.shape.index(cell) * self.shape.size() + digit.index()]
    }

    pub fn possible(&self, cell: Cell) -> DigitSet {
        self.possible[self.shape.index(cell)]
    }

    /// The digits that a cell may hold, each with its literal.
    pub fn in_cell(&self, cell: Cell) -> impl Iterator<Item = (Digit, Lit)> {
        let lits = &self.lits[self.shape.index(cell) * self.shape.size()..];
        self.possible(cell).iter().map(|digit| (digit, lits[digit.index()]))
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

    /// Reads the grid out of a model.
    pub fn decode(&self, model: &Model) -> Result<Grid, NotOneDigit> {
        Grid::try_from_fn(self.shape, |cell| {
            let lits = &self.lits[self.shape.index(cell) * self.shape.size()..];
            let mut placed = self.shape.digits().zip(lits).filter(|&(_, &lit)| model.holds(lit));
            match (placed.next(), placed.next()) {
                (Some((digit, _)), None) => Ok(digit),
                _ => Err(NotOneDigit(cell)),
            }
        })
    }
}
