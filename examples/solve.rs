//! Parse a puzzle, solve it, and print the grid.

use sudoku_sat::{Puzzle, Solver};

fn main() -> anyhow::Result<()> {
    let puzzle: Puzzle = include_str!("../puzzles/classic.txt").parse()?;
    match Solver::new().solve(&puzzle)? {
        Some(solution) => println!("{solution:#}"),
        None => println!("no solution"),
    }
    Ok(())
}
