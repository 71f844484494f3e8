//! Judges digits against the rules without SAT.
//!
//! The judge never sees the primitives that the encoder works from, so a formula that allows too
//! much shows up as a rejected answer.

use super::{Cell, Digit, Grid, Puzzle, Violation, constraint::Digits};

impl Puzzle {
    /// Checks that a grid solves this puzzle. No SAT is involved.
    pub fn verify(&self, grid: &Grid) -> Result<(), Violation> {
        if grid.shape().size() != self.shape.size() {
            return Err(Violation::WrongSize);
        }
        if let Some(cell) = self.clues().find(|&cell| !self.allowed(cell).contains(grid[cell])) {
            return Err(Violation::Clue(cell));
        }
        self.judge(|cell| Some(grid[cell]))
    }

    /// Finds a rule that the digits break among themselves. Blank cells break none.
    pub(super) fn judge(&self, digit_at: impl Fn(Cell) -> Option<Digit>) -> Result<(), Violation> {
        let (board, size) = (self.board(), self.shape.size());
        let in_region = match self.regions {
            Some(_) => "the same digit twice in a region",
            None => "the same digit twice in a box",
        };
        no_repeat(self, &digit_at, "the same digit twice in a row", Cell::row)?;
        no_repeat(self, &digit_at, "the same digit twice in a column", Cell::column)?;
        no_repeat(self, &digit_at, in_region, |cell| board.region_of(cell))?;
        let digits = Digits { size, digit_at: &digit_at };
        let mut in_force = self.statements().map(|(_, constraint)| constraint);
        in_force.find_map(|constraint| constraint.breach(&board, &digits)).map_or(Ok(()), Err)
    }
}

/// No digit stands twice among the cells to which `house_of` gives the same number.
fn no_repeat(
    puzzle: &Puzzle,
    digit_at: &impl Fn(Cell) -> Option<Digit>,
    reason: &'static str,
    house_of: impl Fn(Cell) -> usize,
) -> Result<(), Violation> {
    let shape = puzzle.shape();
    let mut seen_at = vec![None; shape.cell_count()];
    shape.cells().try_for_each(|second| {
        let slot = |digit: Digit| house_of(second) * shape.size() + digit.index();
        match digit_at(second).and_then(|digit| seen_at[slot(digit)].replace(second)) {
            Some(first) => Err(Violation::Clash { first, second, reason }),
            None => Ok(()),
        }
    })
}
