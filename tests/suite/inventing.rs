use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use sudoku_sat::{
    Cell, Graded, Level, Order, Ordered, Puzzle, Shape, Solver, Symmetry, generate::Invention,
};

use crate::support::{
    oracle, other_constraints,
    puzzles::orbit,
    random,
    tool::{pipe, run},
};

fn invented(kinds: &str, size: usize, order: Order, seed: u64) -> Puzzle {
    let rules = Puzzle::empty(Shape::new(size).unwrap());
    match Solver::new()
        .generate_to_order(&rules, &order.invent(kinds.parse().unwrap()), seed)
        .unwrap()
    {
        Ordered::Made(made) => made.puzzle,
        other => panic!("{kinds}: {other:?}"),
    }
}

fn is_unique(puzzle: &Puzzle) -> bool {
    Solver::new().count(puzzle, 2).unwrap().to_string() == "1"
}

fn is_connected(cells: &BTreeSet<Cell>) -> bool {
    let touches =
        |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) <= 1;
    let grown = |reached: Vec<&Cell>, _| {
        cells.iter().filter(|cell| reached.iter().any(|other| touches(cell, other))).collect()
    };
    cells.iter().fold(Vec::from_iter(cells.first()), grown).len() == cells.len()
}

fn regions(puzzle: &Puzzle) -> Vec<BTreeSet<Cell>> {
    let cells = |region| {
        puzzle
            .shape()
            .cells()
            .filter(|&cell| puzzle.regions().unwrap().region_of(cell) == region)
            .collect()
    };
    (0..puzzle.shape().size()).map(cells).collect()
}

fn cages(puzzle: &Puzzle) -> Vec<BTreeSet<Cell>> {
    crate::support::cages(puzzle)
        .into_iter()
        .map(|(cells, _)| cells.into_iter().collect())
        .collect()
}

fn is_symmetric(areas: &[BTreeSet<Cell>], symmetry: Symmetry, shape: Shape) -> bool {
    areas.iter().all(|area| {
        areas.contains(&area.iter().map(|&cell| orbit(cell, symmetry, shape)[0]).collect())
    })
}

proptest! {
    #![proptest_config(random::cases(10))]

    #[test]
    fn a_killer_is_covered_by_small_connected_cages(seed: u64, symmetry in prop::sample::select(Symmetry::ALL)) {
        let puzzle = invented("cage", 9, Order::default().symmetry(symmetry), seed);
        let cages = cages(&puzzle);
        prop_assert!(is_unique(&puzzle) && puzzle.clues().count() == 0 && other_constraints(&puzzle).is_empty());
        prop_assert_eq!(cages.iter().map(BTreeSet::len).sum::<usize>(), 81);
        prop_assert!(cages.iter().all(|cage| is_connected(cage) && cage.len() <= 5));
        prop_assert!(4 * cages.iter().filter(|cage| cage.len() == 1).count() < cages.len(), "{}", puzzle);
        prop_assert!(is_symmetric(&cages, symmetry, puzzle.shape()));
    }

    #[test]
    fn a_jigsaw_has_connected_regions_that_are_not_the_boxes(seed: u64, symmetry in prop::sample::select(Symmetry::ALL)) {
        let puzzle = invented("regions", 9, Order::default().symmetry(symmetry), seed);
        let regions = regions(&puzzle);
        let is_box = |region: &&BTreeSet<Cell>| BTreeSet::from_iter(region.iter().map(|cell| (cell.row() / 3, cell.column() / 3))).len() == 1;
        prop_assert!(is_unique(&puzzle) && regions.iter().all(is_connected));
        prop_assert!(regions.iter().filter(is_box).count() <= 1);
        prop_assert!(is_symmetric(&regions, symmetry, puzzle.shape()));
    }

    #[test]
    fn mixed_clues_are_all_there_all_needed_and_apart(seed: u64, kinds in prop::sample::subsequence(vec!["thermo", "arrow", "ratio", "v", "renban", "whisper"], 1..=3)) {
        let puzzle = invented(&kinds.join(","), 6, Order::default(), seed);
        prop_assert!(is_unique(&puzzle));
        prop_assert_eq!(BTreeSet::from_iter(other_constraints(&puzzle).iter().map(|clue| clue.kind())), BTreeSet::from_iter(kinds));
        let record = &pipe(&puzzle.to_string(), &["explain", "--format", "json"]).json()[0];
        prop_assert_eq!([&record["redundant"], &record["redundant_constraints"]].map(|list| list.as_array().unwrap().len()), [0, 0]);
        // In half cells, two lines that cross share the middle of a step.
        let mut crowds: BTreeMap<_, usize> = BTreeMap::new();
        for clue in other_constraints(&puzzle) {
            let cells: Vec<Cell> = clue.all_cells().collect();
            let is_dot = ["ratio", "v"].contains(&clue.kind());
            let steps = cells.windows(2).map(|pair| [pair[0], pair[1]]);
            for [a, b] in steps.chain(cells.iter().filter(|_| !is_dot).map(|&cell| [cell; 2])) {
                prop_assert!(a.row().abs_diff(b.row()).max(a.column().abs_diff(b.column())) <= 1);
                *crowds.entry((a.row() + b.row(), a.column() + b.column())).or_default() += 1;
            }
        }
        prop_assert!(crowds.values().all(|&count| count == 1), "{}", puzzle);
    }
}

#[test]
fn every_kind_that_is_listed_can_be_invented_and_no_other() {
    let refusal = run(&["generate", "--invent", "thermo,automaton"]);
    refusal.fails_saying("cannot invent \"automaton\"");
    for name in Invention::names() {
        assert!(refusal.err.contains(name));
        let puzzle = invented(name, 6, Order::default(), 1);
        assert!(is_unique(&puzzle) && !puzzle.is_classic(), "{name}");
    }
}

#[test]
fn invented_puzzles_have_the_level_that_was_ordered() {
    let level_of = |puzzle: &Puzzle| match Solver::new().grade(puzzle).unwrap() {
        Graded::Unique(grade) => grade.level,
        other => panic!("{other:?}"),
    };
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        for kinds in ["cage", "thermo", "regions"] {
            let puzzle = invented(kinds, 9, Order::default().level(level), 1);
            assert_eq!(level_of(&puzzle), level, "{kinds}");
            assert!(kinds != "thermo" || puzzle.clues().count() < 12);
        }
    }
}

#[test]
fn every_format_reads_back_as_the_invented_puzzle() {
    for options in [
        "cage --size 6",
        "regions --size 7",
        "regions,cage --size 6",
        "dots,sandwich --size 6 --rules diagonal",
    ] {
        let read = |format| {
            let made = run(&format!("generate --seed 1 --format {format} --invent {options}")
                .split(' ')
                .collect::<Vec<_>>());
            let record = &pipe(&made.exits(0), &["check", "--format", "json"]).json()[0];
            ["status", "puzzle", "regions", "cages", "constraints", "rules"]
                .map(|field| record[field].to_string())
        };
        assert_eq!(read("json")[0], "\"unique\"");
        for format in ["grid", "line", "svg", "html", "fpuzzles"] {
            assert_eq!(read(format), read("json"), "{options} as {format}");
        }
    }
}

#[test]
fn invented_clues_go_around_what_the_setter_brought() {
    let start = format!(
        "[puzzle]\n5{}\n[constraints]\ncage 7 r3c3 r3c4\nthermo r5c1-r5c4\n",
        ".".repeat(35)
    );
    let generate = |kinds| {
        pipe(&start, &["generate", "-", "--keep-givens", "--seed", "1", "--invent", kinds])
            .exits(0)
            .parse::<Puzzle>()
            .unwrap()
    };
    let (killer, lines) = (generate("cage"), generate("renban"));
    assert_eq!(cages(&killer).iter().map(BTreeSet::len).sum::<usize>(), 36);
    for puzzle in [&killer, &lines] {
        assert!(
            is_unique(puzzle)
                && other_constraints(puzzle).contains(&"thermo r5c1-r5c4".parse().unwrap())
        );
        assert!(
            puzzle.constraints().iter().any(|cage| cage.to_string().starts_with("cage 7 r3c3 ")
                && cage.all_cells().count() == 2)
        );
        assert_eq!(puzzle.given("r1c1".parse().unwrap()), Some(random::digit(5)));
    }
    let on_lines: Vec<Cell> =
        other_constraints(&lines).iter().flat_map(|clue| clue.all_cells()).collect();
    assert_eq!(BTreeSet::from_iter(&on_lines).len(), on_lines.len());
}

#[test]
fn a_clue_that_no_grid_has_ends_the_run_with_a_message() {
    let made = run(&["generate", "--invent", "x", "--size", "4", "--seed", "1"]);
    assert!(made.err.contains("gave up after 0 of 1"), "{}", made.err);
    assert_eq!(made.exits(1), "");
}

#[test]
fn regions_that_cannot_be_symmetric_are_still_made_and_a_huge_grid_is_refused() {
    for options in ["4 --symmetry rotate90", "7 --symmetry mirror"] {
        let made = run(&format!("generate --seed 1 --invent regions --size {options}")
            .split(' ')
            .collect::<Vec<_>>());
        let puzzle: Puzzle = made.exits(0).parse().unwrap();
        assert!(oracle::is_unique(&puzzle) && regions(&puzzle).iter().all(is_connected));
    }
    let refused = run(&["generate", "--invent", "cage", "--size", "25"]);
    assert!(refused.err.contains("up to 16x16"), "{}", refused.err);
    refused.exits(2);
}

#[test]
fn solutions_have_random_top_rows_and_differ_between_kinds() {
    let top_rows = |options: &str, columns: std::ops::Range<usize>| {
        let made =
            run(&format!("generate --seed 1 --count 6 --level easy --format json {options}")
                .split(' ')
                .collect::<Vec<_>>());
        BTreeSet::from_iter(
            made.json()
                .iter()
                .map(|record| record["solutions"][0].as_str().unwrap()[columns.clone()].to_owned()),
        )
    };
    let kept = format!("--rules diagonal --keep-givens 9{}", ".".repeat(80));
    let all = [("--invent regions", 0..9), ("--size 9", 0..9), ("--invent v", 0..9), (&kept, 1..9)]
        .map(|(options, columns)| top_rows(options, columns));
    assert_eq!(BTreeSet::from_iter(all.iter().flatten()).len(), 24, "{all:?}");
}

#[test]
fn even_at_the_easy_level_the_givens_alone_are_not_enough() {
    for seed in 0..8 {
        let puzzle = invented("sandwich", 6, Order::default().level(Level::Easy), seed);
        let mut bare = Puzzle::empty(puzzle.shape());
        puzzle.clues().for_each(|cell| bare.restrict(cell, puzzle.allowed(cell)));
        assert!(!oracle::is_unique(&bare), "{puzzle}");
    }
}

#[test]
fn a_new_puzzle_that_no_plain_line_can_carry_is_not_lost() {
    let made = pipe(
        "[constraints]\nthermo r1c1-r1c3\n",
        &["generate", "-", "--size", "6", "--seed", "1", "--format", "line"],
    )
    .exits(0);
    let puzzle: Puzzle = made.parse().unwrap();
    assert!(
        made.lines().count() == 1 && other_constraints(&puzzle).len() == 1 && is_unique(&puzzle)
    );
}
