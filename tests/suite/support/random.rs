//! Random puzzles whose answers are known by construction.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use sudoku_sat::{Digit, Puzzle, Shape, puzzle::Regions};

use super::oracle::Values;

pub type Random = ChaCha8Rng;

/// Seeded, so that every run tries the same cases.
pub fn cases(count: u32) -> Config {
    Config {
        cases: count,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        max_global_rejects: u32::MAX,
        ..Config::default()
    }
}

pub fn source() -> impl Strategy<Value = Random> {
    any::<u64>().prop_map(Random::seed_from_u64)
}

pub fn digit(value: usize) -> Digit {
    Digit::new(value).unwrap()
}

fn shuffled(count: usize, random: &mut Random) -> Vec<usize> {
    let mut items: Vec<_> = (0..count).collect();
    items.shuffle(random);
    items
}

/// A solved classic grid.
pub fn solution(shape: Shape, random: &mut Random) -> Values {
    let (size, height, width) = (shape.size(), shape.box_height(), shape.box_width());
    let [rows, columns] = [height, width].map(|thickness| {
        let bands = shuffled(size / thickness, random);
        bands
            .iter()
            .flat_map(|band| {
                shuffled(thickness, random).into_iter().map(move |line| band * thickness + line)
            })
            .collect::<Vec<_>>()
    });
    let names = shuffled(size, random);
    let value =
        |row: usize, column| 1 + names[(row % height * width + row / height + column) % size];
    shape.cells().map(|cell| value(rows[cell.row()], columns[cell.column()])).collect()
}

/// Gives each cell of `solution` with the stated chance.
pub fn reveal(mut puzzle: Puzzle, solution: &Values, chance: f64, random: &mut Random) -> Puzzle {
    for (cell, &value) in puzzle.shape().cells().zip(solution) {
        if random.random_bool(chance) {
            puzzle.give(cell, digit(value));
        }
    }
    puzzle
}

pub fn planted(size: usize, chance: f64, random: &mut Random) -> (Puzzle, Values) {
    let shape = Shape::new(size).unwrap();
    let solution = solution(shape, random);
    (reveal(Puzzle::empty(shape), &solution, chance, random), solution)
}

/// A 4x4 or 6x6 puzzle that may have typos and pencilmarks, and so any number of solutions.
pub fn small(random: &mut Random) -> Puzzle {
    let size = if random.random() { 4 } else { 6 };
    let (mut puzzle, _) = planted(size, random.random_range(0.25..0.55), random);
    for _ in 0..random.random_range(0..4) {
        let cell = puzzle
            .shape()
            .cell(random.random_range(0..size), random.random_range(0..size))
            .unwrap();
        let count = random.random_range(1..4);
        puzzle.restrict(cell, (0..count).map(|_| digit(random.random_range(1..=size))).collect());
    }
    puzzle
}

/// The boxes, with some cells traded between them such that `solution` still fits.
pub fn regions(shape: Shape, solution: &Values, random: &mut Random) -> Regions {
    let box_of = |cell: sudoku_sat::Cell| {
        cell.row() / shape.box_height() * shape.size() + cell.column() / shape.box_width()
    };
    let mut labels: Vec<_> = shape.cells().map(box_of).collect();
    for _ in 0..4 * shape.size() {
        let (a, b) = (random.random_range(0..labels.len()), random.random_range(0..labels.len()));
        if solution[a] == solution[b] {
            labels.swap(a, b);
        }
    }
    Regions::from_labels(&labels).unwrap()
}

/// Adds cages, over most of the grid, that have the sums of `solution`. A few repeat a digit.
pub fn add_cages(puzzle: &mut Puzzle, solution: &Values, random: &mut Random) {
    let size = puzzle.shape().size();
    let mut cells: Vec<_> = puzzle.shape().cells().zip(solution).collect();
    if random.random() {
        cells.sort_by_key(|(cell, _)| (cell.row() / 2, cell.column()));
    }
    while !cells.is_empty() {
        let members: Vec<_> =
            cells.drain(..random.random_range(1..size).min(cells.len())).collect();
        let distinct: std::collections::BTreeSet<_> =
            members.iter().map(|&(_, value)| value).collect();
        if random.random_bool(if distinct.len() == members.len() { 0.8 } else { 0.05 }) {
            let sum = members.iter().map(|&(_, value)| value).sum();
            puzzle
                .add_constraint(super::cage(
                    &Vec::from_iter(members.iter().map(|&(cell, _)| cell)),
                    sum,
                ))
                .unwrap();
        }
    }
}
