//! The one digit or sum that would make a puzzle unique.

use super::Clue;
use crate::{
    Cell, Constraint, ConstraintName, Digit, Error, Puzzle, Verdict, encoding::SideConstraint,
    error::within_budget, puzzle::constraint::Section, search::Context,
};

/// A change to one clue after which the puzzle has exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fix {
    /// Give this cell this digit instead.
    Digit(Cell, Digit),
    /// Give this cage this sum instead.
    Sum(ConstraintName, usize),
}

impl Fix {
    /// The clue that the fix changes.
    pub fn clue(self) -> Clue {
        match self {
            Self::Digit(cell, _) => Clue::Cell(cell),
            Self::Sum(name, _) => Clue::Constraint(name),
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
        Clue::Constraint(name) => sums(context, puzzle, name, &mut fixes),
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
fn sums(
    context: &Context,
    puzzle: &Puzzle,
    name: ConstraintName,
    fixes: &mut Vec<Fix>,
) -> Result<(), Error> {
    let cage = puzzle.by_id(name.id);
    let Some(typed) = cage.cage_sum() else { return Ok(()) };
    let (cells, rest) = (cage.cells(), puzzle.erasing(&[name.id]));
    let digits = puzzle.domains.span(cells.iter().copied());
    let least = digits.clone().take(cells.len()).sum();
    let most = digits.clone().rev().take(cells.len()).sum();
    let mut sums = Vec::from_iter((least..=most).filter(|&sum| sum != typed));
    // Where cages cover the grid, the others leave only one sum.
    let caged: usize = puzzle.cages().iter().map(|cage| cage.cells().len()).sum();
    if caged == puzzle.shape().cell_count() && cage.section == Section::Cages {
        let whole = caged / digits.clone().count() * digits.sum::<usize>();
        let others = rest.cages().iter().filter_map(Constraint::cage_sum);
        let left = whole.checked_sub(others.fold(0, usize::saturating_add));
        sums.retain(|&sum| Some(sum) == left);
    }
    // A slip is most often small, and the budget may not last.
    sums.sort_by_key(|sum| sum.abs_diff(typed));
    for sum in sums {
        let mut mended = rest.clone();
        let cage = Constraint::cage(cells.to_vec(), sum);
        let added = cage.and_then(|cage| mended.add_constraint(cage));
        if added.is_ok() && matches!(context.check(&mended)?, Verdict::Unique(_)) {
            fixes.push(Fix::Sum(name, sum));
        }
    }
    Ok(())
}
