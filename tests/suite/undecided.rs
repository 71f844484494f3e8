//! No answer stands if rules that were not read could overturn it.

use serde_json::{Value, json};
use sudoku_sat::{Question, Solver, Status};

use crate::support::tool::{Scratch, pipe};

const SOLUTION: &str = "1234341221434321";
const OTHER: &str = "3412123421434321";
const UNIQUE: &str = "1234341221434...";
const SEVERAL: &str = "........21434321";
const SEARCHES: [&str; 7] = ["solve", "check", "count", "hint", "grade", "explain", "minimize"];

fn digits(cells: &str) -> impl Iterator<Item = Option<u32>> {
    cells.chars().map(|c| c.to_digit(10))
}

/// f-puzzles JSON with these givens and keys.
fn link(cells: &str, keys: &[&str], stored: Option<&str>) -> String {
    let cell = |digit: Option<u32>| {
        digit.map_or(json!({}), |value| json!({"value": value, "given": true}))
    };
    let cells = Vec::from_iter(digits(cells).map(cell));
    let mut json = json!({"size": 4, "grid": Vec::from_iter(cells.chunks(4))});
    for &key in keys {
        json[key] = match key {
            "ruleset" => json!("Mind the grey line."),
            "arrow" => json!([{"cells": ["R1C2"], "lines": [["R1C2", "R1C1", "R2C1"]]}]),
            "fogofwar" => json!(["R1C1"]),
            _ => json!([{"lines": [["R1C1", "R1C2", "R1C3", "R1C4"]]}]),
        };
    }
    json["solution"] = stored.map(|stored| Vec::from_iter(digits(stored))).into();
    json.to_string()
}

fn record(input: &str, args: &[&str]) -> Value {
    pipe(input, &[args, &["--format", "json"]].concat()).json().remove(0)
}

#[test]
fn an_answer_stands_only_on_one_solution_that_nothing_speaks_against() {
    for (cells, keys, stored, expected) in [
        (UNIQUE, &["ruleset"][..], None, "unique"),
        (UNIQUE, &["ruleset", "line"], Some(SOLUTION), "unique"),
        (UNIQUE, &[], Some(OTHER), "unique"),
        (SEVERAL, &["fogofwar"], None, "multiple"),
        (UNIQUE, &["line"], None, "undecided unique"),
        (UNIQUE, &["ruleset"], Some(OTHER), "undecided unique"),
        (SEVERAL, &["ruleset"], None, "undecided multiple"),
        (SEVERAL, &["line"], Some(SOLUTION), "undecided multiple"),
        (UNIQUE, &["ruleset", "arrow"], Some(SOLUTION), "undecided unsolvable"),
    ] {
        let original = link(cells, keys, stored);
        let converted = ["grid", "json", "svg", "html", "fpuzzles"]
            .map(|format| pipe(&original, &["convert", "--format", format]).exits(0));
        for input in converted.iter().chain([&original]) {
            let result = pipe(input, &["check", "--format", "line"]);
            assert!(result.out.starts_with(expected), "{input}\n{result:?}");
            assert_eq!(result.code == 3, expected.starts_with("undecided"));
        }
    }
}

#[test]
fn every_command_that_searches_is_undecided_with_its_answer_as_read() {
    let input = link(SEVERAL, &["line"], None);
    let more: [&[&str]; 3] =
        [&["verify", "--entries", "r1c1=1"], &["generate", "-"], &["solve", "--all"]];
    for command in SEARCHES.iter().map(std::slice::from_ref).chain(more) {
        let seed: &[&str] =
            if ["minimize", "generate"].contains(&command[0]) { &["--seed", "1"] } else { &[] };
        let run = |extra: &[&str]| pipe(&input, &[command, seed, extra].concat());
        let (doubted, plain) =
            (run(&["--format", "line"]), run(&["--format", "line", "--as-read"]));
        let expected: String =
            plain.out.lines().map(|line| format!("undecided {line}\n")).collect();
        assert!(
            doubted.err.contains("not read: black lines") && doubted.err.contains("--as-read"),
            "{doubted:?}"
        );
        assert!(plain.code < 2 && !plain.err.contains("a rule"), "{plain:?}");
        assert_eq!(doubted.exits(3), expected);
        let (doubted, plain) =
            (run(&["--format", "json"]).json(), run(&["--format", "json", "--as-read"]).json());
        assert_eq!(
            (&doubted[0]["status"], &doubted[0]["as_read"]),
            (&json!("undecided"), &plain[0]["status"])
        );
        assert!(run(&["--format", "grid"]).exits(3).contains("Undecided"), "{command:?}");
    }
}

#[test]
fn a_formula_and_its_answer_are_undecided_too() {
    let scratch = Scratch::new();
    let cnf = scratch.path("formula.cnf");
    for (stored, code, line) in
        [(None, 3, "undecided unsolvable\n"), (Some(SOLUTION), 1, "unsolvable\n")]
    {
        let encoded =
            pipe(&link(UNIQUE, &["line"], stored), &["encode", "--uniqueness", "-o", &cnf]);
        assert_eq!(encoded.code == 3, stored.is_none());
        assert_eq!(pipe("UNSAT", &["decode", "--cnf", &cnf, "--format", "line"]).exits(code), line);
        pipe("UNSAT", &["decode", "--cnf", &cnf, "--as-read"]).exits(1);
    }
}

#[test]
fn a_setter_says_once_that_nothing_is_missing() {
    for format in ["grid", "json", "svg", "fpuzzles"] {
        let saved = pipe(
            &link(SEVERAL, &["ruleset", "line"], None),
            &["convert", "--as-read", "--format", format],
        );
        let result = pipe(&saved.exits(0), &["count", "--format", "line"]);
        assert_eq!((result.code, &*result.out, &*result.err), (0, "4\n", ""), "{format}");
    }
    let status = |as_read: bool| {
        let json = json!({"question": "check", "input": link(SEVERAL, &["line"], None), "as-read": as_read});
        let report =
            Solver::new().ask_input(&json.to_string().parse::<Question>().unwrap()).remove(0);
        (report.status(), report.as_read())
    };
    assert_eq!(status(false), (Some(Status::Undecided), Some(Status::Multiple)));
    assert_eq!(status(true), (Some(Status::Multiple), None));
}

#[test]
fn a_confirmed_answer_has_no_note_and_a_misread_rule_is_named() {
    for command in SEARCHES {
        assert_eq!(
            record(&link(UNIQUE, &["ruleset", "line"], Some(SOLUTION)), &[command]).get("note"),
            None
        );
    }
    let misread = link(UNIQUE, &["ruleset", "arrow"], Some(SOLUTION));
    assert!(
        record(&misread, &["check"])["note"]
            .as_str()
            .unwrap()
            .contains("breaks the arrow at r1c2 as read")
    );
    assert!(!pipe(&misread, &["explain", "--format", "grid"]).exits(3).contains("Removing"));
}

#[test]
fn a_player_is_judged_and_helped_by_the_stored_solution() {
    for input in [
        link(UNIQUE, &["ruleset", "arrow"], Some(SOLUTION)),
        link(SEVERAL, &["line"], Some(SOLUTION)),
    ] {
        let line = |command, entries| {
            pipe(&input, &[command, "--format", "line", "--entries", entries]).exits(3)
        };
        assert_eq!(line("verify", SOLUTION), "undecided solved\n");
        assert_eq!(line("verify", "r1c1=1"), "undecided partial\n");
        for command in ["verify", "hint"] {
            assert_eq!(line(command, "r1c1=3"), "undecided wrong r1c1\n");
        }
        assert_eq!(record(&input, &["hint"]).get("solution"), None);
    }
    let hint = record(&link(UNIQUE, &["ruleset", "arrow"], Some(SOLUTION)), &["hint"]);
    assert_eq!(
        (&hint["as_read"], &hint["steps"][0]["places"][0]),
        (&json!("unsolvable"), &json!("r4c2=3"))
    );
    let stuck = record(&link(SEVERAL, &["line"], Some(SOLUTION)), &["hint"]);
    assert!(stuck["note"].as_str().unwrap().contains("the stored solution has 1 in r1c1"));
}

#[test]
fn no_solution_of_ours_or_of_a_model_passes_for_the_setters() {
    let input = link(UNIQUE, &["line"], None);
    for args in [
        &["check", "--format", "json"][..],
        &["minimize", "--format", "fpuzzles"],
        &["generate", "-", "--format", "fpuzzles"],
    ] {
        pipe(&pipe(&input, args).exits(3), &["check"]).exits(3);
    }
    let scored =
        json!({"puzzle": UNIQUE, "rules": "Normal rules apply.", "answer": "1234341221434312"});
    assert_eq!(pipe(&scored.to_string(), &["verify"]).exits(1), "wrong r4c3,r4c4\n");
}

#[test]
fn spaces_of_any_kind_part_the_words_of_a_rules_column() {
    for rules in ["Normal rules apply.", "diagonal anti-king"] {
        let status = |rules: &str| {
            record(&format!("id,puzzle,rules\n1,{UNIQUE},{rules}\n"), &["check"])["status"].clone()
        };
        assert_ne!(status(rules), "invalid");
        assert_eq!(status(&rules.replace(' ', "\u{a0}")), status(rules));
    }
}

fn statuses(text: &str, options: &[&str]) -> String {
    pipe(text, &[&["check", "--format", "line"], options].concat()).first_words().join(" ")
}

#[test]
fn rules_in_words_count_wherever_they_stand() {
    for text in [
        format!("Rules: Equal digits never touch at a corner.\n{SEVERAL}"),
        format!("{SEVERAL}\nThe anti-knight rule applies"),
        format!("[puzzle]\n{SEVERAL}\n[ruleset]\n#1 Corners are odd."),
        format!("[puzzle]\n{SEVERAL}\n[description]\nAnti-knight applies."),
        format!("id,cells,is_diagonal\n1,{SEVERAL},1"),
        format!("puzzle,answer,variant\n{UNIQUE},{SOLUTION},thermo"),
        format!("undecided {SOLUTION}"),
        format!("Rules:\nThe corner digits are odd.\n{SEVERAL}"),
        format!("Rules: corners odd\n{SEVERAL}"),
        format!("Odd/Even Sudoku\n{SEVERAL}"),
        format!("{SEVERAL}\nr1c2 > r1c3"),
        format!("{SEVERAL}\nThe digits in r1c2 and r1c3 add up to 5."),
        format!("[ruelset]\nThe corners are odd.\n[puzzle]\n{SEVERAL}"),
        format!("[puzzle]\n{SEVERAL}\n[ruleset]\n# of odd digits in a corner is 1."),
        json!({"puzzle": SEVERAL, "description": "Normal rules apply. Corners are odd."})
            .to_string(),
        json!({"puzzle": SEVERAL, "snake": [{"r": 0, "c": 1}, {"r": 0, "c": 2}]}).to_string(),
        json!({"puzzle": SEVERAL, "snake": [{"x": 0, "y": 1}, {"x": 0, "y": 2}]}).to_string(),
    ] {
        assert_eq!(statuses(&text, &[]), "undecided", "{text}");
    }
    let empty = ".".repeat(16);
    let titled = |title| statuses(&format!("{title}\n{empty}"), &["--rules", "non-consecutive"]);
    assert_eq!(titled("Consecutive Sudoku"), "undecided");
    assert_eq!(titled("A fine non-consecutive Sudoku"), "unsolvable");
}

#[test]
fn every_sentence_of_a_long_record_is_kept_once() {
    let sentences = Vec::from_iter((0..3000).map(|n| format!("This is killer clue number {n}")));
    let text = json!({"puzzle": SEVERAL, "meta": sentences}).to_string();
    assert_eq!(record(&text, &["check"])["ruleset"], sentences.join("\n"));
}

#[test]
fn a_heading_holds_up_to_the_next() {
    let list =
        format!("Anti-knight\nGrid 1\n{SEVERAL}\nGrid 2\n{SEVERAL}\n{SEVERAL}\nEasy\n{SEVERAL}");
    let list = format!("{list}\n[Hard]\n{SEVERAL}\nClassic Sudoku\n{SEVERAL}");
    assert_eq!(statuses(&list, &[]), "undecided ".repeat(5) + "multiple");
    let shared = format!("[ruleset]\nCorners are odd.\n[puzzle]\n{SEVERAL}\n[puzzle]\n{SEVERAL}");
    assert_eq!(statuses(&shared, &[]), "undecided undecided");
}

#[test]
fn everyday_words_cost_no_puzzle_its_verdict() {
    let grid = ". . . .\n. . . .\n2 1 4 3\n4 3 2 1";
    let field = |field| format!(r#"{{"puzzle": "{SEVERAL}", {field}}}"#);
    for text in [
        format!("What did I mistype? I got to r4c3\n{SEVERAL}"),
        format!("[Easy]\nFrom the Monday paper\n{SEVERAL}\n[Credits]\nIt is from the paper"),
        format!("Rules: none\n{SEVERAL}"),
        field(r#""size": {"x": 4, "y": 4}"#),
        field(r#""moves": [{"r": 0, "c": 0, "v": 1}]"#),
    ] {
        assert_eq!(statuses(&text, &[]), "multiple", "{text}");
    }
    for (text, expected) in [
        (format!("{UNIQUE}\n{SEVERAL}\n{SEVERAL}\nTry r1c1 or r1c2"), "unique multiple multiple"),
        (format!("Try r1c1 or r1c2\n{UNIQUE}\n{SEVERAL}"), "unique multiple"),
        (format!("Windoku\n{SEVERAL}\nStandard Sudoku 2\n{SEVERAL}"), "undecided multiple"),
        (
            format!("Windoku\n{SEVERAL}\nUnlike a classic it has extra boxes\n{SEVERAL}"),
            "undecided undecided",
        ),
    ] {
        assert_eq!(statuses(&text, &[]), expected, "{text}");
    }
    let titled = format!("[puzzle]\n{UNIQUE}\n[ruleset]\nAs usual.\n\nPuzzle 2:\n{grid}");
    assert_eq!(statuses(&titled, &[]), "unique undecided");
}

#[test]
fn words_go_with_the_grid_that_they_touch() {
    let grid = ". . . .\n. . . .\n2 1 4 3\n4 3 2 1";
    let rule = "The anti-knight rule applies";
    assert_eq!(statuses(&format!("{grid}\n\n{rule}\n{grid}"), &[]), "multiple undecided");
    assert!(statuses(&format!("{grid}\n{rule}\n\n{grid}"), &[]).starts_with("undecided"));
}

#[test]
fn a_constraint_among_the_cells_spoils_its_own_puzzle() {
    let text = format!("[puzzle]\n{SEVERAL}\nodd r1c2\n[puzzle]\n{UNIQUE}");
    assert_eq!(statuses(&text, &[]), "invalid unique");
}

#[test]
fn nobody_has_vouched_for_a_later_puzzles_own_rules() {
    let text =
        format!("[as-read]\n[puzzle]\n{SEVERAL}\n[puzzle]\n{SEVERAL}\n[ruleset]\nIt is odd.");
    assert_eq!(statuses(&text, &[]), "multiple undecided");
}

#[test]
fn a_date_and_a_labelled_rule_stay_as_typed() {
    let dated = format!("[title]\n2024-01-15 12:30:45\n[puzzle]\n{UNIQUE}");
    assert_eq!(statuses(&dated, &[]), "unique");
    assert_eq!(record(&dated, &["convert"])["title"], "2024-01-15 12:30:45");
    let told = format!("Rules:\nThe corner digits are odd.\nGrid 1\n{SEVERAL}");
    assert_eq!(record(&told, &["convert"])["ruleset"], "Rules:\nThe corner digits are odd.");
}

#[test]
fn a_name_is_a_rule_only_where_it_means_one() {
    let beside = |words| format!("{UNIQUE} {words}");
    let field = |field| format!(r#"{{"puzzle": "{UNIQUE}", {field}}}"#);
    let words = ["even", "anti knight", "Hyper Sudoku"].map(beside);
    let fields = [r#""game": "killer""#, r#""type": "Miracle""#, r#""variant": "diagonal fog""#];
    for text in words.into_iter().chain(fields.map(field)) {
        assert_eq!(statuses(&text, &["--rules", "diagonal"]), "undecided", "{text}");
    }
    let words = ["hard even for experts", "diagonal symmetry", "sum=405"].map(beside);
    let fields = [
        r#""md5_sum": "ab12cd""#,
        r#""region": "US""#,
        r#""num_constraints": 324"#,
        r#""symmetry_type": "diagonal""#,
        r#""box_size": 9"#,
        r#""tags": ["x-wing", "skyscraper"]"#,
        r#""rules": "classic""#,
    ];
    for text in words.into_iter().chain(fields.map(field)) {
        assert_eq!(statuses(&text, &[]), "unique", "{text}");
    }
    assert_eq!(statuses(&format!("Rules: classic\n{SEVERAL}"), &[]), "multiple");
}

#[test]
fn convert_keeps_an_attempt_and_names_a_damaged_solution() {
    let table = format!("puzzle,prediction,solution\n{UNIQUE},1234341221434312,{SOLUTION}\n");
    let converted = pipe(&table, &["convert", "--format", "json"]).out;
    assert_eq!(pipe(&converted, &["verify", "--format", "line"]).out, "wrong r4c3,r4c4\n");
    let damaged = format!("[puzzle]\n{UNIQUE}\n[solution]\n{}\n", &SOLUTION[1..]);
    assert!(pipe(&damaged, &["convert"]).err.contains("its stored solution is left out"));
}
