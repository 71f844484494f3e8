//! How hints read over a set of puzzles, and how the set grades.

use std::{collections::BTreeMap, time::Instant};

use anyhow::{Result, ensure};
use sudoku_sat::{Entries, Graded, Puzzle, Solver, Step, Technique};

use crate::figures::median;

/// What a step says when it has no reason to give.
const UNTOLD: [&str; 3] = ["too many to list", "too long to tell", "short enough to tell"];

pub fn measure(puzzles: &[Puzzle]) -> Result<()> {
    let (solver, entries) = (Solver::new(), Entries::default());
    let (mut first_hints, mut longest_steps, mut without_chain) = (Vec::new(), Vec::new(), 0);
    let (mut beyond_singles, mut untold) = (0, 0);
    for puzzle in puzzles {
        let path = solver.path(puzzle, &entries)?;
        let Some(solution) = path.verdict.solution() else { continue };
        let is_true = |step: &Step| {
            step.places.iter().all(|&(cell, digit)| solution[cell] == digit)
                && step.removes.iter().all(|&(cell, digit)| solution[cell] != digit)
        };
        ensure!(path.steps.iter().all(is_true), "a step contradicts the solution of\n{puzzle}");
        let has_chain = path.steps.iter().any(|step| step.typed_technique == Technique::Chain);
        without_chain += usize::from(path.is_complete && !has_chain);
        beyond_singles +=
            path.steps.iter().filter(|step| !step.technique.ends_with("single")).count();
        untold += path
            .steps
            .iter()
            .filter(|step| UNTOLD.iter().any(|words| step.text.contains(words)))
            .count();
        let lengths = path.steps.iter().map(|step| step.text.chars().count());
        longest_steps.push(lengths.max().unwrap_or(0) as f64);
        first_hints.push(solver.hint(puzzle, &entries)?.steps.len() as f64);
    }
    println!("  whole paths with no chain: {without_chain}");
    println!("  steps beyond singles that give no reason: {untold} of {beyond_singles}");
    println!("  steps in the first hint, median: {}", median(first_hints));
    println!("  characters in a path's longest step, median: {}", median(longest_steps));
    let (start, mut levels) = (Instant::now(), BTreeMap::<_, usize>::new());
    for puzzle in puzzles {
        if let Graded::Unique(grade) = solver.grade(puzzle)? {
            *levels.entry(grade.level).or_default() += 1;
        }
    }
    println!("  graded in {:.2} s: {levels:?}", start.elapsed().as_secs_f64());
    Ok(())
}
