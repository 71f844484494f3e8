//! What an answer cost, and what did the work.

use std::time::Duration;

use serde_json::{Value, json};

use crate::Stats;

/// What [`Question::stats`](crate::Question::stats) asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// The size of the formula, and the engine's work.
    pub stats: Stats,
    /// The time that the puzzle took.
    pub time: Duration,
    /// The name of the formula's encoding, unless the question needed no formula.
    pub encoding: Option<&'static str>,
    /// The name or path of the SAT solver.
    pub solver: String,
}

impl Cost {
    pub(super) fn json(&self) -> Value {
        let Stats { variables, clauses, calls, conflicts } = self.stats;
        let mut record = json!({
            "encoding": self.encoding,
            "solver": self.solver,
            "variables": variables,
            "clauses": clauses,
            "calls": calls,
            "seconds": self.time.as_micros() as f64 / 1e6,
        });
        if let Some(conflicts) = conflicts {
            record["conflicts"] = conflicts.into();
        }
        record
    }
}
