//! What the parts of the encoder share.

use std::collections::{BTreeMap, BTreeSet};

use super::{Placements, Recipe, Unbuilt, bounds::Bounds, lowered::Lowered, numbers::Number};
use crate::{
    puzzle::{Cell, Shape, constraint::Sum},
    sat::{Cnf, Lit},
};

pub(super) struct Encoder<'a> {
    pub shape: Shape,
    pub lowered: &'a Lowered,
    pub placements: &'a Placements,
    pub recipe: Recipe,
    pub bounds: Bounds<'a>,
    pub cnf: Cnf,
    pub stated: Stated,
}

/// What is in the formula already, and need not be stated again.
#[derive(Default)]
pub(super) struct Stated {
    pub numbers: BTreeMap<Cell, Number>,
    pub sums: BTreeSet<Sum>,
    pub contents: Vec<Contents>,
}

/// Cells that differ.
pub(super) struct Contents {
    pub cells: Vec<Cell>,
    /// For each digit, the literal that says whether the cells contain it.
    pub lits: Vec<Lit>,
}

impl Encoder<'_> {
    /// Every long step asks here first, so this is also where encoding runs out of time.
    pub fn make_room(&self, more: usize) -> Result<(), Unbuilt> {
        self.bounds.admit(self.cnf.clause_count().saturating_add(more))
    }

    /// States something that holds only while the returned literal is assumed.
    pub fn with_selector(
        &mut self,
        state: impl FnOnce(&mut Self) -> Result<(), Unbuilt>,
    ) -> Result<Lit, Unbuilt> {
        // Helpers are defined only while the selector holds, so nothing else may use them.
        let (outer, start) = (std::mem::take(&mut self.stated), self.cnf.end());
        state(self)?;
        self.stated = outer;
        Ok(self.cnf.select_from(start))
    }
}
