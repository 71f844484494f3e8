//! The one digit or sum that would make a puzzle unique.

use super::Clue;
use crate::{
    Cage, Cell, Digit, Error, Puzzle, Verdict,
    encoding::Demand,
    error::{Halt, within_budget},
    search::Context,
};

/// A change to one clue after which the puzzle has exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fix {
    /// Give this cell this digit instead.
    Digit(Cell, Digit),
    /// Give the cage at this cell this sum instead.
    Sum(Cell, usize),
}

impl Fix {
    /// The clue that the fix changes.
    pub fn clue(self) -> Clue {
        match self {
            Self::Digit(cell, _) => Clue::Cell(cell),
            Self::Sum(anchor, _) => Clue::Cage(anchor),
        }
    }
}

/// Shows `r1c2=5`, or `cage:r1c2=17` for a sum.
impl std::fmt::Display for Fix {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Digit(_, digit) => write!(f, "{}={digit}", self.clue()),
            Self::Sum(_, sum) => write!(f, "{}={sum}", self.clue()),
        }
    }
}

/// The fixes to the suspects, and whether the budget sufficed to find them all.
pub(super) fn of(
    context: &Context,
    puzzle: &Puzzle,
    suspects: &[Clue],
) -> Result<(Vec<Fix>, bool), Error> {
    let mut fixes = Vec::new();
    let outcome = suspects.iter().try_for_each(|&suspect| match suspect {
        Clue::Cell(cell) => digits(context, &puzzle.without(&[cell]), cell, &mut fixes),
        Clue::Cage(anchor) => sum(context, puzzle, anchor, &mut fixes),
        Clue::Constraint(_) => Ok(()),
    });
    Ok((fixes, within_budget(outcome)?.is_some()))
}

/// Each digit that `cell` takes in exactly one solution of the puzzle without its clue.
fn digits(context: &Context, rest: &Puzzle, cell: Cell, fixes: &mut Vec<Fix>) -> Result<(), Halt> {
    let mut search = context.search(rest)?;
    let mut found = Vec::new();
    while let Some(solution) = search.solve(None)? {
        search.block(&solution);
        if search.solve(Some(Demand::Holds(cell, solution[cell])))?.is_none() {
            found.push(solution[cell]);
        }
        search.require(Demand::Lacks(cell, solution[cell]));
    }
    found.sort();
    fixes.extend(found.into_iter().map(|digit| Fix::Digit(cell, digit)));
    Ok(())
}

/// Tries the sum that the cage has in one solution of the rest. Where cages cover the grid, no other can work.
fn sum(context: &Context, puzzle: &Puzzle, anchor: Cell, fixes: &mut Vec<Fix>) -> Result<(), Halt> {
    let Some(id) = puzzle.cage_at(anchor) else { return Ok(()) };
    let mut rest = puzzle.erasing(&[id]);
    if let (Some(cage), Some(solution)) = (puzzle.cage_of(id), context.solve(&rest)?) {
        let sum = cage.cells().iter().map(|&cell| puzzle.value(solution[cell])).sum();
        if Cage::new(cage.cells().iter().copied(), sum).and_then(|cage| rest.add_cage(cage)).is_ok()
            && matches!(context.check(&rest)?, Verdict::Unique(_))
        {
            fixes.push(Fix::Sum(anchor, sum));
        }
    }
    Ok(())
}
