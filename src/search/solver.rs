//! The settings that every question is asked under.

use std::{
    ffi::OsString,
    num::NonZeroUsize,
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use web_time::Instant;

use crate::{AtMostOne, Cancel, Encoding, Error, Meter, parallel::Threads, sat::Budget};

/// Answers questions about puzzles.
///
/// A solver is only settings: it is cheap to clone and can be shared between threads. The same
/// question under the same settings always gets the same answer.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(crate) encoding: Option<Encoding>,
    pub(crate) at_most_one: Option<AtMostOne>,
    pub(crate) external: Option<PathBuf>,
    pub(crate) external_args: Vec<OsString>,
    pub(crate) timeout: Option<Duration>,
    /// When the first question began, if all share one timeout.
    pub(crate) clock: Option<Arc<OnceLock<Instant>>>,
    /// The work that is left for all questions together.
    pub(crate) budget: Option<Budget>,
    pub(crate) cancel: Option<Cancel>,
    pub(crate) meter: Option<Meter>,
    pub(crate) threads: Option<Arc<Threads>>,
    /// The work after which a search is divided, in place of what suits the puzzle.
    #[cfg(test)]
    pub(crate) divide_after: Option<crate::sat::Work>,
}

impl Solver {
    /// The built-in engine on the calling thread, the fastest encoding for each puzzle, and no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this encoding for every puzzle.
    #[must_use]
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self { encoding: Some(encoding), ..self }
    }

    /// States every at-most-one group in this style.
    #[must_use]
    pub fn at_most_one(self, style: AtMostOne) -> Self {
        Self { at_most_one: Some(style), ..self }
    }

    /// Runs this program, by name or path, in place of the built-in engine.
    ///
    /// It gets a DIMACS file as its last argument and must answer in the SAT competition's format;
    /// minisat and glucose are recognised by name. WebAssembly cannot run programs, and has no such
    /// method. See also
    /// [`stop_external_solvers`](crate::stop_external_solvers).
    #[cfg(not(target_family = "wasm"))]
    #[must_use]
    pub fn external(self, program: impl Into<PathBuf>) -> Self {
        Self { external: Some(program.into()), ..self }
    }

    /// Passes one more argument to the [external](Self::external) solver, before the file.
    #[cfg(not(target_family = "wasm"))]
    #[must_use]
    pub fn external_arg(mut self, argument: impl Into<OsString>) -> Self {
        self.external_args.push(argument.into());
        self
    }

    /// Stops all work and returns [`Error::Timeout`] when one question takes this long.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Stops the engine and returns [`Error::Cancelled`] once `cancel` is thrown.
    #[must_use]
    pub fn cancel_on(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    /// Counts what every question costs on `meter`.
    #[must_use]
    pub fn meter(self, meter: &Meter) -> Self {
        Self { meter: Some(meter.clone()), ..self }
    }

    /// Lets the cubes of a long search run side by side, while fewer than `count` threads are busy
    /// with this solver and its clones. Answers do not depend on the count.
    #[must_use]
    pub fn threads(self, count: NonZeroUsize) -> Self {
        Self { threads: Some(Threads::new(count)), ..self }
    }

    /// The same limits and threads, with the formula left to choose.
    pub(crate) fn with_any_formula(&self) -> Self {
        Self { encoding: None, at_most_one: None, ..self.clone() }
    }

    /// The same limits and threads, with the built-in engine at its fastest.
    pub(crate) fn built_in(&self) -> Self {
        Self { external: None, ..self.with_any_formula() }
    }

    /// Whether the engine and the formula are ours to choose.
    pub(crate) fn is_tuned(&self) -> bool {
        self.encoding.is_none() && self.at_most_one.is_none() && self.external.is_none()
    }

    /// An error that names the engine in use.
    pub(crate) fn blame(&self, problem: String) -> Error {
        let solver = self
            .external
            .as_ref()
            .map_or("varisat".to_owned(), |program| program.display().to_string());
        Error::Solver { solver, problem }
    }
}
