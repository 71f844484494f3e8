//! What every SAT engine offers, and what can stop one.

use std::{cell::Cell, rc::Rc, time::Instant};

use super::{Lit, Model};

/// An incremental SAT solver that already holds a formula.
pub(crate) trait Engine {
    /// The positive literal of a variable that no clause has used yet.
    fn fresh(&mut self) -> Lit;

    /// Adds a clause for good. It may contain constants.
    fn add_clause(&mut self, clause: &[Lit]);

    /// A model in which the assumptions hold, or `None` if there is none.
    ///
    /// Assumptions last for this call only. After an error the engine must not be used again.
    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Model>, Stop>;

    /// After `solve` found no model: the assumptions that seem to be to blame.
    ///
    /// This can be wrong, so confirm it by solving.
    fn core_hint(&self) -> Option<Vec<Lit>> {
        None
    }
}

/// Why an engine gave no answer.
#[derive(Debug)]
pub(crate) enum Stop {
    Deadline,
    OutOfEffort,
    Failed { solver: String, problem: String },
}

/// An allowance of work that clones share.
///
/// It counts what the built-in engine loads and learns, not time, so a run that exhausts it does so
/// at the same point on every machine.
#[derive(Clone, Debug)]
pub(crate) struct Effort(Rc<Cell<u64>>);

impl Effort {
    /// Roughly a second of search.
    const SECOND: f64 = 16e6;

    pub fn of_about_seconds(seconds: f64) -> Self {
        Self(Rc::new(Cell::new((seconds * Self::SECOND) as u64)))
    }

    fn left(&self) -> u64 {
        self.0.get()
    }

    fn spend(&self, amount: u64) {
        self.0.set(self.left().saturating_sub(amount));
    }
}

/// When an engine has to give up. The default is never.
#[derive(Clone, Debug, Default)]
pub(crate) struct Limits {
    pub deadline: Option<Instant>,
    /// Work is charged to each of these, and stops when any runs out.
    pub efforts: Vec<Effort>,
}

impl Limits {
    pub fn with(&self, effort: Effort) -> Self {
        let mut limits = self.clone();
        limits.efforts.push(effort);
        limits
    }

    pub fn is_unlimited(&self) -> bool {
        self.deadline.is_none() && self.efforts.is_empty()
    }

    pub fn charge(&self, work: usize) -> Result<(), Stop> {
        self.efforts.iter().for_each(|effort| effort.spend(work as u64));
        self.check()
    }

    pub fn check(&self) -> Result<(), Stop> {
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(Stop::Deadline)
        } else if self.efforts.iter().any(|effort| effort.left() == 0) {
            Err(Stop::OutOfEffort)
        } else {
            Ok(())
        }
    }
}
