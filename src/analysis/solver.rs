//! The settings that every question is asked under.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use super::search::Context;
use crate::{Encoding, Error, sat::Limits};

/// Answers questions about puzzles.
///
/// A solver is only settings: it is cheap to clone and can be shared between threads. The same
/// question under the same settings always gets the same answer.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(super) encoding: Option<Encoding>,
    pub(super) outside: Option<PathBuf>,
    pub(super) timeout: Option<Duration>,
}

impl Solver {
    /// The built-in engine, the fastest encoding for each puzzle, and no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this encoding for every puzzle.
    #[must_use]
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.encoding = Some(encoding);
        self
    }

    /// Runs this program, by name or path, in place of the built-in engine.
    ///
    /// It gets a DIMACS file as its argument and must answer in the SAT competition's format;
    /// minisat and glucose are recognised by name. See also
    /// [`stop_outside_solvers`](crate::stop_outside_solvers).
    #[must_use]
    pub fn outside(mut self, program: impl Into<PathBuf>) -> Self {
        self.outside = Some(program.into());
        self
    }

    /// Stops the engine and returns [`Error::Timeout`] when one question takes this long.
    #[must_use]
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// An error that names the engine in use.
    pub(super) fn blame(&self, problem: String) -> Error {
        let solver = self
            .outside
            .as_ref()
            .map_or("varisat".to_owned(), |program| program.display().to_string());
        Error::Solver { solver, problem }
    }

    /// Starts the clock for one question.
    pub(super) fn start(&self) -> Context {
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        Context { solver: self.clone(), limits: Limits { deadline, efforts: Vec::new() } }
    }
}
