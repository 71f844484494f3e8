//! `count --estimate`.

use std::time::Duration;

use sudoku_sat::{Count, Error, Puzzle, Question, Shape, Solver, Topic};

use crate::support::{PUZZLE, four::four, oracle, shipped, shipped_path, tool::run};

fn estimate(arguments: &[&str]) -> String {
    run(&[&["count", "--estimate"], arguments].concat()).exits(0)
}

#[test]
fn nineteen_intervals_in_twenty_hold_the_true_count() {
    let shaded = four("hidden 0 1 shade.r1c1..r1c4\nthermo r1c1 r2c2");
    let Ok(Count::Exactly(grids)) = Solver::new().count(&shaded, 1000) else { panic!() };
    let sparse: Puzzle = "123456.........1...3................".parse().unwrap();
    let known = [
        (shipped("empty-4x4"), 288),
        (shaded, grids as usize),
        (sparse.clone(), oracle::all(&sparse).len()),
    ];
    let mut misses = 0;
    for (puzzle, count) in &known {
        for seed in 0..if *count > 288 { 4 } else { 18 } {
            let found = Solver::new().estimate(puzzle, seed).unwrap().unwrap();
            assert!(found.high < 1.25 * found.low, "{found:?}");
            misses += usize::from(!(found.low..=found.high).contains(&(*count as f64)));
        }
    }
    // Two misses are to be expected, and more than five come by a chance of one in seventy.
    assert!(misses <= 5, "{misses} of 40");
}

#[test]
fn the_empty_6x6_has_about_28_200_960_grids() {
    let found = Solver::new().estimate(&Puzzle::empty(Shape::new(6).unwrap()), 0).unwrap().unwrap();
    assert!(
        (found.low..found.high).contains(&28_200_960.0) && found.high < 1.25 * found.low,
        "{found:?}"
    );
}

#[test]
fn a_count_below_the_limit_is_exact() {
    let empty = shipped_path("empty-4x4");
    assert_eq!(estimate(&["--format", "line", &empty, PUZZLE, "11.............."]), "288\n1\n0\n");
    let record = estimate(&["--format", "json", &empty]);
    assert!(
        record.contains(r#""exact":true,"estimate":288.0,"low":288.0,"high":288.0"#),
        "{record}"
    );
    assert_eq!(Solver::new().estimate(&shipped("impossible"), 0), Ok(None));
}

#[test]
fn an_estimate_depends_on_its_seed_and_not_on_the_threads() {
    let empty = shipped_path("empty-4x4");
    let line = |seed, threads| estimate(&["--format=line", "--limit=10", seed, threads, &empty]);
    assert!(line("--seed=1", "--threads=1").starts_with('~'));
    assert_eq!(line("--seed=1", "--threads=1"), line("--seed=1", "--threads=3"));
    assert_ne!(line("--seed=1", "--threads=1"), line("--seed=2", "--threads=1"));
}

#[test]
fn less_work_widens_the_interval_until_there_is_none_to_give() {
    let mut question = Question::new(Topic::Count);
    let mut within = |work| {
        for (name, value) in [("estimate", "true"), ("limit", "2"), ("work", work)] {
            question.set(name, value).unwrap();
        }
        Solver::new().ask(&shipped("empty").into(), &question).json()
    };
    let record = within("0.6");
    let [low, high] = ["low", "high"].map(|name| record[name].as_f64().unwrap());
    assert!(1e21 < low && 1.5 * low < high && high < 3e22, "{record:?}");
    assert_eq!(within("0.05")["status"], "timeout");
    let late = Solver::new().timeout(Duration::from_millis(50));
    assert_eq!(late.estimate(&Puzzle::empty(Shape::new(16).unwrap()), 0), Err(Error::Timeout));
}
