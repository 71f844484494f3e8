//! What can stop an engine: the clock, a budget of work, or another thread.

use std::sync::{
    Arc,
    atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
};

use web_time::Instant;

use super::Meter;

/// Why an engine gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stop {
    /// The deadline passed.
    #[error("out of time")]
    Timeout,
    /// A [`Cancel`] was thrown.
    #[error("cancelled")]
    Cancelled,
    /// A budget of work ran out.
    #[error("out of work")]
    OutOfBudget,
    /// The engine is missing, crashed, gave up or gave a false answer.
    #[error("solver {solver:?} {problem}")]
    Failed {
        /// The engine's name or path.
        solver: String,
        /// What it did, in words.
        problem: String,
    },
}

/// A switch that stops searches from another thread. Clones share it.
///
/// ```
/// use sudoku_sat::{Cancel, Error, Puzzle, Shape, Solver};
///
/// let cancel = Cancel::new();
/// let solver = Solver::new().cancel_on(&cancel);
/// let counting = std::thread::spawn(move || solver.count(&Puzzle::empty(Shape::CLASSIC), u64::MAX));
/// cancel.cancel();
/// assert_eq!(counting.join().unwrap(), Err(Error::Cancelled));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Stops every search that watches this switch, now and later.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    pub(crate) fn is_thrown(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// An amount of what the built-in engine loads and learns. Unlike time, it is the same on every machine.
pub(crate) type Work = u64;

/// About this many seconds of search.
pub(crate) const fn seconds(seconds: f64) -> Work {
    (seconds * 16e6) as Work
}

/// The work that is left. Clones share it.
#[derive(Clone, Debug)]
pub(crate) struct Budget(Arc<AtomicU64>);

impl Budget {
    pub fn of(work: Work) -> Self {
        Self(Arc::new(work.into()))
    }

    pub fn left(&self) -> Work {
        self.0.load(Relaxed)
    }

    pub fn renew(&self, work: Work) {
        self.0.store(work, Relaxed);
    }
}

/// When an engine has to give up. The default is never.
#[derive(Clone, Debug, Default)]
pub(crate) struct Limits {
    pub deadline: Option<Instant>,
    /// Whether the deadline stops a search as a lack of budget does, which callers can handle.
    pub is_deadline_soft: bool,
    /// Work is charged to each of these, and stops when any runs out. One thread at a time charges each.
    pub budgets: Vec<Budget>,
    pub cancels: Vec<Cancel>,
    pub meter: Option<Meter>,
}

impl Limits {
    pub fn with(&self, budget: Budget) -> Self {
        let mut limits = self.clone();
        limits.budgets.push(budget);
        limits
    }

    /// The same limits, which also stop when this is thrown.
    pub fn until(&self, cancel: &Cancel) -> Self {
        let mut limits = self.clone();
        limits.cancels.push(cancel.clone());
        limits
    }

    /// Only the clock and the cancels.
    pub fn without_budgets(&self) -> Self {
        Self { budgets: Vec::new(), meter: None, ..self.clone() }
    }

    /// Whether the engine has to report as it goes, which slows it a little. For a brief search it
    /// is enough to look at the clock between calls.
    pub fn need_reports(&self, is_brief: bool) -> bool {
        let may_be_interrupted = self.deadline.is_some() || !self.cancels.is_empty();
        !self.budgets.is_empty() || self.meter.is_some() || (may_be_interrupted && !is_brief)
    }

    pub fn charge(&self, work: usize) -> Result<(), Stop> {
        for budget in &self.budgets {
            budget.renew(budget.left().saturating_sub(work as Work));
        }
        self.check()
    }

    pub fn check(&self) -> Result<(), Stop> {
        if self.cancels.iter().any(Cancel::is_thrown) {
            Err(Stop::Cancelled)
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(if self.is_deadline_soft { Stop::OutOfBudget } else { Stop::Timeout })
        } else if self.budgets.iter().any(|budget| budget.left() == 0) {
            Err(Stop::OutOfBudget)
        } else {
            Ok(())
        }
    }
}
