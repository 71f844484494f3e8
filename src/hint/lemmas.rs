//! Connected areas and unknown regions, as facts that are small enough to tell.
//!
//! Such a rule spans the grid, so a core that held it would explain nothing. A *lemma* is one clause
//! that it implies around a cell. Like "5 is somewhere in this box", it says that one of a few
//! candidates holds, and which they are is read off the position.

use itertools::{Itertools, chain};

use super::{Candidate, FactId, Lemma, Position};
use crate::{
    Cell, Digit, DigitSet,
    puzzle::{APART, ConstraintId, Primitive, TOGETHER, reach},
};

/// With more candidates, a lemma is seldom part of a short reason.
const MOST_CHOICES: usize = 6;

/// Why some cells cannot all lie in one region.
pub(super) enum Misfit {
    TooMany(usize),
    Repeat(Digit, [Cell; 2]),
    /// They hold all the candidates of this one already.
    NoDigit(Cell),
}

impl Position {
    /// The lemmas that say something now, each with its candidates.
    pub(super) fn lemmas(&self) -> Vec<(FactId, Vec<Candidate>)> {
        let mut all = Vec::new();
        for (id, place, primitive) in self.rules.spanning() {
            let mut own = Vec::new();
            if let Primitive::Connected(area) = primitive {
                own.extend(area.iter().map(|&(cell, _)| Lemma::WayOut(place as u16, cell)));
            } else {
                for (first, _) in self.pieces.all() {
                    own.push(Lemma::Growth(first));
                    own.extend(self.shape().digits().map(|digit| Lemma::Holds(digit, first)));
                }
                let pairs = self.unknowns().filter(|cell| cell.as_pair().is_some());
                own.extend(pairs.filter(|&pair| self.is_blank(pair)).map(Lemma::Apart));
            }
            all.extend(own.into_iter().filter_map(|lemma| {
                let choices = self.choices(id, lemma).filter(|own| own.len() <= MOST_CHOICES)?;
                Some((FactId::Lemma(id, lemma), choices))
            }));
        }
        all.into_iter().unique_by(|(_, choices)| choices.clone()).collect()
    }

    /// The cells that a clue is about, or that a lemma starts from.
    pub(super) fn cells_of(&self, fact: FactId) -> Vec<Cell> {
        let FactId::Lemma(_, lemma) = fact else { return self.rules.scope(fact).to_vec() };
        match lemma {
            Lemma::WayOut(_, cell) => vec![cell],
            Lemma::Growth(cell) | Lemma::Apart(cell) | Lemma::Holds(_, cell) => {
                cell.places().into_iter().flat_map(|own| self.pieces.around(own)).copied().collect()
            }
        }
    }

    /// The candidates of which one holds, unless the lemma is met or does not apply.
    pub(super) fn choices(&self, id: ConstraintId, lemma: Lemma) -> Option<Vec<Candidate>> {
        match lemma {
            Lemma::WayOut(place, cell) => {
                let primitive = &self.rules.primitives(FactId::Constraint(id))[usize::from(place)];
                let Primitive::Connected(area) = primitive else { return None };
                self.ways_out(area, cell)
            }
            Lemma::Growth(cell) => self.ways_to_grow(cell),
            Lemma::Apart(pair) => {
                self.misfit(pair).filter(|_| self.possible(pair).contains(TOGETHER))?;
                Some(Vec::from_iter(self.has((pair, APART)).then_some((pair, APART))))
            }
            Lemma::Holds(digit, cell) => {
                let cells = self.pieces.around(cell);
                let places = cells.iter().map(|&cell| (cell, digit)).filter(|&own| self.has(own));
                let is_lacking = self.pieces.is_whole(cell) && !self.is_placed_in(digit, cells);
                is_lacking.then(|| places.collect())
            }
        }
    }

    /// The cell stays out of the area, or the area goes on from what the cell is joined to.
    fn ways_out(&self, area: &[(Cell, DigitSet)], cell: Cell) -> Option<Vec<Candidate>> {
        let entering = |cell: Cell| {
            let place = area.binary_search_by_key(&cell, |own| own.0).ok()?;
            Some(self.possible(cell).intersection(area[place].1)).filter(|own| !own.is_empty())
        };
        let is_inside = |cell| entering(cell).is_some_and(|own| own == self.possible(cell));
        let staying_out = self.possible(cell) - entering(cell)?;
        let joined = reach(cell, is_inside);
        let exits = joined.iter().flat_map(|cell| cell.neighbours()).sorted().dedup();
        let exits = exits.filter(|&exit| !joined.contains(&exit) && entering(exit).is_some());
        let (exits, mut passed) = (exits.collect_vec(), joined.clone());
        // Of the parts that it has to reach, take the one that the fewest exits lead to.
        let leading_to = |&(far, _): &(Cell, DigitSet)| {
            (is_inside(far) && !passed.contains(&far)).then(|| {
                let around = reach(far, |own| !joined.contains(&own) && entering(own).is_some());
                passed.extend(&around);
                exits.iter().copied().filter(|exit| around.contains(exit)).collect_vec()
            })
        };
        let exits = area.iter().filter_map(leading_to).min_by_key(Vec::len)?;
        let exits = exits.into_iter().filter_map(|exit| Some((exit, entering(exit)?)));
        let candidates =
            |(cell, digits): (Cell, DigitSet)| digits.iter().map(move |own| (cell, own));
        Some(chain([(cell, staying_out)], exits).flat_map(candidates).collect())
    }

    /// The open borders of a piece, or only one if it cannot do without that.
    fn ways_to_grow(&self, cell: Cell) -> Option<Vec<Candidate>> {
        let (pieces, shape) = (&self.pieces, self.shape());
        let own = Some(pieces.around(cell)).filter(|_| !pieces.is_whole(cell))?;
        let sides = own.iter().flat_map(|&from| shape.neighbours(from).map(move |to| [from, to]));
        let exits = sides.filter(|&side| pieces.are_together(side).is_none());
        let exits = exits.unique_by(|&side| pieces.between(side)).collect_vec();
        let has_room_without = |barred: &[Cell]| {
            let may_join = |other| {
                shape.contains(other)
                    && !barred.contains(&other)
                    && pieces.are_together([cell, other]) != Some(false)
            };
            let room = reach(cell, may_join);
            room.len() >= shape.digit_count() && own.iter().all(|cell| room.contains(cell))
        };
        let joining = |&[from, to]: &[Cell; 2]| (Cell::pair(from, to), TOGETHER);
        if !has_room_without(&[]) {
            return Some(Vec::new());
        }
        Some(match exits.iter().find(|[_, to]| !has_room_without(pieces.around(*to))) {
            Some(needed) => vec![joining(needed)],
            None => exits.iter().map(joining).collect(),
        })
    }

    /// What is wrong with the two pieces of a pair as one.
    pub(super) fn misfit(&self, pair: Cell) -> Option<Misfit> {
        let cells = pair.as_pair()?.into_iter().flat_map(|cell| self.pieces.around(cell));
        let cells = cells.copied().sorted().dedup().collect_vec();
        let repeat = |[&a, &b]: [&Cell; 2]| {
            let digit = self.digit(a).filter(|&own| self.digit(b) == Some(own))?;
            Some(Misfit::Repeat(digit, [a, b]))
        };
        let placed: DigitSet = self.digits_in(&cells).collect();
        let is_emptied =
            |&&cell: &&Cell| self.is_blank(cell) && (self.at(cell) - placed).is_empty();
        let is_too_many = cells.len() > self.shape().digit_count();
        (cells.iter().array_combinations().find_map(repeat))
            .or_else(|| is_too_many.then_some(Misfit::TooMany(cells.len())))
            .or_else(|| cells.iter().find(is_emptied).map(|&cell| Misfit::NoDigit(cell)))
    }
}
