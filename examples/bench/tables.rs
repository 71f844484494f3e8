//! Puzzles with known ratings, steps or times, from tab-separated files with a header.

use std::{collections::HashMap, fs::File, path::Path, time::Instant};

use anyhow::{Context, Result, bail};
use sudoku_sat::{Entries, Graded, Puzzle, Solver};

pub struct Row(HashMap<String, String>);

impl Row {
    pub fn get<T: std::str::FromStr>(&self, column: &str) -> Result<T> {
        let text = self.0.get(column).with_context(|| format!("there is no column {column}"))?;
        text.parse().ok().with_context(|| format!("cannot read {text:.40} in column {column}"))
    }
}

pub fn read(path: &Path) -> Result<Vec<Row>> {
    let text = File::open(path)
        .and_then(sudoku_sat::read_text)
        .with_context(|| format!("cannot read {}", path.display()))?;
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let names: Vec<String> = lines.next().context("the file is empty")?.collect();
    Ok(lines.map(|fields| Row(names.iter().cloned().zip(fields).collect())).collect())
}

fn seconds_for<T>(
    puzzles: &[Puzzle],
    ask: impl Fn(&Puzzle) -> Result<T, sudoku_sat::Error>,
) -> Result<(Vec<T>, f64)> {
    let start = Instant::now();
    Ok((puzzles.iter().map(ask).collect::<Result<_, _>>()?, start.elapsed().as_secs_f64()))
}

/// Compares grades with the column `rating`, and depths with `g_braid` if it is there.
pub fn grades(rows: &[Row], rating: &str) -> Result<()> {
    let puzzles: Vec<Puzzle> = rows.iter().map(|row| row.get("puzzle")).collect::<Result<_>>()?;
    let (_, before) = seconds_for(&puzzles, |puzzle| Solver::new().check(puzzle))?;
    let (graded, grading) = seconds_for(&puzzles, |puzzle| Solver::new().grade(puzzle))?;
    let (_, after) = seconds_for(&puzzles, |puzzle| Solver::new().check(puzzle))?;
    let (mut scores, mut ratings, mut same_depth) = (Vec::new(), Vec::new(), None);
    for (graded, row) in graded.into_iter().zip(rows) {
        let Graded::Unique(grade) = graded else { bail!("a puzzle is not unique") };
        scores.push(grade.score);
        ratings.push(row.get(rating)?);
        if let Ok(depth) = row.get::<usize>("g_braid") {
            *same_depth.get_or_insert(0) += usize::from(depth == grade.depth);
        }
    }
    println!("  {grading:.2} s, {:.0} times as long as check", grading / before.midpoint(after));
    println!(
        "  rank correlation with {rating}: {:.3}",
        correlation(&ranks(&scores), &ranks(&ratings))
    );
    same_depth.into_iter().for_each(|count| println!("  depth equal to g_braid: {count}"));
    Ok(())
}

/// Counts the rows whose `position` has a path that starts with no more facts than `facts`.
pub fn first_steps(rows: &[Row]) -> Result<()> {
    let mut within = 0;
    for row in rows {
        let (path, most) = (
            Solver::new().path(&row.get::<Puzzle>("position")?, &Entries::default())?,
            row.get("facts")?,
        );
        within += usize::from(path.steps.first().is_some_and(|step| step.facts.len() <= most));
    }
    println!("  first step within its facts: {within}");
    Ok(())
}

/// Equal values share the middle of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let rank = |value: &f64| {
        values.iter().map(|other| f64::from(other < value) + f64::from(other == value) / 2.0).sum()
    };
    values.iter().map(rank).collect()
}

fn correlation(a: &[f64], b: &[f64]) -> f64 {
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let product = |a: &[f64], b: &[f64]| {
        let (mean_a, mean_b) = (mean(a), mean(b));
        a.iter().zip(b).map(|(x, y)| (x - mean_a) * (y - mean_b)).sum::<f64>()
    };
    product(a, b) / (product(a, a) * product(b, b)).sqrt()
}
