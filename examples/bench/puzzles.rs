//! The puzzles to time.

use std::{fs::File, path::Path};

use anyhow::{Context, Result, ensure};
use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use sudoku_sat::{Digit, Puzzle, Reader, Shape, Solver, Symmetry};

const SEEDED_PUZZLES: u64 = 500;

pub fn read(path: &Path) -> Result<Vec<Puzzle>> {
    let read =
        || Reader::new(File::open(path)?).map(|entry| Ok(entry?.puzzle)).collect::<Result<_>>();
    read().with_context(|| format!("cannot read {}", path.display()))
}

pub fn seeded() -> Result<Vec<Puzzle>> {
    let generate = |seed| {
        let made = Solver::new().generate(&Puzzle::empty(Shape::CLASSIC), Symmetry::None, seed)?;
        Ok(made.context("the classic rules can be met")?.puzzle)
    };
    (0..SEEDED_PUZZLES).map(generate).collect()
}

/// The same puzzles to a person, and different ones to an engine.
pub fn reshuffled(puzzles: &[Puzzle], seed: u64) -> Result<Vec<Puzzle>> {
    ensure!(puzzles.iter().all(Puzzle::is_classic), "only classic puzzles can be reshuffled");
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    Ok(puzzles.iter().map(|puzzle| reshuffle(puzzle, &mut random)).collect())
}

fn reshuffle(puzzle: &Puzzle, random: &mut ChaCha8Rng) -> Puzzle {
    let shape = puzzle.shape();
    let [rows, columns] = [shape.box_height(), shape.box_width()].map(|thickness| {
        let lines: Vec<usize> = (0..shape.size()).collect();
        let mut bands: Vec<Vec<usize>> = lines.chunks(thickness).map(<[usize]>::to_vec).collect();
        bands.iter_mut().for_each(|band| band.shuffle(random));
        bands.shuffle(random);
        bands.concat()
    });
    let mut names: Vec<Digit> = shape.digits().collect();
    names.shuffle(random);

    let mut copy = Puzzle::empty(shape);
    for cell in puzzle.clues() {
        let moved =
            shape.cell(rows[cell.row()], columns[cell.column()]).expect("lines stay on the grid");
        copy.restrict(
            moved,
            puzzle.allowed(cell).iter().map(|digit| names[digit.value() - 1]).collect(),
        );
    }
    copy
}
