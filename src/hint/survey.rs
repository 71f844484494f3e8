//! The order in which to assume a position's facts.
//!
//! A core is small when the engine meets the right facts first: those that the candidate in
//! question leaves with the fewest candidates.

use std::cmp::Reverse;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as SmallRng, seq::SliceRandom};

use super::{
    position::{Candidate, Position},
    rulebook::FactId,
};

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
/// A constraint ranks like a fact with this many candidates: far from the target, near it, or on its cell.
const CONSTRAINT_RANKS: [u8; 3] = [3, 2, 1];

pub(super) struct Survey<'a> {
    pub position: &'a Position,
    /// The open facts.
    pub facts: Vec<FactId>,
    untouched: Vec<Rank>,
    /// For each cell, its candidates' digits, each with the place of a fact that it is in.
    memberships: Vec<Vec<(crate::Digit, usize)>>,
}

impl<'a> Survey<'a> {
    pub fn of(position: &'a Position) -> Self {
        let (facts, shape) = (position.open_facts(), position.shape());
        let mut memberships = vec![Vec::new(); shape.cell_count()];
        let rank = |(place, &fact): (usize, &FactId)| {
            let members = position.candidates_of(fact);
            for &(cell, digit) in &members {
                memberships[shape.index(cell)].push((digit, place));
            }
            let left = if fact.is_clue() { CONSTRAINT_RANKS[0] } else { members.len() as u8 };
            Rank { left, is_touched: false }
        };
        let untouched = facts.iter().enumerate().map(rank).collect();
        Self { position, facts, untouched, memberships }
    }

    fn ranks(&self, (cell, digit): Candidate) -> Vec<Rank> {
        let (rules, shape) = (&self.position.rules, self.position.shape());
        let is_constraint = |place: usize| self.facts[place].is_clue();
        let peers = rules.houses_of(cell).flat_map(|house| rules.cells_of(house)).copied();
        let mut peers: Vec<_> =
            peers.filter(|&peer| peer != cell && self.position.has((peer, digit))).collect();
        peers.sort_unstable();
        peers.dedup();
        let own = &self.memberships[shape.index(cell)];
        let in_peers = peers
            .iter()
            .flat_map(|&peer| &self.memberships[shape.index(peer)])
            .filter(|member| member.0 == digit);
        let mut ranks = self.untouched.clone();
        for &(_, place) in in_peers.chain(own.iter().filter(|member| member.0 != digit)) {
            ranks[place] = Rank {
                left: if is_constraint(place) {
                    CONSTRAINT_RANKS[1]
                } else {
                    ranks[place].left - 1
                },
                is_touched: true,
            };
        }
        for &(_, place) in own.iter().filter(|member| member.0 == digit) {
            ranks[place] = Rank {
                left: if is_constraint(place) { CONSTRAINT_RANKS[2] } else { SATISFIED },
                is_touched: true,
            };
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
                self.position.rules.houses_of(cell).any(|own| own == house)
            }
            _ => false,
        };
        let ranked = self
            .ranks(target)
            .into_iter()
            .enumerate()
            .filter(|&(place, rank)| rank.left != SATISFIED && is_in_view(self.facts[place]));
        let key = |(place, Rank { left, is_touched })| {
            let left = left - u8::from(view != FactOrder::Fewest && is_touched && left > 1);
            (2 * u16::from(left) + u16::from(!is_touched), place as u32)
        };
        let mut keyed: Vec<(u16, u32)> = ranked.map(key).collect();
        match view {
            FactOrder::Nearest => {}
            FactOrder::Shuffled(seed) => keyed.shuffle(&mut SmallRng::seed_from_u64(seed.into())),
            _ => keyed.reverse(),
        }
        keyed.sort_by_key(|&(key, _)| key);
        keyed.into_iter().map(|(_, place)| place as usize).collect()
    }
}
