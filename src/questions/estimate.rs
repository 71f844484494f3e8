//! Estimates the number of solutions, by Knuth's method for the size of a search tree.
//!
//! A *walk* fills the cells one at a time. For each cell the engine finds every digit that some
//! solution still has there, and the walk goes on with one of them at random. If the cells offered
//! 3, 1 and 2 digits, this solution had a chance of 1 in 6, and so its *weight* is 6. Each solution
//! adds its chance times its weight to the mean weight, which makes that the number of solutions.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::weights::{Estimate, Weights};
use crate::{
    Cell, Error, Grid, Puzzle,
    error::within_budget,
    sat::{Budget, Work},
    search::{Context, Session, Settings, policy},
};

pub(crate) fn estimate(
    settings: &Settings,
    puzzle: &Puzzle,
    seed: u64,
) -> Result<Option<Estimate>, Error> {
    // A walk takes hundreds of calls, and an external solver would start afresh for each.
    let context = Settings { external: None, ..settings.clone() }.start();
    let Some(solution) = context.solve(puzzle)? else { return Ok(None) };
    let (cells, mut weights) = (walking_order(puzzle), Weights::default());
    let most = context.limits.budgets.iter().map(Budget::left).min().unwrap_or(Work::MAX);
    let walks = |stream: u64, context: &Context| {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(stream);
        let mut session = context.within(most).session(puzzle)?;
        let walks = (0..policy::walks_per_engine(puzzle))
            .map(|_| walk(&mut session, &cells, solution.clone(), &mut random));
        walks.collect::<Result<Vec<f64>, Error>>()
    };
    let unspent = Budget::of(Work::MAX);
    let counted = context.under(context.limits.with(unspent.clone())).keeping_results();
    let ended = counted.first_of(0.., walks, |more| {
        more.into_iter().for_each(|weight| weights.add(weight));
        let is_spent = Work::MAX - unspent.left() >= policy::ESTIMATE_BUDGET;
        let is_precise =
            weights.count() >= policy::SURE_WALKS && weights.spread() <= policy::ESTIMATE_SPREAD;
        (is_precise || (is_spent && weights.count() >= policy::FEWEST_WALKS)).then_some(())
    });
    if within_budget(ended)?.is_none() && weights.count() < policy::FEWEST_WALKS {
        return Err(context.limits.check().map_or_else(Error::from, |()| Error::OutOfBudget));
    }
    Ok(Some(weights.estimate()))
}

/// The logarithm of one walk's weight. `solution` is any solution, and stays one of the walk so far.
fn walk(
    session: &mut Session,
    cells: &[Cell],
    mut solution: Grid,
    random: &mut ChaCha8Rng,
) -> Result<f64, Error> {
    let (mut fixed, mut weight) = (Vec::new(), 0.0);
    for &cell in cells {
        let mut choices = BTreeMap::from([(solution[cell], solution)]);
        while let Some(other) =
            session.solve_avoiding(&fixed, cell, choices.keys().copied().collect())?
        {
            choices.insert(other[cell], other);
        }
        weight += (choices.len() as f64).ln();
        let choice = random.random_range(0..choices.len());
        solution = choices.into_values().nth(choice).expect("the choice is in range");
        fixed.push((cell, solution[cell]));
    }
    Ok(weight)
}

/// The cells without a given. Any order gives the right mean, but weights vary least if each cell
/// sees as many filled ones as it can.
fn walking_order(puzzle: &Puzzle) -> Vec<Cell> {
    let mut seen_filled = BTreeMap::from_iter(puzzle.shape().cells().map(|cell| (cell, 0)));
    let mut givens = puzzle.clues().filter(|&cell| puzzle.given(cell).is_some());
    let mut order = Vec::new();
    while let Some(next) = givens
        .next()
        .or_else(|| Some(*seen_filled.iter().rev().max_by_key(|(_, count)| **count)?.0))
    {
        seen_filled.remove(&next);
        order.extend(puzzle.given(next).is_none().then_some(next));
        let houses = puzzle.board.houses().iter().filter(|house| house.cells.contains(&next));
        for peer in houses.flat_map(|house| &house.cells).unique() {
            seen_filled.entry(*peer).and_modify(|count| *count += 1);
        }
    }
    order
}
