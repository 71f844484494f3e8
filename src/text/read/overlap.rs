//! Samurai and other boards of overlapping grids. Their grids are no puzzles by themselves.

use std::collections::VecDeque;

use super::{Draft, Item, Place, ReadError, Token};
use crate::Shape;

/// No such board has more grids.
pub(super) const MOST_GRIDS: usize = 13;
/// With fewer givens, two boxes could be alike by chance.
const FEWEST_SHARED: usize = 2;
const FEWEST_IN_ALL: usize = 6;

/// Holds the first grids of an input back until it is known whether they overlap.
#[derive(Default)]
pub(super) struct Opening {
    held: VecDeque<Item>,
    is_over: bool,
}

impl Opening {
    /// The next item, with one error for each board. `read` is told whether it may wait for input.
    pub fn next(&mut self, mut read: impl FnMut(bool) -> Option<Item>) -> Option<Item> {
        if !self.is_over {
            while may_go_on(self.held.make_contiguous())
                && let Some(item) = read(self.held.is_empty())
            {
                self.held.push_back(item);
            }
            if let Some(count) = first_board(self.held.make_contiguous()) {
                return self.held.drain(..count).next().map(|first| Err(refusal(first?.at)));
            }
            self.is_over = true;
        }
        self.held.pop_front().or_else(|| read(true))
    }
}

/// Whether the items could be the start of such a board, so that they are worth holding back.
pub(super) fn may_go_on(items: &[Item]) -> bool {
    items.len() <= MOST_GRIDS && items.iter().all(may_be_part)
}

fn may_be_part(item: &Item) -> bool {
    item.as_ref().is_ok_and(|grid| {
        grid.cells.len() == Shape::CLASSIC.cell_count() && grid.variant.constraints.is_empty()
    })
}

/// How many of the first items are the grids of one board, if any are.
pub(super) fn first_board(items: &[Item]) -> Option<usize> {
    let grids = Vec::from_iter(items.iter().take_while(|item| may_be_part(item)).flatten());
    // A board that is given twice ends where it starts again.
    let givens = |grid: &Draft| Vec::from_iter(grid.cells.iter().map(Token::rough_value));
    let again = grids.iter().skip(1).position(|grid| givens(grid) == givens(grids[0]));
    let grids = &grids[..again.map_or(grids.len(), |place| place + 1)];
    let corners = Vec::from_iter(grids.iter().copied().map(corners));
    let shared = |count: usize| shared_givens(corners.get(..count)?);
    let is_telling = |givens: Vec<usize>| {
        2 * givens.iter().filter(|&&own| own >= FEWEST_SHARED).count() > givens.len()
            && givens.iter().sum::<usize>() >= FEWEST_IN_ALL
    };
    (2..=MOST_GRIDS)
        .find(|&count| shared(count).is_some_and(is_telling) && shared(count + 1).is_none())
}

/// The cells of a grid's corner boxes, in reading order.
type Corners = [Vec<Option<usize>>; 4];

fn corners(grid: &Draft) -> Corners {
    let shape = Shape::CLASSIC;
    [0, 2, 6, 8].map(|corner| {
        let cells = shape.cells().zip(&grid.cells);
        let cells = cells.filter(|&(cell, _)| shape.box_of(cell) == corner);
        cells.map(|(_, token)| token.rough_value()).collect()
    })
}

/// If each grid has a corner box that is the opposite one of another, how many givens are in it.
fn shared_givens(grids: &[Corners]) -> Option<Vec<usize>> {
    let shared = |grid: usize| {
        let others = (0..grids.len()).filter(|&other| other != grid);
        let boxes = others.flat_map(|other| grids[grid].iter().zip(grids[other].iter().rev()));
        let alike = boxes.filter(|(own, theirs)| own == theirs);
        alike.map(|(own, _)| own.iter().flatten().count()).max()
    };
    (0..grids.len()).map(shared).collect()
}

pub(super) fn refusal(at: Place) -> ReadError {
    at.error("these grids overlap, as in a Samurai, and such boards are not read")
}
