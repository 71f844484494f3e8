//! `verify` finds the answer in a model's response.

use itertools::Itertools;
use serde_json::{Value, json};
use sudoku_sat::{Question, Solver, Topic};

use crate::support::{PUZZLE, solution};

#[test]
fn a_fault_has_the_line_of_its_record_and_its_own() {
    let record = judged(&format!("Here:\n\n{}", &spaced(&solution())[2..]));
    assert!(
        record["error"].as_str().unwrap().contains("line 1, column 202: in its line 3,"),
        "{record}"
    );
}

/// The record for a response beside its reference. One that is given apart has to get the same.
fn judged(response: &str) -> Value {
    let mut question = Question::new(Topic::Verify);
    let record = json!({"puzzle": PUZZLE, "solution": solution(), "response": response});
    question.input = Some(record.to_string());
    let beside = Solver::new().ask_input(&question).remove(0);
    question.entries = Some(response.to_owned());
    let apart = Solver::new().ask_input(&question).remove(0);
    assert_eq!((apart.line(), apart.notes()), (beside.line(), beside.notes()), "{response}");
    beside.json().into()
}

/// Each row as `layout` has it, where `N` is its number and `R` its cells.
fn rows(grid: &str, gap: &str, layout: &str) -> String {
    let row = |(cells, number): (&[u8], usize)| {
        let cells = cells.iter().map(|&cell| char::from(cell)).join(gap);
        layout.replace('N', &number.to_string()).replace("{R}", &cells)
    };
    grid.as_bytes().chunks(9).zip(1..).map(row).collect()
}

fn spaced(grid: &str) -> String {
    rows(grid, " ", "{R}\n")
}

fn with_a_slip(grid: &str) -> String {
    format!("34{}", &grid[2..])
}

#[test]
fn a_grid_is_found_among_prose_tags_and_fences() {
    let solution = solution();
    let (grid, lists) = (spaced(&solution), rows(&solution, ", ", "[{R}], "));
    let columns = (0..9).map(|column| {
        format!("Column {}: {}\n", column + 1, solution.chars().skip(column).step_by(9).join(", "))
    });
    let cells = |row: &[u8]| Vec::from_iter(row.iter().map(|cell| cell - b'0'));
    let nested =
        json!({"why": "3 rules", "grid": Vec::from_iter(solution.as_bytes().chunks(9).map(cells))});
    for response in [
        format!("<answer>{solution}</answer>"),
        format!("<answer>{}</answer>", grid.trim()),
        format!("The answer is {solution}."),
        format!("{solution}."),
        format!("**Answer:** **{solution}**"),
        format!("#### $\\boxed{{{solution}}}$"),
        format!(
            "Let's see (r1c1 is [maybe 4.\n```text\n{grid}```\n{}\nDone in 12 steps.",
            "-".repeat(81)
        ),
        format!("Answer: {grid}"),
        format!("{grid}\nTo check:\n{}", columns.collect::<String>()),
        format!("grid = [{lists}]"),
        format!(
            "{grid}Columns:\n{}",
            (0..9)
                .map(|column| format!("- {}\n", solution.chars().skip(column).step_by(9).join(" ")))
                .join("")
        ),
        format!("[\n{}]", rows(&solution, ", ", "[{R}],  # row N\n")),
        format!(
            "| Row |{}\n|{}\n{}",
            " C |".repeat(9),
            "-|".repeat(10),
            rows(&solution, "|", "|N|{R}|\n")
        ),
        rows(&solution, " ", "A | {R}\n"),
        format!("```json\n{nested:#}\n```"),
        json!([{"role": "assistant", "content": format!("Here:\n{grid}")}]).to_string(),
        rows(&solution, ", ", "- **Row N:** {R}.\n"),
        rows(&solution, "", "rN = {R}; "),
        rows(&solution, " ", "N: {R} ✓\r\n"),
        rows(&solution, " ", "- {R}\n"),
        rows(&solution, "} & \\mathbf{", "\\mathbf{{R}} \\\\\n"),
        rows(&solution, "** | **", "| **{R}** |\n"),
        format!(
            "\\begin{{array}}{{ccc}}\n{}\\end{{array}}",
            rows(&solution, " & ", "{R} \\\\ \\hline\n")
        ),
    ] {
        let record = judged(&response);
        assert_eq!(
            (&record["status"], &record["note"]),
            (&json!("solved"), &Value::Null),
            "{response}"
        );
    }
}

#[test]
fn the_last_of_several_grids_is_judged_and_a_note_says_so() {
    let (right, wrong) = (solution(), with_a_slip(&solution()));
    for (first, last, status) in
        [(&*wrong, &right, "solved"), (&right, &wrong, "wrong"), (PUZZLE, &right, "solved")]
    {
        for response in [
            format!("Either {first} or {last}"),
            format!("{first} {last}"),
            format!("{}{}", spaced(first), spaced(last)),
            format!("<think>\n{}No, wait.</think><answer>{last}</answer>", spaced(first)),
        ] {
            let record = judged(&response);
            assert_eq!(record["status"], status, "{response}");
            assert_eq!(record["note"], "the answer has 2 grids, and the last was taken");
        }
    }
}

#[test]
fn the_reasoning_never_stands_in_for_the_answer_nor_the_puzzle_for_a_grid() {
    let (solution, grid) = (solution(), spaced(&solution()));
    for (response, status) in [
        (format!("<think>{solution}</think><answer>r1c1=5</answer>"), "wrong"),
        (format!("{grid}<answer>r1c1<>4</answer>"), "wrong"),
        (format!("{grid}<ANSWER>{}", &grid[..20]), "invalid"),
        (format!("{grid}No, finally:\n{}", &with_a_slip(&grid)[..40]), "invalid"),
        (format!("{grid}To check:\n{}", &grid[..36]), "solved"),
        (format!("<think>{solution}</think>I give up."), "invalid"),
        (format!("<think>\n{grid}"), "invalid"),
        (format!("{grid}\n{}", ".".repeat(70)), "solved"),
        (
            format!("<answer>{solution}</answer> It is in <answer> tags, and fits {PUZZLE}"),
            "solved",
        ),
        (format!("r1c1=5, no.\n{grid}For\n{}", spaced(PUZZLE)), "solved"),
    ] {
        assert_eq!(judged(&response)["status"], status, "{response}");
    }
}

#[test]
fn a_damaged_or_missing_answer_is_invalid_whatever_came_before() {
    let (solution, grid) = (solution(), spaced(&solution()));
    let lasts = [
        &grid[..8 * 18],
        &grid[2..],
        &grid[..grid.len() - 2],
        &solution[1..],
        &format!("{solution}1"),
    ];
    for last in lasts {
        for earlier in [&*grid, PUZZLE] {
            let response = format!("{earlier}\nOr rather:\n{last}");
            assert_eq!(judged(&response)["status"], "invalid", "{response}");
        }
    }
    for response in
        ["I cannot solve this.", "<answer></answer>", "So r1c1 = 4 or 5", "r1c1+r1c2=7 here"]
    {
        assert!(
            judged(response)["error"].as_str().unwrap().contains("holds no grid"),
            "{response}"
        );
    }
}

#[test]
fn placements_are_found_where_no_grid_adds_to_the_puzzle() {
    for (response, status, has_note) in [
        ("r1c1: 4", "partial", false),
        ("Answer: 1) r1c2=5, 2) r1c1=4", "wrong", false),
        ("Answer: r1c2=5 (2 candidates), r1c1=4", "wrong", false),
        ("So r1c2: 5, 6; r1c1=4", "partial", false),
        ("r1c1=4 ✓\nr1c2 -> 5", "wrong", false),
        ("r1c2=5</answer>", "wrong", false),
        ("r1c1: 4\nR1C2: 5.", "wrong", false),
        (&format!("Given {PUZZLE}\n1. **r1c1 = 4** (a single)\n2. r1c2 → 5"), "wrong", false),
        (r#"{"r1c1": 4, "r1c2": 5}"#, "wrong", false),
        ("If r1c2=5 then r1c3=1, which fails.\n<ANSWER>\nr1c1: 4\n</ANSWER>", "partial", false),
        ("First r1c1=5, but no: r1c1=4", "partial", true),
        ("Then r10c1=4", "invalid", false),
        (&format!("{}Note that r1c1 = 5 was wrong.", spaced(&solution())), "solved", true),
        ("So r1c2 is 5", "wrong", false),
    ] {
        let record = judged(response);
        assert_eq!(
            (&record["status"], record["note"].is_string()),
            (&json!(status), has_note),
            "{response}"
        );
    }
}
