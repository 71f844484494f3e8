//! `--stats`: what the whole run cost.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use sudoku_sat::Stats;

use super::stderr;

#[derive(Default)]
pub struct Summary(Mutex<Totals>);

#[derive(Default)]
struct Totals {
    puzzles: usize,
    stats: Stats,
    seconds: f64,
}

impl Summary {
    pub fn add(&self, (more, time): (Stats, Duration)) {
        let totals = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        totals.puzzles += 1;
        totals.seconds += time.as_secs_f64();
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
