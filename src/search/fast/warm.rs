//! One engine for many sparse 9x9 puzzles.
//!
//! Where the givens settle little, loading a formula takes longer than solving it. So each thread
//! keeps an engine that holds only the rules, and passes the givens as assumptions.

use std::cell::RefCell;

use crate::{
    Error, Puzzle, Shape, Solver, Verdict, encoding,
    encoding::SideConstraint,
    search::{
        context::Context,
        policy,
        policy::{WARM_MOST_GIVENS, WARM_OPEN, WARM_PUZZLES},
        session::Session,
    },
};

thread_local! {
    static ENGINE: RefCell<Option<Warm>> = const { RefCell::new(None) };
}

struct Warm {
    search: Session,
    puzzles: usize,
}

/// The verdict, if the puzzle suits the shared engine and is unique or unsolvable.
///
/// Which two of several solutions turn up depends on the puzzles that came before. Those are left
/// to a fresh engine, so that no answer depends on history.
pub(crate) fn settle(context: &Context, puzzle: &Puzzle) -> Result<Option<Verdict>, Error> {
    let solver = &context.solver;
    let is_unwatched = !context.limits.need_reports(true) && solver.allowance.is_none();
    let suits = || {
        puzzle.given_count() <= WARM_MOST_GIVENS
            && WARM_OPEN.contains(&encoding::open_placements(puzzle))
    };
    if !(solver.is_tuned() && is_unwatched && policy::is_plain_9x9(puzzle) && suits()) {
        return Ok(None);
    }
    context.limits.check()?;
    let mut warm = match ENGINE.take() {
        Some(warm) if warm.puzzles < WARM_PUZZLES => warm,
        _ => Warm {
            search: Solver::new().start().search(&Puzzle::empty(Shape::CLASSIC))?,
            puzzles: 0,
        },
    };
    warm.puzzles += 1;
    let verdict = check(&mut warm.search, puzzle)?;
    ENGINE.set(Some(warm));
    Ok(verdict)
}

fn check(search: &mut Session, puzzle: &Puzzle) -> Result<Option<Verdict>, Error> {
    let Some(solution) = search.solve_as(puzzle, None)? else {
        return Ok(Some(Verdict::Unsolvable));
    };
    let second = search.solve_as(puzzle, Some(SideConstraint::NotThis(&solution)))?;
    Ok(second.is_none().then_some(Verdict::Unique(solution)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blocking_clause_does_not_reach_the_next_puzzle() {
        let puzzle: Puzzle = include_str!("../../../puzzles/classic.txt").parse().unwrap();
        let expected = Solver::new().check(&puzzle).unwrap();
        assert!(matches!(expected, Verdict::Unique(_)));
        let mut search = Solver::new().start().search(&Puzzle::empty(Shape::CLASSIC)).unwrap();
        for _ in 0..2 {
            assert_eq!(check(&mut search, &puzzle).unwrap().as_ref(), Some(&expected));
        }
    }
}
