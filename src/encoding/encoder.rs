//! What the parts of the encoder share.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::{Bounds, Lowered, Placements, Recipe, primitives::numbers::Number};
use crate::{
    Error,
    puzzle::{Cell, DigitSet, Shape, Sum},
    sat::{Cnf, Lit},
};

pub(crate) struct Encoder<'a> {
    pub shape: Shape,
    pub lowered: &'a Lowered,
    pub placements: &'a Placements,
    pub recipe: Recipe,
    pub bounds: Bounds<'a>,
    pub cnf: Cnf,
    pub memo: Memo,
}

/// What is in the formula already, and need not be stated again.
#[derive(Default)]
pub(crate) struct Memo {
    pub numbers: BTreeMap<Cell, Number>,
    pub sums: BTreeSet<Sum>,
    pub contents: Vec<DistinctCells>,
    /// The literals that say that a cell holds one of some digits.
    sets: FxHashMap<(Cell, DigitSet), Lit>,
    /// The literals that say that one of some others holds.
    unions: FxHashMap<Box<[Lit]>, Lit>,
    /// The nodes of decision diagrams, by their cell and their child for each of its digits.
    pub nodes: FxHashMap<Cell, FxHashMap<Box<[Lit]>, Lit>>,
    /// What weighted cells add up to, with the first weight positive.
    pub totals: FxHashMap<Vec<(Cell, isize)>, Number>,
}

/// Cells that differ.
pub(crate) struct DistinctCells {
    pub cells: Vec<Cell>,
    /// For each digit, the literal that says whether the cells contain it.
    pub lits: Vec<Lit>,
}

impl<'a> Encoder<'a> {
    pub fn new(
        lowered: &'a Lowered,
        placements: &'a Placements,
        recipe: Recipe,
        bounds: Bounds<'a>,
        cnf: Cnf,
    ) -> Self {
        let shape = lowered.board.shape;
        Self { shape, lowered, placements, recipe, bounds, cnf, memo: Memo::default() }
    }

    /// Every long step asks here first, so this is also where encoding runs out of time.
    pub fn make_room(&self, more: usize) -> Result<(), Error> {
        self.bounds.admit(self.cnf.clause_count().saturating_add(more))
    }

    /// The literal that says that `cell` holds one of `digits`.
    pub fn holds(&mut self, cell: Cell, digits: DigitSet) -> Lit {
        let (placements, possible) = (self.placements, self.placements.possible(cell));
        let (inside, outside) = (possible.intersection(digits), possible - digits);
        let lits = |digits: DigitSet| digits.iter().map(|digit| placements.lit(cell, digit));
        match (inside.single(), outside.single()) {
            _ if inside.is_empty() => Lit::FALSE,
            _ if outside.is_empty() => Lit::TRUE,
            (Some(only), _) => placements.lit(cell, only),
            (_, Some(only)) => !placements.lit(cell, only),
            _ if let Some(&known) = self.memo.sets.get(&(cell, inside)) => known,
            _ => {
                let holds = self.cnf.fresh();
                for (side, lit) in [(inside, holds), (outside, !holds)] {
                    self.cnf.defining(|cnf| {
                        for placed in lits(side) {
                            cnf.implies(placed, lit);
                        }
                        cnf.implies_any(lit, lits(side));
                    });
                    self.memo.sets.insert((cell, side), lit);
                }
                holds
            }
        }
    }

    /// The literal that says that one of `lits` holds. It leaves them in another order.
    #[inline]
    pub fn any(&mut self, lits: &mut Vec<Lit>) -> Lit {
        if lits.len() > 1 {
            lits.retain(|&lit| lit != Lit::FALSE);
            lits.sort_unstable();
            lits.dedup();
        }
        match lits[..] {
            [] => Lit::FALSE,
            [only] | [only @ Lit::TRUE, ..] => only,
            _ => *self.memo.unions.entry(lits[..].into()).or_insert_with(|| self.cnf.any_of(lits)),
        }
    }

    /// States something that holds only while the returned literal is assumed.
    pub fn with_selector(
        &mut self,
        state: impl FnOnce(&mut Self) -> Result<(), Error>,
    ) -> Result<Lit, Error> {
        // Helpers are defined only while the selector holds, so nothing else may use them.
        let (outer, start) = (std::mem::take(&mut self.memo), self.cnf.end());
        state(self)?;
        self.memo = outer;
        Ok(self.cnf.select_from(start))
    }
}
