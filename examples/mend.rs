//! Find the digit that was mistyped in a puzzle, and put it right.

use sudoku_sat::{Explanation, Fix, Puzzle, Solver};

fn main() -> anyhow::Result<()> {
    let mut puzzle: Puzzle = include_str!("../puzzles/typo.txt").parse()?;
    if let Explanation::Unsolvable(contradiction) = Solver::new().explain(&puzzle)?
        && let Some(&Fix::Digit(cell, digit)) = contradiction.fixes.first()
    {
        puzzle.give(cell, digit);
        println!("{cell} should be {digit}\n{puzzle:#}");
    }
    Ok(())
}
