//! SudokuPad's own format: its links, its dialect, and what it states as data.

use rand::{
    RngExt, SeedableRng,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::{Value, json};
use sudoku_sat::Reader;

use crate::support::{
    pad::{RULES, SOLUTION, constraints, grid, line, sample},
    random::Random,
    text::{entry, mutated, read},
    tool::pipe,
};

const DIALECT: &str = "{id:'a',cs:50,ce:[[{v:1},,,],[,,{v:'1'},],[,,,],[,,,]],\
re:[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],\
ca:[{ce:[[2,0],[2,1]],v:5,unique:t},{v:'title: It\\'s #1… ![x]'},{v:'rules: One.'},{v:'rules: Two.\\\\nThree.'}],\
l:[{wp:[[0.5,0.5],[0.5,3.5]],c:CFCFCF,th:12}],a:[],\
o:[{ct:[0.5,0.5],w:0.7,h:0.7,r:t,c2:CFCFCF,te:''},{ct:[1.5,3],w:0.3,h:0.3,r:t,c1:#0,c2:#0},{ct:[-0.5,0.5],w:1,h:1,te:123456}],\
metadata:{author:'Someone',solution:1234341241232341}}";

fn packed(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

fn error_of(text: &str) -> String {
    match &read(text)[..] {
        [Err(error)] => error.to_string(),
        other => panic!("{other:?} from {text:.200}"),
    }
}

#[test]
fn the_dialect_reads_the_same_however_it_arrives() {
    let first = entry(DIALECT);
    assert_eq!(first.about.title.as_deref(), Some("It's #1… ![x]"));
    assert_eq!(first.about.ruleset.as_deref(), Some("One.\nTwo.\nThree."));
    assert_eq!(first.about.solution.as_ref().unwrap().to_string(), SOLUTION);
    assert_eq!(first.drawing().line(), "1.....1.........");
    assert_eq!(
        constraints(DIALECT),
        "cage 5 r3c1 r3c2; ratio r2c3 r2c4; thermo r1c1 r1c2 r1c3 r1c4"
    );
    assert!(first.drawing().svg().contains(">123456<"));
    let payload = packed(DIALECT);
    let escaped = payload.replace('+', "%2B").replace('/', "%2F");
    for text in [
        format!("scl{payload}"),
        format!("ctc{payload}\r\n"),
        format!("\u{feff}{DIALECT}\r\n"),
        format!("https://sudokupad.app/scl{escaped}?setting-nogrid=1"),
        format!("Try https://beta.sudokupad.app/sudoku/scl{payload} today"),
        format!("https://app.crackingthecryptic.com/?puzzleid=ctc{payload}&setting-x=1"),
        format!("sudokupad://puzzle/scl{}", payload.replace('+', " ")),
        format!("[Play](https://sudokupad.app/scl{payload})"),
        format!(
            "scl{}",
            DIALECT
                .replace('%', "%25")
                .replace('{', "%7B")
                .replace('#', "%23")
                .replace('…', "%E2%80%A6")
        ),
        json!({"id": 3, "puzzle": DIALECT}).to_string(),
    ] {
        let found = entry(&text);
        assert_eq!((&found.puzzle, &found.about), (&first.puzzle, &first.about), "{text:.60}");
    }
}

#[test]
fn plain_json_is_read_packed_or_not() {
    let json = sample(RULES, Some(SOLUTION));
    for text in [json.to_string(), format!("{json:#}"), format!("scl{}", packed(&json.to_string()))]
    {
        assert_eq!(
            pipe(&text, &["check", "--format=line"]).exits(0),
            format!("unique {SOLUTION}\n")
        );
    }
}

#[test]
fn what_is_stated_as_data_is_firm() {
    let hidden = |cells: Value| json!({"cells": cells, "unique": "true", "hidden": true});
    let json = grid(
        4,
        json!({
            "cages": [
                hidden(json!([[0, 0], [1, 1], [2, 2], [3, 3]])), hidden(json!([[0, 0], [0, 1], [0, 2], [0, 3]])),
                hidden(json!([[0, 1], [2, 0]])), {"cells": [[3, 0], [3, 1]], "unique": true, "sum": 5, "value": 5},
                {"cells": [[1, 1]], "value": "FOGLIGHT"},
            ],
            "metadata": {"antiking": false, "antiknight": true},
        }),
    );
    let text = json.to_string();
    assert_eq!(
        constraints(&text),
        "anti-knight; cage 5 r4c1 r4c2; cage r1c2 r3c1; falling-diagonal"
    );
    assert!(!entry(&text).about.has_unread_rules());
    for keys in [
        json!({"script": "x"}),
        json!({"global": ["antisum"]}),
        json!({"metadata": {"bgimage": "x.png"}}),
        json!({"metadata": {"solution": "12??"}}),
    ] {
        assert!(entry(&grid(4, keys.clone()).to_string()).about.has_unread_rules(), "{keys}");
    }
}

#[test]
fn a_stored_solution_is_never_contradicted_and_never_given() {
    let mut json = grid(4, json!({"metadata": {"solution": SOLUTION}}));
    assert_eq!(entry(&json.to_string()).puzzle.clues().count(), 0);
    json["cells"][0][0] = json!({"value": 2});
    let run = pipe(&json.to_string(), &["check", "--format=line"]);
    assert!(run.code == 3 && run.err.contains("breaks the given in r1c1"), "{run:?}");
}

#[test]
fn the_board_is_cropped_to_its_regions_and_boxes_are_never_implied() {
    let mut json = grid(4, json!({"lines": [line("22 23", "#67f067")]}));
    json["cells"] = json!(vec![vec![json!({}); 6]; 6]);
    for cell in json["regions"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .flat_map(|cells| cells.as_array_mut().unwrap())
    {
        *cell = cell.as_array().unwrap().iter().map(|line| line.as_u64().unwrap() + 1).collect();
    }
    (json["cells"][0][1], json["cells"][2][1]) = (json!({"value": 5}), json!({"value": 3}));
    json["metadata"] = json!({"solution": "???????1324??3412??4231??2143???????"});
    let found = entry(&json.to_string());
    assert_eq!(found.drawing().line(), "....3...........");
    assert_eq!(found.about.solution.as_ref().unwrap().to_string(), "1324341242312143");
    assert!(found.drawing().grid().contains("text r0c1 "));

    let count = |json: Value| pipe(&json.to_string(), &["count", "--format=line"]).out;
    assert_eq!(count(grid(4, json!({}))), "288\n");
    assert_eq!(count(grid(4, json!({"regions": []}))), "576\n");
    assert_eq!(
        count(grid(4, json!({"regions": [[[0, 0], [0, 1], [1, 0], [1, 1]]]}))),
        "undecided 288\n"
    );
}

#[test]
fn a_short_link_says_how_to_get_its_puzzle() {
    for (link, id) in [
        ("https://sudokupad.app/RPBnQFRLR8", "RPBnQFRLR8"),
        ("https://sudokupad.app/someone/a%20b;rm?setting-x=1", "someone/a%20b%3Brm"),
        ("https://app.crackingthecryptic.com/sudoku/24PFG9bTdn.", "24PFG9bTdn"),
        ("https://app.crackingthecryptic.com/webapp/24PFG9bTdn", "24PFG9bTdn"),
        ("https://sudokupad.app/?puzzleid=packing-crates", "packing-crates"),
    ] {
        let error = error_of(link);
        assert!(
            error.contains(&format!("curl -sL https://sudokupad.app/api/puzzle/{id} | sudoku-sat")),
            "{error}"
        );
    }
}

#[test]
fn damage_and_excess_get_an_error_that_says_why() {
    let many = grid(4, json!({"lines": vec![line("11 12", "red"); 5001]}));
    for (text, cause) in [
        (DIALECT[..200].to_owned(), "cut short"),
        (DIALECT.replace("cs:50", "cs"), "colon is missing, at character 11"),
        (format!("scl{}", &packed(DIALECT)[..150]), "corrupt or cut short"),
        (format!("{{ce:[[,]],x:{}", "[".repeat(100_000)), "nested more than 32 deep"),
        (
            format!("scl{}", packed(&format!("{{ce:[[,]],x:{}", "[".repeat(9000)))),
            "nested more than 32 deep",
        ),
        (
            format!("scl{}", packed(&format!("{{ce:[[{}]]}}", ",".repeat(2 << 20)))),
            "more than 1 MiB",
        ),
        (format!("{{ce:[[{}]]}}", ",".repeat(5 << 20)), "longer than"),
        ("{id:1,ce:[[,,],[,]]}".to_owned(), "rows of one length"),
        (many.to_string(), "over 5000 drawings"),
        (
            grid(4, json!({"overlays": [{"center": [1]}]})).to_string(),
            "overlays: [1] is not a point",
        ),
    ] {
        let error = error_of(&text);
        assert!(error.contains(cause), "{error}");
    }
}

/// Replaces one value somewhere inside.
fn spoil(json: &mut Value, source: &mut Random) {
    let inner: Vec<&mut Value> = match json {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    };
    match inner.into_iter().choose(source) {
        Some(inner) if source.random_bool(0.95) => spoil(inner, source),
        _ => {
            let stock = json!([
                0,
                0.5,
                1,
                1.5,
                2.5,
                3,
                9,
                -1,
                1e300,
                "",
                "12",
                "X",
                "#fff",
                "a\nb",
                true,
                null,
                [],
                {}
            ]);
            *json = stock.as_array().unwrap().choose(source).unwrap().clone();
        }
    }
}

#[test]
fn mutated_puzzles_are_refused_or_read_back_whole() {
    let stock = [
        "[",
        "]",
        "{",
        "}",
        ",",
        ":",
        "'",
        "\\",
        "-1,",
        "1e9,",
        "0,",
        "4,",
        "2.5,",
        "t,",
        "#F,",
        "'é',",
        "[],",
        "0.5]",
        "'solution: 0000'},",
    ];
    let (mut source, mut opened) = (Random::seed_from_u64(30), 0);
    for round in 0..1500 {
        let mut plain = sample(RULES, Some(SOLUTION));
        (0..round % 7).for_each(|_| spoil(&mut plain, &mut source));
        let damaged = mutated(DIALECT, &[',', ':', '[', ']'], &stock, &mut source);
        let text = if round % 2 == 0 { damaged } else { plain.to_string() };
        for found in Reader::new(text.as_bytes()) {
            let Ok(found) = found.inspect_err(|error| {
                assert!(!error.cause().contains("fault of its own"), "{text}")
            }) else {
                continue;
            };
            let copy = entry(&found.drawing().svg());
            assert_eq!((&copy.puzzle, &copy.about), (&found.puzzle, &found.about), "{text}");
            opened += 1;
        }
    }
    assert!(opened > 200, "{opened}");
}
