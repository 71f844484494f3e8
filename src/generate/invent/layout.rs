//! Fills a grid with clues, so that no mark crosses or hides another.

use std::collections::{BTreeSet, VecDeque};

use rand::rngs::ChaCha8Rng;

use super::proposals::{Figure, Proposer};
use crate::{
    Cell, Constraint, Error,
    puzzle::{
        Offset,
        constraint::{Kind, Mark, Surroundings},
    },
    sat::Limits,
    search::policy::WORK_PER_PROPOSAL,
};

/// A kind has no room left when this many proposals for each cell of the grid have failed.
const TRIES_PER_CELL: usize = 20;
/// Longer lines say more, so each is the longest of this many.
const LINES_COMPARED: usize = 12;

/// A place that has room for one mark.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MarkPlace {
    /// The middle of a cell, a side or a corner, in half cells. Crossing lines share a corner.
    Point(usize, usize),
    Outlined(Cell),
    Outside(Offset),
}

/// The kinds take turns, until none has room for another clue.
pub(super) fn laid_out(
    proposer: &Proposer,
    kinds: &[&'static Kind],
    limits: &Limits,
    random: &mut ChaCha8Rng,
) -> Result<Vec<Constraint>, Error> {
    let board = proposer.start.surroundings();
    let mut taken: BTreeSet<MarkPlace> =
        proposer.start.in_force().flat_map(|(_, own)| spots(own, &board)).flatten().collect();
    let (mut clues, mut turns) = (Vec::new(), VecDeque::from(kinds.to_vec()));
    while let Some(kind) = turns.pop_front() {
        let fits = |clue: &Constraint| {
            spots(clue, &board).all(|mark| {
                let own = BTreeSet::from_iter(mark.iter().copied());
                own.len() == mark.len() && own.is_disjoint(&taken)
            })
        };
        let compared = if Figure::of(kind.form) == Some(Figure::Line) { LINES_COMPARED } else { 1 };
        let tries = TRIES_PER_CELL * board.shape.cell_count();
        limits.charge(tries * WORK_PER_PROPOSAL)?;
        let proposals = (0..tries).filter_map(|_| proposer.propose(kind, fits, random));
        if let Some(clue) = proposals.take(compared).max_by_key(|clue| clue.all_cells().count()) {
            taken.extend(spots(&clue, &board).flatten());
            clues.push(clue);
            turns.push_back(kind);
        }
    }
    Ok(clues)
}

/// The spots that each of its marks takes.
fn spots(clue: &Constraint, board: &Surroundings) -> impl Iterator<Item = Vec<MarkPlace>> {
    clue.marks(board).into_iter().map(|mark| match mark {
        Mark::Line(cells, _) | Mark::Thread(cells) | Mark::Arrow(cells) | Mark::Ring(cells) => {
            cells.chunks(1).chain(cells.windows(2)).map(middle).collect()
        }
        Mark::Token(_, cells, _) => vec![middle(&cells)],
        Mark::Greater(cells) | Mark::Pointer(cells) => vec![middle(&cells)],
        Mark::Outline(cells, _) => cells.into_iter().map(MarkPlace::Outlined).collect(),
        Mark::Outside(_) => vec![MarkPlace::Outside(clue.place_outside(board.shape))],
        Mark::Shade(..) | Mark::Diagonal(_) | Mark::Tag(..) => Vec::new(),
    })
}

fn middle(cells: &[Cell]) -> MarkPlace {
    let mean = |line: fn(Cell) -> usize| {
        2 * cells.iter().copied().map(line).sum::<usize>() / cells.len().max(1)
    };
    MarkPlace::Point(mean(Cell::row), mean(Cell::column))
}
