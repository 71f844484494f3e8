//! Every kind of constraint: its meaning, its solutions in every encoding, and its formats.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use sudoku_sat::{
    Cell, Constraint, Count, Drawing, Encoding, Explanation, Formula, Grid, Puzzle, Shape, Solver,
    Verdict, questions::Clue,
};

use crate::support::{
    CONSTRAINED,
    meanings::{Board, Line},
    oracle, other_constraints,
    random::{self, Random},
    shipped, shipped_path,
    tool::{pipe, run},
};

/// Rows 1 to 3 are 123456789, 456789123 and 789123456; rows 4 to 6 are 214365897, 365897214 and 897214365.
const GRID: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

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

/// For each kind without cells, the constraints, and two givens that obey them and two that do not.
const GLOBAL_EXAMPLES: &[(&str, &str, &str)] = &[
    ("diagonal", "r1c2=1 r5c6=1", "r1c9=1 r5c5=1"),
    ("rising-diagonal", "r1c1=1 r5c5=1", "r1c9=1 r5c5=1"),
    ("falling-diagonal", "r1c9=1 r5c5=1", "r1c1=1 r5c5=1"),
    ("windoku", "r2c2=1 r5c4=1", "r2c2=1 r4c4=1"),
    ("anti-knight", "r3c3=1 r4c4=1", "r3c3=1 r4c5=1"),
    ("anti-king", "r3c3=1 r4c5=1", "r3c3=1 r4c4=1"),
    ("non-consecutive", "r1c1=1 r2c2=2", "r1c1=1 r1c2=2"),
    ("disjoint-groups", "r1c1=1 r4c5=1", "r1c1=1 r4c4=1"),
    ("negative-difference; ratio r1c1 r1c2", "r1c1=1 r1c2=2", "r1c1=1 r2c1=2"),
    ("negative-ratio; difference r1c1 r1c2", "r1c1=1 r1c2=2", "r1c1=1 r2c1=2"),
    ("negative-xv; v r1c1 r1c2", "r1c1=1 r1c2=4", "r1c1=1 r2c1=9"),
    ("negative-sum 7; sum 7 r1c1 r1c2", "r1c1=1 r1c2=6", "r1c1=1 r2c1=6"),
];

/// The kinds that setters know by name. The general ones are tested in mechanisms.rs.
pub fn named_kinds() -> impl Iterator<Item = &'static str> {
    Constraint::kinds().take_while(|&kind| kind != "hidden")
}

fn with(size: usize, lines: &str) -> Puzzle {
    let mut puzzle = Puzzle::empty(Shape::new(size).unwrap());
    lines.split(';').for_each(|line| puzzle.add_constraint(line.parse().unwrap()).unwrap());
    puzzle
}

#[test]
fn every_kind_has_an_example_that_obeys_it_and_one_that_breaks_it() {
    let written = EXAMPLES
        .iter()
        .map(|example| example.0)
        .chain(GLOBAL_EXAMPLES.iter().map(|example| example.0));
    assert_eq!(
        written.map(|line| line.split([' ', ';']).next().unwrap()).collect::<BTreeSet<_>>(),
        named_kinds().collect()
    );

    let grid = Grid::from_digits(
        Shape::CLASSIC,
        GRID.bytes().map(|byte| random::digit((byte - b'0').into())),
    )
    .unwrap();
    for (line, is_obeyed) in
        EXAMPLES.iter().flat_map(|&(obeyed, broken)| [(obeyed, true), (broken, false)])
    {
        let mut puzzle = with(9, line);
        assert_eq!(puzzle.verify(&grid).is_ok(), is_obeyed, "{line}");
        grid.iter().for_each(|(cell, digit)| puzzle.give(cell, digit));
        assert_eq!(Solver::new().solve(&puzzle).unwrap().is_some(), is_obeyed, "{line}");
    }
    for &(lines, obeying, breaking) in GLOBAL_EXAMPLES {
        for givens in [obeying, breaking] {
            let mut puzzle = with(9, lines);
            for (cell, digit) in givens.split(' ').map(|given| given.split_once('=').unwrap()) {
                puzzle.give(cell.parse().unwrap(), random::digit(digit.parse().unwrap()));
            }
            assert_eq!(puzzle.flaw().is_none(), givens == obeying, "{lines} with {givens}");
        }
    }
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

fn obeys(values: &oracle::Values, lines: &[Line], puzzle: &Puzzle) -> bool {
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

#[test]
fn each_kind_alone_equals_brute_force_and_reads_back() {
    let mut source = Random::seed_from_u64(1);
    for kind in named_kinds() {
        for size in [4, 4, 6, 6] {
            assert_holds_everywhere(random_variant(size, &[kind], &mut source));
        }
    }
}

#[test]
fn every_kind_means_what_the_manual_says_on_bends_loops_and_repeats() {
    let (mut source, shape) = (Random::seed_from_u64(2), Shape::new(4).unwrap());
    let grids = oracle::all(&Puzzle::empty(shape));
    for kind in named_kinds() {
        for cells in [
            "r1c1-r1c3-r3c3",
            "r1c1-r1c2 r1c2-r2c2",
            "r1c1-r1c2 r1c1-r2c1",
            "r2c1-r2c3 r1c2-r3c2",
            "r1c2 r1c3 r2c3 r2c2 r1c2",
            "r2c2-r2c3-r3c3-r2c2",
            "r1c1-r1c3-r2c3-r2c1-r1c1",
            "r1c2 r2c3 r2c3 r3c4",
            "r3c3 r2c2 r1c3 r2c2",
            "r1c1 / r1c1-r1c2-r2c3",
            "r1c1 / r2c3 r2c3",
            "r1c1 r2c3 / r2c3 r3c2",
        ] {
            let rows: String =
                (0..60).map(|_| format!("{} ", source.random_range(1..=4))).collect();
            let accepted = ["", "9", "2", &rows].into_iter().find_map(|numbers| {
                let line = format!("{kind} {numbers} {cells}");
                let mut puzzle = Puzzle::empty(shape);
                puzzle.add_constraint(line.parse().ok()?).ok().map(|()| (puzzle, Line::read(&line)))
            });
            let Some((puzzle, line)) = accepted else { continue };
            let lines = [line];
            let expected = grids.iter().filter(|grid| obeys(grid, &lines, &puzzle));
            let found = Solver::new().count(&puzzle, 1000);
            assert_eq!(found, Ok(Count::Exactly(expected.count() as u64)), "{kind} {cells}");
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle), "{kind} {cells}");
        }
    }
}

#[test]
fn cells_that_repeat_have_their_stated_meaning() {
    for (line, count) in [
        ("region-sum r1c2 r1c3 r2c3 r2c2 r1c2", 128),
        ("thermo r1c1-r1c2 r1c2-r2c2", 48),
        ("thermo r1c1-r1c2-r2c2", 48),
        ("thermo r1c1 r1c2 r1c2 r2c2", 48),
        ("arrow r1c1 / r1c2-r1c3 r1c3-r2c3", 6),
        ("arrow r1c1 / r1c1-r1c3", 48),
        ("sum 6 r1c1 r1c1 r3c3", 36),
        ("modular r1c1 r1c2 r2c2 r2c1 r1c1", 0),
    ] {
        assert_eq!(Solver::new().count(&with(4, line), 1000), Ok(Count::Exactly(count)), "{line}");
    }
    for text in [
        "[constraints]\ncage 6 r1c1 r2c3 r2c3",
        "[constraints]\nextra-region r2c1-r2c4 r2c3",
        "[constraints]\nratio r2c3 r2c3",
        r#"{"puzzle":"1...............","cages":"6=r1c1+r2c3+r2c3"}"#,
    ] {
        pipe(text, &["count"]).fails_saying("r2c3 is named twice");
    }
}

#[test]
fn a_link_refuses_only_what_the_format_lacks() {
    let refused = EXAMPLES
        .iter()
        .map(|example| example.0)
        .filter(|line| Drawing::of(&with(9, line)).link().is_err());
    assert_eq!(
        refused.map(|line| line.split(' ').next().unwrap()).collect::<Vec<_>>(),
        ["greater-than", "sum", "table"]
    );
    pipe("[constraints]\ngreater-than r1c1 r1c2\n", &["convert", "--format", "fpuzzles"])
        .fails_saying("greater-than:r1c1: an f-puzzles link cannot");
    run(&["convert", "--format", "line", &shipped_path("thermo")]).fails_saying("cannot carry");
}

#[test]
fn puzzles_that_differ_have_pictures_that_differ() {
    let picture = |lines| {
        let svg = Drawing::of(&with(9, lines)).svg();
        let mut elements: Vec<_> = svg.split('<').skip(2).map(str::to_owned).collect();
        elements.sort();
        elements
    };
    for (one, other, words) in [
        ("clone r1c1 / r4c4; clone r7c1 / r9c7", "clone r1c1 / r9c7; clone r7c1 / r4c4", "B1"),
        ("clone r1c1 r1c2 / r4c4 r4c5", "clone r1c1 r1c2 / r4c5 r4c4", "A2"),
        ("arrow r1c2 r1c1 / r2c1-r5c1", "arrow r1c1 r1c2 / r2c1-r5c1", "#2"),
        ("sum 6 r1c1 r1c1 r1c2", "sum 6 r1c1 r1c2", "×2"),
        ("whisper 4 r1c1 r1c2", "whisper r1c1 r1c2; difference 4 r1c1 r1c2", "≥4"),
        ("lockout 3 r1c1-r1c3", "lockout r1c1-r1c3", "≥3"),
        ("thermo r1c1 r1c3", "thermo r1c1-r1c3", "thermo r1c1 r1c3"),
        ("ratio r1c1 r2c2", "ratio r1c2 r2c1", "ratio r1c1 r2c2"),
        ("cage 5 r1c1 r3c3", "cage 5 r1c1; cage r3c3", "cage 5 r1c1 r3c3"),
        ("renban r1c1 r1c2; renban r1c2 r1c3", "renban r1c1-r1c3", "renban r1c2 r1c3"),
        ("row-indexer r4c8; column-indexer r4c8", "row-indexer r4c8", "column-indexer r4c8"),
        ("whisper r1c1 r1c2; renban r1c1 r1c2", "whisper r1c1 r1c2", "renban r1c1 r1c2"),
        ("table 1 2 r1c1 r1c2", "table 2 1 r1c1 r1c2", "table 1 2 r1c1 r1c2"),
    ] {
        let shown = picture(one);
        assert!(
            shown != picture(other) && shown.iter().any(|element| element.contains(words)),
            "{one}"
        );
    }
}

#[test]
fn a_pill_joins_digits_that_take_two_places() {
    let mut puzzle = with(12, "arrow r1c1 r1c2 / r2c1-r2c12 r3c1-r3c6");
    puzzle.give("r1c1".parse().unwrap(), random::digit(1));
    puzzle.give("r1c2".parse().unwrap(), random::digit(11));
    let grid = Solver::new().solve(&puzzle).unwrap().unwrap();
    assert_eq!(oracle::values(&grid)[12..30].iter().sum::<usize>(), 111);
}

#[test]
fn a_rule_of_ones_own_is_enforced() {
    let (shape, cells) = (
        Shape::new(4).unwrap(),
        ["r1c1", "r2c3", "r4c4"].map(|name| name.parse::<Cell>().unwrap()),
    );
    let mut puzzle = Puzzle::empty(shape);
    let mut expected = oracle::all(&puzzle);
    expected.retain(|grid| grid[0] * grid[6] == grid[15]);
    puzzle
        .add_constraint(
            Constraint::table(shape, &cells, |digits| {
                digits[0].value() * digits[1].value() == digits[2].value()
            })
            .unwrap(),
        )
        .unwrap();
    assert_holds_everywhere((puzzle, expected));
    assert!(
        Constraint::table(Shape::CLASSIC, &[cells[0]; 7], |_| true)
            .unwrap_err()
            .to_string()
            .contains("too many cells")
    );
}

#[test]
fn a_bad_line_is_named() {
    for (line, words) in [
        ("thermo r1c1 r1c10", "thermo:r1c1: r1c10 is outside the grid"),
        ("thermo r1c1 r0c2", "thermo: \"r0c2\" is not a cell"),
        ("thermo r1c1-r2c3", "share no row"),
        ("thermometer r1c1 r1c2", "did you mean thermo?"),
        ("killer 3 r1c1 r1c2", "did you mean cage or little-killer?"),
        ("kropki r1c1 r1c2", "did you mean difference or ratio?"),
        ("german-whisper r1c1 r1c2", "did you mean whisper?"),
        ("arow r1c1 / r1c2", "did you mean arrow?"),
        ("sandwich r1c1-r1c9", "sandwich:r1c1: it needs one number"),
        ("sandwich 5 r1c1-r1c8", "whole row or column"),
        ("ratio 0 r1c1 r1c2", "from 1 up"),
        ("quadruple 10 r1c1 r1c2", "10 is not from 1 to 9"),
        ("arrow r1c1 r1c2", "with / between"),
        (&"odd r1c1\n".repeat(10_001), "more than 10000 constraints"),
    ] {
        pipe(&format!("[constraints]\nodd r9c9\n{line}\n"), &["check"]).fails_saying(words);
    }
}

#[test]
fn explain_names_constraints_and_tells_namesakes_apart() {
    let explain = |lines: &str| {
        pipe(&format!("{:#}", with(4, lines)), &["explain", "--format", "json"]).json().remove(0)
    };
    let broken = explain("thermo r1c1 r1c2; thermo r1c1-r4c1; even r1c1; odd r4c4");
    assert_eq!(broken["conflict"].to_string(), r#"["even:r1c1","thermo:r1c1#2"]"#);
    let spare = explain(
        "thermo r1c1-r1c4; thermo r1c1 r2c2; thermo r2c3 r2c4 r2c1 r2c2; thermo r3c2 r3c1 r3c4 r3c3",
    );
    assert!(
        spare["redundant_constraints"].as_array().unwrap().contains(&"thermo:r1c1#2".into()),
        "{spare}"
    );
}

#[test]
fn a_dot_that_a_negative_rule_needs_is_not_redundant() {
    let mut puzzle: Puzzle = "1243342121344312".parse().unwrap();
    for pair in [
        "r1c1 r1c2",
        "r1c2 r1c3",
        "r1c2 r2c2",
        "r1c3 r2c3",
        "r2c2 r2c3",
        "r2c3 r2c4",
        "r3c1 r3c2",
        "r3c1 r4c1",
        "r3c4 r4c4",
        "r4c3 r4c4",
    ] {
        puzzle.add_constraint(format!("ratio {pair}").parse().unwrap()).unwrap();
    }
    puzzle.add_constraint("negative-ratio".parse().unwrap()).unwrap();
    let record = pipe(&puzzle.to_string(), &["explain", "--format", "json"]).json().remove(0);
    assert_eq!(record["redundant_constraints"], serde_json::json!(["negative-ratio"]));
}

#[test]
fn each_shipped_puzzle_is_unique_and_generate_adds_givens_to_constraints() {
    for name in CONSTRAINED {
        assert!(matches!(Solver::new().check(&shipped(name)), Ok(Verdict::Unique(_))), "{name}");
    }
    let made: Puzzle =
        pipe("[constraints]\nthermo r1c1-r1c3\n", &["generate", "--seed", "1", "--size", "6", "-"])
            .exits(0)
            .parse()
            .unwrap();
    assert_eq!(
        (other_constraints(&made).len(), Solver::new().count(&made, 5)),
        (1, Ok(Count::Exactly(1)))
    );
}

proptest! {
    #![proptest_config(random::cases(40))]

    #[test]
    fn kinds_in_combination_equal_brute_force_and_read_back(mut source in random::source(), size in prop::sample::select(vec![4, 6, 6, 9])) {
        let kinds: Vec<_> = (0..5).map(|_| named_kinds().choose(&mut source).unwrap()).collect();
        assert_holds_everywhere(random_variant(size, &kinds, &mut source));
    }

    #[test]
    fn overlapping_sums_imply_nothing_false(mut source in random::source(), size in prop::sample::select(vec![4, 6])) {
        let kinds: Vec<_> = (0..8).map(|_| *["cage", "cage", "sum", "little-killer", "arrow", "x"].choose(&mut source).unwrap()).collect();
        let (puzzle, expected) = random_variant(size, &kinds, &mut source);
        prop_assert_eq!(solutions(&Solver::new(), &puzzle), expected, "{}", puzzle);
    }

    #[test]
    fn what_explain_says_of_constraints_is_true(mut source in random::source()) {
        let kinds: Vec<_> = (0..7).map(|_| *["thermo", "arrow", "renban", "odd", "between", "sandwich", "whisper"].choose(&mut source).unwrap()).collect();
        let (puzzle, _) = random_variant(4, &kinds, &mut source);
        let count_keeping = |is_kept: &dyn Fn(&Constraint) -> bool| {
            let mut rest = Puzzle::empty(puzzle.shape());
            puzzle.regions().into_iter().for_each(|regions| rest.set_regions(regions.clone()).unwrap());
            puzzle.clues().for_each(|cell| rest.restrict(cell, puzzle.allowed(cell)));
            puzzle.constraints().iter().filter(|constraint| is_kept(constraint)).for_each(|constraint| rest.add_constraint(constraint.clone()).unwrap());
            solutions(&Solver::new(), &rest).len()
        };
        let (named, wanted): (_, fn(usize) -> bool) = match Solver::new().explain(&puzzle).unwrap() {
            Explanation::Unique(found) => (found.redundant_constraints, |count| count == 1),
            Explanation::Unsolvable(found) => (found.suspects, |count| count > 0),
            Explanation::Multiple(_) => return Ok(()),
        };
        let named: Vec<_> = named.iter().filter_map(|clue| if let Clue::Constraint(name) = clue { puzzle.constraint(*name) } else { None }).collect();
        for constraint in puzzle.constraints() {
            let is_named = named.iter().any(|&other| std::ptr::eq(other, constraint));
            prop_assert_eq!(wanted(count_keeping(&|other| !std::ptr::eq(other, constraint))), is_named, "{} in\n{}", constraint, puzzle);
        }
    }
}

#[test]
fn a_typed_constraint_is_the_one_that_its_line_parses_to() {
    use sudoku_sat::ConstraintKind::*;
    let cells = ["r1c1".parse().unwrap(), "r1c2".parse().unwrap()];
    for (kind, numbers, line) in [
        (SlowThermo, &[][..], "slow-thermo r1c1 r1c2"),
        (Cage, &[7], "cage 7 r1c1 r1c2"),
        (Ratio, &[3], "ratio 3 r1c1 r1c2"),
        (Table, &[1, 2], "table 1 2 r1c1 r1c2"),
    ] {
        assert_eq!(Constraint::new(kind, numbers, &[&cells]), line.parse());
    }
    assert_eq!(Constraint::new(Diagonal, &[], &[]), "diagonal".parse());
    assert!(Constraint::new(Arrow, &[], &[&cells]).is_err());
    assert!(Constraint::new(Thermo, &[], &[&[]]).is_err());
}
