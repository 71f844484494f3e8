//! `--format csv`, and the ids of records.

use std::collections::BTreeMap;

use serde_json::json;

use crate::support::{
    PUZZLE, shipped_path, solution,
    tool::{Scratch, pipe, run},
};

fn header(table: &str) -> &str {
    table.lines().next().unwrap()
}

/// It fails unless every row is as wide as the header.
fn rows(table: &str) -> Vec<BTreeMap<String, String>> {
    csv::Reader::from_reader(table.as_bytes()).deserialize().map(Result::unwrap).collect()
}

fn column(table: &str, name: &str) -> Vec<String> {
    rows(table).into_iter().map(|row| row[name].clone()).collect()
}

#[test]
fn a_records_id_comes_back_as_it_was_written_even_without_an_answer() {
    let ids = |input: &str| {
        let records = pipe(input, &["check", "--format", "json"]).json();
        json!(Vec::from_iter(records.iter().map(|record| record["id"].clone())))
    };
    let long = "123456789012345678901234567890";
    let objects = [
        format!(r#"{{"id": 7, "puzzle": "{PUZZLE}"}}"#),
        r#"{"ID": "007", "puzzle": "123"}"#.to_owned(),
        format!(r#"{{"id": {long}, "data": {{"grid": "{PUZZLE}"}}}}"#),
        r#"{"id": "nothing", "size": 9}"#.to_owned(),
        format!(r#"{{"puzzle": "{PUZZLE}"}}"#),
        format!(r#"{{"id": "set", "puzzles": [{{"id": 1, "grid": "{PUZZLE}"}}, "{PUZZLE}"]}}"#),
        format!(r#"{{"id": "rule", "puzzle": "{PUZZLE}", "constraints": "thermo r1c1 r99c1"}}"#),
    ];
    assert_eq!(
        ids(&objects.join("\n")),
        json!([7, "007", long, "nothing", null, 1, "set", "rule"])
    );
    assert_eq!(ids(&format!("id,input\n07,{PUZZLE}\nb,12\n,{PUZZLE}")), json!(["07", "b", null]));
    assert_eq!(ids(&format!("id,puzzle,say\na,{PUZZLE},\"hm\nb,{PUZZLE},\n")), json!(["a", "b"]));
    assert_eq!(
        ids(&format!(r#"{{"id": "set", "puzzles": [{{"id": 1, "grid": "{PUZZLE}"}}]}}"#)),
        json!([1])
    );
    assert_eq!(
        ids(&format!("{{\"output\": \"{PUZZLE}\", \"id\": 1}}\n{{\"id\": \"none\"}}")),
        json!([1, "none"])
    );
    assert_eq!(ids(&format!(",puzzle\n0,{PUZZLE}")), json!(["0"]));
}

#[test]
fn a_row_has_the_records_own_columns_and_then_ours() {
    let solution = solution();
    let input = format!("id;Puzzle;status;say\n1;{PUZZLE};new;\"a \"\"b\"\",\nc\"\n2;123;old;\n");
    let table = pipe(&input, &["check", "--format", "csv"]).exits(2);
    assert_eq!(
        header(&table),
        "id,Puzzle,status,say,status_2,as_read,solutions,note,error,source,line,column,other"
    );
    assert_eq!(column(&table, "say"), ["a \"b\",\nc", ""]);
    assert_eq!(column(&table, "status"), ["new", "old"]);
    assert_eq!(column(&table, "status_2"), ["unique", "invalid"]);
    assert_eq!(column(&table, "solutions"), [&solution, ""]);
    assert!(column(&table, "error")[1].contains("123"));
}

#[test]
fn a_last_row_that_looks_like_words_is_answered_too() {
    let table = pipe(
        &format!("id,puzzle,level\na,{PUZZLE},easy\nb,lost,hard\n"),
        &["check", "--format", "csv"],
    );
    assert_eq!(column(&table.exits(2), "status"), ["unique", "invalid"]);
}

#[test]
fn a_long_response_with_commas_and_grids_stays_in_its_row() {
    let response = format!("{}So, it is {1}\n{1}, \"\"done\"\"", "Hm.\n".repeat(3000), solution());
    let input = format!("puzzle,response\n{PUZZLE},\"{response}\"\n{PUZZLE},no\n");
    let table = pipe(&input, &["verify", "--format", "csv"]).exits(2);
    assert_eq!(column(&table, "status"), ["solved", "invalid"]);
    let mended = pipe(&table.replace(",no,", ",r1c1=4,"), &["verify", "--format", "line"]);
    assert_eq!(mended.exits(0), "solved\npartial\n");
}

#[test]
fn a_response_of_several_lines_may_stand_in_any_column() {
    let rows = crate::support::text::rows(&solution(), |_, row| row.to_owned());
    for lead in
        ["", "Here, it is:\n", "\n", "<answer>\n", "## Answer\n", "[Solution]\n", "```\n", "---\n"]
    {
        let fields = [
            ("id", "a".to_owned()),
            ("puzzle", PUZZLE.to_owned()),
            ("response", format!("\"{lead}{rows}\"")),
        ];
        for order in [[0, 1, 2], [0, 2, 1], [2, 1, 0]] {
            let header = order.map(|column| fields[column].0).join(",");
            let row = order.map(|column| &*fields[column].1).join(",");
            let table =
                pipe(&format!("{header}\n{row}\n{row}\n"), &["verify", "--format", "csv"]).out;
            assert_eq!(
                [column(&table, "id"), column(&table, "status")],
                [["a"; 2], ["solved"; 2]],
                "{row}"
            );
        }
    }
}

#[test]
fn a_response_never_passes_for_the_puzzle_that_its_record_lacks() {
    let record = json!({"id": 3, "response": solution()}).to_string();
    pipe(&record, &["check"]).fails_saying("this is a full grid");
}

#[test]
fn no_field_is_lost_where_records_differ() {
    let objects = format!(
        "1 2 3 4 5\n{{\"puzzle\": \"{PUZZLE}\"}}\n{{\"tags\": [1, 2], \"puzzle\": \"{PUZZLE}\"}}\n"
    );
    let scratch = Scratch::new();
    let later = scratch.write("later.csv", &format!("quiz,model\n{PUZZLE},small\n"));
    let table = pipe(&objects, &["count", "--format", "csv", "-", &later, PUZZLE]).exits(2);
    assert_eq!(column(&table, "tags"), ["", "", "[1, 2]", "", ""]);
    assert_eq!(column(&table, "puzzle"), ["", PUZZLE, PUZZLE, PUZZLE, PUZZLE]);
    assert_eq!(column(&table, "other")[3], json!({"quiz": PUZZLE, "model": "small"}).to_string());
}

#[test]
fn what_a_spreadsheet_would_run_stays_text() {
    let texts = ["=1+1", "+A1", "-2+3", "@SUM(1)", " =1", "\t=1", "-0.5", "a=b"];
    let record = |text| json!({"id": text, "=key": 1, "puzzle": PUZZLE}).to_string();
    let table = pipe(&texts.map(record).join("\n"), &["solve", "--format", "csv"]).exits(0);
    assert!(table.starts_with("id,'=key,puzzle,"));
    let expected = ["'=1+1", "'+A1", "'-2+3", "'@SUM(1)", "' =1", "'\t=1", "-0.5", "a=b"];
    assert_eq!(column(&table, "id"), expected);
}

#[test]
fn every_command_has_a_column_for_its_answer() {
    for (command, name, expected) in [
        ("solve --all", "solutions", "1234341221434321"),
        ("count --stats", "solver", "varisat"),
        ("verify --entries r4c2=1", "wrong", "r4c2"),
        ("hint", "steps", "hidden-single r4c2=3"),
        ("grade", "level", "easy"),
        ("explain", "complete", "true"),
        ("minimize --seed 1", "minimal", "true"),
        ("convert", "puzzle", "1234341221434.21"),
    ] {
        let arguments = format!("{command} --format csv 1234341221434.21");
        let table = run(&Vec::from_iter(arguments.split(' '))).out;
        assert!(column(&table, name)[0].ends_with(expected.rsplit(' ').next().unwrap()), "{table}");
        assert_eq!(column(&table, "other"), [""], "{table}");
    }
    let made = run(&["generate", "--size", "4", "--count", "2", "--format", "csv"]).exits(0);
    assert_eq!(column(&made, "level"), ["easy", "easy"]);
}

#[test]
fn a_table_reads_back_as_its_puzzles() {
    let names = ["classic", "killer", "jigsaw", "thermo", "yin-yang", "samurai", "16x16"];
    let paths = names.map(shipped_path);
    let convert = |format| {
        run(&[&["convert", "--format", format][..], &paths.each_ref().map(|path| &**path)].concat())
    };
    let read_back = pipe(&convert("csv").exits(0), &["convert", "--format", "grid"]);
    assert_eq!(read_back.exits(0), convert("grid").exits(0));
}
