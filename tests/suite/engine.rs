//! Formulas, literals and the engine, as a program uses them.

use std::collections::BTreeSet;

use sudoku_sat::{
    Encoding, Puzzle, Solver,
    sat::{Cnf, Engine, Lit, Varisat},
};

use crate::support::{oracle, random::digit};

#[test]
fn a_clause_of_ones_own_keeps_just_the_solutions_that_meet_it() {
    let puzzle: Puzzle = "1234............".parse().unwrap();
    let mut expected = oracle::all(&puzzle);
    expected.retain(|values| values[12] == 2 || values[15] == 2);
    assert!((1..12).contains(&expected.len()));
    for &encoding in Encoding::ALL {
        let formula = Solver::new().encoding(encoding).formula(&puzzle).unwrap();
        let (mut engine, mut found) = (Varisat::new(formula.cnf()), BTreeSet::new());
        // The givens rule out the first of these, so a reduced formula has no variable for it.
        engine.add_clause(
            &["r2c2", "r4c1", "r4c4"].map(|cell| formula.lit(cell.parse().unwrap(), digit(2))),
        );
        while let Some(model) = engine.solve(&[]).unwrap() {
            let grid = formula.decode(&model).unwrap();
            assert!(found.insert(oracle::values(&grid)), "{encoding}");
            engine.add_clause(&Vec::from_iter(
                grid.iter().map(|(cell, digit)| !formula.lit(cell, digit)),
            ));
        }
        assert_eq!(found, expected, "{encoding}");
    }
}

#[test]
fn a_variable_exists_as_soon_as_it_is_named() {
    let [a, b, c] = [3, 7, 20].map(|number| Lit::from_dimacs(number).unwrap());
    let mut cnf = Cnf::default();
    cnf.add([!a, b]);
    assert_eq!((cnf.variable_count(), cnf.fresh().to_dimacs()), (7, 8));
    let mut engine = Varisat::new(&cnf);
    engine.add_clause(&[!b, c]);
    assert!(engine.solve(&[a]).unwrap().unwrap().holds(c));
    assert!(engine.solve(&[a, !c]).unwrap().is_none());
    assert_eq!(BTreeSet::from_iter(engine.core().unwrap()), BTreeSet::from([a, !c]));
    assert_eq!(engine.fresh().to_dimacs(), 21);
    assert!(engine.solve(&[a, Lit::FALSE]).unwrap().is_none());
    assert_eq!(engine.core().unwrap(), [Lit::FALSE]);
}

#[test]
fn the_zero_that_ends_a_clause_is_no_literal() {
    let numbers = [-3, 0, i32::MAX, i32::MIN].map(|n| Lit::from_dimacs(n).map(Lit::to_dimacs));
    assert_eq!(numbers, [Some(-3), None, Some(i32::MAX), None]);
}

#[test]
fn a_model_of_another_formula_is_refused() {
    let formula = |text: &str| Solver::new().formula(&text.parse().unwrap()).unwrap();
    let model = Varisat::new(formula("1...............").cnf()).solve(&[]).unwrap().unwrap();
    let error = formula("2...............").decode(&model).unwrap_err();
    assert_eq!(error.to_string(), "r1c1 contradicts its clue");
}
