//! Random constraints of every kind, with their solutions by brute force.

use std::collections::BTreeSet;

use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use sudoku_sat::{Cell, Constraint, Drawing, Encoding, Formula, Grid, Puzzle, Shape, Solver};

use crate::support::{
    meanings::{Board, Line},
    oracle, random,
    random::Random,
};

/// For each kind with cells, a line that the grid above obeys, and one that it breaks.
pub const EXAMPLES: &[(&str, &str)] = &[
    ("cage 7 r1c1 r1c2 r2c1", "cage 4 r1c2 r4c1"),
    ("cage r1c1 r1c2 r2c1", "cage 8 r1c1 r1c2 r2c1"),
    ("extra-region r1c1 r2c2 r3c3", "extra-region r1c1 r3c4"),
    ("clone r1c1 r1c2 / r3c4 r3c5", "clone r1c1 r1c2 / r3c5 r3c4"),
    ("quadruple 1 5 r1c1 r1c2 r2c1 r2c2", "quadruple 1 1 r1c1 r1c2 r2c1 r2c2"),
    ("odd r1c1", "odd r1c2"),
    ("even r1c2", "even r1c1"),
    ("minimum r3c4", "minimum r1c2"),
    ("maximum r3c3", "maximum r3c2"),
    ("difference r1c1 r1c2", "difference 2 r1c1 r1c2"),
    ("ratio 4 r1c1 r2c1", "ratio r1c2 r1c3"),
    ("x r3c3 r3c4", "x r1c2 r1c3"),
    ("v r1c2 r1c3", "v r3c3 r3c4"),
    ("greater-than r1c2 r1c1", "greater-than r1c1 r1c2"),
    ("column-indexer r4c1 r4c2", "column-indexer r2c1"),
    ("row-indexer r2c1", "row-indexer r1c3"),
    ("box-indexer r4c1", "box-indexer r4c4"),
    ("thermo r1c1-r1c3 r2c3", "thermo r4c3 r5c3 r4c6"),
    ("slow-thermo r4c3 r5c3 r4c6", "slow-thermo r1c2 r1c1"),
    ("arrow r1c5 / r1c4 r1c1 / r1c2 r1c3", "arrow r1c5 / r1c4 r1c1 / r1c2"),
    ("arrow r1c1 r1c2 / r1c3 r3c3", "arrow r1c2 r1c1 / r1c3 r3c3"),
    ("double-arrow r1c1-r1c4", "double-arrow r1c1-r1c3"),
    ("palindrome r1c1 r2c2 r3c4", "palindrome r1c1-r1c3"),
    ("renban r1c2 r1c1 r1c3", "renban r1c1 r1c2 r2c1"),
    ("whisper r3c3 r3c4 r2c4", "whisper r1c1 r2c2"),
    ("whisper 4 r1c1 r2c2", "whisper 9 r3c3 r3c4"),
    ("between r1c4-r1c1", "between r1c1 r3c4 r1c3"),
    ("lockout r1c1 r3c3 r1c5", "lockout r1c1 r3c3 r1c4"),
    ("region-sum r1c1 r1c3 r1c4", "region-sum r1c1 r1c4 r1c3"),
    ("entropic r1c3 r1c4 r1c7 r1c1", "entropic r1c1 r1c4 r1c3"),
    ("modular r1c1-r1c5", "modular r1c1 r1c2 r1c4"),
    ("nabner r1c1 r1c5 r1c3", "nabner r1c1 r1c5 r1c2"),
    ("zipper r1c1 r1c2 r1c5 r1c3 r1c4", "zipper r1c1-r1c5"),
    ("sum 4 r1c2 r4c1", "sum 5 r1c2 r4c1"),
    ("little-killer 15 r1c3-r3c1", "little-killer 15 r1c2-r2c1"),
    ("sandwich 0 r2c1-r2c9", "sandwich 45 r1c1-r1c9"),
    ("x-sum 22 r2c1-r2c9", "x-sum 22 r2c9-r2c1"),
    ("skyscraper 6 r2c1-r2c9", "skyscraper 6 r2c9-r2c1"),
    ("numbered-room 7 r2c1-r2c9", "numbered-room 4 r2c1-r2c9"),
    ("table 2 1 1 2 r1c1 r1c2", "table 2 1 1 3 r1c1 r1c2"),
];

/// The kinds that setters know by name. The general ones are tested in general_kinds.rs.
pub fn named_kinds() -> impl Iterator<Item = &'static str> {
    Constraint::kinds().take_while(|&kind| kind != "hidden")
}

/// Any arguments at all. Most do not suit the kind.
pub fn random_line(kind: &str, shape: Shape, source: &mut Random) -> String {
    let size = shape.size();
    // It may stand still, come back to a cell, be written as runs that meet, and close.
    let walk = |length: usize, source: &mut Random| {
        let mut at = (source.random_range(0..size), source.random_range(0..size));
        let step = |_| {
            let nudge = |line: usize, source: &mut Random| {
                (line + source.random_range(0..3)).clamp(1, size) - 1
            };
            at = (nudge(at.0, source), nudge(at.1, source));
            shape.cell(at.0, at.1).unwrap().to_string()
        };
        let mut names: Vec<String> = (0..length).map(step).collect();
        if source.random_bool(0.3) {
            names.push(names[0].clone());
        }
        match source.random_range(0..4) {
            0 => format!(" {}", names.join("-")),
            1 => names.windows(2).map(|ends| format!(" {}", ends.join("-"))).collect(),
            _ => format!(" {}", names.join(" ")),
        }
    };
    let (a, b, length) =
        (source.random_range(1..=size), source.random_range(1..=size), source.random_range(1..=5));
    let cells = match source.random_range(0..8) {
        0 => String::new(),
        1 => [format!(" r{a}c1-r{a}c{size}"), format!(" r{size}c{a}-r1c{a}")]
            .choose(source)
            .unwrap()
            .clone(),
        2 => [format!(" r1c{a}-r{a}c1"), format!(" r{size}c{b}-r{b}c{size}")]
            .choose(source)
            .unwrap()
            .clone(),
        3 => {
            format!("{} /{}", walk(length.min(2), source), walk(source.random_range(1..=5), source))
        }
        4 => format!("{} /{} /{}", walk(1, source), walk(2, source), walk(length, source)),
        _ => walk(length, source),
    };
    let (count, largest) =
        *[(0, 1), (0, 1), (1, size), (1, 3 * size), (2, size), (12, size)].choose(source).unwrap();
    let numbers: String = (0..count)
        .map(|_| format!(" {}", source.random_range(usize::from(count > 1)..=largest)))
        .collect();
    format!("{kind}{numbers}{cells}")
}

/// Adds a constraint of this kind, mostly one that `solution` obeys, and returns its line.
fn add_random(
    puzzle: &mut Puzzle,
    kind: &str,
    solution: &Grid,
    source: &mut Random,
) -> Option<Line> {
    for attempt in 0..4000 {
        let (mut trial, line) = (puzzle.clone(), random_line(kind, puzzle.shape(), source));
        let is_added =
            line.parse().is_ok_and(|constraint| trial.add_constraint(constraint).is_ok());
        if is_added && (attempt > 500 || trial.verify(solution).is_ok() || source.random_bool(0.02))
        {
            *puzzle = trial;
            return Some(Line::read(&line));
        }
    }
    assert_eq!(kind, "windoku", "no arguments suit {kind}");
    None
}

pub fn obeys(values: &oracle::Values, lines: &[Line], puzzle: &Puzzle) -> bool {
    let shape = puzzle.shape();
    let region = |cell: Cell| match puzzle.regions() {
        Some(regions) => regions.region_of(cell),
        None => cell.row() / shape.box_height() * 100 + cell.column() / shape.box_width(),
    };
    let regions: Vec<usize> = shape.cells().map(region).collect();
    let board = Board { size: shape.size() as i32, digits: values, regions: &regions, lowest: 1 };
    lines.iter().all(|line| line.holds(lines, &board))
}

/// A puzzle with constraints of these kinds, and its solutions by brute force.
pub fn random_variant(
    size: usize,
    kinds: &[&str],
    source: &mut Random,
) -> (Puzzle, BTreeSet<oracle::Values>) {
    const FEW: usize = 75;
    let (mut puzzle, planted) = random::planted(size, [0.05, 0.25, 0.5][size / 3 - 1], source);
    if source.random_bool(0.2) {
        puzzle.set_regions(random::regions(puzzle.shape(), &planted, source)).unwrap();
    }
    let grid = |values: &oracle::Values| {
        Grid::from_digits(
            Shape::new(size).unwrap(),
            values.iter().map(|&value| random::digit(value)),
        )
        .unwrap()
    };
    let mut solutions = oracle::up_to(&puzzle, FEW);
    while solutions.len() == FEW {
        let (index, cell) = puzzle.shape().cells().enumerate().choose(source).unwrap();
        puzzle.give(cell, random::digit(planted[index]));
        solutions = oracle::up_to(&puzzle, FEW);
    }
    let add = |kind: &&str| add_random(&mut puzzle, kind, &grid(&planted), source);
    let lines: Vec<Line> = kinds.iter().filter_map(add).collect();
    solutions.retain(|values| {
        let is_solution = obeys(values, &lines, &puzzle);
        assert_eq!(puzzle.verify(&grid(values)).is_ok(), is_solution, "{values:?} in\n{puzzle}");
        is_solution
    });
    (puzzle, solutions)
}

pub fn solutions(solver: &Solver, puzzle: &Puzzle) -> BTreeSet<oracle::Values> {
    solver.solutions(puzzle).map(|grid| oracle::values(&grid.unwrap())).collect()
}

pub fn assert_holds_everywhere((puzzle, expected): (Puzzle, BTreeSet<oracle::Values>)) {
    for &encoding in Encoding::ALL {
        assert_eq!(
            solutions(&Solver::new().encoding(encoding), &puzzle),
            expected,
            "{encoding} on\n{puzzle}"
        );
    }
    let drawing = Drawing::of(&puzzle);
    let json =
        serde_json::Value::from(sudoku_sat::Report::puzzle(drawing.clone()).json()).to_string();
    for text in [puzzle.to_string(), drawing.grid(), drawing.svg(), json] {
        assert_eq!(text.parse().as_ref(), Ok(&puzzle), "{text}");
    }
    let mut dimacs = Vec::new();
    Solver::new().encoding(Encoding::Reduced).formula(&puzzle).unwrap().write(&mut dimacs).unwrap();
    assert_eq!(String::from_utf8(dimacs).unwrap().parse::<Formula>().unwrap().puzzle(), &puzzle);
    match drawing.link() {
        Ok(link) => {
            assert_eq!(solutions(&Solver::new(), &link.parse().unwrap()), expected, "{puzzle}")
        }
        Err(error) => assert!(error.to_string().contains("cannot carry"), "{error}"),
    }
}
