//! The questions that the page asks the library.

use serde_json::{Value, json};
use sudoku_sat::{Constraint, Solver};

use crate::support::{PUZZLE, shipped_path};

fn ask(question: Value) -> Value {
    serde_json::from_str(&Solver::new().respond(&question.to_string()).unwrap()).unwrap()
}

fn edited(view: &Value, mut edit: Value) -> Value {
    (edit["question"], edit["text"]) = ("view".into(), view["text"].clone());
    ask(edit)
}

fn opened(input: impl Into<Value>) -> Value {
    edited(&ask(json!({"question": "open", "input": input.into()})), json!({}))
}

fn lines_of(view: &Value) -> Vec<Value> {
    view["clues"].as_array().unwrap().iter().map(|clue| clue["line"].clone()).collect()
}

fn empty() -> Value {
    opened(".".repeat(16))
}

#[test]
fn every_sample_comes_back_from_its_fields_its_text_and_its_clues() {
    for sample in ask(json!({"question": "catalogue"}))["gallery"].as_array().unwrap() {
        let view = ask(json!({"question": "open", "input": sample["text"], "title": "A \"b\""}));
        let first_line = sample["text"].as_str().unwrap().lines().next().unwrap();
        assert!(
            !first_line.starts_with('#')
                || !sample["text"].to_string().contains("[puzzle]")
                || view["text"].as_str().unwrap().starts_with(first_line)
        );
        let again = edited(&view, json!({"constraints": lines_of(&view)}));
        assert_eq!([&again["text"], &again["fields"]], [&view["text"], &view["fields"]]);
        let address = view["fields"]
            .as_object()
            .unwrap()
            .iter()
            .map(|(name, text)| (name, text.as_str().unwrap()));
        let address =
            form_urlencoded::Serializer::new(String::new()).extend_pairs(address).finish();
        for input in
            [view["fields"].to_string(), format!("Try http://127.0.0.1:8729/#{address} today")]
        {
            assert_eq!(opened(input)["fields"], view["fields"]);
        }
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
        let view = ask(json!({"question": "open", "input": input.to_string()}));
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
    assert_eq!(back["fields"], empty()["fields"]);
}

#[test]
fn a_bad_edit_or_input_is_a_record_that_names_the_cause() {
    for (edit, words) in [
        (json!({"give": {"r5c1": [1]}}), "r5c1 cannot hold"),
        (json!({"give": {"r1c1": [5]}}), "r1c1 cannot hold"),
        (json!({"give": {"a.r1c1": [1]}}), "cannot hold"),
        (json!({"regions": [1, 2]}), "2"),
        (json!({"constraints": ["thermo r1c1 r1c5"]}), "outside the grid"),
    ] {
        let record = edited(&empty(), edit);
        assert!(record["error"].as_str().unwrap().contains(words), "{record}");
    }
    let record = ask(
        json!({"question": "open", "input": format!("{PUZZLE}\n{}\n", &PUZZLE[1..]), "index": 1}),
    );
    assert_eq!((&record["line"], &record["puzzles"]), (&json!(2), &json!(2)));
}

#[test]
fn a_lesson_has_a_title_and_a_place_to_look_for_each_step() {
    let input = std::fs::read_to_string(shipped_path("killer")).unwrap();
    let lesson = ask(json!({"question": "lesson", "input": input, "entries": ""}));
    assert_eq!(lesson["steps"][0]["places"], json!(["r6c8=2"]));
    assert_eq!(lesson["scenes"][0]["look"], json!(["r6c8"]));
    assert_eq!(lesson["scenes"][0]["title"], "cage");
}

#[test]
fn true_candidates_are_listed_and_a_lone_solution_is_drawn() {
    let record = ask(json!({"question": "candidates", "input": "..343412..434321"}));
    assert_eq!((&record["marks"]["r3c1"], &record["svg"]), (&json!([1, 2]), &Value::Null));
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
        let empty = ask(json!({"question": "open", "input": input}));
        for givens in [
            json!({"r1c1": [10]}),
            json!({"r1c1": [1], "r1c2": [1]}),
            json!({"r1c1": [1], "r2c5": [2]}),
            json!({"r1c1": [10], "r1c2": [1, size]}),
        ] {
            let view = edited(&empty, json!({"give": givens}));
            let from_text = opened(view["fields"].to_string());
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
        [(3, 0, 3), (3, 2, 3), (3, 7, 3), (10_002, 1, 10_000), (10_002, 9_999, 10_000)]
    {
        let input = "1..4..1..1..4..1\n".repeat(lines);
        let view = ask(json!({"question": "open", "input": input, "index": index}));
        assert_eq!((&view["puzzles"], view["error"].is_null()), (&json!(count), index < lines));
        assert_eq!(view["hasMore"], lines > count);
    }
}

#[test]
fn a_stored_solution_goes_with_the_first_edit_that_it_breaks() {
    let misread = json!({"puzzle": "1...............", "constraints": "odd r4c3",
        "ruleset": "Grey cells are even.", "solution": "1234341221434321"});
    let view = ask(json!({"question": "open", "input": misread.to_string()}));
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

const TYPED: &str = "\
# My puzzle
[puzzle]
1... # the top row
....
....
....
[rules]
anti-king # for now
[cages]
A A . .
. . . .
. . B B
. . . .
[sums]
A=3 B=7 # both checked
[constraints]
# lines
thermo r2c1-r2c3  # short
odd r4c1; even r4c2
termo r3c1 r3c2
either odd r4c4
";

/// The lines that an edit takes out of the text, and those that it puts in.
fn changes(edit: impl Fn(&mut Vec<Value>) -> Value) -> [Vec<String>; 2] {
    let view = edited(&json!({"text": TYPED}), json!({}));
    let mut lines = lines_of(&view);
    let mut edit = edit(&mut lines);
    edit["constraints"] = lines.into();
    let after = edited(&view, edit);
    assert_eq!(after["faults"].as_array().map(Vec::len), Some(2), "{after}");
    let text = after["text"].as_str().unwrap();
    let lacking = |one: &str, other: &str| {
        one.lines()
            .filter(|line| !other.lines().any(|own| own == *line))
            .map(str::to_owned)
            .collect()
    };
    [lacking(TYPED, text), lacking(text, TYPED)]
}

#[test]
fn an_edit_changes_only_its_own_lines_of_the_text() {
    let swap = |old: &str, new: &str| {
        changes(|lines| {
            lines.retain(|line| !line.as_str().unwrap().starts_with(old));
            lines.extend((!new.is_empty()).then(|| new.into()));
            json!({})
        })
    };
    let give = changes(|_| json!({"give": {"r1c2": [2]}}));
    assert_eq!(give, [["1... # the top row"], ["12.. # the top row"]]);
    assert_eq!(changes(|_| json!({"title": "# 1"})), [&[][..], &["[title]", "\"# 1\""]]);
    assert_eq!(swap("none", "odd r1c1"), [&[][..], &["odd r1c1"]]);
    assert_eq!(swap("odd", ""), [["odd r4c1; even r4c2"], ["even r4c2"]]);
    assert_eq!(
        swap("thermo", "thermo r2c1 r2c2"),
        [["thermo r2c1-r2c3  # short"], ["thermo r2c1 r2c2  # short"]]
    );
    assert_eq!(
        swap("cage 7", ""),
        [&[". . B B", "A=3 B=7 # both checked"][..], &["A=3", "# both checked"]]
    );
    assert_eq!(swap("anti-king", ""), [&["[rules]", "anti-king # for now"][..], &["# for now"]]);
    let [_, added] = changes(|_| json!({"give": {"r2c2": [2, 3]}}));
    assert!(added.contains(&"# the top row".to_owned()), "{added:?}");
}

#[test]
fn a_line_that_is_not_read_leaves_the_puzzle_undecided() {
    let text = "1234341221434...\n[constraints]\nodd r1c1\nevn r4c3\n[as-read]\n";
    let view = edited(&json!({"text": text}), json!({}));
    assert_eq!((&view["faults"][0]["line"], lines_of(&view)), (&json!(4), vec![json!("odd r1c1")]));
    assert_eq!(
        ask(json!({"question": "check", "input": view["fields"].to_string()}))["status"],
        "undecided"
    );
}

#[test]
fn words_among_the_cells_and_a_solution_that_a_slip_breaks_stay_in_the_text() {
    let text =
        "[puzzle]\nMy title\n1...\n....\n....\n....\ntodo: a thermo in the top box\n# a | b |\n";
    for digits in [json!([2]), json!([2, 3])] {
        let view = edited(&json!({"text": text}), json!({"give": {"r1c2": digits}}));
        let after = Vec::from_iter(view["text"].as_str().unwrap().lines());
        assert!(
            text.lines().filter(|line| line.contains(' ')).all(|own| after.contains(&own)),
            "{after:?}"
        );
    }
    let view = opened(r#"{"puzzle": "1...............", "solution": "1234341221434321"}"#);
    let slipped = edited(&view, json!({"give": {"r1c2": [3]}}));
    let mended = edited(&slipped, json!({"give": {"r1c2": [2]}}));
    assert_eq!([&slipped, &mended].map(|own| own["fields"]["solution"].is_string()), [false, true]);
}

#[test]
fn an_address_is_read_whole_or_not_at_all_and_stays_text_in_the_rules() {
    let address = "http://127.0.0.1:8729/#puzzle=.....12...1....3&title=Fun";
    let whole = opened(format!("(see {address}+(easy),+really&rules=diagonal)"));
    assert_eq!(whole["fields"]["rules"], "diagonal");
    assert_eq!(opened(format!("{address} easy&rules=diagonal"))["hasUnreadRules"], true);
    let sequel = opened(format!("[puzzle]\n1...............\n[ruleset]\nA sequel to {address}\n"));
    assert_eq!(sequel["fields"]["ruleset"], format!("A sequel to {address}"));
}

#[test]
fn text_that_cannot_be_patched_stays_as_comments() {
    let text = r#"{"puzzle": "1...............", "constraints": "odd r2c3"}"#;
    let view = edited(&json!({"text": text}), json!({"give": {"r4c4": [2]}}));
    assert!(view["text"].as_str().unwrap().contains(text), "{}", view["text"]);
    assert_eq!(edited(&view, json!({}))["fields"], view["fields"]);
    assert_eq!(lines_of(&view), ["odd r2c3"]);
}

#[test]
fn corner_marks_are_read_by_the_box_and_doubted_only_if_wrong_by_the_cell_too() {
    let lesson = |corners: Value| {
        ask(json!({"question": "lesson", "input": PUZZLE, "entries": "", "corners": corners}))
    };
    assert_eq!(lesson(json!({"r1c1": [5]}))["doubts"], json!(["r1c1"]));
    let alone = lesson(json!({"r1c1": [4, 5]}));
    assert_eq!((&alone["doubts"], &alone["steps"][0]["places"]), (&json!([]), &json!(["r1c1=4"])));
}
