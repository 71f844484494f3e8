//! New puzzles: a random solution grid, thinned out.

use std::convert::Infallible;

use rand::{Rng, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::{
    Minimum, Solver,
    context::Context,
    guesses::{LARGEST_UNAIDED, pattern},
    minimize::thin_out,
    part::Part,
};
use crate::{
    Cell, Digit, Error, Grid, Puzzle, Symmetry,
    error::{Halt, within_effort},
    sat::{Work, seconds},
};

const MIXING_ROUNDS: usize = 3;
const LINES_PER_STIR: usize = 6;
const STIR: Work = seconds(0.5);

impl Solver {
    /// A new unique, minimal puzzle with the shape, rules, regions and cages of `rules`.
    ///
    /// The same seed gives the same puzzle. It is `None` if no grid can meet the rules.
    pub fn generate(
        &self,
        rules: &Puzzle,
        symmetry: Symmetry,
        seed: u64,
    ) -> Result<Option<Minimum>, Error> {
        let context = self.start();
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let empty = rules.blanked();
        let grid = if empty.is_classic() && empty.shape().size() > LARGEST_UNAIDED {
            Some(stirred_pattern(&context, &empty, &mut random)?)
        } else {
            context.find_one(Part { shuffle: Some(random.next_u64()), ..Part::whole(&empty, 1) })?
        };
        let grid = grid.map(|grid| relabelled(grid, &empty, &mut random));
        grid.map(|grid| thin_out(&context, empty.filled(&grid), grid, symmetry, &mut random))
            .transpose()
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
/// So this starts from the regular pattern, and again and again blanks some rows of one band, or
/// columns of one stack, for the engine to refill at random.
fn stirred_pattern(
    context: &Context,
    empty: &Puzzle,
    random: &mut ChaCha8Rng,
) -> Result<Grid, Halt> {
    let shape = empty.shape();
    let Ok(mut grid) =
        Grid::try_from_fn::<Infallible>(shape, |cell| Ok(Digit::from_index(pattern(shape, cell))));
    let directions =
        [(shape.box_height(), Cell::row as fn(Cell) -> usize), (shape.box_width(), Cell::column)];
    for (thickness, line_of) in directions.repeat(MIXING_ROUNDS) {
        let mut lines: Vec<usize> = (0..shape.size()).collect();
        lines.chunks_mut(thickness).for_each(|band| band.shuffle(random));
        for chosen in lines.chunks(thickness).flat_map(|band| band.chunks(LINES_PER_STIR)) {
            let cells: Vec<Cell> =
                shape.cells().filter(|&cell| chosen.contains(&line_of(cell))).collect();
            let part = Part {
                shuffle: Some(random.next_u64()),
                ..Part::whole(&empty.filled(&grid).without(&cells), 1)
            };
            grid = within_effort(context.within(STIR).find_one(part))?.flatten().unwrap_or(grid);
        }
    }
    Ok(grid)
}
