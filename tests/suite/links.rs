//! f-puzzles JSON, payloads and links.

use serde_json::{Value, json};
use sudoku_sat::{Drawing, Entry, Shape};

use crate::support::{
    other_constraints, shipped,
    text::entry as read,
    tool::{pipe, run},
};

/// A 4x4 with these keys.
fn puzzle(keys: Value) -> Value {
    let mut json = json!({"size": 4, "grid": [[{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}], [{}, {}, {}, {}]]});
    json.as_object_mut().unwrap().extend(keys.as_object().unwrap().clone());
    json
}

fn payload(json: &Value) -> String {
    lz_str::compress_to_base64(&json.to_string())
}

#[test]
fn keys_mean_what_the_format_says() {
    let line = json!([{"lines": [["R1C1", "R1C2"], ["R2C1", "R2C2"]]}]);
    for (keys, expected) in [
        (json!({"diagonal+": true, "diagonal-": false}), "rising-diagonal"),
        (json!({"Diagonal+": true}), "rising-diagonal"),
        (json!({"thermometer": line}), "thermo r1c1 r1c2; thermo r2c1 r2c2"),
        (json!({"whispers": [{"lines": [["R1C1", "R1C2"]], "value": "3"}]}), "whisper 3 r1c1 r1c2"),
        (
            json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": "3"}, {"cells": ["R1C2", "R2C2"], "value": 5}, {"cells": ["R4C4"], "value": "0"}]}),
            "cage 3 r1c1 r1c2; cage 5 r1c2 r2c2; cage r4c4",
        ),
        (
            json!({"arrow": [{"cells": ["R1C1"], "lines": [["R1C1", "R2C2", "R3C3"]]}, {"cells": ["R4C4"], "lines": []}]}),
            "arrow r1c1 / r2c2 r3c3",
        ),
        (
            json!({"xv": [{"cells": ["R1C1", "R1C2"], "value": "V"}, {"cells": ["R2C1", "R2C2"]}], "negative": ["xv"]}),
            "negative-xv; v r1c1 r1c2",
        ),
        (
            json!({"ratio": [{"cells": ["R1C1", "R1C2"], "value": "3"}], "negative": ["ratio"], "nonconsecutive": true}),
            "negative-difference; negative-ratio 3; ratio 3 r1c1 r1c2",
        ),
        (
            json!({"littlekillersum": [{"cell": "R5C2", "direction": "UR", "value": "6"}, {"cell": "R0C2", "direction": "DL"}]}),
            "little-killer 6 r4c3-r3c4",
        ),
        (json!({"sandwichsum": [{"cell": "R2C5", "value": "0"}]}), "sandwich 0 r2c4-r2c1"),
        (
            json!({"quadruple": [{"cells": ["R1C1", "R1C2"], "values": [2]}]}),
            "quadruple 2 r1c1 r1c2",
        ),
    ] {
        let found = read(&puzzle(keys).to_string()).puzzle;
        assert_eq!(
            found.constraints().iter().map(ToString::to_string).collect::<Vec<_>>().join("; "),
            expected
        );
    }
}

#[test]
fn only_givens_are_clues_and_regions_may_be_boxes() {
    let mut json = puzzle(json!({}));
    json["grid"][0] = json!([{"value": 1, "given": true}, {"value": 2}, {"givenPencilMarks": [3, 4]}, {"givenPencilMarks": null, "centerPencilMarks": [1]}]);
    let entry = read(&serde_json::to_string_pretty(&json).unwrap());
    assert_eq!(
        entry.puzzle.clues().map(|cell| entry.puzzle.allowed(cell).len()).collect::<Vec<_>>(),
        [1, 2]
    );
    let entries = entry.entries.unwrap().unwrap();
    assert_eq!((entries.digits().count(), entries.pencilmarks().count()), (1, 1));
    json["grid"] = json!(vec![vec![json!({"region": null}); 4]; 4]);
    assert_eq!(read(&json.to_string()).puzzle.shape(), Shape::with_boxes(1, 4).unwrap());
}

#[test]
fn every_way_to_write_a_link_reads_the_same() {
    let titled = |number: usize| {
        puzzle(
            json!({"title": format!("“Ünï” {}", number.pow(5)), "antiking": true, "ruleset": (0..number).map(|n| (n * n).to_string()).collect::<String>()}),
        )
    };
    let json = (0..3000)
        .map(titled)
        .find(|json| payload(json).contains("//") && payload(json).contains('+'))
        .unwrap();
    let (packed, expected) = (payload(&json), read(&json.to_string()));
    assert_eq!(expected.about.title.as_deref(), json["title"].as_str());
    for text in [
        packed.clone(),
        format!(
            "https://www.f-puzzles.com/?load={}",
            packed.replace('+', "%2B").replace('/', "%2f")
        ),
        format!("https://sudokupad.app/fpuzzles{}?setting-nogrid=1", packed.replacen("//", "/", 1)),
        format!("Try sudokupad.app/fpuz{} today", packed.replace('+', " ")),
        format!("[play it](https://f-puzzles.com/?load={packed})"),
    ] {
        assert_eq!(read(&text), expected, "{text}");
        assert_eq!(run(&["count", "--as-read", &text]).exits(0), "0\n");
    }
}

#[test]
fn what_may_be_a_rule_is_named_and_what_only_depicts_one_is_not() {
    let mut json = puzzle(json!({
        "ruleset": "Red cells are prime.", "circle": [{"cells": ["R1C1"]}], "magicsquare": true, "fogofwar": [],
        "renban": [{"lines": [["R1C1", "R1C2"]]}], "line": [{"fromConstraint": "Renban"}], "text": [{"fromConstraint": "Japanese Sum"}],
    }));
    json["grid"][0][0]["c"] = "#FF0000".into();
    let record = pipe(&json.to_string(), &["check", "--format", "json"]).json().remove(0);
    assert_eq!(record["ignored"], json!(["c", "circle", "magicsquare", "text"]));
    for command in [&["check", "--format", "line"][..], &["check", "--format", "grid"], &["encode"]]
    {
        let result = pipe(&record.to_string(), command);
        let said = result.out + &result.err;
        assert!(
            said.contains("magicsquare") && (command == ["encode"] || said.contains("prose")),
            "{said}"
        );
    }
}

#[test]
fn a_line_that_only_traces_a_stated_one_is_no_rule() {
    let ignored = |line: Value| {
        let keys = json!({"palindrome": [{"lines": [["R1C1", "R2C2", "R3C3"]]}], "line": [line]});
        read(&puzzle(keys).to_string()).about.ignored
    };
    assert!(ignored(json!({"lines": [["R3C3", "R2C2"]]})).is_empty());
    assert_eq!(ignored(json!({"lines": [["R2C2", "R3C3", "R4C4"]]})), ["line"]);
    assert_eq!(ignored(json!({"lines": [["R1C2", "R1C3"]], "isNewConstraint": true})), ["line"]);
}

#[test]
fn a_colour_or_an_outline_that_only_shows_a_stated_area_is_no_rule() {
    let ignored = |coloured: &[usize], cage: Value| {
        let mut json = puzzle(
            json!({"clone": [{"cells": ["R1C1", "R1C2"], "cloneCells": ["R3C3", "R3C4"]}], "cage": [cage]}),
        );
        for &column in coloured {
            json["grid"][0][column]["c"] = "#B0FFB0".into();
        }
        read(&json.to_string()).about.ignored
    };
    assert!(ignored(&[0, 1], json!({"cells": ["R3C4", "R3C3"]})).is_empty());
    assert_eq!(
        ignored(&[0, 1, 2], json!({"cells": ["R3C4", "R3C3"], "value": "7"})),
        ["c", "cage"]
    );
}

#[test]
fn a_written_link_keeps_the_credits() {
    let json =
        puzzle(json!({"title": "A <b> title", "author": "A setter", "ruleset": "Two\nlines"}));
    let link = pipe(&json.to_string(), &["convert", "--format", "fpuzzles"]).exits(0);
    assert_eq!(read(&link).about, read(&json.to_string()).about);
    assert_eq!(read(&Drawing::of(&shipped("killer")).link().unwrap()).puzzle, shipped("killer"));
}

#[test]
fn bad_links_are_refused_by_name_and_their_neighbours_answered() {
    let good = payload(&puzzle(json!({})));
    for (text, words) in [
        ("https://sudokupad.app/RPBnQFRLR8".to_owned(), "api/puzzle/RPBnQFRLR8"),
        (
            "https://sudokupad.app/sclN4IglgJiBcBMA0IDGB7AdgMzAcxgbQF1E".to_owned(),
            "corrupt or cut short",
        ),
        (
            "https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQCs".to_owned(),
            "corrupt or cut short",
        ),
        (format!("https://f-puzzles.com/?load={}", &good[..good.len() - 12]), "corrupt"),
        (payload(&puzzle(json!({"title": "a".repeat(1 << 20)}))), "more than 1 MiB"),
        (payload(&puzzle(json!({"odd": [{"cell": "R5C1"}]}))), "odd: \"R5C1\" is outside the grid"),
        (
            payload(&puzzle(json!({"killercage": [{"cells": ["R1C1"], "value": "<10"}]}))),
            "killercage: \"<10\" is not a whole number",
        ),
        (
            payload(&puzzle(json!({"xsum": [{"cell": "R2C2", "value": "3"}]}))),
            "xsum: \"R2C2\" is not just outside",
        ),
        (payload(&puzzle(json!({"antiknight": "yes"}))), "antiknight: \"yes\" is neither"),
        (
            puzzle(json!({"even": vec![json!({"cell": "R1C1"}); 10_001]})).to_string(),
            "more than 10000",
        ),
        (puzzle(json!({"size": 5})).to_string(), "not 5 rows"),
    ] {
        let result = pipe(&format!("{good}\n{text}\n{good}\n"), &["count"]);
        result.fails_saying(words);
        assert_eq!(result.out, "288\ninvalid\n288\n");
    }
}

fn unpacked(link: &str) -> Value {
    let payload = link.trim().split_once("load=").unwrap().1;
    assert!(!payload.contains('%') && payload.len().is_multiple_of(4), "{payload}");
    serde_json::from_str(
        &String::from_utf16(&lz_str::decompress_from_base64(payload).unwrap()).unwrap(),
    )
    .unwrap()
}

fn linked(text: &str) -> Value {
    let link = pipe(text, &["convert", "--format", "fpuzzles"]).exits(0);
    let (before, after) = (read(text), read(&link));
    // A loop is written out, so it reads back as another line with the same meaning.
    let solutions = |entry: &Entry| {
        crate::support::constraints::solutions(&sudoku_sat::Solver::new(), &entry.puzzle)
    };
    assert!(before.puzzle == after.puzzle || solutions(&before) == solutions(&after));
    assert_eq!(before.about, after.about);

    unpacked(&link)
}

#[test]
fn no_kind_is_invisible_in_a_link() {
    let original = [
        "arrow",
        "betweenline",
        "clone",
        "difference",
        "even",
        "extraregion",
        "killercage",
        "littlekillersum",
        "maximum",
        "minimum",
        "odd",
        "palindrome",
        "quadruple",
        "ratio",
        "sandwichsum",
        "thermometer",
        "xv",
    ];
    for (line, _) in crate::support::constraints::EXAMPLES {
        if !["greater-than", "sum", "table"].iter().any(|kind| line.starts_with(kind)) {
            let json = linked(&format!("[constraints]\n{line}\n"));
            let has_any = |keys: &[&str]| keys.iter().any(|&key| json[key].is_array());
            assert!(
                has_any(&original) || has_any(&["line", "rectangle", "text"]),
                "{line}: {json}"
            );
            assert!(json["ruleset"].as_str().unwrap().lines().count() > 1, "{line}");
        }
    }
}

#[test]
fn a_link_draws_outside_numbers_line_ends_and_pencilmarks() {
    let outside = linked("[constraints]\nx-sum 13 r1c1-r1c9\nskyscraper 2 r9c2-r1c2\n");
    let texts = outside["text"].as_array().unwrap().iter();
    let texts: Vec<_> = texts.map(|text| json!([text["cells"][0], text["value"]])).collect();
    assert_eq!(texts, [json!(["R10C2", "▲2"]), json!(["R1C0", "Σ13"])]);
    let shared = linked("[constraints]\nx-sum 13 r1c1-r1c9\nskyscraper 2 r1c1-r1c9\n");
    assert_eq!(shared["text"][0]["value"], "▲2 Σ13");
    let ends =
        linked("[constraints]\nslow-thermo r1c1-r1c4\ndouble-arrow r3c1-r3c4\nlockout r5c1-r5c4\n");
    let cells = |key: &str| {
        ends[key].as_array().unwrap().iter().map(|item| item["cells"][0].clone()).collect::<Value>()
    };
    assert_eq!(
        (cells("circle"), cells("rectangle")),
        (json!(["R3C1", "R3C4", "R1C1"]), json!(["R5C1", "R5C4"]))
    );
    let marked = linked(&format!("1.3.{}", "1234".repeat(15)));
    assert_eq!(
        (&marked["text"][0]["cells"], &marked["text"][0]["value"]),
        (&json!(["R1C1"]), &json!("13"))
    );
}

#[test]
fn a_link_tells_its_rules_and_holds_a_known_solution() {
    let ruleset = linked("[constraints]\nanti-king\nwindoku\n")["ruleset"].to_string();
    assert!(ruleset.contains("king's move") && ruleset.contains("window"), "{ruleset}");
    let made = run(&["generate", "--size", "4", "--seed", "1", "--format", "fpuzzles"]).exits(0);
    let digits = unpacked(&made)["solution"].to_string().replace(['[', ',', ']'], "");
    let checked = pipe(&made, &["check"]);
    assert_eq!((checked.out, checked.err), (format!("unique {digits}\n"), String::new()));
    assert_eq!(linked(&made)["solution"], unpacked(&made)["solution"]);

    let stale = puzzle(json!({"solution": vec![1; 16], "foglight": ["R1C1"]})).to_string();
    let result = pipe(&stale, &["convert", "--format", "fpuzzles"]);
    assert!(
        result.err.contains("foglight") && result.err.contains("leaves out the input's solution")
    );
    assert!(unpacked(&result.out)["solution"].is_null());
}

#[test]
fn older_links_are_read() {
    let mut json = puzzle(json!({
        "lockout": [{"lines": [["R2C1", "R2C2", "R2C3"]]}], "line": [{"isLLConstraint": true}],
    }));
    json["grid"][0] = json!([{"parity": "Even"}, {"parity": "Odd"}, {"extreme": "Maximum"}, {}]);
    let entry = read(&json.to_string());
    let kinds: Vec<_> = other_constraints(&entry.puzzle).iter().map(|found| found.kind()).collect();
    assert_eq!((kinds, entry.about.ignored), (vec!["even", "lockout", "maximum", "odd"], vec![]));
}

#[test]
fn a_link_means_to_other_readers_what_it_means_to_us() {
    let file =
        |rule: &str| format!("[puzzle]\n................\n[ruleset]\nMine.\n[constraints]\n{rule}");
    let region = linked(&file("extra-region r1c3 r2c1 r4c4"));
    assert_eq!(
        (&region["extraregion"], &region["killercage"][0]["cells"]),
        (&Value::Null, &json!(["R1C3", "R2C1", "R4C4"]))
    );
    for (kind, key, cells) in [
        ("renban", "renban", json!(["R3C1", "R3C2", "R4C2"])),
        ("nabner", "nabner", json!(["R3C1", "R3C2", "R4C2"])),
        ("modular", "modularline", json!(["R3C1", "R3C2", "R4C2", "R3C1", "R3C2"])),
    ] {
        let json = linked(&file(&format!("{kind} r3c1 r3c2 r4c2 r3c1")));
        assert_eq!(
            (&json[key][0]["lines"][0], &json["line"][0]["lines"][0][3]),
            (&cells, &json!("R3C1"))
        );
    }
    for rule in [
        "between r1c1",
        "zipper r3c1 r3c2 r4c2 r3c1",
        "region-sum r2c2 r2c3 r3c2 r2c2",
        "double-arrow r3c1 r3c2 r4c2 r3c1",
    ] {
        pipe(&file(rule), &["convert", "--format", "fpuzzles"]).fails_saying("cannot carry");
    }
    for rule in ["difference r1c1 r1c4", "thermo r1c1 r1c3"] {
        let json = linked(&file(rule));
        assert!(json["ruleset"].as_str().unwrap().ends_with(&format!("is: {rule}.")), "{json}");
        assert_eq!(read(&json.to_string()).about.ruleset.as_deref(), Some("Mine."));
    }
}
