//! The questions that the page asks the library.

use serde_json::{Value, json};
use sudoku_sat::{Constraint, Solver};

use crate::support::{PUZZLE, shipped_path};

fn ask(question: Value) -> Value {
    serde_json::from_str(&Solver::new().respond(&question.to_string()).unwrap()).unwrap()
}

fn edited(view: &Value, mut edit: Value) -> Value {
    (edit["question"], edit["input"]) = ("view".into(), view["fields"].to_string().into());
    ask(edit)
}

fn empty() -> Value {
    ask(json!({"question": "view", "input": ".".repeat(16)}))
}

#[test]
fn every_sample_comes_back_from_its_fields_its_text_and_its_clues() {
    for sample in ask(json!({"question": "catalogue"}))["gallery"].as_array().unwrap() {
        let view = ask(json!({"question": "view", "input": sample["text"], "title": "A \"b\""}));
        let lines: Value =
            view["clues"].as_array().unwrap().iter().map(|clue| clue["line"].clone()).collect();
        assert_eq!(edited(&view, json!({"constraints": lines, "regions": null})), view);
        assert_eq!(
            ask(json!({"question": "view", "input": view["text"]}))["fields"],
            view["fields"]
        );
    }
}

#[test]
fn every_kind_has_a_tool_unless_it_has_no_place_on_the_board() {
    let catalogue = ask(json!({"question": "catalogue"}));
    let has_tool = |name: &&str| {
        catalogue["kinds"].as_array().unwrap().iter().any(|kind| kind["name"] == *name)
    };
    assert_eq!(
        Vec::from_iter(Constraint::kinds().filter(|name| !has_tool(name))),
        ["hidden", "either", "everywhere"]
    );
    for board in catalogue["boards"].as_array().unwrap() {
        let mut input = board["options"].clone();
        input["puzzle"] = ".".repeat(board["cells"].as_u64().unwrap() as usize).into();
        let view = ask(json!({"question": "view", "input": input.to_string()}));
        assert_eq!(json!(view["regions"].as_array().map(Vec::len)), board["cells"], "{view}");
    }
}

#[test]
fn edits_change_givens_regions_and_clues() {
    let regions = [1, 1, 1, 2, 1, 2, 2, 2, 3, 3, 4, 4, 3, 3, 4, 4];
    let edit = json!({"give": {"r1c1": [2], "r2c2": [1, 3]}, "regions": regions, "constraints": ["cage 3 r4c1 r4c2", "from-zero"]});
    let view = edited(&empty(), edit);
    assert_eq!(view["givens"], json!({"r1c1": [2], "r2c2": [1, 3]}));
    assert_eq!((&view["regions"], &view["symbols"][0]), (&json!(regions), &json!("0")));
    assert_eq!(
        (&view["clues"][0]["name"], &view["clues"][0]["numbers"]),
        (&json!("cage:r4c1"), &json!("3"))
    );
    let back =
        edited(&view, json!({"give": {"r1c1": [], "r2c2": []}, "regions": [], "constraints": []}));
    assert_eq!(back, empty());
}

#[test]
fn a_bad_edit_or_input_is_a_record_that_names_the_cause() {
    for (edit, words) in [
        (json!({"give": {"r5c1": [1]}}), "r5c1 cannot hold"),
        (json!({"give": {"r1c1": [5]}}), "r1c1 cannot hold"),
        (json!({"give": {"a.r1c1": [1]}}), "cannot hold"),
        (json!({"regions": [1, 2]}), "2"),
        (json!({"constraints": ["thermo r1c1 r1c5"]}), "outside the grid"),
        (json!({"index": 1}), "no such puzzle"),
    ] {
        let record = edited(&empty(), edit);
        assert!(record["error"].as_str().unwrap().contains(words), "{record}");
    }
    let record = ask(
        json!({"question": "view", "input": format!("{PUZZLE}\n{}\n", &PUZZLE[1..]), "index": 1}),
    );
    assert_eq!((&record["line"], &record["puzzles"]), (&json!(2), &json!(2)));
}

#[test]
fn a_lesson_has_a_picture_and_a_place_to_look_for_each_step() {
    let input = std::fs::read_to_string(shipped_path("killer")).unwrap();
    let lesson = ask(json!({"question": "lesson", "input": input, "entries": ""}));
    assert_eq!(lesson["steps"][0]["places"], json!(["r6c8=2"]));
    assert_eq!(lesson["scenes"][0]["look"], json!(["r6c8"]));
    assert!(lesson["scenes"][0]["svg"].as_str().unwrap().starts_with("<svg"));
}

#[test]
fn true_candidates_are_drawn_small_and_settled_digits_large() {
    let record = ask(json!({"question": "candidates", "input": "..343412..434321"}));
    let count = |style: &str| record["svg"].as_str().unwrap().matches(style).count();
    assert_eq!((count("#1a5fb4"), count("fill=\"#333\"")), (0, 8));
    let record = ask(json!({"question": "candidates", "input": "1.343412..434321"}));
    assert_eq!(record["svg"].as_str().unwrap().matches("#1a5fb4").count(), 3);
}

#[test]
fn a_format_that_cannot_carry_the_puzzle_says_so() {
    let input = edited(&empty(), json!({"constraints": ["thermo r1c1 r1c2"]}))["text"].clone();
    let write = |format| ask(json!({"question": "write", "input": input, "format": format}));
    assert!(write("line")["error"].as_str().unwrap().contains("cannot carry"));
    assert!(write("fpuzzles")["text"].as_str().unwrap().starts_with("https://"));
}

#[test]
fn a_large_grid_keeps_its_size_and_alphabet_whatever_few_givens_it_has() {
    for (size, boxes) in [(10, "2x5"), (12, "3x4"), (16, "4x4")] {
        let input = json!({"puzzle": ".".repeat(size * size), "box": boxes}).to_string();
        let empty = ask(json!({"question": "view", "input": input}));
        for givens in [
            json!({"r1c1": [10]}),
            json!({"r1c1": [1], "r1c2": [1]}),
            json!({"r1c1": [1], "r2c5": [2]}),
            json!({"r1c1": [10], "r1c2": [1, size]}),
        ] {
            let view = edited(&empty, json!({"give": givens}));
            let from_text = ask(json!({"question": "view", "input": view["text"]}));
            for again in [edited(&view, json!({})), from_text] {
                assert_eq!(
                    [&again["givens"], &again["symbols"], &again["notes"]],
                    [&givens, &empty["symbols"], &json!([])]
                );
            }
        }
    }
}

#[test]
fn all_the_puzzles_of_an_input_are_counted_whichever_is_shown() {
    for (lines, index, count) in
        [(3, 0, 3), (3, 2, 3), (3, 7, 3), (10_002, 1, 10_000), (10_002, 10_001, 10_000)]
    {
        let input = "1..4..1..1..4..1\n".repeat(lines);
        let view = ask(json!({"question": "view", "input": input, "index": index}));
        assert_eq!((&view["puzzles"], view["error"].is_null()), (&json!(count), index < lines));
    }
}

#[test]
fn a_stored_solution_goes_with_the_first_edit_that_it_breaks() {
    let misread = json!({"puzzle": "1...............", "constraints": "odd r4c3",
        "ruleset": "Grey cells are even.", "solution": "1234341221434321"});
    let view = ask(json!({"question": "view", "input": misread.to_string()}));
    for (edit, is_kept) in [
        (json!({"give": {"r1c2": [2]}}), true),
        (json!({"constraints": ["even r4c3"]}), true),
        (json!({"give": {"r1c2": [3]}}), false),
        (json!({"constraints": ["odd r4c3", "odd r1c2"]}), false),
    ] {
        assert_eq!(
            edited(&view, edit.clone())["fields"]["solution"].is_string(),
            is_kept,
            "{edit}"
        );
    }
}
