//! New puzzles: a random solution grid, thinned out.

use std::convert::Infallible;

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::minimize::{TrialBudget, thin_out};
use crate::{
    Cell, Digit, Error, Grid, Minimum, Puzzle, Solver, Symmetry,
    encoding::Demand,
    error::{Halt, within_budget},
    search::{
        Attempt, Context, Part, pattern,
        policy::{LARGEST_UNAIDED, LINES_PER_REFILL, MIXING_ROUNDS, REFILL_BUDGET},
    },
};

impl Solver {
    /// A new unique, minimal puzzle with the shape, rules, regions and constraints of `rules`.
    ///
    /// The same seed gives the same puzzle. It is `None` if no grid can meet the rules.
    pub fn generate(
        &self,
        rules: &Puzzle,
        symmetry: Symmetry,
        seed: u64,
    ) -> Result<Option<Minimum>, Error> {
        Ok(self.start().generate(rules, symmetry, &mut ChaCha8Rng::seed_from_u64(seed))?)
    }
}

impl Context {
    pub(crate) fn generate(
        &self,
        rules: &Puzzle,
        symmetry: Symmetry,
        random: &mut ChaCha8Rng,
    ) -> Result<Option<Minimum>, Halt> {
        let empty = rules.blanked();
        let Some(grid) = self.random_grid(&empty, random)? else { return Ok(None) };
        let grid = self.solver.judged(&empty, relabelled(grid, &empty, random))?;
        Ok(Some(thin_out(
            self,
            empty.filled(&grid),
            grid,
            symmetry,
            TrialBudget::Shrinking,
            random,
        )?))
    }

    fn random_grid(&self, empty: &Puzzle, random: &mut ChaCha8Rng) -> Result<Option<Grid>, Halt> {
        let shape = empty.shape();
        if empty.is_classic() && shape.size() > LARGEST_UNAIDED {
            let Ok(grid) = Grid::try_from_fn::<Infallible>(shape, |cell| {
                Ok(Digit::from_index(pattern(shape, cell)))
            });
            return remixed(self, empty, grid, random).map(Some);
        }
        let whole = Part { shuffle: Some(random.next_u64()), ..Part::whole(empty, 1) };
        let Attempt { mut found, rest } = whole.attempt(self, 1)?;
        let Some(rest) = rest else { return Ok(found.pop()) };
        // Some naming of the regular pattern may meet the rules, and the engine finds one at once.
        let patterned =
            Part { demand: Some(Demand::Repeats(pattern)), ..rest.clone() }.attempt(self, 1)?;
        if let Some(grid) = patterned.found.into_iter().next() {
            return remixed(self, empty, grid, random).map(Some);
        }
        self.persist(rest, &mut |grid| found.push(grid))?;
        Ok(found.pop())
    }
}

/// The grid with its digits renamed at random, where the rules allow that.
fn relabelled(grid: Grid, rules: &Puzzle, random: &mut ChaCha8Rng) -> Grid {
    let mut names: Vec<Digit> = grid.shape().digits().collect();
    names.shuffle(random);
    let Ok(renamed) =
        Grid::try_from_fn::<Infallible>(grid.shape(), |cell| Ok(names[grid[cell].index()]));
    if rules.verify(&renamed).is_ok() { renamed } else { grid }
}

/// A large empty grid is too hard to fill at random in one go, but a few of its lines are easy.
///
/// So this starts from a regular grid, and again and again blanks some rows of one band, or
/// columns of one stack, for the engine to refill at random.
fn remixed(
    context: &Context,
    empty: &Puzzle,
    mut grid: Grid,
    random: &mut ChaCha8Rng,
) -> Result<Grid, Halt> {
    let shape = empty.shape();

    let directions =
        [(shape.box_height(), Cell::row as fn(Cell) -> usize), (shape.box_width(), Cell::column)];
    for (thickness, line_of) in directions.repeat(MIXING_ROUNDS) {
        let mut lines: Vec<usize> = (0..shape.size()).collect();
        for band in lines.chunks_mut(thickness) {
            band.shuffle(random);
        }
        for chosen in lines.chunks(thickness).flat_map(|band| band.chunks(LINES_PER_REFILL)) {
            let cells: Vec<Cell> =
                shape.cells().filter(|&cell| chosen.contains(&line_of(cell))).collect();
            let part = Part {
                shuffle: Some(random.next_u64()),
                ..Part::whole(&empty.filled(&grid).without(&cells), 1)
            };
            grid = within_budget(context.within(REFILL_BUDGET).find_one(part))?
                .flatten()
                .unwrap_or(grid);
        }
    }
    Ok(grid)
}
