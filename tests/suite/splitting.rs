//! Divided searches, bounded work and cancelling.

use std::{collections::BTreeSet, num::NonZeroUsize, thread, time::Duration};

use proptest::prelude::*;
use rand::{SeedableRng, seq::IteratorRandom};
use sudoku_sat::{
    AtMostOne, Cancel, Count, Encoding, Error, Explanation, Meter, Minimized, Puzzle, Rule, Shape,
    Solver, Symmetry, Verdict,
};

use crate::{
    constraints::random_variant,
    solving::endless,
    support::{
        oracle, random, shipped, shipped_path,
        tool::{pipe, run},
    },
};

fn hasty(threads: usize) -> Solver {
    Solver::new()
        .split_after(Duration::from_micros(20))
        .threads(NonZeroUsize::new(threads).unwrap())
}

#[test]
fn a_low_allowance_divides_the_search_and_changes_no_verdict() {
    for name in ["classic", "sparse"] {
        let costs = [1, 4].map(|threads| {
            let meter = Meter::new();
            (hasty(threads).meter(&meter).check(&shipped(name)).unwrap(), meter.stats())
        });
        assert!(costs[0] == costs[1] && costs[0].1.calls > 2, "{name}: {costs:?}");
        assert_eq!(
            std::mem::discriminant(&costs[0].0),
            std::mem::discriminant(&Solver::new().check(&shipped(name)).unwrap())
        );
    }
    let puzzle: Puzzle = "123456456123231.....................".parse().unwrap();
    assert_eq!(
        hasty(3).count(&puzzle, 100_000),
        Ok(Count::Exactly(oracle::all(&puzzle).len() as u64))
    );
}

fn every_formula(threads: usize) -> impl Iterator<Item = Solver> {
    Encoding::ALL.iter().flat_map(move |&encoding| {
        let solver = hasty(threads).split_after(Duration::from_nanos(1)).encoding(encoding);
        let styles = AtMostOne::ALL.iter().map({
            let solver = solver.clone();
            move |&style| solver.clone().at_most_one(style)
        });
        styles.chain([solver])
    })
}

#[test]
fn dividing_never_lifts_a_clue_in_any_formula() {
    // The four cells of one row share three digits.
    let mut pigeonhole = Puzzle::empty(Shape::new(4).unwrap());
    for cell in pigeonhole.shape().cells().take(4) {
        pigeonhole.restrict(cell, (1..=3).map(random::digit).collect());
    }
    let mut source = SeedableRng::seed_from_u64(1);
    for solver in every_formula(2) {
        let meter = Meter::new();
        assert_eq!(solver.clone().meter(&meter).check(&pigeonhole), Ok(Verdict::Unsolvable));
        assert!(meter.stats().calls > 1, "{solver:?} did not divide");
        let puzzles = std::iter::repeat_with(|| random::small(&mut source));
        for puzzle in puzzles.filter(|puzzle| oracle::up_to(puzzle, 6).len() < 6).take(2) {
            let expected = oracle::all(&puzzle);
            let found: Vec<_> =
                solver.solutions(&puzzle).map(|grid| oracle::values(&grid.unwrap())).collect();
            assert_eq!(found.len(), expected.len(), "{solver:?} on\n{puzzle}");
            assert_eq!(BTreeSet::from_iter(found), expected, "{solver:?} on\n{puzzle}");
            assert_eq!(solver.count(&puzzle, u64::MAX), Ok(Count::Exactly(expected.len() as u64)));
        }
    }
}

#[test]
fn a_timeout_or_a_cancel_stops_every_part() {
    assert_eq!(hasty(3).timeout(Duration::from_millis(300)).check(&endless()), Err(Error::Timeout));
    let cancel = Cancel::new();
    let solver = Solver::new().threads(NonZeroUsize::new(3).unwrap()).cancel_on(&cancel);
    thread::scope(|scope| {
        let counting = scope.spawn(|| solver.count(&shipped("empty"), u64::MAX));
        while solver.parts().is_none_or(|(done, all)| done == 0 || all <= done) {
            thread::yield_now();
        }
        cancel.cancel();
        assert_eq!(counting.join().unwrap(), Err(Error::Cancelled));
    });
    assert_eq!((solver.parts(), solver.solve(&endless())), (None, Err(Error::Cancelled)));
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

#[test]
fn a_grid_that_is_slow_to_fill_at_random_starts_from_the_pattern() {
    let mut rules = Puzzle::empty(Shape::new(8).unwrap());
    rules.add_rule(Rule::NonConsecutive).unwrap();
    let made = Solver::new()
        .split_after(Duration::from_millis(2))
        .generate(&rules, Symmetry::None, 1)
        .unwrap()
        .unwrap();
    assert_eq!(Solver::new().check(&made.puzzle), Ok(Verdict::Unique(made.solution)));
}

proptest! {
    #![proptest_config(random::cases(8))]

    #[test]
    fn split_and_whole_searches_find_the_same_solutions(seed: u64, size in prop::sample::select(vec![4, 6])) {
        let mut source = SeedableRng::seed_from_u64(seed);
        let (puzzle, expected) = random_variant(size, &crate::constraints::named_kinds().sample(&mut source, 2), &mut source);
        let found: Vec<_> = hasty(3).solutions(&puzzle).take(40).map(|grid| oracle::values(&grid.unwrap())).collect();
        prop_assert!(found.len() == expected.len().min(40) && BTreeSet::from_iter(found.clone()).intersection(&expected).count() == found.len());
        prop_assert_eq!(hasty(3).count(&puzzle, 10_000), Ok(Count::Exactly(expected.len() as u64)));
        let verdict = hasty(1).check(&puzzle).unwrap();
        prop_assert_eq!(usize::from(verdict.solution().is_some()) + usize::from(matches!(verdict, Verdict::Multiple(..))), expected.len().min(2));
        prop_assert_eq!(hasty(4).check(&puzzle), Ok(verdict));
    }
}
