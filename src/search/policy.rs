//! What measured fastest for each kind of puzzle. None of it changes the solutions.

use super::guesses;
use crate::{
    Encoding, Puzzle, Shape, Solver,
    encoding::{Implied, Placements, Recipe},
    sat::{Cnf, Pace, Tuning, Work, seconds},
};

/// Where counting stops if no limit is given. A 9x9 gets there in about a second.
pub(crate) const COUNT_LIMIT: u64 = 10_000;
/// With this many givens, a classic 9x9 takes hardly any search.
const WELL_CLUED: usize = 30;
/// Above this size, a formula is large whatever the clues.
pub(crate) const LARGEST_SMALL: usize = 16;
/// An engine for each thread would take too much memory with more clauses than this.
const LARGEST_DIVIDED: usize = 4_000_000;
/// A larger formula takes longer to load again, so it is given longer first.
const WORK_PER_CLAUSE: Work = 20;

pub(crate) fn recipe(solver: &Solver, puzzle: &Puzzle) -> Recipe {
    let is_heavy = puzzle.shape().size() > LARGEST_SMALL || !puzzle.constraints().is_empty();
    let encoding =
        solver.encoding.unwrap_or(if is_heavy { Encoding::Segments } else { Encoding::Reduced });
    let is_trimmed =
        encoding == Encoding::Reduced && solver.outside.is_none() && is_everyday(puzzle);
    // The more givens, the shorter the search, and the less it pays to load clauses that prune it.
    let implied = match puzzle.given_count() {
        n if is_trimmed && n >= WELL_CLUED => Implied::None,
        n if is_trimmed && n >= 18 => Implied::Short,
        _ => Implied::All,
    };
    Recipe { implied, at_most_one: solver.at_most_one, ..Recipe::of(encoding) }
}

/// A classic 9x9 with only givens. The hardest takes milliseconds.
pub(crate) fn is_everyday(puzzle: &Puzzle) -> bool {
    puzzle.shape() == Shape::CLASSIC && puzzle.is_classic() && !puzzle.has_pencilmarks()
}

pub(crate) fn pace(puzzle: &Puzzle) -> Pace {
    if puzzle.shape().size() > LARGEST_SMALL {
        Pace::LongAndLarge
    } else if puzzle.has_pencilmarks() || !puzzle.is_classic() {
        Pace::Long
    } else {
        Pace::Short
    }
}

pub(crate) fn tuning(puzzle: &Puzzle, placements: &Placements, shuffle: Option<u64>) -> Tuning {
    Tuning {
        pace: pace(puzzle),
        avoid_sweeps: is_everyday(puzzle) && (1..WELL_CLUED).contains(&puzzle.given_count()),
        shuffle,
        first_guesses: shuffle
            .is_none()
            .then(|| guesses::for_sparse_grid(puzzle, placements))
            .flatten(),
        ..Tuning::default()
    }
}

/// The work that an engine gets before its search is divided, unless it is to run to the end.
pub(crate) fn allowance(solver: &Solver, puzzle: &Puzzle, cnf: &Cnf, depth: usize) -> Option<Work> {
    if solver.outside.is_some() || cnf.clause_count() > LARGEST_DIVIDED {
        return None;
    }
    // A model costs work too. Growing with the depth, even the smallest allowance comes to suffice.
    let least = (cnf.variable_count().max(1) * depth * depth) as Work;
    let for_loading = WORK_PER_CLAUSE * cnf.clause_count() as Work;
    if let Some(allowance) = solver.allowance {
        return Some(
            allowance.saturating_add(least + for_loading * depth.saturating_sub(1) as Work),
        );
    }
    // Watching the engine slows it, so it is not done where no search is long.
    let is_short = is_everyday(puzzle) || (puzzle.shape().size() < 9 && depth == 0);
    let base = if depth == 0 { seconds(0.5) } else { seconds(4.0) };
    (!is_short).then_some(base + least + for_loading)
}

/// A search is divided on one more cell until it has this many parts.
pub(crate) fn fewest_parts(depth: usize) -> usize {
    if depth == 0 { 20 } else { 4 }
}

/// How many allowances each fresh start gets, before the search is divided.
pub(crate) fn retries(puzzle: &Puzzle) -> impl Iterator<Item = Work> {
    // On a large grid the time swings widely with the order of the variables.
    let count = if puzzle.shape().size() > LARGEST_SMALL { 16 } else { 0 };
    (0..count).map(|retry| 1 << (retry / 4))
}
