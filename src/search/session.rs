//! An engine that holds one puzzle's formula: solve, decode, verify.

use std::sync::Arc;

use crate::{
    Error, Grid, Puzzle, Solver,
    encoding::{Placements, SideConstraint},
    puzzle::{Cell, StatementId},
    sat::{Engine, Lit},
};

pub(crate) struct Session {
    /// The puzzle as it was given. The formula may state only a part of it.
    puzzle: Arc<Puzzle>,
    placements: Placements,
    selectors: Vec<(StatementId, Lit)>,
    engine: Box<dyn Engine>,
    solver: Solver,
}

impl Session {
    pub fn new(
        puzzle: Arc<Puzzle>,
        placements: Placements,
        selectors: Vec<(StatementId, Lit)>,
        engine: Box<dyn Engine>,
        solver: Solver,
    ) -> Self {
        Self { puzzle, placements, selectors, engine, solver }
    }

    /// A solution that meets the side_constraint, which lasts for this call only.
    pub fn solve(
        &mut self,
        side_constraint: Option<SideConstraint>,
    ) -> Result<Option<Grid>, Error> {
        let assumption = side_constraint.map(|side_constraint| self.assuming(side_constraint));
        self.judged(assumption.as_slice(), None)
    }

    /// Any one solution of the puzzle that the formula `states`, before anything has been required.
    pub fn first(&mut self, states: &Puzzle) -> Result<Option<Grid>, Error> {
        // Classic rules can always be met, so only variants have relabellings worth ruling out.
        if states.is_classic() {
            return self.solve(None);
        }
        let activation = self.activated_by_new_literal(
            self.placements.clauses(SideConstraint::FreeDigitsAscend(states)),
        );
        self.judged(&[activation], None)
    }

    /// Like `solve`, for a puzzle that has further clues, or some constraints switched off.
    pub fn solve_as(
        &mut self,
        puzzle: &Puzzle,
        side_constraint: Option<SideConstraint>,
    ) -> Result<Option<Grid>, Error> {
        let mut assumptions: Vec<Lit> = side_constraint
            .map(|side_constraint| self.assuming(side_constraint))
            .into_iter()
            .collect();
        assumptions.extend(self.placements.stating_clues(puzzle));
        let selected = |&(id, selector): &(StatementId, Lit)| {
            if puzzle.statement(id).is_off() { !selector } else { selector }
        };
        assumptions.extend(self.selectors.iter().map(selected));
        self.judged(&assumptions, Some(puzzle))
    }

    /// After `solve_as` found no solution: the clues and constraints that the engine blames, perhaps wrongly.
    pub fn blamed(&self, puzzle: &Puzzle) -> Option<(Vec<Cell>, Vec<StatementId>)> {
        let core = self.engine.core()?;
        let is_blamed = |&cell: &Cell| {
            self.placements.stating(cell, puzzle.allowed(cell)).any(|lit| core.contains(&lit))
        };
        let constraints = self.selectors.iter().filter(|(_, selector)| core.contains(selector));
        Some((puzzle.clues().filter(is_blamed).collect(), constraints.map(|&(id, _)| id).collect()))
    }

    /// Makes a side_constraint for good.
    pub fn require(&mut self, side_constraint: SideConstraint) {
        for clause in &self.placements.clauses(side_constraint) {
            self.engine.add_clause(clause);
        }
    }

    /// Rules a solution out for good.
    pub fn block(&mut self, solution: &Grid) {
        self.require(SideConstraint::NotThis(solution));
    }

    /// The literal to assume for a side_constraint.
    fn assuming(&mut self, side_constraint: SideConstraint) -> Lit {
        match &self.placements.clauses(side_constraint)[..] {
            [unit] if unit.len() == 1 => unit[0],
            clauses => self.activated_by_new_literal(clauses.to_vec()),
        }
    }

    /// The activation is never turned off by a unit clause: that would make varisat sweep the formula.
    fn activated_by_new_literal(&mut self, clauses: Vec<Vec<Lit>>) -> Lit {
        let activation = self.engine.fresh();
        for mut clause in clauses {
            clause.push(!activation);
            self.engine.add_clause(&clause);
        }
        activation
    }

    fn judged(
        &mut self,
        assumptions: &[Lit],
        puzzle: Option<&Puzzle>,
    ) -> Result<Option<Grid>, Error> {
        let Some(model) = self.engine.solve(assumptions)? else {
            return Ok(None);
        };
        let grid = self
            .placements
            .decode(&model, &self.puzzle.domains)
            .map_err(|cause| self.solver.false_model(cause))?;
        Ok(Some(self.solver.judged(puzzle.unwrap_or(&self.puzzle), grid)?))
    }
}

impl Solver {
    /// Every grid that a search finds passes here, and is checked against the puzzle without SAT.
    pub(crate) fn judged(&self, puzzle: &Puzzle, grid: Grid) -> Result<Grid, Error> {
        puzzle.verify(&grid).map_err(|cause| self.false_model(cause))?;
        Ok(grid)
    }

    fn false_model(&self, cause: impl std::fmt::Display) -> Error {
        self.blame(format!("gave a false model: {cause}"))
    }
}
