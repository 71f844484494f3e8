//! What the parts of the encoder share.

use std::collections::{BTreeMap, BTreeSet};

use super::{MAX_CLAUSES, Placements, Recipe, TooLarge, lowered::Lowered, numbers::Number};
use crate::{
    puzzle::{Cell, Shape, constraint::Sum},
    sat::{Cnf, Lit},
};

pub(super) struct Encoder<'a> {
    pub shape: Shape,
    pub lowered: &'a Lowered,
    pub placements: &'a Placements,
    pub recipe: Recipe,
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
    pub fn make_room(&mut self, more: usize) -> Result<(), TooLarge> {
        let clauses = self.cnf.clause_count() + more;
        if clauses > MAX_CLAUSES {
            return Err(TooLarge { clauses, encoding: self.recipe.encoding });
        }
        Ok(())
    }

    /// States something that holds only while the returned literal is assumed.
    pub fn with_selector(
        &mut self,
        state: impl FnOnce(&mut Self) -> Result<(), TooLarge>,
    ) -> Result<Lit, TooLarge> {
        // Helpers are defined only while the selector holds, so nothing else may use them.
        let (outer, start) = (std::mem::take(&mut self.stated), self.cnf.end());
        state(self)?;
        self.stated = outer;
        Ok(self.cnf.select_from(start))
    }
}
