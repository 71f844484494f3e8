//! The time to check variants, against the times of another solver in a table.

use std::{
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use sudoku_sat::{Error, Puzzle, Solver, Verdict};

use crate::{figures::median, tables::Row};

/// In seconds. A check that takes longer counts as this long, and one that is shorter as that short.
const TIMEOUT: f64 = 20.0;
const SHORTEST: f64 = 0.001;
/// A row is hard if it takes the other solver this long, by the table's own times.
const HARD: f64 = 0.5;

struct Timing {
    name: String,
    ours: f64,
    theirs: f64,
    is_hard: bool,
}

impl Timing {
    fn ratio(&self) -> f64 {
        self.theirs.max(SHORTEST) / self.ours.max(SHORTEST)
    }
}

fn set_of(row: &Row) -> String {
    let has = |column, text| row.get::<String>(column).is_ok_and(|own| own == text);
    let by_kinds = match (has("fits", "no"), has("general", "yes")) {
        (true, _) => "other boards",
        (_, true) => "general rules",
        _ => "named kinds",
    };
    row.get("set").unwrap_or_else(|_| by_kinds.to_owned())
}

fn name_of(row: &Row) -> Result<String> {
    row.get("id").or_else(|_| row.get("name"))
}

/// Times each row of the first table that can be read and has an `iss_ms`. That is multiplied by
/// `scale`, unless it is a timeout.
pub fn compare(tables: &[Vec<Row>], scale: f64, rounds: u64, threads: NonZeroUsize) -> Result<()> {
    let rows = tables.first().context("there is no table")?;
    let solver = Solver::new().threads(threads).timeout(Duration::from_secs_f64(TIMEOUT));
    for title in rows.iter().map(set_of).unique() {
        let mut timings = Vec::new();
        for row in rows.iter().filter(|row| set_of(row) == title) {
            let stated: String = row.get("iss_ms")?;
            let Ok(milliseconds) = stated.trim_start_matches('>').parse::<f64>() else { continue };
            let is_timeout = stated.starts_with('>') || milliseconds / 1e3 >= TIMEOUT;
            let theirs = if is_timeout { TIMEOUT } else { scale * milliseconds / 1e3 };
            let name = name_of(row)?;
            let namesakes = tables[1..]
                .iter()
                .flatten()
                .filter(|other| name_of(other).is_ok_and(|own| own == name));
            let read = |row: &Row| row.get("json").or_else(|_| row.get("text")).ok();
            let Some(puzzle) = [row].into_iter().chain(namesakes).find_map(read) else {
                println!("  {name:32.32} is not read");
                continue;
            };
            let ours = time(&solver, &puzzle, row, &name, rounds)?;
            let timing = Timing {
                name,
                ours,
                theirs: theirs.min(TIMEOUT),
                is_hard: milliseconds / 1e3 >= HARD,
            };
            println!("  {:32.32} {:9.1} ms {:7.2}", timing.name, 1e3 * ours, timing.ratio());
            timings.push(timing);
        }
        summarise(&title, &Vec::from_iter(&timings));
        summarise("the hard ones", &Vec::from_iter(timings.iter().filter(|timing| timing.is_hard)));
    }
    Ok(())
}

/// The median of some rounds, which stop once they have taken a second.
fn time(solver: &Solver, puzzle: &Puzzle, row: &Row, name: &str, rounds: u64) -> Result<f64> {
    let mut times = Vec::new();
    while (times.len() as u64) < rounds && times.iter().sum::<f64>() < 1.0 {
        let start = Instant::now();
        let verdict = match solver.check(puzzle) {
            Err(Error::Timeout) => return Ok(TIMEOUT),
            verdict => match verdict? {
                Verdict::Unsolvable => "unsolvable",
                Verdict::Unique(_) => "unique",
                Verdict::Multiple(..) => "multiple",
            },
        };
        times.push(start.elapsed().as_secs_f64());
        ensure!(
            [verdict, "unknown"].contains(&&*row.get::<String>("verdict")?),
            "{name} is not {verdict}"
        );
    }
    Ok(median(times))
}

fn summarise(title: &str, timings: &[&Timing]) {
    let Some(worst) = timings.iter().min_by(|a, b| a.ratio().total_cmp(&b.ratio())) else { return };
    let count = |is_counted: fn(&Timing) -> bool| {
        timings.iter().filter(|timing| is_counted(timing)).count()
    };
    let mean = timings.iter().map(|timing| timing.ratio().ln()).sum::<f64>() / timings.len() as f64;
    println!(
        "{title}: {:.2} times as fast in the geometric mean; of {}, finished {} and faster on {}; the worst is {:.2}, on {}",
        mean.exp(),
        timings.len(),
        count(|timing| timing.ours < TIMEOUT),
        count(|timing| timing.ratio() > 1.0),
        worst.ratio(),
        worst.name,
    );
}
