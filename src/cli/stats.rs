//! `--stats`: what each puzzle cost, and the whole run.

use std::{
    sync::{Mutex, PoisonError},
    time::Instant,
};

use serde_json::{Value, json};
use sudoku_sat::{Meter, Stats};

use super::stderr;

/// What one puzzle has cost so far.
pub struct Cost {
    pub meter: Meter,
    started: Instant,
}

impl Default for Cost {
    fn default() -> Self {
        Self { meter: Meter::new(), started: Instant::now() }
    }
}

impl Cost {
    pub fn json(&self) -> Value {
        let Stats { variables, clauses, calls, conflicts, .. } = self.meter.stats();
        let mut fields = json!({"variables": variables, "clauses": clauses, "calls": calls, "seconds": self.started.elapsed().as_micros() as f64 / 1e6});
        conflicts.into_iter().for_each(|conflicts| fields["conflicts"] = conflicts.into());
        fields
    }
}

#[derive(Default)]
pub struct Summary(Mutex<Totals>);

#[derive(Default)]
struct Totals {
    puzzles: usize,
    stats: Stats,
    seconds: f64,
}

impl Summary {
    pub fn add(&self, cost: &Cost) {
        let (totals, more) =
            (&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner), cost.meter.stats());
        totals.puzzles += 1;
        totals.seconds += cost.started.elapsed().as_secs_f64();
        totals.stats.variables += more.variables;
        totals.stats.clauses += more.clauses;
        totals.stats.calls += more.calls;
        totals.stats.conflicts = totals.stats.conflicts.zip(more.conflicts).map(|(a, b)| a + b);
    }

    pub fn print(&self) {
        let Totals { puzzles, stats, seconds } =
            *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let conflicts = stats
            .conflicts
            .map_or(String::new(), |conflicts| format!("{}, ", counted(conflicts, "conflict")));
        stderr::say(
            "stats",
            &format!(
                "{}; on average {} variables and {} clauses; in all {}, {conflicts}{seconds:.3} seconds",
                counted(puzzles, "puzzle"),
                stats.variables / puzzles.max(1),
                stats.clauses / puzzles.max(1),
                counted(stats.calls, "call")
            ),
        );
    }
}

fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
