//! Removes clues for as long as the solution stays unique.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::{
    Cell, Error, Grid, Puzzle, Symmetry, Verdict,
    search::{Context, Trials, Varying, sift},
};

/// A unique puzzle from which no more clues were found to be removable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Minimum {
    /// The puzzle. It always has exactly one solution.
    pub puzzle: Puzzle,
    /// That solution.
    pub solution: Grid,
    /// Clues kept only because testing them took too long. With none, the puzzle is minimal.
    ///
    /// Only variants and grids larger than 16x16 can have any.
    pub undecided: Vec<Cell>,
    /// Whether no clue can go. False with undecided clues, or if an order asked for spare ones.
    pub is_minimal: bool,
}

/// The result of [`Solver::minimize`](crate::Solver::minimize).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Minimized {
    /// The puzzle has no solution.
    Unsolvable,
    /// The puzzle is unique, and this is what is left of it.
    Unique(Box<Minimum>),
    /// The puzzle has several solutions already.
    Multiple,
}

pub(crate) fn minimize(
    context: &Context,
    puzzle: &Puzzle,
    symmetry: Symmetry,
    seed: u64,
) -> Result<Minimized, Error> {
    let solution = match context.check(puzzle)? {
        Verdict::Unsolvable => return Ok(Minimized::Unsolvable),
        Verdict::Multiple(..) => return Ok(Minimized::Multiple),
        Verdict::Unique(solution) => solution,
    };
    let (kept, budget) = (puzzle.blanked(), TrialBudget::Fixed);
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    let minimum = thin_out(context, puzzle.clone(), &kept, solution, symmetry, budget, random)?;
    Ok(Minimized::Unique(Box::new(minimum)))
}

/// What becomes of the budget for one trial, once earlier trials have run out of theirs.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TrialBudget {
    /// It stays the same.
    Fixed,
    /// It shrinks: the last few clues take most of the time, and a new puzzle may as well keep them.
    Shrinking,
}

/// The cells whose clues may go, in sets that keep the symmetry and in a random order.
pub(crate) fn removable(
    puzzle: &Puzzle,
    kept: &Puzzle,
    symmetry: Symmetry,
    random: &mut ChaCha8Rng,
) -> Vec<Vec<Cell>> {
    let mut orbits = symmetry.orbits(puzzle.shape());
    for orbit in &mut orbits {
        orbit.retain(|&cell| puzzle.allowed(cell) != puzzle.shape().all_digits());
    }
    let has_kept_given = |orbit: &[Cell]| orbit.iter().any(|&cell| kept.given(cell).is_some());
    orbits.retain(|orbit| !orbit.is_empty() && !has_kept_given(orbit));
    orbits.shuffle(random);
    // A given would hide a setter's pencilmarks, so those go first.
    orbits.sort_by_key(|orbit| !kept.has_clue_among(orbit));
    orbits
}

/// The clues of `kept` stay. For the others one pass is enough: a clue that is needed now is still
/// needed when others have gone.
pub(crate) fn thin_out(
    context: &Context,
    mut puzzle: Puzzle,
    kept: &Puzzle,
    solution: Grid,
    symmetry: Symmetry,
    budget: TrialBudget,
    random: &mut ChaCha8Rng,
) -> Result<Minimum, Error> {
    let orbits = removable(&puzzle, kept, symmetry, random);
    let mut trials = Trials::new(context, &puzzle, Varying::Cells);
    let sifted = sift(&orbits, |orbits| {
        let cells = orbits.concat();
        let thinner = puzzle.reverted(&cells, kept);
        // A new solution has to break one of the removed clues, or it would have been one before.
        let can_spare = trials.differ(&thinner, &solution, &cells)?.is_unsolvable();
        if can_spare == Some(true) {
            puzzle = thinner;
        }
        if can_spare.is_none() && budget == TrialBudget::Shrinking {
            trials.shrink_budget();
        }
        Ok(can_spare)
    })?;
    let mut undecided = sifted.undecided.concat();
    undecided.sort();
    let mut is_minimal = undecided.is_empty();
    for orbit in symmetry.orbits(puzzle.shape()).iter().filter(|orbit| kept.has_clue_among(orbit)) {
        is_minimal = is_minimal && trials.can_spare(&puzzle, &solution, orbit)? == Some(false);
    }
    Ok(Minimum { puzzle, solution, is_minimal, undecided })
}
