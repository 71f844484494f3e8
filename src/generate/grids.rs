//! New puzzles: a random solution grid, thinned out.

use std::{collections::BTreeMap, convert::Infallible};

use itertools::Itertools;
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::{
    Cell, Digit, DigitSet, Error, Grid, Minimum, Puzzle, Symmetry,
    encoding::{SideConstraint, implied::symmetry::free_digits},
    error::within_budget,
    questions::minimize::{TrialBudget, thin_out},
    search::{Attempt, Context, Cube, pattern, policy},
};

pub(crate) fn generate(
    context: &Context,
    rules: &Puzzle,
    symmetry: Symmetry,
    seed: u64,
) -> Result<Option<Minimum>, Error> {
    let (start, mut random) = (rules.blanked(), ChaCha8Rng::seed_from_u64(seed));
    let Some(grid) = random_solution(context, &start, &mut random)? else { return Ok(None) };
    Ok(Some(add_givens(context, &start, grid, symmetry, &mut random)?))
}

/// The puzzle with just enough givens added to make `solution` its only one.
pub(super) fn add_givens(
    context: &Context,
    start: &Puzzle,
    solution: Grid,
    symmetry: Symmetry,
    random: &mut ChaCha8Rng,
) -> Result<Minimum, Error> {
    let full = start.filled(&solution);
    thin_out(context, full, start, solution, symmetry, TrialBudget::Shrinking, random)
}

pub(super) fn random_solution(
    context: &Context,
    start: &Puzzle,
    random: &mut ChaCha8Rng,
) -> Result<Option<Grid>, Error> {
    Ok(random_grid(context, start, random)?.map(|grid| relabelled(grid, start, random)))
}

/// A random solution that differs from `old` only in these cells, if the budget finds one.
pub(super) fn refill(
    context: &Context,
    start: &Puzzle,
    old: &Grid,
    cells: &[Cell],
    random: &mut ChaCha8Rng,
) -> Result<Option<Grid>, Error> {
    let open = start.filled(old).reverted(cells, start);
    let cube = Cube { shuffle: Some(random.next_u64()), ..Cube::whole(&open, 1) };
    Ok(within_budget(context.find_one(cube))?.flatten())
}

fn random_grid(
    context: &Context,
    start: &Puzzle,
    random: &mut ChaCha8Rng,
) -> Result<Option<Grid>, Error> {
    let shape = start.shape();
    let is_plain = start.is_classic() && start.clues().next().is_none();
    if is_plain && shape.digit_count() > policy::LARGEST_UNAIDED {
        let regular = |cell| Ok(Digit::from_index(pattern(shape, cell)));
        let Ok(grid) = Grid::try_from_fn::<Infallible>(shape, regular);
        start.verify(&grid).expect("the regular pattern meets the classic rules");
        return remixed(context, start, grid, random).map(Some);
    }
    let whole = Cube { shuffle: Some(random.next_u64()), ..Cube::whole(start, 1) };
    let Attempt { mut found, rest } = whole.attempt(context, 1)?;
    let Some(rest) = rest else { return Ok(found.pop()) };
    // Some naming of the regular pattern may meet the rules, and the engine finds one at once.
    let patterned = Cube { side: Some(SideConstraint::Repeats(pattern)), ..rest.clone() };
    if let Some(grid) = patterned.attempt(context, 1)?.found.into_iter().next() {
        return remixed(context, start, grid, random).map(Some);
    }
    context.restart(rest, &mut |grid| found.push(grid))?;
    Ok(found.pop())
}

/// The grid with its digits renamed at random: all of them if the rules allow that, or else those
/// that no clue tells apart, which the engine puts in order.
pub(super) fn relabelled(grid: Grid, rules: &Puzzle, random: &mut ChaCha8Rng) -> Grid {
    let mut names: Vec<Digit> = grid.shape().digits().collect();
    names.shuffle(random);
    let renamed = |among: DigitSet| {
        let shuffled = names.iter().copied().filter(|&name| among.contains(name));
        let new_names: BTreeMap<Digit, Digit> = among.iter().zip(shuffled).collect();
        let digits = grid.iter().map(|(_, digit)| new_names.get(&digit).copied().unwrap_or(digit));
        Grid::from_digits(grid.shape(), digits).ok().filter(|renamed| rules.verify(renamed).is_ok())
    };
    renamed(grid.shape().all_digits()).or_else(|| renamed(free_digits(rules))).unwrap_or(grid)
}

/// A large empty grid is too hard to fill at random in one go, but a few of its lines are easy.
///
/// So this starts from a regular grid, and again and again blanks some rows of one band, or
/// columns of one stack, for the engine to refill at random.
fn remixed(
    context: &Context,
    start: &Puzzle,
    mut grid: Grid,
    random: &mut ChaCha8Rng,
) -> Result<Grid, Error> {
    let shape = start.shape();
    let directions = [
        (shape.rows(), shape.box_height(), Cell::row as fn(Cell) -> usize),
        (shape.columns(), shape.box_width(), Cell::column),
    ];
    for (count, thickness, line_of) in directions.repeat(policy::MIXING_ROUNDS) {
        let mut lines: Vec<usize> = (0..count).collect();
        for band in lines.chunks_mut(thickness) {
            band.shuffle(random);
        }
        let bands = lines.chunks(thickness);
        for chosen in bands.flat_map(|band| band.chunks(policy::LINES_PER_REFILL)) {
            let cells = shape.cells().filter(|&cell| chosen.contains(&line_of(cell))).collect_vec();
            let bounded = context.within(policy::REFILL_BUDGET);
            grid = refill(&bounded, start, &grid, &cells, random)?.unwrap_or(grid);
        }
    }
    Ok(grid)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rule, Shape, search::Settings};

    #[test]
    fn a_grid_that_is_slow_to_fill_at_random_starts_from_the_pattern() {
        let mut rules = Puzzle::empty(Shape::new(8).unwrap());
        rules.add_rule(Rule::NonConsecutive).unwrap();
        let hasty = Settings { divide_after: Some(30_000), ..Settings::default() }.start();
        let grid = random_solution(&hasty, &rules, &mut ChaCha8Rng::seed_from_u64(1));
        assert_eq!(rules.verify(&grid.unwrap().unwrap()), Ok(()));
    }
}
