//! Tries again and again, until a puzzle meets the order.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use super::{
    Order, Ordered,
    grids::{add_givens, random_solution},
    invent::{invent, reshaped},
};
use crate::{
    Error, Invention, Minimum, Puzzle,
    error::within_budget,
    hint::grade_up_to,
    search::{Context, policy},
};

pub(crate) fn generate_to_order(
    context: &Context,
    rules: &Puzzle,
    order: &Order,
    seed: u64,
) -> Result<Ordered, Error> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(order.stream());
    let start = if order.keeps_givens { rules.clone() } else { rules.blanked() };
    let givens = order.givens(start.shape().cell_count());
    if givens.is_some_and(|range| range.is_empty()) || order.invention.misfit(&start).is_some() {
        return Ok(Ordered::NotFound);
    }
    let is_quick = policy::is_plain_9x9(&start) && order.invention == Invention::default();
    let bounded = if is_quick { context.clone() } else { context.within(policy::ORDER_BUDGET) };
    let has_clues = !order.invention.kinds().is_empty();
    let first = if has_clues { context.within(policy::INVENTING_BUDGET) } else { context.clone() };
    for number in 0..policy::ORDER_TRIES {
        // The first try is outside that budget, so that a slow kind gets one at all.
        let context = if number == 0 { &first } else { &bounded };
        match within_budget(attempt(context, &start, order, &mut random))? {
            Some(None) => {}
            Some(Some(ordered)) => return Ok(ordered),
            None => break,
        }
    }
    Ok(Ordered::NotFound)
}

/// It is `None` if another try may do better.
fn attempt(
    context: &Context,
    start: &Puzzle,
    order: &Order,
    random: &mut ChaCha8Rng,
) -> Result<Option<Ordered>, Error> {
    let givens = order.givens(start.shape().cell_count());
    let Some(solution) = random_solution(context, start, random)? else {
        return Ok(Some(Ordered::Unsolvable));
    };
    let jigsaw = match order.invention.has_regions() {
        true => reshaped(context, start, &solution, order.symmetry, random)?,
        false => Some((start.clone(), solution)),
    };
    let Some((start, solution)) = jigsaw else { return Ok(None) };
    let most = givens.as_ref().map_or(usize::MAX, |givens| *givens.end());
    let made = if order.invention.kinds().is_empty() {
        let minimum = add_givens(context, &start, solution, order.symmetry, random)?;
        let fewest = givens.map_or(0, |givens| random.random_range(givens));
        adjusted(context, minimum, order, fewest..=most, random)?
    } else {
        let fewest = givens.map_or(0, |givens| *givens.start());
        invent(context, &start, solution, order, fewest, random)?
            .filter(|made| made.puzzle.given_count() <= most)
    };
    Ok(made.map(Box::new).map(Ordered::Made))
}

/// Puts givens back until there are enough, and the puzzle is no harder than was ordered.
fn adjusted(
    context: &Context,
    mut made: Minimum,
    order: &Order,
    clues: RangeInclusive<usize>,
    random: &mut ChaCha8Rng,
) -> Result<Option<Minimum>, Error> {
    let mut blanks = order.symmetry.orbits(made.puzzle.shape());
    blanks.retain(|orbit| made.puzzle.given(orbit[0]).is_none());
    blanks.shuffle(random);
    blanks.sort_by_key(|orbit| !made.puzzle.has_clue_among(orbit));
    while made.puzzle.given_count() <= *clues.end() {
        if clues.contains(&made.puzzle.given_count()) {
            let Some(wanted) = order.level else { return Ok(Some(made)) };
            let grade = grade_up_to(context, &made.puzzle, &made.solution, wanted)?;
            if grade.level <= wanted {
                return Ok((grade.level == wanted && grade.is_complete).then_some(made));
            }
        }
        let Some(orbit) = blanks.pop() else { break };
        for cell in orbit {
            made.puzzle.give(cell, made.solution[cell]);
        }
        (made.is_minimal, made.undecided) = (false, Vec::new());
    }
    Ok(None)
}
