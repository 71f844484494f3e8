//! What is summed up at the end of a run: the statuses of `verify`, and the costs of `--stats`.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use itertools::Itertools;
use sudoku_sat::{Status, app::Cost, sat::Stats};

use super::stderr;

#[derive(Default)]
pub struct Totals {
    statuses: BTreeMap<&'static str, usize>,
    has_costs: bool,
    puzzles: usize,
    stats: Stats,
    time: Duration,
    /// Each encoding that was used, with its solver.
    methods: BTreeSet<String>,
}

impl Totals {
    pub fn add_status(&mut self, status: Status) {
        *self.statuses.entry(status.name()).or_default() += 1;
    }

    /// Text that is not a puzzle has no cost.
    pub fn add_cost(&mut self, cost: Option<Cost>) {
        self.has_costs = true;
        let Some(Cost { stats: more, time, encoding, solver, .. }) = cost else { return };
        self.methods.extend(encoding.map(|encoding| format!("{encoding} encoding on {solver}")));
        self.puzzles += 1;
        self.time += time;
        self.stats.variables += more.variables;
        self.stats.clauses += more.clauses;
        self.stats.calls += more.calls;
        self.stats.conflicts = self.stats.conflicts.zip(more.conflicts).map(|(a, b)| a + b);
    }

    pub fn print(&self) {
        let judged: usize = self.statuses.values().sum();
        if judged > 1 {
            let mut counts = self.statuses.iter().map(|(name, count)| format!("{count} {name}"));
            stderr::say("total", &format!("{judged} puzzles: {}", counts.join(", ")));
        }
        if self.has_costs {
            stderr::say("stats", &self.costs());
        }
    }

    fn costs(&self) -> String {
        let (stats, puzzles) = (self.stats, self.puzzles.max(1));
        let (variables, clauses) = (stats.variables / puzzles, stats.clauses / puzzles);
        let mut in_all = vec![counted(stats.calls, "call")];
        in_all.extend(stats.conflicts.map(|conflicts| counted(conflicts, "conflict")));
        in_all.push(format!("{:.3} seconds", self.time.as_secs_f64()));
        let puzzles = counted(self.puzzles, "puzzle");
        let average = format!("{variables} variables and {clauses} clauses");
        let methods: String = self.methods.iter().map(|method| format!("; {method}")).collect();
        format!("{puzzles}; on average {average}; in all {}{methods}", in_all.join(", "))
    }
}

fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
