//! New variants, whose clues are made up.
//!
//! A solution grid comes first. It gets as many true clues as fit, and every digit as a given, so
//! it is unique. Then givens and clues are taken away for as long as it stays so.

mod draft;
mod invention;
mod jigsaw;
mod killer;
mod layout;
mod proposals;

use draft::Draft;
pub use invention::{Invention, UnknownInvention};
pub(super) use jigsaw::reshaped;
use proposals::Proposer;
use rand::rngs::ChaCha8Rng;

use super::Order;
use crate::{
    Constraint, Error, Grid, Puzzle,
    questions::{Minimum, minimize::removable},
    search::Context,
};

/// One try at a puzzle with this solution, which has `fewest` givens or more.
pub(super) fn invent(
    context: &Context,
    start: &Puzzle,
    solution: Grid,
    order: &Order,
    fewest: usize,
    random: &mut ChaCha8Rng,
) -> Result<Option<Minimum>, Error> {
    let (invention, proposer) = (&order.invention, Proposer { start, solution: &solution });
    let mut puzzle = start.filled(&solution);
    let clues = match invention.is_killer() {
        true => killer::single_cages(&proposer),
        false => layout::laid_out(&proposer, &invention.kinds(), &context.limits, random)?,
    };
    let has_every_kind = |clues: &[Constraint]| {
        invention.kinds().iter().all(|kind| clues.iter().any(|clue| clue.is(kind)))
    };
    let is_refused = |clue: &Constraint| puzzle.add_constraint(clue.clone()).is_err();
    if !has_every_kind(&clues) || clues.iter().any(is_refused) {
        return Ok(None);
    }
    let givens = removable(&puzzle, start, order.symmetry, random);
    let mut draft = Draft::new(context, puzzle, &solution, order);

    // Givens go first, so that the clues are left to carry the puzzle.
    let thinned = draft.loosen(&givens, |puzzle, cells| {
        Some(puzzle.reverted(cells, start)).filter(|thinner| thinner.given_count() >= fewest)
    })?;
    let mut is_minimal = false;
    if invention.is_killer() {
        killer::join_cages(&mut draft, &proposer, order.symmetry, random)?;
    } else {
        // The last to be laid are the shortest, and of the most plentiful kind.
        let last_first: Vec<_> = clues.into_iter().rev().collect();
        let dropped = draft.loosen(&last_first, |puzzle, clue| {
            Some(puzzle.erasing(&[puzzle.in_force().find(|(_, other)| *other == clue)?.0]))
        })?;
        if !has_every_kind(&[&dropped.failed[..], &dropped.undecided].concat()) {
            return Ok(None);
        }
        // At an easy level, the givens may be enough by themselves.
        let bare = start.reverted(&Vec::from_iter(draft.puzzle.clues()), &draft.puzzle);
        if fewest == 0 && draft.is_unique(&bare)? == Some(true) {
            return Ok(None);
        }
        is_minimal = thinned.undecided.is_empty() && dropped.undecided.is_empty();
    }
    if !draft.has_its_level()? {
        return Ok(None);
    }
    is_minimal &= order.level.is_none() && fewest == 0 && start.clues().next().is_none();
    let (puzzle, undecided) = (draft.puzzle, thinned.undecided.concat());
    Ok(Some(Minimum { puzzle, solution, undecided, is_minimal }))
}
