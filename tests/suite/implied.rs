//! Implied clauses lose no solution, and spare the search that they are there for.

use itertools::Itertools;
use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};
use sudoku_sat::{
    Encoding, Puzzle, Shape, Solver, Verdict,
    sat::{Engine, Meter, Varisat},
};

use crate::support::{oracle::Values, random, random::Random};

fn with(lines: &[String]) -> Puzzle {
    let mut puzzle = Puzzle::empty(Shape::CLASSIC);
    lines.iter().for_each(|line| puzzle.add_constraint(line.parse().unwrap()).unwrap());
    puzzle
}

fn names(cells: &[usize]) -> String {
    cells.iter().map(|cell| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1)).join(" ")
}

fn total(cells: &[usize], grid: &Values) -> usize {
    cells.iter().map(|&cell| grid[cell]).sum()
}

/// Some cells of one of the first three boxes, so that the rules meet.
fn in_a_box(most: usize, source: &mut Random) -> Vec<usize> {
    let (corner, count) = (3 * source.random_range(0..3), source.random_range(1..=most));
    [0, 1, 2, 9, 10, 11, 18, 19, 20].sample(source, count).map(|cell| corner + cell).collect()
}

/// The diagonals on either side of the one from r1c1, with their totals.
fn little_killers(grid: &Values, reach: usize) -> Vec<String> {
    let line = |(first, length): (usize, usize)| {
        let cells = Vec::from_iter((0..length).map(|step| first + 10 * step));
        format!("little-killer {} {}", total(&cells, grid), names(&cells))
    };
    (1..=reach).flat_map(|away| [(away, 9 - away), (9 * away, 9 - away)]).map(line).collect()
}

/// There are no givens, so every clause is stated in full.
fn assert_allows(lines: &[String], grid: &Values) {
    let puzzle = with(lines);
    for &encoding in Encoding::ALL {
        let formula = Solver::new().encoding(encoding).formula(&puzzle).unwrap();
        let placed = puzzle.shape().cells().zip(grid);
        let lits = Vec::from_iter(placed.map(|(cell, &own)| formula.lit(cell, random::digit(own))));
        let model = Varisat::new(formula.cnf()).solve(&lits).unwrap();
        assert!(model.is_some(), "{encoding} loses {grid:?} of\n{puzzle}");
    }
}

fn conflicts_to_refute(lines: &str) -> u64 {
    let (puzzle, meter) = (with(&Vec::from_iter(lines.split(';').map(Into::into))), Meter::new());
    assert_eq!(Solver::new().meter(&meter).check(&puzzle), Ok(Verdict::Unsolvable));
    meter.stats().conflicts.unwrap()
}

#[test]
fn arrows_in_one_box_need_no_search_to_be_too_much() {
    let arrows = "arrow r1c4 / r1c3 r1c2; arrow r2c4 / r2c3 r2c2; arrow r3c4 / r3c3 r3c2";
    assert!(conflicts_to_refute(&format!("{arrows}; arrow r4c1 / r3c1 r2c1")) <= 1);
}

#[test]
fn diagonals_that_cancel_three_boxes_need_no_search_to_be_too_small() {
    let lines = "diagonal; little-killer 28 r1c2-r8c9; little-killer 28 r2c1-r9c8; \
        little-killer 28 r1c3-r7c9; little-killer 28 r3c1-r9c7";
    assert!(conflicts_to_refute(lines) <= 1);
}

#[test]
fn automata_that_need_one_digit_in_any_order_need_no_search_to_clash() {
    let lines = r#"regex ".*5.*" r1c1-r1c3 r2c1; regex ".*5.*" r3c1-r3c3"#;
    assert!(conflicts_to_refute(lines) <= 1);
}

#[test]
fn an_arrow_that_lacks_a_small_digit_needs_no_search_to_fail() {
    let lines = "arrow r1c5 / r1c4 r1c3 r1c2; one-of 6 7 r1c5; one-of 2 r1c9";
    assert!(conflicts_to_refute(lines) <= 1);
}

proptest! {
    #![proptest_config(random::cases(12))]

    #[test]
    fn sums_that_share_houses_and_totals_lose_no_solution(mut source in random::source()) {
        let grid = random::solution(Shape::CLASSIC, &mut source);
        let mut lines = little_killers(&grid, source.random_range(0..3));
        let pieces = Vec::from_iter((0..24).map(|_| in_a_box(4, &mut source)));
        for (_, equal) in pieces.iter().into_group_map_by(|cells| total(cells, &grid)).into_iter().sorted() {
            if equal.len() > 1 {
                lines.push(format!("equal-sums {}", equal.iter().map(|cells| names(cells)).join(" / ")));
            }
        }
        assert_allows(&lines, &grid);
    }

    #[test]
fn clues_outside_the_grid_lose_no_solution(mut source in random::source()) {
let grid = random::solution(Shape::CLASSIC, &mut source);
let clues = |(line, row): (&[usize], usize)| {
let sandwich = line.split(|digit| [1, 9].contains(digit)).nth(1).unwrap().iter().sum();
let seen = (0..9).filter(|&at| line[..at].iter().all(|&lower| lower < line[at])).count();
[("sandwich", sandwich), ("x-sum", line[..line[0]].iter().sum()), ("skyscraper", seen)]
.map(|(kind, clue)| format!("{kind} {clue} r{row}c1-r{row}c9"))
};
assert_allows(&Vec::from_iter(grid.chunks(9).zip(1..).flat_map(clues)), &grid);
}

#[test]
    fn automata_on_cells_that_differ_lose_no_solution(mut source in random::source()) {
        let grid = random::solution(Shape::CLASSIC, &mut source);
        let line = |_| {
            let cells = in_a_box(6, &mut source);
            let mut digits = |&cell: &usize| format!("[{}{}]", grid[cell], source.random_range(1..=9));
            let patterns = [0, 1].map(|_| cells.iter().map(&mut digits).join(""));
            format!("regex {:?} {}", patterns.join("|"), names(&cells))
        };
        assert_allows(&Vec::from_iter((0..4).map(line)), &grid);
    }
}
