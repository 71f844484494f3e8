//! `verify`.

use proptest::prelude::*;
use rand::RngExt;
use sudoku_sat::{Entries, Solver, Verification};

use crate::support::{
    PUZZLE, oracle, random, solution,
    tool::{pipe, run},
};

#[test]
fn entries_come_from_the_option_or_from_the_input() {
    let (solution, verify) = (solution(), ["verify", "--format", "line"]);
    let swapped = format!("34{}", &solution[2..]);
    for (input, expected, code) in [
        (
            format!("puzzle,solution\n{PUZZLE},{solution}\n{PUZZLE},{swapped}\n"),
            "solved\nwrong r1c1,r1c2\n",
            1,
        ),
        (format!("{PUZZLE} {solution}"), "solved\n", 0),
        (format!(r#"{{"puzzle":"{PUZZLE}","solution":"{swapped}"}}"#), "wrong r1c1,r1c2\n", 1),
        (
            format!("[Puzzle]\n{PUZZLE}\n[State]\n4{}\n[Solution]\n{solution}\n", &PUZZLE[1..]),
            "partial\n",
            0,
        ),
        (format!(":0000:x:+4+5{}:::", &PUZZLE[2..]), "wrong r1c2\n", 1),
        (format!("puzzle,solution\n11{},{solution}\n", &PUZZLE[2..]), "unsolvable\n", 1),
        (format!("puzzle,solution\n{PUZZLE},{}\n", &solution[1..]), "invalid\n", 2),
        (PUZZLE.to_owned(), "invalid\n", 2),
    ] {
        assert_eq!(pipe(&input, &verify).exits(code), expected, "{input}");
    }
    let overwriting = PUZZLE.replacen('2', "9", 1);
    assert_eq!(
        run(&["verify", "--format", "json", "--entries", &overwriting, PUZZLE]).json()[0]["wrong"]
            .to_string(),
        r#"["r1c7"]"#
    );
}

#[test]
fn an_answer_is_judged_before_the_reference_and_never_falls_back() {
    let solution = solution();
    let answers = [&solution, &format!("34{}", &solution[2..]), "I cannot solve this", "", PUZZLE];
    let expected = "solved\nwrong r1c1,r1c2\ninvalid\ninvalid\npartial\n";
    for name in ["entries", "prediction", "response", "attempt", "Answer", "model_a"] {
        let rows = answers.map(|answer| format!("{PUZZLE},{solution},{answer}\n")).concat();
        let object = |answer| {
            format!(r#"{{"{name}":"{answer}","puzzle":"{PUZZLE}","solution":"{solution}"}}"#)
        };
        for input in [format!("puzzle,solution,{name}\n{rows}"), answers.map(object).join("\n")] {
            let is_usual = name != "model_a";
            let option = if is_usual { "--threads=2" } else { "--entries-column=MODEL_A" };
            let result = pipe(&input, &["verify", "--format", "line", option]);
            assert_eq!(result.err.matches("judging the field").count(), usize::from(is_usual));
            assert!(result.err.ends_with("5 puzzles: 2 invalid, 1 partial, 1 solved, 1 wrong\n"));
            assert_eq!(result.exits(2), expected, "{input}");
        }
    }
    pipe(&format!("puzzle,solution\n{PUZZLE},{solution}"), &["verify", "--entries-column", "mine"])
        .fails_saying("there is no column or key \"mine\"");
    // A data set's answers are not a player's progress.
    let hint =
        pipe(&format!("question,answer\n{PUZZLE},{solution}"), &["hint", "--format", "line"]);
    assert_eq!(hint.exits(0), run(&["hint", "--format", "line", PUZZLE]).exits(0));
}

#[test]
fn the_reference_never_passes_for_an_answer() {
    let (p, s, w) = (".234341221434...", "1234341221434321", "1234341221434312");
    let wrong = "wrong r4c3,r4c4\n";
    for (input, expected) in [
        (format!("prompt,solution,response\n{p},{s},{w}"), wrong),
        (format!(r#"{{"data":{{"puzzle":"{p}","prediction":"{w}"}},"solution":"{s}"}}"#), wrong),
        (
            format!("puzzle,response,solution\n{p},\"{}{w}\",{s}", "Let me think.\n".repeat(90)),
            wrong,
        ),
        (format!(r#"{{"puzzle":"{p}","response":"For {p} I get {w}"}}"#), wrong),
        (format!(r#"{{"puzzle":"{p}","response":"Either {s} or {w}"}}"#), wrong),
        (format!(r#"{{"question":"","solution":"{s}","prediction":"{s}"}}"#), "invalid\n"),
        (
            format!(
                r#"[{{"puzzle":"{p}","solution":"{s}","answer":"{s}"}},{{"puzzle":"{p}","solution":"{s}"}}]"#
            ),
            "solved\ninvalid\n",
        ),
        (format!(r#"{{"puzzle":"{p}","solution":"{s}","model_output":"{w}"}}"#), "invalid\n"),
        (format!(r#"{{"puzzle":"{p}","answer":"{w}","right_answer":"{s}"}}"#), wrong),
        (format!("id,puzzle,response\n# no row\n#1,{p},{w}\n2,{p},{w}"), &wrong.repeat(2)),
        (
            format!(
                r#"[{{"puzzle":"{p}","solution":"{s}"}},{{"puzzle":"{p}","solution":"{s}","completion":"{w}"}}]"#
            ),
            "invalid\nwrong r4c3,r4c4\n",
        ),
        (
            format!(
                r#"{{"quiz":"{p}","answer":"{s}"}} {{"quiz":"{p}","answer":"{s}","output":"{s}"}} {{"quiz":"{p}","answer":"{s}"}}"#
            ),
            "invalid\nsolved\ninvalid\n",
        ),
    ] {
        assert_eq!(pipe(&input, &["verify", "--format", "line"]).out, expected, "{input}");
    }
}

#[test]
fn a_record_without_the_response_that_another_has_is_invalid_in_either_order() {
    let verify = |records: [&str; 2]| {
        let lines = records.map(|fields| format!("{{{fields}}}\n")).concat();
        let lines = lines.replace('P', r#""puzzle":"1234341221434...""#);
        let lines =
            lines.replace('S', r#""1234341221434321""#).replace('W', r#""1234341221434312""#);
        pipe(&lines, &["verify", "--format", "line"]).first_words().join(" ")
    };
    for (with, without, status) in [
        ("P, response: W", "P, solution: S", "wrong"),
        ("puzzle: 123, response: W, solution: S", "P, solution: S", "invalid"),
        ("P, response: W, output: S", "P, output: S", "wrong"),
        ("P, answer: W, solution: S", "P, solution: S", "wrong"),
        ("item: {P, answer: S}, response: 'I give up'", "item: {P, answer: S}", "invalid"),
        ("id: 0, response: 'lost'", "P, answer: S", "invalid"),
    ] {
        assert_eq!(verify([with, without]), format!("{status} invalid"), "{with}");
        assert_eq!(verify([without, with]), format!("invalid {status}"), "{with}");
    }
}

#[test]
fn an_unfinished_grid_is_a_no_if_a_complete_one_is_asked_for() {
    let verify = |format, entries: &str| {
        run(&["verify", "--complete", "--format", format, "--entries", entries, PUZZLE])
    };
    assert_eq!(verify("line", &solution()).exits(0), "solved\n");
    assert_eq!(verify("line", PUZZLE).exits(1), "partial\n");
    assert!(verify("grid", "r1c1=4").exits(1).contains("# Unfinished"));
}

#[test]
fn an_empty_grid_is_a_player_who_has_not_begun() {
    let hint = |entries: &str| pipe(entries, &["hint", "--format=line", "--entries", "-", PUZZLE]);
    assert_eq!(hint(&".........\n".repeat(9)).exits(0), hint(PUZZLE).exits(0));
}

#[test]
fn entries_may_be_placements() {
    let verify = |entries| run(&["verify", "--format", "line", "--entries", entries, PUZZLE]);
    assert_eq!(verify("r1c1=4").exits(0), "partial\n");
    assert_eq!(verify("r1c1 = 4, R1C2=5").exits(1), "wrong r1c2\n");
    verify("r1c1=4,r10c1=1").fails_saying("r10c1 is outside the grid");
    verify("r1c1=0").fails_saying("\"0\" in r1c1 is not a digit");
    verify("r1c1=4,r1c1=5").fails_saying("r1c1 has two digits");
}

#[test]
fn the_grid_marks_a_wrong_entry_and_gives_nothing_away() {
    let entries = format!("5{}", &PUZZLE[1..]);
    let shown = run(&["verify", "--format", "grid", "--entries", &entries, PUZZLE]).exits(1);
    assert!(shown.contains("|[5] .  . |"), "{shown}");
    assert_eq!(pipe(&shown, &["convert", "--format", "line"]).out, entries + "\n");
}

#[test]
fn check_points_to_verify_once() {
    let input = format!("quizzes,solutions\n{}", format!("{PUZZLE},{}\n", solution()).repeat(3));
    assert_eq!(pipe(&input, &["check"]).err.matches("verify").count(), 1);
    assert_eq!(run(&["check", PUZZLE]).err, "");
}

proptest! {
    #![proptest_config(random::cases(200))]

    #[test]
    fn verdicts_agree_with_brute_force(mut source in random::source(), share in 0.1..1.5, slips in 0.0..0.2) {
        let puzzle = random::small(&mut source);
        let (shape, solutions) = (puzzle.shape(), oracle::all(&puzzle));
        let base = solutions.last().cloned().unwrap_or_else(|| random::solution(shape, &mut source));
        let mut entries = Entries::default();
        for (cell, &value) in shape.cells().zip(&base) {
            if source.random::<f64>() < share {
                entries.enter(cell, random::digit(if source.random_bool(slips * slips) { source.random_range(1..=shape.size()) } else { value }));
            }
        }
        let agrees = |grid: &oracle::Values, (cell, digit): (sudoku_sat::Cell, sudoku_sat::Digit)| grid[cell.row() * shape.size() + cell.column()] == digit.value();
        let fit = |is_kept: &dyn Fn(&sudoku_sat::Cell) -> bool| solutions.iter().any(|grid| entries.digits().all(|entry| !is_kept(&entry.0) || agrees(grid, entry)));
        let is_full = shape.cells().all(|cell| entries.digit(cell).or(puzzle.given(cell)).is_some());
        match Solver::new().verify(&puzzle, &entries).unwrap() {
            Verification::Unsolvable => prop_assert!(solutions.is_empty()),
            Verification::Wrong(wrong) => {
                prop_assert!(!wrong.is_empty() && fit(&|cell| !wrong.contains(cell)));
                prop_assert!(wrong.iter().all(|back| !fit(&|cell| cell == back || !wrong.contains(cell))));
            }
            right => prop_assert!(fit(&|_| true) && (right == Verification::Solved) == is_full),
        }
    }
}

#[test]
fn a_wrong_elimination_is_pointed_out_before_any_step() {
    let said = |command, format, entries| {
        run(&[command, "--format", format, "--entries", entries, PUZZLE]).out
    };
    for command in ["verify", "hint"] {
        assert_eq!(said(command, "line", "r1c1<>4"), "wrong r1c1\n");
        assert_eq!(said(command, "line", "r1c2=5, r1c1 <> 4"), "wrong r1c1,r1c2\n");
        assert!(said(command, "grid", "r1c1<>4").contains("pencilmarks of r1c1 leave out"));
    }
    assert_eq!(said("verify", "line", "r1c1<>5"), "partial\n");
    assert_eq!(said("verify", "line", "r1c1<>4,r1c1=4"), "partial\n");
}

#[test]
fn shades_and_borders_are_judged_with_the_digits() {
    let shaded = "[puzzle]\n1234341221434...\n[constraints]\nhidden 0 1 shade.r1c1..r1c2\nformula 'a != b' shade.r1c1 shade.r1c2\n";
    let chaos = "[puzzle]\n1234341221434...\n[constraints]\nchaos\n";
    for (input, entries, line) in [
        (shaded, "shade.r1c1=1", "partial"),
        (shaded, "shade.r1c1<>1,shade.r1c2=1", "partial"),
        (shaded, "shade.r1c1=1,shade.r1c2=1", "wrong shade.r1c2"),
        (chaos, "r1c1~r1c2,r2c1|r3c1", "partial"),
        (chaos, "r1c2~r3c1", "wrong r1c2/r3c1"),
        (chaos, "r1c1|r1c2,r1c1|r2c1", "wrong r1c1/r2c1"),
    ] {
        let said = pipe(input, &["verify", "--format", "line", "--entries", entries]).out;
        assert_eq!(said.trim(), line, "{entries}");
    }
    for (entries, words) in [
        ("shade.r2c2=1", "no hidden cell shade.r2c2"),
        ("shade.r1c1=2", "not a digit"),
        ("r1c1|r1c2", "regions are unknown"),
        ("shade.r1c1=1,shade.r1c1=0", "nothing is left"),
    ] {
        let refused = pipe(shaded, &["verify", "--entries", entries]);
        assert!(refused.code == 2 && refused.err.contains(words), "{}", refused.err);
    }
}
