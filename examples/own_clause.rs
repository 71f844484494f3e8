//! Add a clause of your own to a puzzle's formula, and list the solutions with a blocking loop.

use sudoku_sat::{
    Digit, Puzzle, Solver,
    sat::{Engine, Lit, Varisat},
};

fn main() -> anyhow::Result<()> {
    let puzzle: Puzzle = "1234............".parse()?;
    let formula = Solver::new().formula(&puzzle)?;
    let mut engine = Varisat::new(formula.cnf());

    // One of the two bottom corners holds a 2.
    let two = Digit::new(2).expect("2 is a digit");
    engine.add_clause(&[formula.lit("r4c1".parse()?, two), formula.lit("r4c4".parse()?, two)]);

    while let Some(model) = engine.solve(&[])? {
        let solution = formula.decode(&model)?;
        println!("{solution}");
        // Any further solution has to differ from this one in some cell.
        let blocking: Vec<Lit> =
            solution.iter().map(|(cell, digit)| !formula.lit(cell, digit)).collect();
        engine.add_clause(&blocking);
    }
    Ok(())
}
