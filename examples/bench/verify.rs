//! A fast wrong answer counts for nothing.

use anyhow::{Result, ensure};
use sudoku_sat::{Puzzle, ReadOptions, Reader, Solver, Verdict};

/// The verdicts in some output, in our words or in qqwing's.
fn verdicts(output: &str) -> Vec<&'static str> {
    let phrases = [
        ("unique", "unique"),
        ("unsolvable", "unsolvable"),
        ("no solution", "unsolvable"),
        ("multiple", "multiple"),
        ("solutions", "multiple"),
    ];
    let verdict = |line: &str| {
        phrases.iter().find(|(phrase, _)| line.contains(phrase)).map(|&(_, verdict)| verdict)
    };
    output.lines().filter_map(verdict).collect()
}

/// Whether `word` is a complete grid that solves the puzzle.
fn solves(word: &str, puzzle: &Puzzle) -> bool {
    let Some(Ok(entry)) =
        Reader::with_options(word.as_bytes(), ReadOptions::default().shape(puzzle.shape())).next()
    else {
        return false;
    };
    let mut filled = puzzle.clone();
    let keeps_clues = puzzle.shape().cells().all(|cell| {
        let digit = entry.puzzle.given(cell).filter(|&digit| puzzle.allowed(cell).contains(digit));
        digit.inspect(|&digit| filled.give(cell, digit)).is_some()
    });
    keeps_clues && filled.flaw().is_none()
}

/// Grids are checked against the rules. Verdicts have to match those of the `reference` output.
pub fn answers(output: &str, puzzles: &[Puzzle], reference: &str) -> Result<()> {
    let is_grid = |word: &&str| word.len() >= 16;
    let lines_with_grids: Vec<&str> =
        output.lines().filter(|line| line.split(' ').any(|word| is_grid(&word))).collect();
    let stated = verdicts(output);
    ensure!(stated.is_empty() || stated == verdicts(reference), "its verdicts differ");
    if lines_with_grids.is_empty() {
        ensure!(stated.len() == puzzles.len(), "it did not answer every puzzle");
        return Ok(());
    }
    ensure!(reference.lines().count() == puzzles.len(), "not every puzzle was answered");
    let solvable = puzzles.iter().zip(reference.lines()).filter(|&(_, line)| line != "unsolvable");
    ensure!(
        solvable.clone().count() == lines_with_grids.len(),
        "it did not solve every solvable puzzle"
    );
    for ((puzzle, _), line) in solvable.zip(lines_with_grids) {
        ensure!(
            line.split(' ').filter(is_grid).all(|word| solves(word, puzzle)),
            "{line} does not solve {puzzle}"
        );
    }
    Ok(())
}

pub fn counts(output: &str, puzzles: usize, reference: &str) -> Result<()> {
    ensure!(output.lines().count() == puzzles, "it did not answer every puzzle");
    ensure!(output == reference, "its counts differ");
    Ok(())
}

pub fn generated(output: &str, count: usize) -> Result<()> {
    ensure!(output.lines().count() == count, "it did not make {count} puzzles");
    for line in output.lines() {
        ensure!(
            matches!(Solver::new().check(&line.parse()?)?, Verdict::Unique(_)),
            "{line} is not unique"
        );
    }
    Ok(())
}
