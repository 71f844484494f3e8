//! Many questions about one set of rules, each with different clues.

use super::{Context, Cube, Session, Trial, policy};
use crate::{
    Cell, Error, Grid, Puzzle,
    encoding::SideConstraint,
    puzzle::ConstraintId,
    sat::{Budget, Lit, Stop, Work},
};

/// What may be missing from the puzzles that are tried.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Varying {
    Cells,
    CellsAndConstraints,
}

pub(crate) struct Trials {
    context: Context,
    rules: Puzzle,
    varying: Varying,
    /// An engine that holds the rules alone. Clues and constraints are switched on by assumptions.
    shared: Option<Session>,
    /// Its literal for each constraint that may be missing.
    selectors: Vec<(ConstraintId, Lit)>,
    /// How many more of those may be loaded. Large grids get none, because their rules alone are a
    /// far larger formula than any puzzle's.
    engines_left: usize,
    shared_budget: Budget,
    /// The work for a question that gets a formula of its own.
    own_budget: Work,
    stage_budget: Budget,
}

impl Context {
    /// This context, with the budget for one stage of work if the puzzle calls for a bound.
    pub(crate) fn stage(&self, puzzle: &Puzzle) -> Self {
        if policy::needs_budget(puzzle) { self.within(policy::STAGE_BUDGET) } else { self.clone() }
    }
}

impl Trials {
    pub fn new(context: &Context, puzzle: &Puzzle, varying: Varying) -> Self {
        let stage_budget = Budget::of(policy::STAGE_BUDGET);
        let mut context = context.clone();
        context.limits.budgets.extend(policy::needs_budget(puzzle).then(|| stage_budget.clone()));
        let is_shareable = puzzle.shape().digit_count() <= policy::LARGEST_SMALL;
        Self {
            context,
            rules: puzzle.blanked(),
            varying,
            shared: None,
            selectors: Vec::new(),
            engines_left: if is_shareable { policy::MAX_SHARED_ENGINES } else { 0 },
            shared_budget: Budget::of(policy::SHARED_TRIAL_BUDGET),
            own_budget: policy::trial_budget(puzzle),
            stage_budget,
        }
    }

    /// Renews the budget, so that one hard stage does not starve the next.
    pub fn next_stage(&mut self) {
        self.stage_budget.renew(policy::STAGE_BUDGET);
    }

    /// Whether no further question of this stage can get an answer, so that none need be put together.
    pub fn is_spent(&self) -> bool {
        matches!(self.context.limits.check(), Err(Stop::OutOfBudget))
    }

    /// Solves a puzzle that need not have these rules, with a formula of its own.
    pub fn afresh(&self, puzzle: &Puzzle, side: Option<SideConstraint>) -> Result<Trial, Error> {
        let answer =
            self.context.within(self.own_budget).find_one(Cube { side, ..Cube::whole(puzzle, 1) });
        match Trial::of(answer) {
            Err(Error::TooLarge { .. }) => Ok(Trial::Unknown),
            trial => trial,
        }
    }

    /// Gives later questions on a large grid less work, down to a floor.
    pub fn shrink_budget(&mut self) {
        if policy::is_above_9x9(&self.rules) {
            self.own_budget = (self.own_budget / 8 * 7).max(policy::LEAST_TRIAL_BUDGET);
        }
    }

    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Trial, Error> {
        self.ask(puzzle, None)
    }

    /// Looks for a solution that differs from `known` in one of `cells`.
    pub fn differ(
        &mut self,
        puzzle: &Puzzle,
        known: &Grid,
        cells: &[Cell],
    ) -> Result<Trial, Error> {
        self.ask(puzzle, Some(SideConstraint::DiffersIn(known, cells)))
    }

    /// Whether a unique puzzle stays so without the clues in these cells.
    pub fn can_spare(
        &mut self,
        puzzle: &Puzzle,
        solution: &Grid,
        cells: &[Cell],
    ) -> Result<Option<bool>, Error> {
        // A new solution has to break one of the removed clues, or it would have been one before.
        Ok(self.differ(&puzzle.without(cells), solution, cells)?.is_unsolvable())
    }

    /// After `solve` found `puzzle` unsolvable: the clues and constraints in the engine's core, which may be wrong.
    pub fn core(&self, puzzle: &Puzzle) -> Option<(Vec<Cell>, Vec<ConstraintId>)> {
        let Session { engine, placements, .. } = self.shared.as_ref()?;
        let core = engine.core()?;
        let is_in_core = |&cell: &Cell| {
            placements.stating(cell, puzzle.allowed(cell)).any(|lit| core.contains(&lit))
        };
        let constraints = self.selectors.iter().filter(|(_, selector)| core.contains(selector));
        let cells = puzzle.clues().filter(is_in_core).collect();
        Some((cells, constraints.map(|&(id, _)| id).collect()))
    }

    fn ask(&mut self, puzzle: &Puzzle, side: Option<SideConstraint>) -> Result<Trial, Error> {
        match self.ask_shared(puzzle, side) {
            Err(Error::OutOfBudget | Error::TooLarge { .. }) => self.afresh(puzzle, side),
            answer => Trial::of(answer),
        }
    }

    fn ask_shared(
        &mut self,
        puzzle: &Puzzle,
        side: Option<SideConstraint>,
    ) -> Result<Option<Grid>, Error> {
        self.shared_budget.renew(Work::MAX);
        let mut session = self.shared.take().map_or_else(|| self.load_shared(), Ok)?;
        self.shared_budget.renew(policy::SHARED_TRIAL_BUDGET);
        let mut assumptions = session.assumptions(puzzle, side);
        for &(id, selector) in &self.selectors {
            assumptions.push(if puzzle.by_id(id).is_off { !selector } else { selector });
        }
        // An engine that has been stopped cannot be used again.
        let answer = session.solve(puzzle, &assumptions)?;
        self.shared = Some(session);
        Ok(answer)
    }

    fn load_shared(&mut self) -> Result<Session, Error> {
        self.engines_left = self.engines_left.checked_sub(1).ok_or(Error::OutOfBudget)?;
        let mut context = self.context.clone();
        let budget = policy::needs_budget(&self.rules).then(|| self.shared_budget.clone());
        context.limits.budgets.extend(budget);
        let encoded = context.encode(&self.rules, self.varying == Varying::CellsAndConstraints)?;
        self.selectors = encoded.selectors.clone();
        context.load(self.rules.clone().into(), &self.rules, encoded, None, policy::Outlook::Open)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Shape, search::Settings};

    #[test]
    fn a_shrinking_budget_stops_at_the_floor_and_spares_small_grids() {
        for (size, least) in [(9, policy::SMALL_TRIAL_BUDGET), (12, policy::LEAST_TRIAL_BUDGET)] {
            let puzzle = Puzzle::empty(Shape::new(size).unwrap());
            let mut trials = Trials::new(&Settings::default().start(), &puzzle, Varying::Cells);
            for _ in 0..100 {
                trials.shrink_budget();
            }
            assert_eq!(trials.own_budget, least);
        }
    }
}
