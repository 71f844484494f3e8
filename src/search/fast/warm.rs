//! One engine for many sparse 9x9 puzzles.
//!
//! Where the givens settle little, loading a formula takes longer than solving it. So each thread
//! keeps an engine that holds only the rules, and passes the givens as assumptions.

use std::cell::RefCell;

use crate::{
    Error, Puzzle, Shape, Verdict, encoding,
    encoding::SideConstraint,
    search::{
        Settings,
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
    session: Session,
    puzzles: usize,
}

/// The verdict, if the puzzle suits the shared engine and is unique or unsolvable.
///
/// Which two of several solutions turn up depends on the puzzles that came before. Those are left
/// to a fresh engine, so that no answer depends on history.
pub(crate) fn settle(context: &Context, puzzle: &Puzzle) -> Result<Option<Verdict>, Error> {
    let settings = &context.settings;
    let is_unwatched = !context.limits.need_reports(true);
    let suits = || {
        puzzle.given_count() <= WARM_MOST_GIVENS
            && WARM_OPEN.contains(&encoding::open_placements(puzzle))
    };
    if !(settings.is_tuned() && is_unwatched && policy::is_plain_9x9(puzzle) && suits()) {
        return Ok(None);
    }
    context.limits.check()?;
    check_warm(puzzle)
}

fn check_warm(puzzle: &Puzzle) -> Result<Option<Verdict>, Error> {
    let mut warm = match ENGINE.take() {
        Some(warm) if warm.puzzles < WARM_PUZZLES => warm,
        _ => Warm {
            session: Settings::default().start().session(&Puzzle::empty(Shape::CLASSIC))?,
            puzzles: 0,
        },
    };
    warm.puzzles += 1;
    let verdict = check(&mut warm.session, puzzle)?;
    ENGINE.set(Some(warm));
    Ok(verdict)
}

fn check(session: &mut Session, puzzle: &Puzzle) -> Result<Option<Verdict>, Error> {
    let givens = session.assumptions(puzzle, None);
    let Some(solution) = session.solve(puzzle, &givens)? else {
        return Ok(Some(Verdict::Unsolvable));
    };
    // The blocking clause must not outlast this puzzle.
    let blocked = session.assumptions(puzzle, Some(SideConstraint::NotThis(&solution)));
    let second = session.solve(puzzle, &blocked)?;
    Ok(second.is_none().then_some(Verdict::Unique(solution)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Encoding, Solver, Symmetry};

    /// Each solution comes back many times, so a blocking clause that lasted would hide it.
    #[test]
    fn a_verdict_does_not_depend_on_earlier_puzzles() {
        let (solver, empty) = (Solver::new(), Puzzle::empty(Shape::CLASSIC));
        let mut puzzles = vec![include_str!("../../../puzzles/impossible.txt").parse().unwrap()];
        for seed in 0..4 {
            let made = solver.generate(&empty, Symmetry::None, seed).unwrap().unwrap().puzzle;
            let first = Vec::from_iter(made.clues().take(1));
            puzzles.extend([made.without(&first), made]);
        }
        let fresh = solver.encoding(Encoding::Reduced);
        let verdicts = puzzles.iter().map(|puzzle| fresh.check(puzzle).unwrap());
        let expected: Vec<_> = verdicts
            .map(|verdict| Some(verdict).filter(|own| !matches!(own, Verdict::Multiple(..))))
            .collect();
        assert_eq!(expected.iter().flatten().count(), 5);
        for (puzzle, expected) in puzzles.iter().zip(&expected).cycle().take(WARM_PUZZLES + 20) {
            assert_eq!(&check_warm(puzzle).unwrap(), expected, "{puzzle}");
        }
    }
}
