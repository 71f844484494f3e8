//! Every kind of constraint: its meaning, its solutions in every encoding, and its formats.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use sudoku_sat::{
    Cell, Constraint, Count, Drawing, Explanation, Grid, Puzzle, Shape, Solver, Verdict,
    questions::Clue,
};

use crate::support::{
    CONSTRAINED,
    constraints::{
        EXAMPLES, assert_holds_everywhere, named_kinds, obeys, random_variant, solutions,
    },
    meanings::Line,
    oracle, other_constraints,
    random::{self, Random},
    shipped, shipped_path,
    tool::{pipe, run},
};

/// Rows 1 to 3 are 123456789, 456789123 and 789123456; rows 4 to 6 are 214365897, 365897214 and 897214365.
const GRID: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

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
