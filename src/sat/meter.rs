//! What formulas and searches cost.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// What a [`Meter`] has counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Stats {
    /// The variables of the first formula, which is that of the whole puzzle.
    pub variables: usize,
    /// Its clauses, without blocking clauses.
    pub clauses: usize,
    /// How often an engine was asked to solve.
    pub calls: u64,
    /// The conflicts in those calls, or `None` if an external solver ran.
    pub conflicts: Option<u64>,
}

impl Default for Stats {
    fn default() -> Self {
        Self { variables: 0, clauses: 0, calls: 0, conflicts: Some(0) }
    }
}

/// Counts the work of the solvers that it is [given to](crate::Solver::meter). Clones share the counts.
#[derive(Clone, Debug, Default)]
pub struct Meter {
    stats: Arc<Mutex<Stats>>,
    /// What the encoding of the first formula is called.
    pub(crate) encoding: Arc<OnceLock<&'static str>>,
}

impl Meter {
    /// A meter at zero.
    pub fn new() -> Self {
        Self::default()
    }

    /// The counts so far.
    pub fn stats(&self) -> Stats {
        *self.lock()
    }

    pub(crate) fn add(&self, more: Stats) {
        let mut stats = self.lock();
        if (stats.calls, stats.clauses) == (0, 0) {
            (stats.variables, stats.clauses) = (more.variables, more.clauses);
        }
        stats.calls += more.calls;
        stats.conflicts = stats.conflicts.zip(more.conflicts).map(|(a, b)| a + b);
    }

    fn lock(&self) -> MutexGuard<'_, Stats> {
        self.stats.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
