//! Bounded work, timeouts and cancelling.

use std::{num::NonZeroUsize, thread, time::Duration};

use sudoku_sat::{
    Cancel, Error, Explanation, Minimized, Puzzle, Shape, Solver, Symmetry, Verdict, sat::Meter,
};

use crate::support::{
    puzzles::endless,
    random, shipped, shipped_path,
    tool::{pipe, run},
};

#[test]
fn a_timeout_or_a_cancel_stops_every_cube() {
    let hurried =
        Solver::new().threads(NonZeroUsize::new(3).unwrap()).timeout(Duration::from_secs(1));
    assert_eq!(hurried.count(&shipped("empty"), u64::MAX), Err(Error::Timeout));
    let (cancel, meter) = (Cancel::new(), Meter::new());
    let solver =
        Solver::new().threads(NonZeroUsize::new(3).unwrap()).cancel_on(&cancel).meter(&meter);
    thread::scope(|scope| {
        let counting = scope.spawn(|| solver.count(&shipped("empty"), u64::MAX));
        // One session lists 256 solutions at most, so by now the search is divided.
        while meter.stats().calls < 1000 {
            thread::yield_now();
        }
        cancel.cancel();
        assert_eq!(counting.join().unwrap(), Err(Error::Cancelled));
    });
    assert_eq!(solver.solve(&endless()), Err(Error::Cancelled));
}

/// It has no solution at a glance, but whether it has one without the clash takes for ever.
fn endless_with_clash() -> Puzzle {
    let mut puzzle = endless();
    ["r20c1", "r20c2"]
        .into_iter()
        .for_each(|name| puzzle.give(name.parse().unwrap(), random::digit(25)));
    puzzle
}

#[test]
fn what_explain_has_established_survives_a_timeout() {
    // Whatever the machine's speed, one of these falls between the verdict and the end.
    let text = format!("{:#}", endless_with_clash());
    let result = (0..12)
        .map(|step| (0.05 * 1.5_f64.powi(step)).to_string())
        .map(|seconds| pipe(&text, &["explain", "--format", "json", "--timeout", &seconds]))
        .find(|result| result.out.contains("r20c1"))
        .unwrap();
    let record = &result.json()[0];
    assert_eq!(
        (result.code, record["conflict"].to_string(), &record["complete"]),
        (3, r#"["r20c1","r20c2"]"#.to_owned(), &false.into())
    );
}

#[test]
fn explain_is_bounded_without_a_timeout() {
    let Ok(Explanation::Unsolvable(found)) = Solver::new().explain(&endless_with_clash()) else {
        panic!()
    };
    assert!(!found.is_complete && found.conflict.len() == 2);
    let clash = run(&[
        "explain",
        "--rules",
        "anti-knight,diagonal",
        "--format",
        "json",
        &shipped_path("classic"),
    ]);
    assert_eq!(clash.json()[0]["conflict"].as_array().unwrap().len(), 2);
}

#[test]
#[ignore = "takes a minute unoptimised"]
fn a_large_generated_puzzle_is_unique_and_says_what_is_unproven() {
    let made = Solver::new()
        .generate(&Puzzle::empty(Shape::new(30).unwrap()), Symmetry::Rotate180, 1)
        .unwrap()
        .unwrap();
    assert!(!made.undecided.is_empty() && !made.is_minimal);
    assert_eq!(Solver::new().check(&made.puzzle), Ok(Verdict::Unique(made.solution.clone())));
    let Ok(Minimized::Unique(again)) = Solver::new().minimize(&made.puzzle, Symmetry::Rotate180, 2)
    else {
        panic!()
    };
    assert!(
        !again.undecided.is_empty()
            && again.undecided.iter().all(|&cell| again.puzzle.given(cell).is_some())
    );
}
