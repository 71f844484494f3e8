//! Add a rule of your own, make a puzzle for it, and ask for a hint.

use sudoku_sat::{Cell, Constraint, Entries, Puzzle, Shape, Solver, Symmetry};

fn main() -> anyhow::Result<()> {
    let (shape, solver) = (Shape::new(6)?, Solver::new());
    let cells: [Cell; 3] = ["r1c1".parse()?, "r2c2".parse()?, "r3c3".parse()?];
    let product = Constraint::table(shape, &cells, |digits| {
        digits[0].value() * digits[1].value() == digits[2].value()
    })?;

    let mut rules = Puzzle::empty(shape);
    rules.add_constraint(product)?;
    rules.add_constraint("thermo r6c1-r6c4".parse()?)?;
    let made = solver.generate(&rules, Symmetry::None, 1)?.expect("some grid meets these rules");
    println!("{}", made.puzzle);
    for step in solver.hint(&made.puzzle, &Entries::default())?.steps {
        println!("{}", step.text);
    }
    Ok(())
}
