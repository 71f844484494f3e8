use std::collections::BTreeSet;

use serde_json::Value;
use sudoku_sat::{Format, Solver};

use crate::support::{
    shipped_path,
    tool::{Run, pipe, run},
};

fn generate(args: &str) -> Run {
    run(&format!("generate --seed 7 --format json {args}").split(' ').collect::<Vec<_>>())
}

fn distinct(records: &[Value], field: &str) -> usize {
    records.iter().map(|record| record[field].to_string()).collect::<BTreeSet<_>>().len()
}

#[test]
fn minimal_puzzles_do_not_repeat_on_any_number_of_threads() {
    let made = generate("--size 4 --symmetry rotate90 --count 300 --threads 1");
    assert_eq!(distinct(&made.json(), "puzzle"), 300);
    assert_eq!(made, generate("--size 4 --symmetry rotate90 --count 300 --threads 4"));
}

#[test]
fn an_order_for_more_than_exist_ends_with_a_message() {
    let grids = generate("--size 4 --clues 16 --rules diagonal --count 1000000000000");
    assert_eq!((grids.json().len(), distinct(&grids.json(), "puzzle")), (48, 48));
    assert!(grids.err.contains("gave up after 48 of 1000000000000 puzzles"), "{}", grids.err);
    grids.exits(1);
    let killer = run(&["generate", &shipped_path("killer"), "--count", "3", "--format", "line"]);
    assert_eq!(killer.exits(1).lines().count(), 1);
}

#[test]
fn levels_come_in_order_and_share_no_solution() {
    let records = generate("--level hard,easy,medium --count 6").json();
    let levels: Vec<&str> =
        records.iter().map(|record| record["level"].as_str().unwrap()).collect();
    assert_eq!(levels, [["hard"; 6], ["easy"; 6], ["medium"; 6]].concat());
    assert_eq!(distinct(&records, "solutions"), 18);
    assert!(run(&["generate", "--level", "medium,easy"]).exits(0).ends_with("# Level: easy.\n"));
    assert_eq!(records[6..12], generate("--level easy --count 6").json());
    assert_eq!(distinct(&generate("--level easy,easy --count 3").json(), "puzzle"), 6);
}

#[test]
fn a_level_that_cannot_be_met_does_not_cost_the_next() {
    let made = generate("--size 4 --level extreme,easy --count 2");
    assert!(made.err.contains("gave up after 0 of 2 extreme puzzles"), "{}", made.err);
    assert_eq!(made.exits(1).lines().count(), 2);
}

#[test]
fn json_carries_the_solution_and_the_grade() {
    let made = generate("--count 5");
    let [graded, checked] =
        ["grade", "check"].map(|command| pipe(&made.out, &[command, "--format", "json"]).json());
    for (index, record) in made.json().iter().enumerate() {
        assert!(record["score"].is_number());
        for field in ["level", "score", "depth", "techniques"] {
            assert_eq!(record[field], graded[index][field]);
        }
        assert_eq!(record["solutions"], checked[index]["solutions"]);
    }
}

#[test]
fn a_question_in_json_makes_the_same_run() {
    let question = r#"{"question": "generate", "seed": 7, "level": ["easy", "hard"], "count": 2}"#;
    let reports = Solver::new().ask_input(&question.parse().unwrap());
    let text: String = reports.iter().map(|report| report.write(Format::Json)).collect();
    assert_eq!(text, generate("--level easy,hard --count 2").exits(0));
}
