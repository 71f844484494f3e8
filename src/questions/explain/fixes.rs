//! The one digit or sum that would make a puzzle unique.

use super::Clue;
use crate::{
    Cage, Cell, Constraint, ConstraintName, Digit, Error, Puzzle, Verdict,
    encoding::SideConstraint, error::within_budget, puzzle::constraint::kinds::cage::CAGE,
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
    /// Give this cage, which overlaps another, this sum instead.
    Total(ConstraintName, usize),
}

impl Fix {
    /// The clue that the fix changes.
    pub fn clue(self) -> Clue {
        match self {
            Self::Digit(cell, _) => Clue::Cell(cell),
            Self::Sum(anchor, _) => Clue::Cage(anchor),
            Self::Total(name, _) => Clue::Constraint(name),
        }
    }
}

/// Shows `r1c2=5`, or `cage:r1c2=17` for a sum.
impl std::fmt::Display for Fix {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Digit(_, digit) => write!(f, "{}={digit}", self.clue()),
            Self::Sum(_, sum) | Self::Total(_, sum) => write!(f, "{}={sum}", self.clue()),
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
        _ => sums(context, puzzle, suspect, &mut fixes),
    });
    Ok((fixes, within_budget(outcome)?.is_some()))
}

/// Each digit that `cell` takes in exactly one solution of the puzzle without its clue.
fn digits(context: &Context, rest: &Puzzle, cell: Cell, fixes: &mut Vec<Fix>) -> Result<(), Error> {
    let mut session = context.session(rest)?;
    let mut found = Vec::new();
    while let Some(solution) = session.next().transpose()? {
        if session.solve_with(SideConstraint::Holds(cell, solution[cell]))?.is_none() {
            found.push(solution[cell]);
        }
        session.require(SideConstraint::Lacks(cell, solution[cell]));
    }
    found.sort();
    fixes.extend(found.into_iter().map(|digit| Fix::Digit(cell, digit)));
    Ok(())
}

/// Each other sum with which a cage makes the puzzle unique.
fn sums(context: &Context, puzzle: &Puzzle, clue: Clue, fixes: &mut Vec<Fix>) -> Result<(), Error> {
    let Some(id) = clue.statement(puzzle).filter(|&id| has_sum(puzzle.statement(id))) else {
        return Ok(());
    };
    let (cage, rest) = (puzzle.statement(id), puzzle.erasing(&[id]));
    let (cells, typed) = (cage.cells(), cage.values()[0]);
    let digits = puzzle.domains.span(cells.iter().copied());
    let (least, most) =
        (digits.clone().take(cells.len()).sum(), digits.clone().rev().take(cells.len()).sum());
    let mut sums = Vec::from_iter((least..=most).filter(|&sum| sum != typed));
    // Where cages cover the grid, the others leave only one sum.
    let caged: usize = puzzle.cages().iter().map(|cage| cage.cells().len()).sum();
    if caged == puzzle.shape().cell_count() && matches!(clue, Clue::Cage(_)) {
        let others = rest.cages().iter().map(Cage::sum).fold(0, usize::saturating_add);
        sums.retain(|sum| {
            others.checked_add(*sum)
                == Some(caged / digits.clone().count() * digits.clone().sum::<usize>())
        });
    }
    // A slip is most often small, and the budget may not last.
    sums.sort_by_key(|sum| sum.abs_diff(typed));
    for sum in sums {
        let mut mended = rest.clone();
        let added = Constraint::of(&CAGE, vec![sum], vec![cells.to_vec()])
            .and_then(|cage| mended.add_constraint(cage));
        if added.is_ok() && matches!(context.check(&mended)?, Verdict::Unique(_)) {
            fixes.push(match clue {
                Clue::Constraint(name) => Fix::Total(name, sum),
                _ => Fix::Sum(cells[0], sum),
            });
        }
    }
    Ok(())
}

pub(super) fn has_sum(constraint: &Constraint) -> bool {
    constraint.is(&CAGE) && !constraint.values().is_empty()
}
