//! What a command prints reads back as its puzzles, and says what was not enforced.

use proptest::prelude::*;
use rand::{RngExt, seq::IndexedRandom};
use serde_json::json;
use sudoku_sat::{Drawing, Entry, Formula, Reader, Report};

use crate::support::{
    PUZZLE,
    constraints::random_variant,
    random,
    tool::{Scratch, pipe},
};

/// Text that could pass for cells, headers, comments, links or markup.
const TEXTS: [&str; 10] = [
    "Plain",
    PUZZLE,
    "two\r\n\nlines\t[end]\n[puzzle]\n1234\n",
    " # not a comment // nor this",
    "\"quoted\" “curly” \\ é…",
    "</svg><table>&amp;",
    "https://sudokupad.app/RPBnQFRLR8",
    r#"{"puzzle":"1..............."}"#,
    "> thermo r1c1 r1c2",
    "[1, 2]",
];

fn entries(text: &str) -> Vec<Entry> {
    Reader::new(text.as_bytes()).map(|entry| entry.expect(text)).collect()
}

/// A 4x4 with rules text and an unknown key, and these cells.
fn doubtful(cells: &str) -> String {
    json!({"puzzle": cells, "ruleset": "Red cells are prime.", "magic": "r1c1 r2c2"}).to_string()
}

#[test]
fn every_command_says_what_was_not_enforced_whatever_the_verdict() {
    let scratch = Scratch::new();
    let assert_told = |input: &str, args: &[&str]| {
        let result = pipe(input, args);
        let said = (result.out + &result.err).replace("\n#  ", "");
        assert!(said.contains("a rule: magic") && said.contains("not read"), "{args:?}: {said}");
    };
    for cells in ["1.3...12.1....21", "11..............", "1..............."] {
        for command in
            ["solve", "check", "count", "hint", "grade", "explain", "minimize", "convert"]
        {
            for format in ["line", "grid", "json"] {
                assert_told(&doubtful(cells), &[command, "--format", format]);
            }
        }
        assert_told(&doubtful(cells), &["verify", "--entries", "r1c1=1"]);
        assert_told(&doubtful(cells), &["generate", "--rules", "anti-king", "-"]);
        assert_told(&doubtful(cells), &["encode", "-o", &scratch.path("formula.cnf")]);
        assert_told("UNSAT", &["decode", "--cnf", &scratch.path("formula.cnf")]);
    }
    let late =
        pipe(&doubtful("1..............."), &["check", "--timeout", "0", "--format", "grid"]);
    assert!(late.exits(3).starts_with("timeout"));
}

#[test]
fn an_unknown_column_is_named_once() {
    let result =
        pipe(&format!("puzzle,theme\n{}", format!("{PUZZLE},snow\n").repeat(30)), &["check"]);
    assert_eq!(result.err.matches("theme").count(), 1);
    let result = pipe(
        &format!("puzzle,variant\n{}", format!("{PUZZLE},snow\n").repeat(30)),
        &["convert", "--format", "line"],
    );
    assert!(result.err.contains("holds for 30 puzzles, the last on line 31"), "{result:?}");
}

#[test]
fn a_verdict_with_no_grid_to_show_is_still_a_picture() {
    for cells in ["11..............", "1..............."] {
        let picture = pipe(cells, &["minimize", "--seed", "1", "--format", "svg"]).exits(1);
        assert_eq!(entries(&picture)[0].puzzle.to_string(), cells);
    }
    let none = pipe("", &["generate", "--size", "4", "--rules", "anti-king", "--format", "svg"]);
    assert!(none.exits(1).starts_with("<svg"));
}

#[test]
fn what_generate_prints_reads_back_as_just_its_puzzles() {
    let generate = |format| {
        let args = ["generate", "--size", "4", "--count", "40", "--seed", "1", "--format", format];
        let read = entries(&pipe("", &args).exits(0)).into_iter();
        read.map(|entry| (entry.puzzle, entry.about.has_unread_rules()))
    };
    for format in ["grid", "json", "svg", "html", "fpuzzles"] {
        assert!(generate(format).eq(generate("line")), "{format}");
    }
}

proptest! {
    #![proptest_config(random::cases(12))]

    #[test]
    fn every_output_that_holds_the_puzzles_reads_back_with_their_texts_and_warnings(mut source in random::source()) {
        let kinds: Vec<_> = crate::support::constraints::named_kinds().collect();
        let mut input = String::new();
        for _ in 0..4 {
            let count = source.random_range(0..3);
            let chosen: Vec<_> = kinds.sample(&mut source, count).copied().collect();
            let mut record = Report::puzzle(Drawing::of(&random_variant(4, &chosen, &mut source).0)).json();
            for key in ["title", "author", "ruleset", "an \"odd\", <key>", "variant"] {
                if source.random() {
                    record.insert(key.to_owned(), json!(TEXTS.choose(&mut source)));
                }
            }
            input += &format!("{}\n", json!(record));
        }
        let read = |text: &str| -> Vec<_> { entries(text).into_iter().map(|entry| (entry.puzzle, entry.about)).collect() };
        let expected = read(&input);
        prop_assert_eq!(expected.len(), 4);
        let drawn = ["solve", "check", "hint", "grade", "explain", "convert"].into_iter().flat_map(|command| ["json", "svg", "html"].map(|format| [command, "--format", format]));
        for args in drawn.chain([["count", "--format", "json"], ["convert", "--format", "grid"], ["grade", "--format", "grid"], ["verify", "--entries=r1c1=1", "--format=json"], ["verify", "--entries=r1c1=1", "--format=svg"]]) {
            prop_assert_eq!(&read(&pipe(&input, &args).out), &expected, "{:?}", args);
        }
        for (line, (puzzle, about)) in input.lines().zip(&expected) {
            let formula: Formula = pipe(line, &["encode"]).exits(0).parse().unwrap();
            prop_assert_eq!((formula.puzzle(), formula.about()), (puzzle, about));
            let link = pipe(line, &["convert", "--format", "fpuzzles"]);
            prop_assert!(link.err.contains("cannot carry") || entries(&link.out)[0].about == *about, "{}", line);
        }
        // These print other puzzles than they read, the same in every format.
        let minimize = |format| pipe(&input, &["minimize", "--seed", "1", "--format", format]).out;
        prop_assert_eq!(read(&minimize("svg")), read(&minimize("json")));
    }
}

#[test]
fn a_sparse_large_grid_reads_back_in_its_own_size_and_alphabet() {
    for values in [[10, 12], [1, 1]] {
        let mut puzzle = sudoku_sat::Puzzle::empty(sudoku_sat::Shape::new(12).unwrap());
        for (column, value) in values.into_iter().enumerate() {
            puzzle.give(
                puzzle.shape().cell(0, column).unwrap(),
                sudoku_sat::Digit::new(value).unwrap(),
            );
        }
        let report = sudoku_sat::Report::puzzle((&puzzle).into());
        for format in [sudoku_sat::Format::Grid, sudoku_sat::Format::Json, sudoku_sat::Format::Svg]
        {
            assert_eq!(
                report.write(format).parse::<sudoku_sat::Puzzle>().unwrap(),
                puzzle,
                "{format}"
            );
        }
    }
}

proptest! {
    #![proptest_config(random::cases(40))]

    #[test]
    fn a_stored_solution_and_a_game_in_progress_survive_convert(mut random in random::source()) {
        let size = *[4, 6, 9, 10, 16].choose(&mut random).unwrap();
        let (puzzle, values) = random::planted(size, random.random_range(0.0..0.5), &mut random);
        let (mut entries, mut marks) = (Vec::new(), Vec::new());
        for (cell, value) in puzzle.shape().cells().zip(&values) {
            let is_filled = puzzle.given(cell).is_some() || random.random_bool(0.2);
            entries.push(if is_filled { *value } else { 0 });
            marks.push(if !is_filled && random.random_bool(0.2) { "3" } else { "" });
        }
        let givens = puzzle.shape().cells().map(|cell| puzzle.given(cell).map_or(0, |digit| digit.value()));
        let record = json!({
            "puzzle": Vec::from_iter(givens), "box": puzzle.shape().to_string(), "solution": values,
            "entries": entries, "marks": marks.join(","), "ruleset": "Mind the gap.", "as-read": true,
        });
        let original = self::entries(&record.to_string()).remove(0);
        prop_assert!(original.about.solution.is_some() && original.about.as_read);
        for format in ["grid", "json", "svg"] {
            let text = pipe(&record.to_string(), &["convert", "--format", format]).exits(0);
            let [read] = &self::entries(&text)[..] else { panic!("{text}") };
            prop_assert_eq!((&read.puzzle, &read.about), (&puzzle, &original.about), "{}", text);
            prop_assert_eq!(&read.entries, &original.entries, "{}", text);
        }
    }
}

#[test]
fn by_default_convert_writes_no_line_that_would_lose_something() {
    let game = json!({"puzzle": "1234341221434...", "entries": "12343412214343.."}).to_string();
    let titled = "[title]\nMonday\n[puzzle]\n1234341221434...".to_owned();
    let signed = json!({"puzzle": "1234341221434...", "author": "A setter"}).to_string();
    for input in [game, titled, signed, doubtful("1...............")] {
        let (before, after) = (entries(&input), entries(&pipe(&input, &["convert"]).exits(0)));
        assert_eq!((&before[0].about, &before[0].entries), (&after[0].about, &after[0].entries));
    }
}
