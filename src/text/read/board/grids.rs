//! Boards that come as a list of their grids, which are no puzzles by themselves.

use std::collections::VecDeque;

use itertools::Itertools;

use super::choice::{STATE_THE_BOARD, candidates};
use crate::text::read::{Draft, Item, ReadError, Token, Variant, Words};
use crate::{Shape, puzzle::Offset};

/// No board that has a name has more grids.
const MOST_GRIDS: usize = 13;
/// Up to so many grids are tried in every order.
const MOST_SHUFFLED: usize = 5;
/// What the grids of a board are called, and the way from its middle that each name means.
const SIDES: [(Offset, &str); 9] = [
    ((-1, 0), "top upper north n"),
    ((1, 0), "bottom lower south s"),
    ((0, -1), "left west w"),
    ((0, 1), "right east e"),
    ((0, 0), "middle mid centre center central c m"),
    ((-1, -1), "topleft northwest nw tl ul"),
    ((-1, 1), "topright northeast ne tr ur"),
    ((1, -1), "bottomleft southwest sw bl ll"),
    ((1, 1), "bottomright southeast se br lr"),
];
/// With fewer givens, two boxes could be alike by chance.
const FEWEST_SHARED: usize = 2;
const FEWEST_IN_ALL: usize = 6;
/// Overlaps that are the same are no accident, if the grids and the givens in them make this many.
const LEAST_EVIDENCE: usize = 8;

/// Holds the first grids of an input back until it is known whether they overlap.
#[derive(Default)]
pub struct Opening {
    held: VecDeque<Item>,
    is_over: bool,
}

impl Opening {
    /// The next item, with one for each board. `read` is told whether it may wait for input.
    pub fn next(
        &mut self,
        known: &Variant,
        mut read: impl FnMut(bool) -> Option<Item>,
    ) -> Option<Item> {
        if !self.is_over {
            while may_go_on(self.held.make_contiguous())
                && let Some(item) = read(self.held.is_empty())
            {
                self.held.push_back(item);
            }
            if let Some(count) = first_board(self.held.make_contiguous()) {
                return joined(&Vec::from_iter(self.held.drain(..count)), known, true);
            }
            self.is_over = true;
            if let Some(board) = joined(self.held.make_contiguous(), known, false) {
                self.held.clear();
                return Some(board);
            }
        }
        self.held.pop_front().or_else(|| read(true))
    }
}

/// Whether the items could be the start of such a board, so that they are worth holding back.
pub fn may_go_on(items: &[Item]) -> bool {
    items.len() <= MOST_GRIDS && items.iter().all(may_be_part)
}

fn may_be_part(item: &Item) -> bool {
    item.as_ref().is_ok_and(|grid| {
        grid.cells.len() == Shape::CLASSIC.cell_count() && grid.variant.constraints.is_empty()
    })
}

/// How many of the first items are the grids of one board, if any are.
fn first_board(items: &[Item]) -> Option<usize> {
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

/// The side of a board that a name such as `top_left` or `NW` stands for.
pub fn side_called(name: &str) -> Option<Offset> {
    let side =
        |word: &String| SIDES.iter().find(|(_, names)| names.split(' ').any(|own| own == word));
    Words::of(name)
        .all
        .iter()
        .filter_map(side)
        .map(|&(side, _)| side)
        .reduce(|a, b| (a.0 + b.0, a.1 + b.1))
}

/// The one puzzle that the items make, if they are the grids of a board.
///
/// Their names place them. Without names they go where their overlaps are the same, and on a stated
/// board that may be in reading order.
pub fn joined(items: &[Item], known: &Variant, is_called_board: bool) -> Option<Item> {
    let grids = Vec::from_iter(items.iter().flatten());
    if items.len() < 2 || !may_go_on(items) {
        return None;
    }
    // Each would be dropped, or be taken for the whole board's.
    let has_own_rules =
        |grid: &&Draft| grid.variant != Variant::default() || !grid.extras.clues.is_empty();
    let mut boards = if grids.iter().any(has_own_rules) { Vec::new() } else { candidates(known) };
    boards.retain(|shape| {
        shape.grids().count() == grids.len() && shape.one_grid() == Some(Shape::CLASSIC)
    });
    let by_name = |&shape: &Shape| {
        let named =
            |grid| grids.iter().copied().find(|own| own.extras.side == Some(shape.side_of(grid)));
        Some(Overlay::of(shape, &shape.grids().map(named).collect::<Option<Vec<_>>>()?))
    };
    let named = boards.iter().filter_map(by_name);
    if let Some(best) = named.min_by_key(|overlay| (overlay.conflict.is_some(), overlay.unshared)) {
        return Some(best.into_item(grids[0]));
    }
    let orders = grids.iter().copied().permutations(grids.len());
    let orders = orders.take(if grids.len() > MOST_SHUFFLED { 1 } else { usize::MAX });
    let all = orders.flat_map(|order| boards.iter().map(move |&shape| Overlay::of(shape, &order)));
    let mut agreeing = all
        .clone()
        .filter(|overlay| overlay.conflict.is_none() && overlay.unshared == 0)
        .take(2)
        .collect_vec();
    let is_board = is_called_board || first_board(items) == Some(items.len());
    match agreeing.len() {
        1 if is_board
            || known.board.is_some()
            || agreeing[0].shared + grids.len() >= LEAST_EVIDENCE =>
        {
            agreeing.pop()
        }
        _ if known.board.is_some() && !boards.is_empty() => all.into_iter().next(),
        _ if is_board => {
            let error = grids[0]
                .at
                .error("these grids overlap, and their overlaps do not show how they lie");
            return Some(Err(error.with_hint(STATE_THE_BOARD)));
        }
        _ => None,
    }
    .map(|overlay| overlay.into_item(grids[0]))
}

/// Grids, laid on a board.
struct Overlay<'a> {
    shape: Shape,
    cells: Vec<Option<&'a Token>>,
    /// How many givens two grids both have, and how many only one of the two.
    shared: usize,
    unshared: usize,
    conflict: Option<ReadError>,
}

impl<'a> Overlay<'a> {
    fn of(shape: Shape, grids: &[&'a Draft]) -> Self {
        let cells = vec![None; shape.cell_count()];
        let mut overlay = Self { shape, cells, shared: 0, unshared: 0, conflict: None };
        for (place, grid) in shape.grids().zip(grids) {
            for (cell, token) in
                place.places().zip(&grid.cells).filter(|&(cell, _)| shape.contains(cell))
            {
                let Some(earlier) = overlay.cells[shape.index(cell)].replace(token) else {
                    continue;
                };
                match (earlier.may_be_blank(), token.may_be_blank()) {
                    (true, true) => {}
                    (false, false) if earlier.text == token.text => overlay.shared += 1,
                    (false, false) => {
                        let fault = || {
                            token.error(&format!(
                                "stands in {cell}, where another grid has {earlier}"
                            ))
                        };
                        overlay.conflict.get_or_insert_with(fault);
                    }
                    (_, is_blank) => {
                        overlay.unshared += 1;
                        overlay.cells[shape.index(cell)] =
                            Some(if is_blank { earlier } else { token });
                    }
                }
            }
        }
        overlay
    }

    fn into_item(self, first: &Draft) -> Item {
        self.conflict.map_or(Ok(()), Err)?;
        let mut draft =
            Draft { cells: self.cells.into_iter().flatten().cloned().collect(), ..first.clone() };
        draft.variant.set_shape(self.shape);
        // Those of one grid are not the board's.
        (draft.extras.solution, draft.extras.entries, draft.extras.attempt) = (None, None, None);
        Ok(draft)
    }
}
