//! Solutions are a lazy iterator: take a few of the empty grid's, or count all of a variant's.

use sudoku_sat::{Puzzle, Rule, Shape, Solver};

fn main() -> anyhow::Result<()> {
    let solver = Solver::new();
    for solution in solver.solutions(&Puzzle::empty(Shape::CLASSIC)).take(3) {
        println!("{}", solution?);
    }

    let mut small = Puzzle::empty(Shape::new(4)?);
    small.add_rule(Rule::Diagonal)?;
    println!("a diagonal 4x4 grid can be filled in {} ways", solver.count(&small, 1000)?);
    Ok(())
}
