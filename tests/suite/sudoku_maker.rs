//! The links and the files of SudokuMaker.

use rand::SeedableRng;
use serde_json::{Value, json};
use sudoku_sat::{Puzzle, Solver};

use crate::support::{
    constraints::solutions,
    four::four,
    random::Random,
    text::{assert_is_survived, mutated},
    tool::{pipe, run},
};

const BOXES: &str = r#"{"type":1,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}"#;

fn file(entries: &str) -> String {
    format!(
        r#"{{"formatVersion":"1.5.0","puzzle":{{"size":4,"cells":[],"constraints":[{BOXES},{entries}]}}}}"#
    )
}

fn link(json: &str) -> String {
    let payload = lz_str::compress_to_encoded_uri_component(json);
    format!("https://sudokumaker.app/?puzzle={}", payload.replace('+', "%2B"))
}

/// Entries for a 4x4, and the same rules in our own words.
const SAME: &[(&str, &str)] = &[
    (r#"{"type":10},{"type":13,"disabled":true}"#, "falling-diagonal"),
    (r#"{"type":11,"solverIgnored":true},{"type":14}"#, "rising-diagonal; disjoint-groups"),
    (r#"{"type":13}"#, "anti-knight"),
    (
        r#"{"type":16,"groups":[2,24]}"#,
        "everywhere at-least 1 1 r1c1..r2c2; at-least 1 3 4 r1c1..r2c2; end",
    ),
    (r#"{"type":100,"cells":[0]},{"type":101,"cells":[5,6]}"#, "even r1c1; odd r2c2; odd r2c3"),
    (
        r#"{"type":102,"cells":[0,1]},{"type":103,"cells":[15]}"#,
        "maximum r1c1; maximum r1c2; minimum r4c4",
    ),
    (r#"{"type":102,"cells":[0]},{"type":102,"cells":[15]}"#, "maximum r1c1; maximum r4c4"),
    (
        r#"{"type":200,"clues":[{"edge":1,"value":1},{"edge":12,"value":2}]}"#,
        "difference r1c1 r1c2; difference 2 r2c1 r3c1",
    ),
    (
        r#"{"type":201,"clues":[{"edge":2,"value":4},{"edge":5,"value":2}]}"#,
        "ratio 4 r1c2 r1c3; ratio r1c2 r2c2",
    ),
    (
        r#"{"type":202,"clues":[{"edge":1,"value":5},{"edge":2,"value":6}],"negative":[7]}"#,
        "v r1c1 r1c2; formula 'a + b != 7' r1c3 r1c4 / r1c1 r2c1 / r1c2 r2c2 / r1c3 r2c3 / r1c4 r2c4; each-pair 'a + b != 7' r2c1-r2c4 / r3c1-r3c4 / r4c1-r4c4 / r2c1-r4c1 / r2c2-r4c2 / r2c3-r4c3 / r2c4-r4c4",
    ),
    (
        r#"{"type":300,"thermometers":[[0,1]]},{"type":300,"slow":true,"thermometers":[[5,10,15]]}"#,
        "thermo r1c1 r1c2; slow-thermo r2c2-r4c4",
    ),
    (
        r#"{"type":301,"cages":[{"cells":[0,1],"value":3},{"cells":[5,10],"value":0}]}"#,
        "cage 3 r1c1 r1c2; cage r2c2 r3c3",
    ),
    (r#"{"type":302,"groups":[[0,6,9],[3]]}"#, "same-digits r1c1 / r2c3 / r3c2"),
    (
        r#"{"type":303,"clues":[{"corner":12,"digits":[1,1]},{"corner":1,"digits":[4]},{"corner":6,"digits":[]}]}"#,
        "quadruple 1 1 r2c2..r3c3; quadruple 4 r1c1 r1c2",
    ),
    (
        r#"{"type":304,"cages":[{"cells":[0,5,10],"value":"2104"}]}"#,
        "exactly 2 1 r1c1-r3c3; exactly 0 4 r1c1-r3c3",
    ),
    (
        r#"{"type":305,"cells":[0,6]},{"type":306,"cells":[0,6,9]}"#,
        "cage r1c1 r2c3; counting-circles r1c1 r2c3 r3c2",
    ),
    (r#"{"type":400,"lines":[[0,1],[1,5],[14,15]]}"#, "renban r1c1 r1c2 r2c2; renban r4c3 r4c4"),
    (
        r#"{"type":401,"minDifference":2,"lines":[[0,1,2]]},{"type":402,"lines":[[5,10]]}"#,
        "whisper 2 r1c1-r1c3; palindrome r2c2 r3c3",
    ),
    (
        r#"{"type":403,"lines":[[0,1,2]]},{"type":409,"lines":[[8,9],[12,13,14,15]]}"#,
        "between r1c1-r1c3; double-arrow r4c1-r4c4",
    ),
    (r#"{"type":404,"lines":[[0,1,2]]}"#, "region-sum r1c1-r1c3"),
    (r#"{"type":404,"lines":[[1,2],[1,5,9]]}"#, "equal-sums r1c2 r2c2 / r1c3 / r3c2"),
    (r#"{"type":404,"singleRegionTotals":true,"lines":[[1,2,5]]}"#, "arrow r1c3 / r1c2 r2c2"),
    (
        r#"{"type":405,"lines":[[0,1,2]]},{"type":407,"lines":[[12,13,14]]}"#,
        "formula 'a + c == 2 * b' r1c1-r1c3; lockout r4c1-r4c3",
    ),
    (
        r#"{"type":406,"groups":[10,4],"lines":[[0,1,6]]}"#,
        "regex '[13]2[13]|2[13]2' r1c1 r1c2 r2c3",
    ),
    (
        r#"{"type":408,"bulbsWithArrows":[{"bulbCells":[1,0],"arrows":[[0,4,5,8,10,15]]}]}"#,
        "arrow r1c1 r1c2 / r2c1 r2c2 r3c1 r3c3 r4c4",
    ),
    (
        r#"{"type":500,"clues":[{"outerCell":4,"diagonal":1,"value":7},{"outerCell":1,"diagonal":-1}]}"#,
        "little-killer 7 r1c3-r3c1",
    ),
    (
        r#"{"type":501,"clues":[{"outerCell":6,"value":0}]},{"type":503,"clues":[{"outerCell":31,"value":2}]}"#,
        "sandwich 0 r1c1-r1c4; skyscraper 2 r4c1-r1c1",
    ),
    (
        r#"{"type":502,"clues":[{"outerCell":11,"value":10},{"outerCell":0,"diagonal":-1,"value":5}]}"#,
        "x-sum 10 r1c4-r1c1; table 2 3 r1c1 r2c2",
    ),
    (r#"{"type":504,"clues":[{"outerCell":2,"value":3}]}"#, "numbered-room 3 r1c2-r4c2"),
    (
        r#"{"type":600,"cells":[6]},{"type":601,"cells":[0]}"#,
        "row-indexer r2c3; column-indexer r1c1",
    ),
];

#[test]
fn each_type_means_what_our_own_kinds_would_say() {
    let mut barren: Vec<&&str> = Vec::new();
    for (entries, ours) in SAME {
        let expected = solutions(&Solver::new(), &four(ours));
        barren.extend((!(1..288).contains(&expected.len())).then_some(ours));
        let respelled =
            entries.replace(":-1", r#":"-1""#).replace(":1,", ":1.0,").replace(":301", r#":"301""#);
        for text in [file(entries), link(&file(entries)), file(&respelled)] {
            let puzzle = text.parse().unwrap_or_else(|error| panic!("{error} in {entries}"));
            assert_eq!(solutions(&Solver::new(), &puzzle), expected, "{entries}");
        }
    }
    assert!(barren.is_empty(), "{barren:#?}");
}

#[test]
fn a_dot_lifts_only_the_bans_that_its_entry_says() {
    let is_flawed = |entries: &str| {
        let givens = r#""cells":[{"value":1,"given":true},{"value":2,"given":true}]"#;
        file(entries).replace(r#""cells":[]"#, givens).parse::<Puzzle>().unwrap().flaw().is_some()
    };
    let (white, black) = (
        r#"{"type":200,"clues":[{"edge":1,"value":1}]"#,
        r#"{"type":201,"clues":[{"edge":1,"value":2}]"#,
    );
    for (entries, is_banned) in [
        (r#"{"type":15}"#.to_owned(), true),
        (format!(r#"{{"type":15}},{white}}}"#), false),
        (format!(r#"{{"type":15}},{black}}}"#), false),
        (format!(r#"{{"type":15}},{black},"overrideNegativeDifferences":false}}"#), true),
        (format!(r#"{{"type":201,"negative":[2]}},{white}}}"#), false),
        (
            format!(r#"{{"type":201,"negative":[2]}},{white},"overrideNegativeRatios":false}}"#),
            true,
        ),
        (format!(r#"{{"type":201,"negative":[2]}},{black}}}"#), true),
        (format!(r#"{black},"negative":[2]}}"#), false),
    ] {
        assert_eq!(is_flawed(&entries), is_banned, "{entries}");
    }
}

#[test]
fn typed_digits_are_no_givens_and_what_is_not_enforced_is_named() {
    let cells: Vec<Value> = "0123230110323210"
        .bytes()
        .map(|byte| json!({"value": byte - b'0', "given": byte == b'0'}))
        .collect();
    let script = json!({"type": 1000, "definition": {"name": "Mine", "backend": {"code": "while (true) {}"}}});
    let puzzle = json!({"formatVersion": "1.9.0", "puzzle": {
        "name": "Zero", "type": "custom", "width": 4, "height": 4, "minDigit": 0, "maxDigit": 3, "cells": cells,
        "constraints": [{"type": 2003}, script, {"type": 777}, {"type": 2001}, {"type": 1000, "disabled": true}],
    }});
    let record = &run(&["check", "--format", "json", &link(&puzzle.to_string())]).json()[0];
    assert_eq!(
        (&record["as_read"], &record["puzzle"]),
        (&json!("multiple"), &json!("0.....0..0.....0"))
    );
    assert_eq!((&record["box"], &record["title"]), (&json!("1x4"), &json!("Zero")));
    assert_eq!(record["ignored"], json!(["JavaScript: Mine", "type 777", "drawn cages"]));
    assert!(pipe(&format!("{puzzle:#}"), &["check", "--format", "line"]).err.contains("1.9.0"));
    for (old, new, words) in [
        (r#""height":4"#, r#""height":6"#, "a line of 6 cells needs as many digits"),
        (r#""given":true"#, r#""given":1"#, "given: 1 is neither true nor false"),
        (r#""maxDigit":3"#, r#""maxDigit":999"#, "from 2 to 144 digits"),
        (r#"{"type":777}"#, r#"{"type":100,"cells":[16]}"#, "type 100: there is no cell 16"),
        (
            r#"{"type":777}"#,
            r#"{"type":501,"clues":[{"outerCell":0,"value":1}]}"#,
            "does not point into the grid",
        ),
    ] {
        pipe(&puzzle.to_string().replace(old, new), &["check"]).fails_saying(words);
    }
    run(&["check", &link(&puzzle.to_string())[..90]])
        .fails_saying("SudokuMaker puzzle cannot be read");
}

#[test]
fn damaged_entries_are_an_error_or_a_puzzle_that_holds_together() {
    let (mut source, mut read) = (Random::seed_from_u64(2), 0);
    let stock = [
        "0,",
        "-1,",
        "99999999999999999999,",
        "1.5,",
        "null,",
        "[],",
        "\"7\",",
        "15,",
        "404,",
        "406,",
        "3,",
        "36,",
    ];
    for (entries, _) in SAME.repeat(60) {
        read += assert_is_survived(&file(&mutated(entries, &[',', ':', '['], &stock, &mut source)));
    }
    assert!(read > 100, "{read}");
}

#[test]
fn an_unknown_key_is_named_wherever_it_stands() {
    for (entry, ignored) in [
        (r#"{"type":300,"lines":[[0,1,2]]}"#, json!(["type 300: lines"])),
        (r#"{"type":301,"cages":[{"cells":[0,1],"sum":7}]}"#, json!(["type 301: sum"])),
        (r#"{"type":13,"wraps":true}"#, json!(["type 13: wraps"])),
        (r#"{"type":2000,"lines":[]},{"type":13,"name":"Knight","style":{}}"#, Value::Null),
    ] {
        let record = pipe(&file(entry), &["convert", "--format", "json"]).json();
        assert_eq!(record[0]["ignored"], ignored, "{entry}");
    }
}

#[test]
fn an_x_sum_of_zero_starts_with_a_zero_on_a_slant_too() {
    for clue in
        [r#""outerCell":6"#, r#""outerCell":0,"diagonal":-1"#, r#""outerCell":2,"diagonal":1"#]
    {
        let json = format!(
            r#"{{"formatVersion":"1.5.0","puzzle":{{"type":"custom","width":4,"height":4,"minDigit":0,"maxDigit":3,"constraints":[{{"type":2003}},{BOXES},{{"type":502,"clues":[{{"value":0,{clue}}}]}}]}}}}"#
        );
        assert_eq!(pipe(&json, &["count", "--format", "line"]).exits(0), "72\n", "{clue}");
    }
}
