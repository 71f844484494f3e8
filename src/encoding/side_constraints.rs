//! What a question can ask of a solution, beyond the puzzle's own rules.

use std::collections::BTreeMap;

use super::{Placements, implied::symmetry::ascending_free_digits};
use crate::{Cell, Digit, DigitSet, Grid, Puzzle, Shape, sat::Lit};

#[derive(Clone, Copy)]
pub(crate) enum SideConstraint<'a> {
    Holds(Cell, Digit),
    Lacks(Cell, Digit),
    /// The blocking clause: some cell differs from this grid.
    NotThis(&'a Grid),
    /// One of these cells differs from this grid.
    DiffersIn(&'a Grid, &'a [Cell]),
    /// Some cell holds a digit that is not listed for it.
    NotAllAmong(&'a [DigitSet]),
    /// Cells to which this gives the same number hold the same digit.
    Repeats(fn(Shape, Cell) -> usize),
    /// The digits that nothing in this puzzle tells apart ascend along the first row.
    FreeDigitsAscend(&'a Puzzle),
}

impl Placements {
    /// They name placements only: models that differ in helper variables are the same solution.
    pub fn clauses(&self, side: SideConstraint) -> Vec<Vec<Lit>> {
        let lacks = |(cell, digit)| !self.lit(cell, digit);
        vec![match side {
            SideConstraint::Holds(cell, digit) => vec![self.lit(cell, digit)],
            SideConstraint::Lacks(cell, digit) => vec![!self.lit(cell, digit)],
            SideConstraint::NotThis(grid) => grid.iter().map(lacks).collect(),
            SideConstraint::DiffersIn(grid, cells) => {
                cells.iter().map(|&cell| !self.lit(cell, grid[cell])).collect()
            }
            SideConstraint::NotAllAmong(listed) => {
                let unlisted = |(cell, &digits)| {
                    (self.possible(cell) - digits).iter().map(move |digit| self.lit(cell, digit))
                };
                self.shape().cells().zip(listed).flat_map(unlisted).collect()
            }
            SideConstraint::Repeats(class) => {
                let (mut firsts, mut clauses) = (BTreeMap::new(), Vec::new());
                for cell in self.shape().cells() {
                    let first = *firsts.entry(class(self.shape(), cell)).or_insert(cell);
                    if first != cell {
                        let same = |(digit, lit): (Digit, Lit)| vec![!lit, self.lit(cell, digit)];
                        clauses.extend(self.in_cell(first).map(same));
                    }
                }
                return clauses;
            }
            SideConstraint::FreeDigitsAscend(puzzle) => return ascending_free_digits(puzzle, self),
        }]
    }
}
