//! What every question of one [`Solver`](crate::Solver) is asked under.

use std::{
    ffi::OsString,
    path::PathBuf,
    sync::{Arc, OnceLock},
    time::Duration,
};

use web_time::Instant;

use crate::{AtMostOne, Cancel, Encoding, Meter, parallel::Threads, sat::Budget};

#[derive(Clone, Debug, Default)]
pub(crate) struct Settings {
    pub encoding: Option<Encoding>,
    pub at_most_one: Option<AtMostOne>,
    pub external: Option<PathBuf>,
    pub external_args: Vec<OsString>,
    pub timeout: Option<Duration>,
    /// When the first question began, if all share one timeout.
    pub clock: Option<Arc<OnceLock<Instant>>>,
    /// The work that is left for all questions together.
    pub budget: Option<Budget>,
    pub cancel: Option<Cancel>,
    pub meter: Option<Meter>,
    pub threads: Option<Arc<Threads>>,
    /// The work after which a search is divided, in place of what suits the puzzle.
    #[cfg(test)]
    pub divide_after: Option<crate::sat::Work>,
}

impl Settings {
    /// The same limits and threads, with the formula left to choose.
    pub fn with_any_formula(&self) -> Self {
        Self { encoding: None, at_most_one: None, ..self.clone() }
    }

    /// The same limits and threads, with the built-in engine at its fastest.
    pub fn built_in(&self) -> Self {
        Self { external: None, ..self.with_any_formula() }
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_thrown)
    }

    /// What an error calls the engine.
    pub fn solver_name(&self) -> String {
        self.external.as_ref().map_or("varisat".to_owned(), |path| path.display().to_string())
    }

    /// Whether the engine and the formula are ours to choose.
    pub fn is_tuned(&self) -> bool {
        self.encoding.is_none() && self.at_most_one.is_none() && self.external.is_none()
    }
}
