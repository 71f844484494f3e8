//! How many puzzles that are only drawn get an answer.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use sudoku_sat::{Question, Reader, Solver, Status, Topic};

use crate::tables::Row;

const PATIENCE: Duration = Duration::from_secs(20);

/// From rows with a `payload`, and the `solution` that its setter stored.
pub fn measure(rows: &[Row]) -> Result<()> {
    let (solver, start) = (Solver::new().timeout(PATIENCE), Instant::now());
    let (mut drawn, mut stored, mut confirmed, mut unique, mut late) = (0, 0, 0, 0, 0);
    for row in rows {
        let (payload, solution): (String, String) = (row.get("payload")?, row.get("solution")?);
        stored += usize::from(!solution.is_empty());
        let Some(Ok(entry)) = Reader::new(payload.as_bytes()).next() else { continue };
        let picture = entry.drawing().svg();
        let copy = Reader::new(picture.as_bytes()).next().and_then(Result::ok);
        drawn += usize::from(copy.is_some_and(|copy| {
            (copy.puzzle, copy.about) == (entry.puzzle.clone(), entry.about.clone())
        }));
        let report = solver.ask(&entry, &Question::new(Topic::Check));
        unique += usize::from(report.as_read().or(report.status()) == Some(Status::Unique));
        late += usize::from(report.status() == Some(Status::Timeout));
        if !solution.is_empty()
            && !matches!(report.status(), Some(Status::Undecided | Status::Timeout))
        {
            let line = report.line();
            let agrees =
                line.strip_prefix("unique ").is_some_and(|grid| is_within(grid, &solution));
            ensure!(
                agrees,
                "the stored solution of {} contradicts {line}",
                row.get::<String>("id")?
            );
            confirmed += 1;
        }
    }
    for (what, count, all) in [
        ("open, are drawn and read back", drawn, rows.len()),
        ("are confirmed, of those that store a solution", confirmed, stored),
        ("are unique, firmly or as read", unique, rows.len()),
        ("time out", late, rows.len()),
    ] {
        println!("  {count} of {all} ({:.1}%) {what}", 100.0 * count as f64 / all.max(1) as f64);
    }
    println!("  no firm verdict is contradicted; {:.0} s in all", start.elapsed().as_secs_f64());
    Ok(())
}

/// A stored solution may have a margin around the grid.
fn is_within(grid: &str, stored: &str) -> bool {
    let mut stored = stored.chars();
    grid.chars().all(|digit| stored.any(|other| other == digit))
}
