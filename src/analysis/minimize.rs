//! Removes clues for as long as the solution stays unique.

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::{Solver, Verdict, search::Context, sift::sift, trials::Trials};
use crate::{Cell, Error, Grid, Puzzle, Symmetry};

/// A unique puzzle from which no more clues were found to be removable.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimum {
    /// The puzzle. It always has exactly one solution.
    pub puzzle: Puzzle,
    /// That solution.
    pub solution: Grid,
    /// Clues kept only because testing them took too long. With none, the puzzle is minimal.
    ///
    /// Only killers and grids larger than 16x16 can have any.
    pub undecided: Vec<Cell>,
}

/// The result of [`Solver::minimize`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Minimized {
    /// The puzzle has no solution.
    Unsolvable,
    /// The puzzle is unique, and this is what is left of it.
    Unique(Box<Minimum>),
    /// The puzzle has several solutions already.
    Multiple,
}

impl Solver {
    /// Removes givens and pencilmarks, in an order drawn from `seed`, until none can go.
    ///
    /// Clues that `symmetry` maps onto each other stay or go together. Cages always stay.
    pub fn minimize(
        &self,
        puzzle: &Puzzle,
        symmetry: Symmetry,
        seed: u64,
    ) -> Result<Minimized, Error> {
        let context = self.start();
        Ok(match context.check(puzzle)? {
            Verdict::Unsolvable => Minimized::Unsolvable,
            Verdict::Multiple(..) => Minimized::Multiple,
            Verdict::Unique(solution) => {
                let minimum = thin_out(
                    &context,
                    puzzle.clone(),
                    solution,
                    symmetry,
                    &mut ChaCha8Rng::seed_from_u64(seed),
                )?;
                Minimized::Unique(Box::new(minimum))
            }
        })
    }
}

/// One pass is enough: a clue that is needed now is still needed when others have gone.
pub(super) fn thin_out(
    context: &Context,
    mut puzzle: Puzzle,
    solution: Grid,
    symmetry: Symmetry,
    random: &mut ChaCha8Rng,
) -> Result<Minimum, Error> {
    let mut orbits = symmetry.orbits(puzzle.shape());
    for orbit in &mut orbits {
        orbit.retain(|&cell| puzzle.allowed(cell) != puzzle.shape().all_digits());
    }
    orbits.retain(|orbit| !orbit.is_empty());
    orbits.shuffle(random);

    let mut trials = Trials::new(context, &puzzle)?;
    let sifted =
        sift(&orbits, |orbits| trials.try_removing(&mut puzzle, &solution, &orbits.concat()))?;
    let mut undecided = sifted.undecided.concat();
    undecided.sort();
    Ok(Minimum { puzzle, solution, undecided })
}

impl Trials {
    /// Whether a unique puzzle stays so without these clues.
    pub(super) fn can_spare(
        &mut self,
        puzzle: &Puzzle,
        solution: &Grid,
        cells: &[Cell],
    ) -> Result<Option<bool>, Error> {
        // A new solution has to break one of the removed clues, or it would have been one before.
        Ok(self.differ(&puzzle.without(cells), solution, cells)?.is_unsolvable())
    }

    /// Removes these clues from a unique puzzle if it can spare them, and says whether it could.
    pub(super) fn try_removing(
        &mut self,
        puzzle: &mut Puzzle,
        solution: &Grid,
        cells: &[Cell],
    ) -> Result<Option<bool>, Error> {
        let can_spare = self.can_spare(puzzle, solution, cells)?;
        if can_spare == Some(true) {
            *puzzle = puzzle.without(cells);
        }
        Ok(can_spare)
    }
}
