//! The order in which to assume a position's facts.
//!
//! A core is small when the engine meets the right facts first: those that the candidate in
//! question leaves with the fewest candidates.

use std::cmp::Reverse;

use itertools::Itertools;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as SmallRng, seq::SliceRandom};

use super::{Candidate, FactId, Position};
use crate::{Cell, Digit, encoding::by_cell::ByCell};

/// Which facts are assumed, and in what order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FactOrder {
    /// By the candidates left, and among equals those that the target touches.
    Fewest,
    /// What the target touches counts as one candidate smaller, and ties go the other way.
    Nearest,
    /// Like `Nearest` or `Fewest`, with ties broken by this seed.
    Shuffled(u32),
    /// Only the facts of the target's own digit.
    OneDigit,
    /// Only cells.
    Cells,
    /// Only the digits of houses that the target lies in.
    OwnHouses,
}

/// How many candidates a fact has left once the target is placed, and whether it has lost any.
#[derive(Clone, Copy)]
struct Rank {
    left: u8,
    is_touched: bool,
}

/// The rank of a fact that the target itself satisfies.
const SATISFIED: u8 = u8::MAX;
/// A constraint ranks like a fact with this many candidates, if it is far from the target.
const FAR_CONSTRAINT: u8 = 3;
const NEAR_CONSTRAINT: u8 = 2;
const CONSTRAINT_ON_TARGET: u8 = 1;

pub(super) struct Survey<'a> {
    pub position: &'a Position,
    /// The open facts.
    pub facts: Vec<FactId>,
    untouched: Vec<Rank>,
    /// For each cell, its candidates' digits, each with the place of a fact that it is in.
    memberships: ByCell<Vec<(Digit, usize)>>,
}

impl<'a> Survey<'a> {
    pub fn of(position: &'a Position) -> Self {
        let (facts, shape) = (position.open_facts(), position.shape());
        let mut memberships = ByCell::new(shape, Vec::new());
        let rank = |(place, &fact): (usize, &FactId)| {
            let members = position.candidates_of(fact);
            for &(cell, digit) in &members {
                memberships[cell].push((digit, place));
            }
            let left = if fact.is_clue() { FAR_CONSTRAINT } else { members.len() as u8 };
            Rank { left, is_touched: false }
        };
        let untouched = facts.iter().enumerate().map(rank).collect();
        Self { position, facts, untouched, memberships }
    }

    pub fn has_fact_on(&self, cell: Cell) -> bool {
        !self.memberships[cell].is_empty()
    }

    fn ranks(&self, (cell, digit): Candidate) -> Vec<Rank> {
        let position = self.position;
        let is_constraint = |place: usize| self.facts[place].is_clue();
        let memberships = |cell: Cell| &self.memberships[cell];
        let peers = position.rules.peers(cell).copied();
        let peers = peers.filter(|&peer| peer != cell && position.has((peer, digit)));
        let in_peers = peers.sorted_unstable().dedup().flat_map(memberships);
        let lost_in_peers = in_peers.filter(|member| member.0 == digit);
        let lost_in_cell = memberships(cell).iter().filter(|member| member.0 != digit);
        let mut ranks = self.untouched.clone();
        for &(_, place) in lost_in_peers.chain(lost_in_cell) {
            let left = if is_constraint(place) { NEAR_CONSTRAINT } else { ranks[place].left - 1 };
            ranks[place] = Rank { left, is_touched: true };
        }
        for &(_, place) in memberships(cell).iter().filter(|member| member.0 == digit) {
            let left = if is_constraint(place) { CONSTRAINT_ON_TARGET } else { SATISFIED };
            ranks[place] = Rank { left, is_touched: true };
        }
        ranks
    }

    /// The fewest candidates that any fact has left, and how many facts have so few. Short reasons start there.
    pub fn promise(&self, target: Candidate) -> (u8, Reverse<usize>) {
        let ranks = self.ranks(target);
        let fewest = ranks.iter().map(|rank| rank.left).min().unwrap_or(SATISFIED);
        (fewest, Reverse(ranks.iter().filter(|rank| rank.left == fewest).count()))
    }

    /// The places of the facts to assume.
    pub fn order(&self, target @ (cell, digit): Candidate, view: FactOrder) -> Vec<usize> {
        let is_in_view = |fact: FactId| match (view, fact) {
            (FactOrder::Fewest | FactOrder::Nearest | FactOrder::Shuffled(_), _)
            | (FactOrder::Cells, FactId::Cell(_)) => true,
            (FactOrder::OneDigit, FactId::Digit(own, _)) => own == digit,
            (FactOrder::OwnHouses, FactId::Digit(_, house)) => {
                self.position.rules.houses_of(cell).contains(&house)
            }
            _ => false,
        };
        let mut keyed: Vec<(u16, u32)> = Vec::new();
        for (place, Rank { left, is_touched }) in self.ranks(target).into_iter().enumerate() {
            if left != SATISFIED && is_in_view(self.facts[place]) {
                let left = left - u8::from(view != FactOrder::Fewest && is_touched && left > 1);
                keyed.push((2 * u16::from(left) + u16::from(!is_touched), place as u32));
            }
        }
        match view {
            FactOrder::Nearest => {}
            FactOrder::Shuffled(seed) => keyed.shuffle(&mut SmallRng::seed_from_u64(seed.into())),
            _ => keyed.reverse(),
        }
        keyed.sort_by_key(|&(key, _)| key);
        keyed.into_iter().map(|(_, place)| place as usize).collect()
    }
}
