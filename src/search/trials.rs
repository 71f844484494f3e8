//! Many questions about one set of rules, each with different clues.

use super::{context::Context, fast::cube::Cube, policy::LARGEST_SMALL, session::Session};
use crate::{
    Cell, Error, Grid, Puzzle, Shape,
    encoding::SideConstraint,
    puzzle::ConstraintId,
    sat::{Budget, Lit, Stop, Work},
    search::{
        policy::{
            self, LARGE_TRIAL_BUDGET, LEAST_TRIAL_BUDGET, MAX_SHARED_ENGINES, SHARED_TRIAL_BUDGET,
            SMALL_TRIAL_BUDGET, STAGE_BUDGET,
        },
        verdict::Trial,
    },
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
        if policy::needs_budget(puzzle) { self.within(STAGE_BUDGET) } else { self.clone() }
    }
}

fn is_large(puzzle: &Puzzle) -> bool {
    puzzle.shape().digit_count() > Shape::CLASSIC.digit_count()
}

impl Trials {
    pub fn new(context: &Context, puzzle: &Puzzle, varying: Varying) -> Self {
        let (shared_budget, stage_budget) =
            (Budget::of(SHARED_TRIAL_BUDGET), Budget::of(STAGE_BUDGET));
        let context = if policy::needs_budget(puzzle) {
            context.under(context.limits.with(stage_budget.clone()))
        } else {
            context.clone()
        };
        let engines_left =
            if puzzle.shape().digit_count() > LARGEST_SMALL { 0 } else { MAX_SHARED_ENGINES };
        Self {
            context,
            rules: puzzle.blanked(),
            varying,
            shared: None,
            selectors: Vec::new(),
            engines_left,
            shared_budget,
            own_budget: if is_large(puzzle) { LARGE_TRIAL_BUDGET } else { SMALL_TRIAL_BUDGET },
            stage_budget,
        }
    }

    /// Renews the budget, so that one hard stage does not starve the next.
    pub fn next_stage(&mut self) {
        self.stage_budget.renew(STAGE_BUDGET);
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
        if is_large(&self.rules) {
            self.own_budget = (self.own_budget / 8 * 7).max(LEAST_TRIAL_BUDGET);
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
        Some((
            puzzle.clues().filter(is_in_core).collect(),
            constraints.map(|&(id, _)| id).collect(),
        ))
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
        self.shared_budget.renew(SHARED_TRIAL_BUDGET);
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
        context
            .limits
            .budgets
            .extend(policy::needs_budget(&self.rules).then(|| self.shared_budget.clone()));
        let encoded = context.encode(&self.rules, self.varying == Varying::CellsAndConstraints)?;
        self.selectors = encoded.selectors.clone();
        context.load(self.rules.clone().into(), &self.rules, encoded, None, false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Settings;

    #[test]
    fn a_shrinking_budget_stops_at_the_floor_and_spares_small_grids() {
        for (size, least) in [(9, SMALL_TRIAL_BUDGET), (12, LEAST_TRIAL_BUDGET)] {
            let puzzle = Puzzle::empty(Shape::new(size).unwrap());
            let mut trials = Trials::new(&Settings::default().start(), &puzzle, Varying::Cells);
            for _ in 0..100 {
                trials.shrink_budget();
            }
            assert_eq!(trials.own_budget, least);
        }
    }
}
