//! Asks one session many questions, by assumptions that come and go.

use super::Session;
use crate::{Cell, Digit, DigitSet, Error, Grid, Puzzle, encoding::SideConstraint, sat::Lit};

impl Session {
    /// A solution that meets the side constraint, which lasts for this call only.
    pub fn solve_with(&mut self, side: SideConstraint) -> Result<Option<Grid>, Error> {
        let assumption = self.literal_for(side);
        self.solve(&self.puzzle.clone(), &[assumption])
    }

    /// A solution that makes the `fixed` placements, and has none of these `digits` in `cell`.
    pub fn solve_avoiding(
        &mut self,
        fixed: &[(Cell, Digit)],
        cell: Cell,
        digits: DigitSet,
    ) -> Result<Option<Grid>, Error> {
        let held = fixed.iter().map(|&(cell, digit)| self.placements.lit(cell, digit));
        let avoided = digits.iter().map(|digit| !self.placements.lit(cell, digit));
        self.solve(&self.puzzle.clone(), &Vec::from_iter(held.chain(avoided)))
    }

    /// Adds a side constraint for good.
    pub fn require(&mut self, side: SideConstraint) {
        for clause in &self.placements.clauses(side) {
            self.engine.add_clause(clause);
        }
    }

    /// The assumptions that turn the session's rules into a puzzle that has further clues.
    pub(super) fn assumptions(
        &mut self,
        puzzle: &Puzzle,
        side: Option<SideConstraint>,
    ) -> Vec<Lit> {
        let side = side.map(|side| self.literal_for(side));
        side.into_iter().chain(self.placements.stating_clues(puzzle)).collect()
    }

    fn literal_for(&mut self, side: SideConstraint) -> Lit {
        match &self.placements.clauses(side)[..] {
            [unit] if unit.len() == 1 => unit[0],
            clauses => self.activation_literal(clauses.to_vec()),
        }
    }

    /// Adds each clause `C` as `C ∨ ¬a` for a new literal `a`, so that it counts only while `a` is assumed.
    ///
    /// It is usual to retire `a` with a unit clause, but that would make varisat sweep the formula.
    pub(super) fn activation_literal(&mut self, clauses: Vec<Vec<Lit>>) -> Lit {
        let activation = self.engine.fresh();
        for mut clause in clauses {
            clause.push(!activation);
            self.engine.add_clause(&clause);
        }
        activation
    }
}
