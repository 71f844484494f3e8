//! The pipeline that every question goes through: encode, solve, decode, verify.

use super::{Solver, tactics};
use crate::{
    Encoding, Error, Grid, Puzzle,
    encoding::{self, Implied, Placements, symmetry},
    error::Halt,
    sat::{Builtin, Effort, Engine, Limits, Lit, Outside},
};

/// A solver's settings, with the clock and the effort of the question being answered.
#[derive(Clone, Debug)]
pub(super) struct Context {
    pub solver: Solver,
    pub limits: Limits,
}

impl Context {
    /// The same context, also stopping when `effort` is used up.
    pub fn within(&self, effort: Effort) -> Self {
        Self { solver: self.solver.clone(), limits: self.limits.with(effort) }
    }

    pub fn search(&self, puzzle: &Puzzle) -> Result<Search, Halt> {
        self.load(puzzle, None)
    }

    /// A search that tries placements in a random order, and so finds a random solution.
    pub fn shuffled_search(&self, puzzle: &Puzzle, seed: u64) -> Result<Search, Halt> {
        self.load(puzzle, Some(seed))
    }

    /// Any one solution.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Halt> {
        self.search(puzzle)?.first()
    }

    /// A solution other than `known`.
    pub fn another(&self, puzzle: &Puzzle, known: &Grid) -> Result<Option<Grid>, Halt> {
        let mut search = self.search(puzzle)?;
        search.block(known);
        search.solve(&[])
    }

    fn load(&self, puzzle: &Puzzle, shuffle: Option<u64>) -> Result<Search, Halt> {
        // Encoding visits every placement, however few of them reach the engine.
        self.limits.charge(puzzle.shape().cell_count() * puzzle.shape().size() / 16)?;
        let encoding = self.solver.encoding.unwrap_or_else(|| tactics::encoding(puzzle));
        let is_tuned = encoding == Encoding::Reduced && self.solver.outside.is_none();
        let implied = if is_tuned { tactics::implied(puzzle) } else { Implied::All };
        let (cnf, placements) = encoding::encode(puzzle, encoding, implied)?;
        let engine: Box<dyn Engine> = match &self.solver.outside {
            Some(program) => Box::new(Outside::new(program, cnf, &self.limits)),
            None => Box::new(Builtin::load(
                &cnf,
                &tactics::tuning(puzzle, &placements, shuffle),
                &self.limits,
            )?),
        };
        Ok(Search { puzzle: puzzle.clone(), placements, engine, solver: self.solver.clone() })
    }
}

/// An engine that holds one puzzle's formula.
pub(super) struct Search {
    puzzle: Puzzle,
    pub placements: Placements,
    pub engine: Box<dyn Engine>,
    solver: Solver,
}

impl Search {
    /// A solution in which the assumptions hold. It has been checked against the rules.
    pub fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Grid>, Halt> {
        let Some(model) = self.engine.solve(assumptions)? else {
            return Ok(None);
        };
        let grid = self.placements.decode(&model).map_err(|cause| self.false_model(cause))?;
        self.puzzle.verify(&grid).map_err(|cause| self.false_model(cause))?;
        Ok(Some(grid))
    }

    /// The assumptions that state a puzzle's givens and pencilmarks.
    pub fn assuming_clues(&self, puzzle: &Puzzle) -> Vec<Lit> {
        puzzle
            .clues()
            .flat_map(|cell| self.placements.stating(cell, puzzle.allowed(cell)))
            .collect()
    }

    /// Like `solve`, on behalf of a puzzle whose further clues the assumptions state.
    pub fn solve_as(&mut self, puzzle: &Puzzle, assumptions: &[Lit]) -> Result<Option<Grid>, Halt> {
        let solution = self.solve(assumptions)?;
        solution
            .iter()
            .try_for_each(|grid| puzzle.verify(grid))
            .map_err(|cause| self.false_model(cause))?;
        Ok(solution)
    }

    /// Any one solution. Only valid before anything has been blocked.
    pub fn first(&mut self) -> Result<Option<Grid>, Halt> {
        // Classic rules can always be met, so only variants have relabellings worth ruling out.
        if self.puzzle.is_classic() {
            return self.solve(&[]);
        }
        let order = symmetry::ascending_free_digits(&self.puzzle, &self.placements);
        let switch = self.add_switched(order);
        self.solve(&[switch])
    }

    /// Rules a solution out for good.
    pub fn block(&mut self, solution: &Grid) {
        self.engine.add_clause(&self.placements.blocking(solution));
    }

    /// Adds clauses that hold only while the returned literal is assumed.
    pub fn add_switched(&mut self, clauses: impl IntoIterator<Item = Vec<Lit>>) -> Lit {
        let switch = self.engine.fresh();
        for mut clause in clauses {
            clause.push(!switch);
            self.engine.add_clause(&clause);
        }
        switch
    }

    fn false_model(&self, cause: impl std::fmt::Display) -> Error {
        self.solver.blame(format!("gave a false model: {cause}"))
    }
}
