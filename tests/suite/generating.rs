use std::collections::BTreeSet;

use proptest::prelude::*;
use sudoku_sat::{Grid, Minimized, Order, Ordered, Puzzle, Rule, Shape, Solver, Symmetry};

use crate::support::{
    oracle,
    puzzles::orbit,
    random, shipped, shipped_path,
    tool::{pipe, run},
};

fn assert_unique_and_minimal(puzzle: &Puzzle, symmetry: Symmetry) {
    assert!(oracle::is_unique(puzzle), "{puzzle}");
    for cell in puzzle.clues() {
        let mut thinner = puzzle.clone();
        orbit(cell, symmetry, puzzle.shape()).into_iter().for_each(|cell| thinner.clear(cell));
        assert!(!oracle::is_unique(&thinner), "{cell} can go from {puzzle}");
    }
}

/// How many different sets of digits the rows of boxes hold. The regular pattern has very few.
fn box_row_variety(grid: &Grid) -> usize {
    let values = oracle::values(grid);
    values.chunks(grid.shape().box_width()).map(BTreeSet::from_iter).collect::<BTreeSet<_>>().len()
}

#[test]
fn solution_grids_are_not_one_pattern_relabelled() {
    let variety = |seed| {
        box_row_variety(
            &Solver::new()
                .generate(&shipped("empty"), Symmetry::None, seed)
                .unwrap()
                .unwrap()
                .solution,
        )
    };
    let varieties: BTreeSet<_> = (0..30).map(variety).collect();
    assert!(varieties.len() >= 4 && varieties.last() >= Some(&25), "{varieties:?}");
}

#[test]
fn an_unstated_seed_is_reported_and_repeats_the_run() {
    let first = run(&["generate", "--count", "6", "--threads", "4"]);
    let seed = first.err.trim().rsplit(' ').next().unwrap();
    assert_eq!(
        run(&["generate", "--count", "6", "--threads", "1", "--seed", seed]).exits(0),
        first.out
    );
    assert_eq!(
        pipe(&first.out, &["convert", "--format", "line"])
            .out
            .lines()
            .collect::<BTreeSet<_>>()
            .len(),
        6
    );
}

#[test]
fn only_unique_puzzles_are_minimized_and_only_possible_rules_generate() {
    let result =
        run(&["minimize", "--format", "line", &shipped_path("empty"), &shipped_path("impossible")]);
    assert_eq!(result.exits(1), "multiple\nunsolvable\n");
    assert_eq!(
        run(&["generate", "--size", "4", "--rules", "anti-king", "--format", "line"]).exits(1),
        "unsolvable\n"
    );
    run(&["generate", "--size", "7"]).fails_saying("no rectangular boxes");
}

proptest! {
    #![proptest_config(random::cases(40))]

    #[test]
    fn generated_puzzles_are_unique_minimal_and_symmetric(seed: u64, size in prop::sample::select(vec![4, 6]), symmetry in prop::sample::select(Symmetry::ALL), has_diagonals: bool) {
        let mut rules = Puzzle::empty(Shape::new(size).unwrap());
        if has_diagonals {
            rules.add_rule(Rule::Diagonal).unwrap();
        }
        let puzzle = Solver::new().generate(&rules, symmetry, seed).unwrap().unwrap().puzzle;
        assert_unique_and_minimal(&puzzle, symmetry);
        prop_assert_eq!(puzzle.rules(), rules.rules());
        prop_assert!(puzzle.clues().flat_map(|cell| orbit(cell, symmetry, rules.shape())).all(|cell| puzzle.given(cell).is_some()));
    }

    #[test]
    fn kept_clues_stay_and_no_added_given_is_spare(mut source in random::source(), symmetry in prop::sample::select(Symmetry::ALL)) {
        let (mut start, solution) = random::planted(6, 0.15, &mut source);
        start.restrict(start.shape().cell(0, 0).unwrap(), [solution[0], solution[1]].map(random::digit).into_iter().collect());
        let order = Order::default().symmetry(symmetry).keep_givens();
        let Ordered::Made(made) = Solver::new().generate_to_order(&start, &order, 1).unwrap() else { panic!("{start}") };
        prop_assert!(oracle::is_unique(&made.puzzle));
        let mut has_spare = false;
        for cell in made.puzzle.clues() {
            let (mut thinner, cells) = (made.puzzle.clone(), orbit(cell, symmetry, start.shape()));
            cells.iter().for_each(|&cell| thinner.clear(cell));
            let is_spare = oracle::is_unique(&thinner);
            prop_assert!(!is_spare || start.clues().any(|kept| cells.contains(&kept)));
            has_spare |= is_spare;
        }
        prop_assert_eq!(made.is_minimal, !has_spare);
        prop_assert!(start.clues().all(|cell| (made.puzzle.allowed(cell) - start.allowed(cell)).is_empty()));
        prop_assert!(symmetry != Symmetry::None || start.clues().all(|cell| made.puzzle.allowed(cell) == start.allowed(cell)));
    }

    #[test]
    fn minimizing_only_removes_and_leaves_nothing_spare(mut source in random::source(), symmetry in prop::sample::select(Symmetry::ALL)) {
        let (mut puzzle, solution) = random::planted(6, 0.7, &mut source);
        puzzle.restrict(puzzle.shape().cell(0, 0).unwrap(), [solution[0], solution[1]].map(random::digit).into_iter().collect());
        match Solver::new().minimize(&puzzle, symmetry, 1).unwrap() {
            Minimized::Unique(minimum) => {
                assert_unique_and_minimal(&minimum.puzzle, symmetry);
                prop_assert!(minimum.puzzle.clues().all(|cell| minimum.puzzle.allowed(cell) == puzzle.allowed(cell)));
            }
            _ => prop_assert!(!oracle::is_unique(&puzzle)),
        }
    }
}

#[test]
fn the_command_atop_a_shipped_puzzle_makes_that_puzzle() {
    let rules = Rule::ALL.iter().map(|rule| rule.name());
    for name in ["6x6", "classic", "12x12", "16x16", "jigsaw"].into_iter().chain(rules) {
        let text = std::fs::read_to_string(shipped_path(name)).unwrap();
        let (command, grid) = text.split_once('\n').unwrap();
        let args: Vec<&str> = command.strip_prefix("# sudoku-sat ").unwrap().split(' ').collect();
        assert_eq!(run(&args).exits(0), grid, "{name}");
    }
}

#[test]
fn keep_givens_builds_on_the_input_at_any_level() {
    let start = format!("987654321{}", ".".repeat(72));
    let made = run(&[
        "generate",
        &start,
        "--keep-givens",
        "--level",
        "easy,hard",
        "--seed",
        "1",
        "--format",
        "line",
    ]);
    assert_eq!(made.err, "");
    assert_eq!(made.out.lines().map(|line| &line[..9]).collect::<Vec<_>>(), ["987654321"; 2]);
    let clash = run(&["generate", &shipped_path("clash"), "--keep-givens", "--format", "line"]);
    assert!(clash.err.contains("no grid has the input's givens"), "{}", clash.err);
    assert_eq!(clash.exits(1), "unsolvable\n");
}
