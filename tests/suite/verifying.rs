//! `verify`.

use proptest::prelude::*;
use rand::RngExt;
use sudoku_sat::{Entries, Solver, Verification};

use crate::support::{
    PUZZLE, oracle, random, solution,
    tool::{pipe, run},
};

#[test]
fn entries_come_from_the_option_or_from_the_input() {
    let (solution, verify) = (solution(), ["verify", "--format", "line"]);
    let swapped = format!("34{}", &solution[2..]);
    for (input, expected, code) in [
        (
            format!("puzzle,solution\n{PUZZLE},{solution}\n{PUZZLE},{swapped}\n"),
            "solved\nwrong r1c1,r1c2\n",
            1,
        ),
        (format!("{PUZZLE} {solution}"), "solved\n", 0),
        (format!(r#"{{"puzzle":"{PUZZLE}","solution":"{swapped}"}}"#), "wrong r1c1,r1c2\n", 1),
        (
            format!("[Puzzle]\n{PUZZLE}\n[State]\n4{}\n[Solution]\n{solution}\n", &PUZZLE[1..]),
            "partial\n",
            0,
        ),
        (format!(":0000:x:+4+5{}:::", &PUZZLE[2..]), "wrong r1c2\n", 1),
        (format!("puzzle,solution\n11{},{solution}\n", &PUZZLE[2..]), "unsolvable\n", 1),
        (format!("puzzle,solution\n{PUZZLE},{}\n", &solution[1..]), "invalid\n", 2),
        (PUZZLE.to_owned(), "invalid\n", 2),
    ] {
        assert_eq!(pipe(&input, &verify).exits(code), expected, "{input}");
    }
    let overwriting = PUZZLE.replacen('2', "9", 1);
    assert_eq!(
        run(&["verify", "--format", "json", "--entries", &overwriting, PUZZLE]).json()[0]["wrong"]
            .to_string(),
        r#"["r1c7"]"#
    );
}

#[test]
fn the_grid_marks_a_wrong_entry_and_gives_nothing_away() {
    let entries = format!("5{}", &PUZZLE[1..]);
    let shown = run(&["verify", "--format", "grid", "--entries", &entries, PUZZLE]).exits(1);
    assert!(shown.contains("|[5] .  . |"), "{shown}");
    assert_eq!(pipe(&shown, &["convert", "--format", "line"]).out, entries + "\n");
}

#[test]
fn check_points_to_verify_once() {
    let input = format!("quizzes,solutions\n{}", format!("{PUZZLE},{}\n", solution()).repeat(3));
    assert_eq!(pipe(&input, &["check"]).err.matches("verify").count(), 1);
    assert_eq!(run(&["check", PUZZLE]).err, "");
}

proptest! {
    #![proptest_config(random::cases(200))]

    #[test]
    fn verdicts_agree_with_brute_force(mut source in random::source(), share in 0.1..1.5, slips in 0.0..0.2) {
        let puzzle = random::small(&mut source);
        let (shape, solutions) = (puzzle.shape(), oracle::all(&puzzle));
        let base = solutions.last().cloned().unwrap_or_else(|| random::solution(shape, &mut source));
        let mut entries = Entries::default();
        for (cell, &value) in shape.cells().zip(&base) {
            if source.random::<f64>() < share {
                entries.enter(cell, random::digit(if source.random_bool(slips * slips) { source.random_range(1..=shape.size()) } else { value }));
            }
        }
        let agrees = |grid: &oracle::Values, (cell, digit): (sudoku_sat::Cell, sudoku_sat::Digit)| grid[cell.row() * shape.size() + cell.column()] == digit.value();
        let fit = |is_kept: &dyn Fn(&sudoku_sat::Cell) -> bool| solutions.iter().any(|grid| entries.digits().all(|entry| !is_kept(&entry.0) || agrees(grid, entry)));
        let is_full = shape.cells().all(|cell| entries.digit(cell).or(puzzle.given(cell)).is_some());
        match Solver::new().verify(&puzzle, &entries).unwrap() {
            Verification::Unsolvable => prop_assert!(solutions.is_empty()),
            Verification::Wrong(wrong) => {
                prop_assert!(!wrong.is_empty() && fit(&|cell| !wrong.contains(cell)));
                prop_assert!(wrong.iter().all(|back| !fit(&|cell| cell == back || !wrong.contains(cell))));
            }
            right => prop_assert!(fit(&|_| true) && (right == Verification::Solved) == is_full),
        }
    }
}
