//! Boards that come as a list of their grids, which are no puzzles by themselves.

use std::collections::VecDeque;

use itertools::Itertools;

use super::choice::{STATE_THE_BOARD, candidates};
use crate::text::read::{Draft, Item, ReadError, Token, Variant, Words};
use crate::{
    Cell, Shape,
    puzzle::{Offset, Rectangle},
};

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
/// Published puzzles do share a box by chance, so fewer grids are a board only if something says so.
const FEWEST_GRIDS: usize = 3;
const NO_BOARD: (&str, &str) =
    ("these grids overlap, and nothing shows how they lie", STATE_THE_BOARD);
const OWN_RULES: (&str, &str) =
    ("these grids overlap, and one has rules of its own", "state the rules for the whole board");
const JOINED: &str =
    "the grids that start here have the same overlaps, so they were read as one board";
const MAY_BE_BOARD: &str = "these grids agree where a board's would overlap, and were read as separate puzzles; if they are one, name it with --board";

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
            let held = self.held.make_contiguous();
            let overlapping = first_board(held);
            let possible = if held.len() > 1 { candidates(known) } else { Vec::new() };
            let counts = possible.into_iter().map(|shape| shape.grids().count());
            let counts = overlapping.into_iter().chain(counts.sorted().rev().dedup());
            let mut boards =
                counts.filter_map(|n| Some((n, joined(held.get(..n)?, known, false)?)));
            if let Some((count, board)) = boards.next() {
                self.held.drain(..count);
                return Some(board);
            }
            self.is_over = true;
            if (overlapping.is_some() || all_agree(held, known))
                && let [Ok(first), ..] = held
            {
                first.extras.notes.push(MAY_BE_BOARD.to_owned());
            }
        }
        self.held.pop_front().or_else(|| read(true))
    }
}

/// Whether the items could be the start of such a board, so that they are worth holding back.
pub fn may_go_on(items: &[Item]) -> bool {
    items.len() <= MOST_GRIDS && (items.iter().all(may_be_part) || are_named(items))
}

/// Whether those that could be read are each called after another side.
fn are_named(items: &[Item]) -> bool {
    let mut sides = items.iter().flatten().map(|grid| grid.extras.side);
    items.iter().any(Result::is_ok)
        && sides.clone().all(|side| side.is_some())
        && sides.all_unique()
}

/// Whether there are enough items, and they can all lie on a board with the same overlaps.
fn all_agree(items: &[Item], known: &Variant) -> bool {
    let grids = Vec::from_iter(items.iter().flatten());
    items.len() >= FEWEST_GRIDS
        && items.iter().all(may_be_part)
        && !agreeing(&grids, &boards_of(&grids, known)).is_empty()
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
    // A sorted collection has puzzles that are nearly the same, and the grids of a board are not.
    let are_kin = |[a, b]: [&Corners; 2]| {
        a.iter()
            .zip(b)
            .any(|(own, theirs)| own == theirs && own.iter().flatten().count() >= FEWEST_SHARED)
    };
    let shared = |count: usize| {
        shared_givens(
            corners.get(..count).filter(|own| !own.iter().array_combinations().any(are_kin))?,
        )
    };
    let is_telling = |givens: Vec<usize>| {
        2 * givens.iter().filter(|&&own| own >= FEWEST_SHARED).count() > givens.len()
            && givens.iter().sum::<usize>() >= FEWEST_IN_ALL
    };
    (2..=MOST_GRIDS)
        .find(|&count| shared(count).is_some_and(is_telling) && shared(count + 1).is_none())
}

/// The cells of a grid's corner boxes, in reading order.
type Corners = [[Option<usize>; 9]; 4];

fn corners(grid: &Draft) -> Corners {
    let places = [0, 1, 2, 9, 10, 11, 18, 19, 20];
    [0, 6, 54, 60].map(|first| places.map(|place| grid.cells[first + place].rough_value()))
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
    let is_named = are_named(items) && items.len() > FEWEST_GRIDS;
    if items.len() < 2 || items.len() > MOST_GRIDS || !(is_named || items.iter().all(may_be_part)) {
        return None;
    }
    if let Some(error) = items.iter().find(|item| item.is_err()) {
        return Some(error.clone());
    }
    if let Some(odd) = grids.iter().find(|grid| grid.cells.len() != Shape::CLASSIC.cell_count()) {
        let count = odd.cells.len();
        return Some(Err(odd.at.error(format!("this grid of a board has {count} cells, not 81"))));
    }
    let boards = boards_of(&grids, known);
    let by_name = |&shape: &Shape| {
        let named =
            |grid| grids.iter().copied().find(|own| own.extras.side == Some(shape.side_of(grid)));
        Some(Overlay::of(shape, &shape.grids().map(named).collect::<Option<Vec<_>>>()?))
    };
    let named = boards.iter().filter_map(by_name);
    let named = named.min_by_key(|overlay| (overlay.conflict.is_some(), overlay.unshared));
    let is_stated = known.board.is_some() && !boards.is_empty();
    let is_many = grids.len() >= FEWEST_GRIDS;
    let is_board =
        is_called_board || is_named || (is_many && first_board(items) == Some(items.len()));
    let is_guess = named.is_none() && !is_called_board && !is_stated;
    let overlay = match (named, &agreeing(&grids, &boards)[..]) {
        (Some(named), _) => named,
        (_, [(shape, order)]) if is_board || is_stated || is_many => Overlay::of(*shape, order),
        _ if is_stated => Overlay::of(boards[0], &grids),
        _ if is_board => {
            let (cause, hint) = if have_own_rules(&grids) { OWN_RULES } else { NO_BOARD };
            return Some(Err(grids[0].at.error(cause).with_hint(hint)));
        }
        _ => return None,
    };
    Some(overlay.into_item(grids[0]).map(|draft| draft.noting(is_guess.then_some(JOINED))))
}

/// They would be dropped, or be taken for the whole board's.
fn have_own_rules(grids: &[&Draft]) -> bool {
    grids.iter().any(|grid| grid.variant != Variant::default() || !grid.extras.clues.is_empty())
}

/// The boards that have so many such grids.
fn boards_of(grids: &[&Draft], known: &Variant) -> Vec<Shape> {
    let mut boards = if have_own_rules(grids) { Vec::new() } else { candidates(known) };
    boards.retain(|shape| {
        shape.grids().count() == grids.len() && shape.one_grid() == Some(Shape::CLASSIC)
    });
    boards
}

/// Up to two ways to lay the grids on one of the boards so that their overlaps are the same.
fn agreeing<'a>(grids: &[&'a Draft], boards: &[Shape]) -> Vec<(Shape, Vec<&'a Draft>)> {
    let count = grids.len();
    // With the reading order alone, grids of one pattern would seem to have found their places.
    let orders = match count > MOST_SHUFFLED {
        true => vec![grids.to_vec(), [&grids[1..], &grids[..1]].concat()],
        false => grids.iter().copied().permutations(count).collect(),
    };
    let agrees = |&(shape, order): &(&Shape, &Vec<&Draft>)| {
        let value = |(place, grid): (Rectangle, &&Draft), cell: Cell| {
            let (row, column) = place.place_of(cell);
            grid.cells[row * place.columns() + column].rough_value()
        };
        shape.grids().zip(order).array_combinations().all(|[a, b]| {
            a.0.places()
                .filter(|&cell| b.0.contains(cell))
                .all(|cell| value(a, cell) == value(b, cell))
        })
    };
    let ways = boards.iter().cartesian_product(&orders).filter(agrees);
    ways.map(|(&shape, order)| (shape, order.clone())).take(2).collect()
}

/// Grids, laid on a board.
struct Overlay<'a> {
    shape: Shape,
    cells: Vec<Option<&'a Token>>,
    /// How many givens of an overlap only one of its grids has.
    unshared: usize,
    conflict: Option<ReadError>,
}

impl<'a> Overlay<'a> {
    fn of(shape: Shape, grids: &[&'a Draft]) -> Self {
        let cells = vec![None; shape.cell_count()];
        let mut overlay = Self { shape, cells, unshared: 0, conflict: None };
        for (place, grid) in shape.grids().zip(grids) {
            for (cell, token) in
                place.places().zip(&grid.cells).filter(|&(cell, _)| shape.contains(cell))
            {
                let Some(earlier) = overlay.cells[shape.index(cell)].replace(token) else {
                    continue;
                };
                match (earlier.may_be_blank(), token.may_be_blank()) {
                    (true, true) => {}
                    (false, false) if earlier.text == token.text => {}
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
