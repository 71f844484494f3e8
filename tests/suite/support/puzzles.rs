//! Puzzles with the whole-grid rules, and one that takes for ever.

use std::collections::BTreeSet;

use rand::RngExt;
use sudoku_sat::{Cell, Encoding, Puzzle, Rule, Shape, Solver, Symmetry};

use crate::support::{cages, oracle, random, random::Random};

#[derive(Clone, Copy)]
pub enum Extra {
    Rule(Rule),
    Jigsaw,
    Killer,
}

pub fn extras() -> Vec<Extra> {
    Rule::ALL.iter().copied().map(Extra::Rule).chain([Extra::Jigsaw, Extra::Killer]).collect()
}

/// A puzzle under the extras, built around one of their solutions where they have any.
pub fn variant(size: usize, extras: &[Extra], source: &mut Random) -> Option<Puzzle> {
    let mut puzzle = Puzzle::empty(Shape::new(size).unwrap());
    for extra in extras {
        if let Extra::Rule(rule) = extra {
            puzzle.add_rule(*rule).ok()?;
        }
    }
    // No 9x9 grid meets these two, and refuting that takes too long for a test.
    let is_hopeless = size == 9
        && [Rule::Windoku, Rule::NonConsecutive].iter().all(|r| puzzle.rules().contains(r));
    let solution = if is_hopeless { None } else { Solver::new().solve(&puzzle).unwrap() };
    let solution = solution.as_ref().map(oracle::values);
    let solution = solution.unwrap_or_else(|| random::solution(puzzle.shape(), source));
    for extra in extras {
        match extra {
            Extra::Jigsaw => {
                puzzle.set_regions(random::regions(puzzle.shape(), &solution, source)).unwrap()
            }
            Extra::Killer if cages(&puzzle).is_empty() => {
                random::add_cages(&mut puzzle, &solution, source)
            }
            _ => {}
        }
    }
    let chance = match size {
        4 => source.random_range(0.0..0.15),
        6 => 0.3,
        _ => 0.55,
    };
    Some(random::reveal(puzzle, &solution, chance, source))
}

#[track_caller]
pub fn assert_matches_brute_force(puzzle: &Puzzle) {
    let expected = oracle::all(puzzle);
    for &encoding in Encoding::ALL {
        let solutions = Solver::new().encoding(encoding).solutions(puzzle);
        let found: Vec<_> = solutions.map(|grid| oracle::values(&grid.unwrap())).collect();
        assert_eq!(found.len(), expected.len(), "{encoding} on\n{puzzle}");
        assert_eq!(BTreeSet::from_iter(found), expected, "{encoding} on\n{puzzle}");
    }
}

/// Fifteen cells that share fourteen digits: a pigeonhole problem, which clause learning cannot finish.
pub fn endless() -> Puzzle {
    let mut puzzle = Puzzle::empty(Shape::new(25).unwrap());
    for cell in puzzle.shape().cells().take(15) {
        puzzle.restrict(cell, (1..=14).map(random::digit).collect());
    }
    puzzle
}

pub fn orbit(cell: Cell, symmetry: Symmetry, shape: Shape) -> Vec<Cell> {
    let (r, c, last) = (cell.row(), cell.column(), shape.size() - 1);
    let images = match symmetry {
        Symmetry::Rotate180 => vec![(last - r, last - c)],
        Symmetry::Rotate90 => vec![(c, last - r), (last - r, last - c), (last - c, r)],
        Symmetry::Mirror => vec![(r, last - c)],
        Symmetry::Diagonal => vec![(c, r)],
        _ => vec![],
    };
    images.into_iter().map(|(row, column)| shape.cell(row, column).unwrap()).chain([cell]).collect()
}
