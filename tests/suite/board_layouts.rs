//! Boards as people save them.

use itertools::Itertools;
use serde_json::json;
use sudoku_sat::{Cell, Drawing, Level, Order, Ordered, Puzzle, Reader, Shape, Solver, Symmetry};

use crate::support::{
    PUZZLE, shipped,
    text::entry,
    tool::{Scratch, pipe, run},
};

fn made(board: &str) -> Puzzle {
    let (empty, order) =
        (Puzzle::empty(Shape::board(board).unwrap()), Order::default().level(Level::Easy));
    let Ok(Ordered::Made(made)) = Solver::new().generate_to_order(&empty, &order, 1) else {
        panic!()
    };
    made.puzzle
}

fn places(puzzle: &Puzzle, gap: &str, blank: &str) -> Vec<Vec<String>> {
    let shape = puzzle.shape();
    let spell = |row, column| match shape.cell(row, column) {
        Some(cell) => puzzle.given(cell).map_or(blank.to_owned(), |digit| digit.to_string()),
        None => gap.to_owned(),
    };
    (0..shape.rows())
        .map(|row| (0..shape.columns()).map(|column| spell(row, column)).collect())
        .collect()
}

fn rows(puzzle: &Puzzle, gap: &str, blank: &str, separator: &str) -> Vec<String> {
    places(puzzle, gap, blank).iter().map(|row| row.join(separator)).collect()
}

fn layouts(puzzle: &Puzzle) -> Vec<String> {
    let text = |gap, blank, separator| rows(puzzle, gap, blank, separator).join("\n");
    let trimmed = |text: String| text.lines().map(str::trim_end).join("\n");
    let numbers = |gap| format!("[[{}]]", rows(puzzle, gap, "0", ", ").join("],\n ["));
    vec![
        text("#", ".", ""),
        text("#", ".", " "),
        text(" ", ".", ""),
        trimmed(text(" ", "0", " ")),
        text(".", "0", ""),
        text("-", ".", ""),
        text(".", ".", ""),
        text("", ".", ""),
        text("", "", ","),
        text("#", "", ";"),
        trimmed(text("", "", "\t")),
        format!("Puzzle 12\n{}", text(" ", ".", "").replace('\n', "\r\n")),
        rows(puzzle, " ", ".", "").chunks(3).map(|band| band.join("\n")).join("\n\n"),
        rows(puzzle, "", ".", "").concat(),
        rows(puzzle, "0", "0", "").concat(),
        rows(puzzle, "#", ".", "").concat(),
        rows(puzzle, "#", ".", "").join("/"),
        numbers("-1"),
        format!("{{\"puzzle\": {}}}", numbers("null")),
        json!({"grid": rows(puzzle, "#", ".", "")}).to_string(),
    ]
}

#[test]
fn every_layout_reads_without_a_flag_and_leaves_its_neighbours_alone() {
    for name in ["samurai", "butterfly", "flower", "windmill", "sohei", "twin", "gattai-8", "sumo"]
    {
        let puzzle = made(name);
        for text in layouts(&puzzle) {
            let among = format!("{text}\n\n{text}\n\n{PUZZLE}\n");
            let read = Reader::new(among.as_bytes()).map(|entry| entry.map(|entry| entry.puzzle));
            let expected = [puzzle.clone(), puzzle.clone(), PUZZLE.parse().unwrap()].map(Ok);
            assert_eq!(read.collect_vec(), expected, "{text}");
        }
    }
}

#[test]
fn a_stated_board_is_read_wherever_it_is_stated() {
    for board in ["6x8", "6x6 digits 9", "6x6 holes r1c1 r3c4", "r1c1,r7c7,r13c13", "3x3"] {
        let empty = Puzzle::empty(Shape::board(board).unwrap());
        let puzzle = Solver::new().generate(&empty, Symmetry::None, 1).unwrap().unwrap().puzzle;
        let (grid, line) = (rows(&puzzle, "#", ".", " ").join("\n"), Drawing::of(&puzzle).line());
        for text in [
            format!("[board]\n{board}\n[puzzle]\n{grid}"),
            format!("[puzzle]\n{grid}\n[board] {board}"),
            json!({"board": board, "puzzle": line}).to_string(),
            format!("board;puzzle\n{board};{line}"),
        ] {
            assert_eq!(entry(&text).puzzle, puzzle, "{text}");
        }
        for text in [grid, line] {
            let converted = pipe(&text, &["convert", "--board", board, "--format", "grid"]);
            assert_eq!(entry(&converted.exits(0)).puzzle, puzzle);
        }
    }
    let samurai = shipped("samurai");
    let (line, solution) =
        (Drawing::of(&samurai).line(), Solver::new().solve(&samurai).unwrap().unwrap());
    let record = json!({"puzzle": line, "rules": "diagonal"}).to_string();
    assert!(
        pipe(&record, &["convert", "--board", "samurai", "--format", "grid"])
            .exits(0)
            .contains("diagonal")
    );
    let beside =
        pipe(&format!("# {line}\n7 {solution} {line}"), &["convert", "--board", "samurai"]);
    assert_eq!(beside.exits(0), format!("{line}\n"));
    let classic: Puzzle = PUZZLE.parse().unwrap();
    assert_eq!(entry(&json!({"board": PUZZLE}).to_string()).puzzle, classic);
    assert_eq!(entry(&format!("[Board]\n{classic:#}")).puzzle, classic);
}

#[test]
fn everything_that_we_write_reads_back() {
    let boards = [
        "2x3 on samurai",
        "3x4 on twin",
        "1x5 on r1c1,r3c3",
        "2x2 on 4x4 holes r1c1..r1c4 r3c2",
        "1x3 on 2x3 digits 3 raw",
        "3x3 on 9x9 holes r4c1..r6c9",
    ];
    for (board, line) in boards.into_iter().cartesian_product(["", "cage 3 r2c1 r2c2", "from-zero"])
    {
        let mut puzzle = Puzzle::empty(board.parse().unwrap());
        line.parse().into_iter().for_each(|constraint| puzzle.add_constraint(constraint).unwrap());
        let cells = puzzle.shape().cells().collect_vec();
        puzzle.give(cells[2], puzzle.shape().digits().next().unwrap());
        let mut marked = puzzle.clone();
        marked.restrict(cells[1], puzzle.shape().digits().take(2).collect());
        for puzzle in [puzzle, marked] {
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&puzzle), "{puzzle}");
            let mut formula = Vec::new();
            Solver::new().formula(&puzzle).unwrap().write(&mut formula).unwrap();
            assert_eq!(entry(&String::from_utf8(formula).unwrap()).puzzle, puzzle);
            for format in ["grid", "json", "svg", "html"] {
                let written =
                    pipe(&format!("{puzzle:#}"), &["convert", "--format", format]).exits(0);
                assert_eq!(entry(&written).puzzle, puzzle, "{written}");
            }
        }
    }
    for board in ["4x1", "4x4 holes r1c1 r1c3 r1c4"] {
        let empty = Puzzle::empty(Shape::board(board).unwrap());
        assert_eq!(entry(&format!("{empty:#}")).puzzle, empty);
    }
    for name in ["samurai", "butterfly", "sohei", "gattai-8"] {
        let puzzle = made(name);
        let solution = Solver::new().solve(&puzzle).unwrap().unwrap();
        assert_eq!(entry(&solution.to_string()).puzzle.shape(), puzzle.shape());
        let verified = pipe(
            &puzzle.to_string(),
            &["verify", "--format", "line", "--entries", &solution.to_string()],
        );
        assert_eq!(verified.exits(0), "solved\n");
    }
}

#[test]
fn two_readings_get_an_error_that_names_the_option() {
    // Givens in the middle grid only, and gaps that look like blanks.
    let samurai = Solver::new().solve(&shipped("samurai")).unwrap().unwrap();
    let mut middle = Puzzle::empty(samurai.shape());
    let is_inside = |cell: Cell| (6..15).contains(&cell.row()) && (6..15).contains(&cell.column());
    samurai
        .iter()
        .filter(|own| is_inside(own.0))
        .for_each(|(cell, digit)| middle.give(cell, digit));
    let text = rows(&middle, ".", ".", "").join("\n");
    pipe(&text, &["check"]).fails_saying(
        "could be a samurai or a windmill\n  hint: say which board it is with --board",
    );
    assert_eq!(
        pipe(&text, &["check", "--board", "windmill", "--format", "line"]).first_words(),
        ["multiple"]
    );
    let line = Drawing::of(&middle).line();
    run(&["check", &line, "--board", "sohei"])
        .fails_saying("369 cells, and the board, sohei with 3x3 boxes, has 288");

    // Givens that clash on neither board.
    let butterfly = Puzzle::empty(Shape::board("butterfly").unwrap());
    let full = Solver::new().generate(&butterfly, Symmetry::None, 1).unwrap().unwrap().solution;
    let (mut both, mut ordinary) = (butterfly, Puzzle::empty(Shape::new(12).unwrap()));
    for (cell, digit) in full.iter().step_by(3) {
        ordinary.give(cell, digit);
        if ordinary.flaw().is_some() { ordinary.clear(cell) } else { both.give(cell, digit) }
    }
    let text = rows(&both, "", ".", " ").join("\n");
    pipe(&text, &["check"]).fails_saying("could be a butterfly or an ordinary 12x12");
    assert_eq!(entry(&pipe(&text, &["convert", "--box", "3x4"]).exits(0)).puzzle, ordinary);
    assert_eq!(entry(&pipe(&text, &["convert", "--board", "butterfly"]).exits(0)).puzzle, both);
}

#[test]
fn a_mirrored_board_is_not_taken_for_the_named_one() {
    let puzzle = made("r1c7,r7c1");
    for gap in [" ", "#", ".", ""] {
        assert_eq!(entry(&rows(&puzzle, gap, ".", "").join("\n")).puzzle, puzzle, "{gap:?}");
    }
}

#[test]
fn a_slip_is_one_error_at_its_place() {
    let good = rows(&shipped("samurai"), " ", ".", "");
    let slipped = |change: &dyn Fn(&mut Vec<String>)| {
        let mut rows = good.clone();
        change(&mut rows);
        let text = format!("{}\n\n{}\n", rows.join("\n"), good.join("\n"));
        let told = pipe(&text, &["check", "--format", "line"]);
        assert_eq!(told.first_words(), ["invalid", "unique"], "{text}");
        told
    };
    slipped(&|rows| rows[7].truncate(20))
        .fails_saying(":8:1: as a samurai, this row has 20 cells, not 21");
    slipped(&|rows| drop(rows.remove(4))).fails_saying("has 20 rows, not 21");
    slipped(&|rows| rows.push(rows[20].clone())).fails_saying("has 22 rows, not 21");
    slipped(&|rows| rows[1].replace_range(2..3, "O")).fails_saying(":2:3: \"O\" is not a cell");
    let mut dotted = rows(&shipped("samurai"), ".", ".", "");
    dotted[0].replace_range(4..5, "l");
    pipe(&dotted.join("\n"), &["check"]).fails_saying(":1:5: \"l\" is not a cell of this board");
    dotted[0].replace_range(4..11, "......l");
    assert_eq!(pipe(&dotted.join("\n"), &["check", "--format", "line"]).out, "invalid\n");
    let bands = good.chunks(3).map(|band| band.join("\n")).join("\n\n");
    let damaged = bands.replacen(&format!("{}\n", good[3]), "", 1);
    let told = pipe(&format!("{bands}\n\n{damaged}\n\n{bands}\n"), &["check", "--format", "line"]);
    assert_eq!(told.first_words(), ["unique", "invalid", "unique"]);
    pipe(&good.join("\n"), &["check", "--board", "sohei"])
        .fails_saying("do not fit the board, sohei");
    let mut marked = rows(&shipped("samurai"), "#", ".", "");
    marked[0].replace_range(9..10, "5");
    pipe(&marked.join("\n"), &["check"])
        .fails_saying("\"5\" stands at r1c10, where the board has no cell");
}

fn five_grids(samurai: &Puzzle) -> [String; 5] {
    let all = rows(samurai, "#", "0", "");
    let grid = |(top, left): (usize, usize)| {
        all[top..top + 9].iter().map(|row| &row[left..left + 9]).join("")
    };
    [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)].map(grid)
}

#[test]
fn five_grids_are_joined_by_their_names_or_their_overlaps() {
    let samurai = shipped("samurai");
    let [a, b, c, d, e] = five_grids(&samurai);
    for text in [
        json!({"centre": c, "nw": a, "ne": b, "sw": d, "se": e}).to_string(),
        json!({"grids": {"topLeft": {"grid": a}, "topRight": {"grid": b}, "bottomLeft": {"grid": d}, "bottomRight": {"grid": e}, "middle": {"grid": c}}}).to_string(),
        json!({"type": "Samurai", "grids": [c, a, b, d, e]}).to_string(),
        json!({"board": "samurai", "grids": [a, b, c, d, e]}).to_string(),
        [&a, &b, &c, &d, &e].iter().join("\n"),
    ] {
        let entry = entry(&text);
        assert_eq!((&entry.puzzle, entry.about.has_unread_rules()), (&samurai, false), "{text}");
    }
    let (a, c) = (format!("{}1", &a[..80]), format!("{}2{}", &c[..20], &c[21..]));
    let disagreeing = json!({"nw": a, "ne": b, "centre": c, "sw": d, "se": e}).to_string();
    pipe(&disagreeing, &["check"]).fails_saying("\"2\" stands in r9c9, where another grid has 1");
    assert_eq!(
        Reader::new(json!({"left": a, "right": b}).to_string().as_bytes()).flatten().count(),
        2
    );
}

#[test]
fn grids_are_joined_across_empty_overlaps_and_not_by_chance() {
    let mut samurai = shipped("samurai");
    let is_shared = |line: usize| [2, 4].contains(&(line / 3));
    let shared =
        samurai.shape().cells().filter(|cell| is_shared(cell.row()) && is_shared(cell.column()));
    shared.for_each(|cell| samurai.clear(cell));
    let [a, b, c, d, e] = five_grids(&samurai);
    let list = [&a, &b, &c, &d, &e].iter().join("\n");
    let twice = format!("{list}\n{list}\n");
    assert_eq!(
        Reader::new(twice.as_bytes()).map(|read| read.unwrap().puzzle).collect_vec(),
        [samurai.clone(), samurai]
    );
    assert!(entry(&list).notes[0].contains("read as one board"));

    // Puzzles of one pattern, and two that happen to share a box.
    let [top, _, middle, ..] = five_grids(&shipped("samurai"));
    let (top, middle) = (
        format!("{}123000000456000000789", &top[..60]),
        format!("123000000456000000789{}", &middle[21..]),
    );
    for grids in [vec![c.clone(); 5], vec![c.clone(); 8], vec![top, middle]] {
        let read = Reader::new(grids.join("\n").as_bytes()).flatten().collect_vec();
        assert_eq!(read.len(), grids.len());
        assert!(read[0].notes[0].contains("--board"));
    }

    let kin = ["4", "5", "6"].map(|digit| format!("12{:.<38}{digit}{:.<19}12{:.<19}", "", "", ""));
    assert_eq!(Reader::new(kin.join("\n").as_bytes()).flatten().count(), 3);

    for (text, words) in [
        (json!({"nw": a, "ne": b, "centre": c, "sw": d}), "nothing shows how they lie"),
        (
            json!({"nw": a, "ne": b, "centre": {"grid": c, "diagonal": true}, "sw": d, "se": e}),
            "rules of its own",
        ),
        (json!({"nw": a, "ne": b, "centre": c, "sw": {"puzzle": d[1..]}, "se": e}), "80 cells"),
    ] {
        let told = pipe(&text.to_string(), &["check", "--format", "line"]);
        told.fails_saying(words);
        assert_eq!(told.out, "invalid\n");
    }
}

#[test]
fn a_large_grid_with_low_digits_is_no_board_unless_they_clash() {
    for size in [15, 18, 21] {
        let mut puzzle = Puzzle::empty(Shape::new(size).unwrap());
        let full = Solver::new().solve(&puzzle).unwrap().unwrap();
        let low = full.iter().filter(|own| own.1.value() < 10).step_by(2);
        low.for_each(|(cell, digit)| puzzle.give(cell, digit));
        for text in [puzzle.to_string(), format!("{puzzle:#}")] {
            assert_eq!(entry(&text).puzzle, puzzle);
        }
    }
}

#[test]
fn maps_have_their_gaps_as_grids_do() {
    let twin = "[board] twin\n[box] 2x2\n[sums]\na=3 b=7\n[cages]\n";
    let expected =
        entry("[board] twin\n[box] 2x2\n[constraints]\ncage 3 r1c1 r1c2\ncage 7 r5c3 r6c3").puzzle;
    for gap in ["  ", "##", "..", ""] {
        let map = format!("aa..{gap}\n....{gap}\n......\n......\n{gap}b...\n{gap}b...\n");
        assert_eq!(entry(&format!("{twin}{map}")).puzzle, expected, "{map}");
    }
    let killer = rows(&Puzzle::empty(Shape::board("samurai").unwrap()), " ", ".", "").join("\n");
    let killer = entry(&format!("[sums]\na=3\n[cages]\naa{}", &killer[2..])).puzzle;
    assert_eq!(killer, entry("[board] samurai\n[constraints]\ncage 3 r1c1 r1c2").puzzle);
    let pairs = (0..36)
        .map(|row| vec![char::from_digit(row, 36).unwrap().to_string().repeat(2); 18].join(" "));
    assert_eq!(
        pairs.collect_vec().join("\n").parse::<sudoku_sat::puzzle::Regions>().unwrap().size(),
        36
    );
    let map = Scratch::new();
    let regions = map.write("map.txt", "aabb##\naabb##\nccddde\nccdeee\n##ffgg\n##ffgg\n");
    let jigsaw =
        run(&["generate", "--board", "twin", "--regions", &regions, "--seed", "1"]).exits(0);
    assert!(entry(&jigsaw).puzzle.regions().is_some());
}
