//! One engine for many sparse 9x9 puzzles.
//!
//! With very few givens, loading a formula takes longer than solving it. So each thread keeps an
//! engine that holds only the rules, and passes the givens as assumptions.

use std::cell::RefCell;

use super::{
    Verdict,
    search::{Context, Search},
    tactics,
};
use crate::{Puzzle, Shape, error::Halt};

/// No puzzle with fewer givens is unique, and with more a fresh reduced formula is faster.
const GIVENS: usize = 17;
/// What one puzzle teaches the engine only slows the next, so it is replaced this often.
const PUZZLES_PER_ENGINE: usize = 100;

thread_local! {
    static ENGINE: RefCell<Option<Warm>> = const { RefCell::new(None) };
}

struct Warm {
    search: Search,
    puzzles: usize,
}

/// The verdict, if the puzzle suits the shared engine and is unique or unsolvable.
///
/// Which two of several solutions turn up depends on the puzzles that came before. Those are left
/// to a fresh engine, so that no answer depends on history.
pub(super) fn settle(context: &Context, puzzle: &Puzzle) -> Result<Option<Verdict>, Halt> {
    let is_default = context.limits.is_unlimited()
        && context.solver.encoding.is_none()
        && context.solver.outside.is_none();
    if !is_default || tactics::everyday_givens(puzzle) != Some(GIVENS) {
        return Ok(None);
    }
    let mut warm = match ENGINE.take() {
        Some(warm) if warm.puzzles < PUZZLES_PER_ENGINE => warm,
        _ => Warm { search: context.search(&Puzzle::empty(Shape::CLASSIC))?, puzzles: 0 },
    };
    warm.puzzles += 1;
    let verdict = check(&mut warm.search, puzzle)?;
    ENGINE.set(Some(warm));
    Ok(verdict)
}

fn check(search: &mut Search, puzzle: &Puzzle) -> Result<Option<Verdict>, Halt> {
    let mut assumptions = search.assuming_clues(puzzle);
    let Some(solution) = search.solve_as(puzzle, &assumptions)? else {
        return Ok(Some(Verdict::Unsolvable));
    };
    // The switch is never turned off by a unit clause: that would make varisat sweep the formula.
    let switch = search.add_switched([search.placements.blocking(&solution)]);
    assumptions.insert(0, switch);
    Ok(search.solve(&assumptions)?.is_none().then_some(Verdict::Unique(solution)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;

    #[test]
    fn a_blocking_clause_does_not_reach_the_next_puzzle() {
        let puzzle: Puzzle = include_str!("../../puzzles/classic.txt").parse().unwrap();
        let expected = Solver::new().check(&puzzle).unwrap();
        assert!(matches!(expected, Verdict::Unique(_)));
        let mut search = Solver::new().start().search(&Puzzle::empty(Shape::CLASSIC)).unwrap();
        for _ in 0..2 {
            assert_eq!(check(&mut search, &puzzle).unwrap().as_ref(), Some(&expected));
        }
    }
}
