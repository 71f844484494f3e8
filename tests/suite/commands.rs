//! What each command prints, and how it exits.

use serde_json::json;

use crate::support::{
    PUZZLE, cages, shipped, shipped_path, solution,
    tool::{pipe, run},
};

#[test]
fn line_output_and_exit_statuses_are_as_documented() {
    let line = |command, name| run(&[command, "--format", "line", &shipped_path(name)]);
    assert_eq!(line("solve", "spaces").exits(0), solution() + "\n");
    assert_eq!(line("check", "spaces").exits(0), format!("unique {}\n", solution()));
    assert_eq!(line("convert", "spaces").exits(0), format!("{PUZZLE}\n"));
    assert_eq!(line("solve", "impossible").exits(1), "unsolvable\n");
    assert_eq!(
        line("check", "empty").exits(1).split(' ').map(str::len).collect::<Vec<_>>(),
        [8, 81, 82]
    );
    assert_eq!(line("count", "impossible").exits(0), "0\n");
    assert_eq!(line("count", "empty").exits(0), ">=10000\n");
}

#[test]
fn json_has_the_documented_fields() {
    let expected = json!({"status": "unique", "puzzle": PUZZLE, "solutions": [solution()], "source": "<stdin>", "line": 2});
    assert_eq!(pipe(&format!("\n{PUZZLE}"), &["check", "--format", "json"]).json(), [expected]);
    let count =
        &run(&["count", "--limit", "7", "--format", "json", &shipped_path("empty")]).json()[0];
    assert_eq!((&count["count"], &count["exact"]), (&json!(7), &json!(false)));
    let invalid = &run(&["solve", "--format", "json", &PUZZLE[1..]]).json()[0];
    assert!(
        invalid["status"] == "invalid" && invalid["error"].as_str().unwrap().contains("80 cells")
    );
}

#[test]
fn the_default_format_follows_the_input_and_a_grid_reads_back() {
    assert_eq!(run(&["solve", PUZZLE]).exits(0), solution() + "\n");
    let grid = run(&["solve", &shipped_path("spaces")]).exits(0);
    assert!(
        grid.starts_with("+-------+") && grid.contains("only solution") && !grid.contains('\x1b')
    );
    assert_eq!(pipe(&grid, &["convert", "--format", "line"]).exits(0), solution() + "\n");
}

#[test]
fn several_solutions_are_mentioned_and_their_differences_marked() {
    assert!(run(&["solve", &shipped_path("empty")]).exits(0).contains("multiple solutions"));
    let shown = run(&["check", "--format", "grid", ".2.4.4.221434321"]).exits(1);
    assert_eq!(shown.matches('[').count(), 8);
    assert_eq!(pipe(&shown, &["check", "--format", "line"]).first_words(), ["unique", "unique"]);
}

#[test]
fn a_clash_names_both_cells_in_every_format() {
    for format in ["grid", "line", "json", "svg"] {
        let result = run(&["solve", "--format", format, &shipped_path("clash")]);
        assert!(
            result.code == 1 && (result.out + &result.err).contains("r1c1 and r1c2 clash"),
            "{format}"
        );
    }
}

#[test]
fn all_says_when_it_stopped_early_and_only_then() {
    let all = |limit| run(&["solve", "--all", "--limit", limit, "................"]);
    let (whole, cut) = (all("288"), all("287"));
    assert_eq!((whole.out.lines().count(), whole.err), (288, String::new()));
    assert!(cut.out.lines().count() == 287 && cut.err.contains("stopped"));
}

#[test]
fn answers_keep_the_alphabet_of_the_input() {
    for alphabet in ["0123456789ABCDEF", "123456789abcdefg", "ABCDEFGHIJKLMNOP"] {
        let answer = run(&["solve", &format!("{alphabet}{}", ".".repeat(240))]).exits(0);
        assert!(
            answer.starts_with(alphabet) && answer.trim().chars().all(|c| alphabet.contains(c)),
            "{answer}"
        );
    }
    assert!(run(&["solve", &format!("16{}", ",.".repeat(255))]).exits(0).starts_with("16,"));
}

#[test]
fn a_typed_puzzle_may_start_with_a_dash() {
    assert_eq!(
        run(&["convert", &PUZZLE.replace('.', "-"), "--format", "line"]).exits(0),
        format!("{PUZZLE}\n")
    );
}

#[test]
fn colour_sets_givens_apart_from_solved_digits() {
    let puzzle = shipped("spaces");
    let solution = sudoku_sat::Solver::new().solve(&puzzle).unwrap().unwrap();
    let grid = sudoku_sat::Drawing::of(&puzzle).solution(&solution).colour(true).grid();
    assert_eq!((grid.matches("\x1b[1m").count(), grid.matches("\x1b[36m").count()), (26, 55));
}

#[test]
fn a_picture_is_well_formed_and_shows_givens_and_cages() {
    let svg = run(&["solve", "--format", "svg", &shipped_path("killer")]).exits(0);
    let mut parser = quick_xml::Reader::from_str(&svg);
    while parser.read_event().unwrap() != quick_xml::events::Event::Eof {}
    assert_eq!(svg.matches("stroke-dasharray").count(), cages(&shipped("killer")).len());
    assert_eq!(run(&["solve", "--format", "svg", PUZZLE]).exits(0).matches("bold").count(), 26);
}

#[test]
fn bad_usage_exits_with_two() {
    run(&["solve", "no-such-file.txt"]).fails_saying("cannot read no-such-file.txt");
    run(&["solve", "--threads", "0"]).fails_saying("--threads");
    run(&["solve", "--timeout", "soon"]).fails_saying("seconds");
    run(&["solve", "--box", "3"]).fails_saying("2x3");
    run(&["solve", "--rules", "thermo"]).fails_saying("thermo");
    run(&["solve"]).fails_saying("no puzzle");
}

#[test]
fn completions_know_the_options() {
    assert!(run(&["completions", "bash"]).exits(0).contains("--smallest"));
}
