//! Boards that are not one square grid, against brute force.

use std::collections::BTreeSet;

use itertools::{Itertools, iproduct};
use rand::{SeedableRng, seq::IndexedRandom};
use sudoku_sat::{
    Cell, Digit, Encoding, Entries, Grid, Level, Order, Ordered, Puzzle, Shape, Solver, Symmetry,
    Verdict, puzzle::Regions,
};

use crate::support::{
    oracle::{Values, values},
    random::Random,
    shipped, shipped_path,
    tool::{Scratch, pipe, run},
};

/// A board, with the corners of its grids and their rows and columns as the oracle has them.
type Small = (&'static str, &'static [(usize, usize)], (usize, usize));

const SMALL: [Small; 13] = [
    ("2x2 on twin", &[(0, 0), (2, 2)], (4, 4)),
    ("2x2 on samurai", &[(0, 0), (0, 4), (2, 2), (4, 0), (4, 4)], (4, 4)),
    ("2x2 on butterfly", &[(0, 0), (0, 2), (2, 0), (2, 2)], (4, 4)),
    ("2x2 on r1c3,r3c1 holes r3c3", &[(0, 2), (2, 0)], (4, 4)),
    ("2x2 on r1c1,r1c5", &[(0, 0), (0, 4)], (4, 4)),
    ("1x4 on r1c1,r2c3", &[(0, 0), (1, 2)], (4, 4)),
    ("2x2 on 2x4", &[(0, 0)], (2, 4)),
    ("2x2 on 4x4 digits 5", &[(0, 0)], (4, 4)),
    ("2x2 on 4x4 holes r1c1 r3c2", &[(0, 0)], (4, 4)),
    ("1x4 on 3x4", &[(0, 0)], (3, 4)),
    ("1x4 on 4x4", &[(0, 0)], (4, 4)),
    ("1x3 on 3x3", &[(0, 0)], (3, 3)),
    ("1x3 on 2x3 digits 3 raw", &[(0, 0)], (2, 3)),
];

/// Every way to fill the cells that the houses and the givens allow.
fn brute_force(puzzle: &Puzzle, (text, corners, (rows, columns)): Small) -> BTreeSet<Values> {
    let shape = puzzle.shape();
    let region = |cell: Cell| match puzzle.regions() {
        Some(regions) => Some((regions.region_of(cell), 0)),
        None => (shape.box_height() > 1).then(|| (cell.row() / 2, cell.column() / 2)),
    };
    let differ = |a: Cell, b: Cell| {
        let has_both = |&(top, left): &(usize, usize)| {
            let has = |cell: Cell| {
                (top..top + rows).contains(&cell.row())
                    && (left..left + columns).contains(&cell.column())
            };
            has(a) && has(b)
        };
        let are_in_line = a.row() == b.row() || a.column() == b.column();
        (are_in_line && !text.contains("raw") && corners.iter().any(has_both))
            || (region(a).is_some() && region(a) == region(b))
    };
    let mut starts = vec![Values::new()];
    for cell in shape.cells() {
        let longer = iproduct!(&starts, puzzle.allowed(cell).iter().map(Digit::value));
        let fits = |(start, value): &(&Values, usize)| {
            shape.cells().zip(*start).all(|(other, own)| own != value || !differ(other, cell))
        };
        starts = longer.filter(fits).map(|(start, value)| [start, &[value][..]].concat()).collect();
    }
    starts.into_iter().collect()
}

/// The puzzle with all but a few digits of one of its solutions.
fn nearly_filled(empty: &Puzzle, blanks: usize, seed: u64) -> Puzzle {
    let made = Solver::new().generate(empty, Symmetry::None, seed).unwrap().unwrap();
    let (mut puzzle, cells) = (empty.clone(), empty.shape().cells().collect_vec());
    let open = cells.sample(&mut Random::seed_from_u64(seed), blanks).collect_vec();
    for cell in cells.iter().filter(|cell| !open.contains(cell)) {
        puzzle.give(*cell, made.solution[*cell]);
    }
    puzzle
}

#[track_caller]
fn assert_solutions(puzzle: &Puzzle, expected: &BTreeSet<Values>) {
    for &encoding in Encoding::ALL {
        let solver = Solver::new().encoding(encoding);
        let found = solver.solutions(puzzle).map(|grid| values(&grid.unwrap())).sorted();
        assert!(found.eq(expected.iter().cloned()), "{encoding}:\n{puzzle}");
    }
}

#[test]
fn every_family_has_the_solutions_of_brute_force_in_every_encoding() {
    let mut several = 0;
    for (small, seed) in iproduct!(SMALL, 0..3) {
        let empty = Puzzle::empty(small.0.parse().unwrap());
        let cells = empty.shape().cells().count();
        let puzzle = nearly_filled(
            &empty,
            (cells * 3 / 4).min(if empty.shape().size() > 4 { 8 } else { 40 }),
            seed,
        );
        let expected = brute_force(&puzzle, small);
        several += usize::from(expected.len() > 1);
        assert_solutions(&puzzle, &expected);
    }
    assert!(several > 20, "{several}");
}

#[test]
fn regions_may_cross_from_grid_to_grid() {
    let mut puzzle = Puzzle::empty(SMALL[0].0.parse().unwrap());
    let map = "aabb\naabb\nccddde\nccdeee\n  ffgg\n  ffgg";
    puzzle.set_regions(map.parse().unwrap()).unwrap();
    let puzzle = nearly_filled(&puzzle, 23, 1);
    assert_solutions(&puzzle, &brute_force(&puzzle, SMALL[0]));
    assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
    let square: Regions = "aabbaabbccddccdd".parse().unwrap();
    let error = puzzle.clone().set_regions(square).unwrap_err();
    assert_eq!(error.to_string(), "the region map has 16 cells, and the board has 28");
}

/// The judge and the encoder state each rule apart, so they have to agree on every grid.
#[test]
fn constraints_keep_the_grids_that_the_judge_accepts() {
    let lines = [
        "anti-king",
        "anti-knight",
        "non-consecutive",
        "diagonal",
        "windoku",
        "disjoint-groups",
        "sandwich 2 r1c1-r1c4",
        "sandwich 0 r1c2-r2c2",
        "sandwich 3 r1c4-r4c4",
        "skyscraper 2 r1c3-r1c1",
        "skyscraper 2 r2c4-r2c1",
        "x-sum 3 r2c1-r2c3",
        "x-sum 5 r2c1-r2c4",
        "x-sum 3 r1c3-r2c3",
        "numbered-room 2 r2c1-r2c3",
        "numbered-room 3 r1c4-r4c4",
        "numbered-room 1 r1c3-r2c3",
        "column-indexer r1c2",
        "row-indexer r2c1",
        "box-indexer r2c2",
        "little-killer 4 r1c2-r2c1",
        "cage 6 r2c2 r2c3 r1c3; cage 5 r1c1 r1c2",
        "cage 7 r2c3 r2c4 r3c4",
        "region-sum r1c2-r1c4",
        "maximum r2c2",
        "everywhere at-most 1 1 r1c1..r2c2; end",
        "connected 1 2 3 r1c2..r2c3",
    ];
    let (mut tried, mut narrowed) = (0, 0);
    for small in SMALL {
        let empty = Puzzle::empty(small.0.parse().unwrap());
        let mut start = empty.clone();
        // Only the top left corner stays open on the larger boards.
        let filled = nearly_filled(&empty, 0, 2);
        let rows = if empty.shape().size() > 4 { 2 } else { 4 };
        let far = empty.shape().cells().filter(|cell| cell.row() >= rows || cell.column() >= 4);
        far.for_each(|cell| start.give(cell, filled.given(cell).unwrap()));
        let grid = |values: &Values| {
            Grid::from_digits(empty.shape(), values.iter().flat_map(|&value| Digit::new(value)))
                .unwrap()
        };
        let all = brute_force(&start, small);
        for line in lines {
            let mut puzzle = start.clone();
            let parts =
                if line.starts_with("cage") { line.split(';').collect() } else { vec![line] };
            if parts
                .iter()
                .all(|part| part.parse().is_ok_and(|own| puzzle.add_constraint(own).is_ok()))
            {
                let kept = BTreeSet::from_iter(
                    all.iter().filter(|own| puzzle.verify(&grid(own)).is_ok()).cloned(),
                );
                (tried, narrowed) =
                    (tried + 1, narrowed + usize::from((1..all.len()).contains(&kept.len())));
                assert_solutions(&puzzle, &kept);
            }
        }
    }
    assert!(tried > 200 && narrowed > 80, "{tried} and {narrowed}");
}

#[test]
fn rules_for_a_whole_grid_hold_in_each_grid() {
    let count = |board: &str, lines: &str| {
        pipe(&format!("[board]\n{board}\n[constraints]\n{lines}\n"), &["count", "--format", "line"])
    };
    // A 4x4 has 288 grids, 48 with diagonals. A shared box leaves a 24th of them to the second.
    assert_eq!(count("twin\n[box]\n2x2", "").exits(0), "3456\n");
    assert_eq!(count("twin\n[box]\n2x2", "diagonal").exits(0), "96\n");
    assert_eq!(count("1x3 digits 4", "sandwich 2 r1c1-r1c3").exits(0), "4\n");
    assert_eq!(count("1x2 digits 2 raw", "anti-king").exits(0), "2\n");
    assert_eq!(
        count("2x4\n[box]\n1x4", "chaos; one-of 1 r1c1; one-of 2 r1c2; one-of 3 r1c3").exits(0),
        "9\n"
    );
    count("6x8", "diagonal").fails_saying("needs square grids");
    count("samurai", "chaos").fails_saying("needs one grid");
    count("samurai", "column-indexer r7c7").fails_saying("where grids overlap");
    count("samurai", "sandwich 5 r7c1-r7c21").fails_saying("of one grid");
    count("samurai", "cage 5 r1c9 r1c10").fails_saying("has a gap at r1c10");
    count("4x4 holes r1c1", "column-indexer r1c3").fails_saying("holes");
    count("3x3 raw", "region-sum r1c1-r1c3").fails_saying("needs boxes");
}

#[test]
fn the_named_boards_lie_where_they_are_known_to() {
    let same = |name: &str, corners: &str| assert_eq!(Shape::board(name), Shape::board(corners));
    same("samurai", "r1c1,r1c13,r7c7,r13c1,r13c13");
    same("butterfly", "r1c1,r1c4,r4c1,r4c4");
    same("flower", "r1c4,r4c1,r4c4,r4c7,r7c4");
    same("windmill", "r1c4,r4c13,r7c7,r10c1,r13c10");
    same("sohei", "r1c7,r7c1,r7c13,r13c7");
    same("Twin", "r7c7 r1c1");
    let cells =
        ["gattai-8", "shogun", "sumo"].map(|name| Shape::board(name).unwrap().cells().count());
    assert_eq!(cells, [576, 783, 909]);
    assert_eq!("2x3 on samurai".parse::<Shape>(), "2x3 on r1c1,r1c7,r5c4,r9c1,r9c7".parse());
    assert_eq!(Shape::board("9x9"), Ok(Shape::CLASSIC));
    for (text, ..) in SMALL {
        let shape: Shape = text.parse().unwrap();
        assert_eq!(shape.to_string().parse(), Ok(shape));
    }
    for (text, words) in [
        ("samuri", "no part of a board"),
        ("r1c1,r5c5", "whole boxes"),
        ("r4c4,r7c7", "starts in row 1"),
        ("r1c1,r139c1", "144 rows"),
        ("0x4", "144 rows"),
        ("6x8 digits 6", "8 cells needs as many digits"),
        ("4x4 holes r5c5", "outside the board"),
        ("2x2 holes r1c1..r2c2", "no cells"),
        ("3x3 raw digits 1", "from 2 to 144"),
    ] {
        assert!(Shape::board(text).unwrap_err().to_string().contains(words), "{text}");
    }
}

#[test]
fn uniqueness_is_of_the_whole_board() {
    let samurai = shipped("samurai");
    let Ok(Verdict::Unique(_)) = Solver::new().check(&samurai) else { panic!() };
    let mut corner = Puzzle::empty(Shape::CLASSIC);
    Shape::CLASSIC.cells().for_each(|cell| corner.restrict(cell, samurai.allowed(cell)));
    assert!(matches!(Solver::new().check(&corner), Ok(Verdict::Multiple(..))));
}

#[test]
fn hints_name_the_grid_and_lead_to_the_solution() {
    let puzzle = shipped("samurai");
    let path = Solver::new().path(&puzzle, &Entries::default()).unwrap();
    let (solution, steps) = (path.verdict.solution().unwrap(), &path.steps);
    let placed = steps.iter().flat_map(|step| &step.places).collect_vec();
    assert_eq!(placed.len() + puzzle.clues().count(), 369);
    assert!(placed.iter().all(|&&(cell, digit)| solution[cell] == digit));
    let step = steps
        .iter()
        .find(|step| step.text.starts_with("In row") && step.text.contains("middle"))
        .unwrap();
    let ((cell, digit), row) = (step.places[0], step.places[0].0.row() - 5);
    assert_eq!(step.text, format!("In row {row} of the middle grid, {digit} fits only in {cell}."));
    assert_eq!(step.facts, [format!("{digit}@g3r{row}")]);
}

#[test]
fn an_outside_clue_is_told_by_its_cells() {
    let text = "[board] twin\n[box] 2x2\n[constraints]\nx-sum 10 r6c3-r6c6";
    assert!(pipe(text, &["hint"]).out.contains("from r6c3 to r6c6"));
}

#[test]
fn many_regions_do_not_multiply_the_implied_sums() {
    let regions = (0..24)
        .map(|row| (0..24).map(|column| format!("n{}", row * 6 + column / 4)).join(" "))
        .join("\n");
    let text =
        format!("[board] 24x24 digits 4 raw\n[constraints]\nsum 3 r1c1 r2c1\n[regions]\n{regions}");
    assert_eq!(pipe(&text, &["check", "--format", "line"]).first_words(), ["multiple"]);
}

#[test]
fn a_board_without_boxes_is_drawn_and_told_without_them() {
    let latin = "[puzzle]\n1 2 3 4\n2 3 4 1\n. . 1 2\n. 1 . .\n[box]\n1x4\n";
    let hint = pipe(latin, &["hint", "--all"]).exits(0);
    assert!(hint.contains("In row 3, 3 fits") && !hint.contains("In box"), "{hint}");
    assert_eq!(hint.matches("+---------+").count(), 2);
    let picture = pipe(latin, &["convert", "--format", "svg"]).exits(0);
    assert!(picture.contains(r#"d="M0 0H192V192H0Z""#) && picture.contains("row and"), "{picture}");
    let raw = pipe("[board]\n2x3 raw\n", &["convert", "--format", "html"]).exits(0);
    assert!(raw.contains("They may repeat in rows and columns."));
}

#[test]
fn new_puzzles_keep_their_level_and_symmetry() {
    let empty = Puzzle::empty(Shape::board("twin").unwrap());
    let order = Order::default().level(Level::Medium).symmetry(Symmetry::Rotate180);
    let Ok(Ordered::Made(made)) = Solver::new().generate_to_order(&empty, &order, 1) else {
        panic!()
    };
    let places = BTreeSet::from_iter(made.puzzle.clues().map(|cell| (cell.row(), cell.column())));
    assert!(places.iter().all(|(row, column)| places.contains(&(14 - row, 14 - column))));
    assert!(
        pipe(&made.puzzle.to_string(), &["grade", "--format", "line"])
            .exits(0)
            .starts_with("medium")
    );

    run(&["generate", "--board", "twin", "--symmetry", "mirror"])
        .fails_saying("only: none, rotate180, diagonal");
    run(&["generate", "--board", "6x8", "--symmetry", "rotate90"])
        .fails_saying("only: none, rotate180, mirror");
    let killer =
        run(&["generate", "--board", "twin", "--size", "6", "--invent", "cage", "--seed", "1"])
            .exits(0);
    assert!(killer.contains("[cages]"));
    assert_eq!(pipe(&killer, &["check", "--format", "line"]).first_words(), ["unique"]);
}

#[test]
fn a_formula_says_its_board_and_a_model_decodes() {
    let (scratch, path) = (Scratch::new(), shipped_path("samurai"));
    let solution = Solver::new().solve(&shipped("samurai")).unwrap().unwrap();
    let formula = run(&["encode", &path]).exits(0);
    assert!(formula.contains("c board samurai\n") && formula.contains("Variable 9(n-1) + d"));
    assert!(formula.contains("\np cnf 3321 "));
    let lit = |(place, (_, digit)): (usize, (Cell, Digit))| {
        (1..=9).map(move |value| {
            format!("{}{}", if value == digit.value() { "" } else { "-" }, 9 * place + value)
        })
    };
    let model =
        format!("s SATISFIABLE\nv {} 0\n", solution.iter().enumerate().flat_map(lit).join(" "));
    for option in [["--cnf", &scratch.write("samurai.cnf", &formula)], ["--board", "samurai"]] {
        let decoded = pipe(&model, &[&["decode", "--format", "line"], &option[..]].concat());
        assert_eq!(decoded.exits(0), format!("{solution}\n"));
    }
}

#[test]
fn a_book_has_one_samurai_to_a_page() {
    let path = shipped_path("samurai");
    let book = run(&["convert", &path, &path, "--format", "html"]).exits(0);
    assert_eq!(book.matches("<section>").count(), 2);
    assert!(book.contains("which start at r1c1, r1c13, r7c7, r13c1, r13c13"));
    run(&["convert", &path, "--format", "fpuzzles"]).fails_saying("cannot carry the board samurai");
}

#[test]
fn constraints_without_givens_are_on_the_square_board_that_is_stated() {
    for size in [4, 5, 6] {
        let text = format!("[board]\n{size}x{size}\n[constraints]\nodd r1c1\n");
        assert_eq!(text.parse::<Puzzle>().unwrap().shape().size(), size);
    }
}
