//! Input that is no Sudoku that we read gets one error, and never a verdict.

use rand::SeedableRng;
use serde_json::json;
use sudoku_sat::Shape;

use crate::support::{
    PUZZLE, random, shipped_path, solution,
    tool::{Scratch, pipe, run},
};

/// It is one error that has these words, alone and between two puzzles.
#[track_caller]
fn assert_told(text: &str, words: &str) {
    let alone = pipe(text, &["check", "--format", "line"]);
    alone.fails_saying(words);
    assert_eq!(alone.out, "invalid\n", "{text}");
    let grid = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 . . .\n";
    let among = pipe(&format!("{grid}\n{text}\n\n{PUZZLE}\n"), &["check", "--format", "line"]);
    assert_eq!(among.first_words(), ["unique", "invalid", "unique"], "{text}");
}

#[test]
fn overlapping_grids_that_make_no_known_board_get_no_verdict() {
    let values = random::solution(Shape::CLASSIC, &mut random::Random::seed_from_u64(1));
    let cell = |row: usize, column: usize| {
        let is_given = (row * 5 + column * 7) % 11 < 5 && (row / 3).abs_diff(column / 3) < 3;
        values[row % 9 * 9 + column % 9] * usize::from(is_given)
    };
    let rows = |first: usize, size: usize| {
        let lines = || first..first + size;
        Vec::from_iter(
            lines()
                .map(|row| String::from_iter(lines().map(|column| cell(row, column).to_string()))),
        )
    };
    for text in [rows(0, 21).join("\n"), rows(0, 21).concat()] {
        assert_told(&text, "--board");
        pipe(&text, &["check", "--box", "3x7"]).fails_saying("--board");
    }
    let [a, b, c] = [0, 6, 12].map(|first| rows(first, 9));
    assert_told(&json!({"grids": [a, b, c]}).to_string(), "--board");
    assert_told(&json!({"type": "Gattai-2", "grids": [a, c]}).to_string(), "--board");
}

#[test]
fn a_full_grid_among_what_was_not_understood_is_not_the_puzzle() {
    let (full, prompt) = (solution(), "Please fill this in:\nA1=4 B2=7 C3=1");
    let chat = json!([{"role": "user", "content": prompt}, {"role": "assistant", "content": full}]);
    for text in [
        json!({"input": [{"role": "user", "content": prompt}], "ideal": full}).to_string(),
        json!({"prompt": prompt, "response": full}).to_string(),
        json!({"messages": chat}).to_string(),
        chat.to_string(),
        format!("https://example.org/?p=a1b2c3d4e5f6g7h8i9j1k2l3m4&s={full}"),
    ] {
        assert_told(&text, "full grid");
    }
    assert_told(&format!("<task><code>a1b2</code><key>{full}</key></task>"), "markup");
    for text in [
        json!({"input": PUZZLE, "target": full}),
        json!({"cells": full}),
        json!({"data": {"puzzle": full}, "tag": "x"}),
    ] {
        assert_eq!(
            pipe(&text.to_string(), &["check"]).exits(0),
            format!("unique {full}\n"),
            "{text}"
        );
    }
}

#[test]
fn a_labelled_solution_does_not_stand_in_for_a_puzzle_that_was_not_read() {
    let full = solution();
    let rows = Vec::from_iter((0..9).map(|row| &full[9 * row..9 * row + 9])).join("\n");
    for answer in [format!("Solution: {full}"), format!("Answer:\n{rows}")] {
        let check =
            |above: &str| pipe(&format!("{above}\n{answer}"), &["check", "--format", "line"]);
        for unread in ["Givens: r1c2=3 r1c6=9", "Puzzle: see picture.png", &PUZZLE[1..]] {
            let run = check(unread);
            run.fails_saying("full grid");
            assert!(!run.out.contains("unique"), "{unread}");
        }
        let (pair, log) =
            (format!("Puzzle: {PUZZLE}\nLevel: easy"), format!("{answer}\nIt took 3 ms"));
        for understood in ["", "Hi all,", "Solutions", "Puzzle 1", &pair, &log] {
            assert_eq!(check(understood).code, 0, "{understood}");
        }
        let attempt = Scratch::new();
        let path = attempt.write("attempt", &format!("Puzzle: of Monday\n{answer}"));
        assert_eq!(pipe(PUZZLE, &["verify", "--entries", &path]).exits(0), "solved\n");
    }
}

#[test]
fn other_formats_and_links_are_told_by_name() {
    let row = "<tr><td>1</td><td>.</td><td>.</td><td>4</td></tr>\n";
    for (text, words) in [
        (&*row.repeat(4), "HTML table"),
        (&"<div><span>1</span><input value=\"4\"/></div>\n".repeat(4), "markup"),
        (r#"{"width":5,"clues":"a3b2"}"#, "no puzzle in this record"),
    ] {
        assert_told(text, words);
    }
    for (text, words) in [
        ("https://sudokupad.app/someone/20240204--40", "short link"),
        ("https://tinyurl.com/1002003004001002", "shortened"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=7VZNb+M2EL37Vyx4", "Penpa+"),
        ("https://puzz.link/p?sudoku/9/9/h1g2i3j4k5l6m7n8o9p", "puzz.link"),
        ("4:4/1/2/2/1/3/2/3/2/3/2/1/2/1/2/3", "game ID"),
        ("4:_a_b__a_ca_3,a5m6s1d2a7m12s2", "game ID"),
    ] {
        assert_told(text, words);
        run(&["check", text]).fails_saying(words);
    }
}

#[test]
fn a_grid_that_a_missing_row_has_shifted_gets_no_verdict_in_a_run_too_long_to_count() {
    let grid = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 . . .\n";
    let other = "3 4 1 2\n1 2 3 4\n2 1 4 3\n4 . . .\n";
    let text = format!("{}{}", &grid[8..], [other, grid].concat().repeat(2600));
    let first = sudoku_sat::Reader::new(text.as_bytes()).next().unwrap();
    assert!(first.unwrap_err().cause().contains("may be missing"));
}

#[test]
fn a_puzzle_with_no_command_gets_a_pointer_to_solve() {
    for argument in [shipped_path("classic"), PUZZLE.to_owned()] {
        run(&[&argument]).fails_saying(&format!("sudoku-sat solve {argument}"));
    }
    run(&["chek"]).fails_saying("'check'");
}

#[test]
fn what_only_stands_beside_a_puzzle_is_no_stranger() {
    let full = solution();
    for text in [
        format!("{PUZZLE}\nGenerated by Knight Features Ltd"),
        format!("{{\"version\": 2, \"count\": 1}}\n{}", json!({"puzzle": PUZZLE})),
        json!({"source": "samurai-sudoku.com", "puzzles": [PUZZLE, full]}).to_string(),
        json!({"about": "No puzzles overlap", "puzzles": [PUZZLE, full]}).to_string(),
        format!("https://tinyurl.com/abc123,{PUZZLE}"),
        "1234341221434... https://sudokupad.app/abc123".to_owned(),
        format!("{full} /home/me/puzzles/2024/set1/a.txt"),
        format!("<sudoku><data>{full}</data></sudoku>"),
        format!("{0}2024{0}\n{PUZZLE}", "=".repeat(35)),
    ] {
        assert_eq!(pipe(&text, &["check"]).code, 0, "{text}");
    }
    let mask = PUZZLE.replace(|c| c != '.', "1").replace('.', "0");
    assert_told(&json!({"solved_grid": full, "mask": mask}).to_string(), "full grid");
    assert_told(&format!("Solve the picture,{full}"), "full grid");
}
