//! The feature `serde`.

use sudoku_sat::Solver;

use crate::support::{PUZZLE, shipped};

#[test]
fn puzzles_and_results_go_through_serde() {
    use serde_json::{from_value, json, to_value};
    for name in ["killer", "jigsaw", "thermo", "16x16"] {
        let puzzle = shipped(name);
        assert_eq!(from_value(to_value(&puzzle).unwrap()).ok().as_ref(), Some(&puzzle));
        let verdict = Solver::new().check(&puzzle).unwrap();
        assert_eq!(from_value(to_value(&verdict).unwrap()).ok(), Some(verdict));
    }
    assert!(
        from_value::<sudoku_sat::Puzzle>(json!({"puzzle": PUZZLE, "rulez": "diagonal"})).is_err()
    );
    assert!(from_value::<sudoku_sat::Grid>(json!({"box": "2x2", "digits": [1, 2]})).is_err());
    assert_eq!(
        to_value(Solver::new().explain(&shipped("clash")).unwrap()).unwrap()["Unsolvable"]["conflict"],
        json!(["r1c1", "r1c2"])
    );
}
