//! Objects, rows, attributes and queries are records: each field is read, refused or named.

use sudoku_sat::{Entry, Reader};

use crate::support::{PUZZLE, solution, tool::pipe};

const SMALL: &str = "1...............";

fn entries(text: &str) -> Vec<Entry> {
    Reader::new(text.as_bytes()).map(|entry| entry.expect(text)).collect()
}

/// The same fields as a JSON object, a table, an element and a link.
fn records(name: &str, value: &str) -> [String; 4] {
    [
        format!(r#"{{"id":7,"puzzle":"{SMALL}","{name}":"{value}"}}"#),
        format!("id,Puzzle,{name}\n7,{SMALL},{value}\n"),
        format!(r#"<game id="7" data="{SMALL}" {name}="{value}"/>"#),
        format!("https://example.org/play?id=7&p={SMALL}&{name}={}", value.replace(" ", "%20")),
    ]
}

#[test]
fn a_field_named_after_a_kind_is_read_or_refused() {
    for name in ["antiknight", "anti-knight", "Anti_Knight"] {
        for (value, count) in [("1", "6\n"), ("TRUE", "6\n"), ("0", "72\n"), ("", "72\n")] {
            for text in records(name, value) {
                let result = pipe(&text, &["count", "--format", "line"]);
                assert_eq!((result.out.as_str(), result.err.as_str()), (count, ""), "{text}");
            }
        }
    }
    for text in [
        format!("givens,antiknight\n{SMALL},1"),
        format!("https://example.org/?p={SMALL}#antiknight"),
    ] {
        assert_eq!(pipe(&text, &["count"]).exits(0), "6\n", "{text}");
    }
    for text in records("thermometer", "r1c1") {
        pipe(&text, &["count"]).fails_saying("\"thermometer\" states a rule");
    }
}

#[test]
fn a_data_sets_other_columns_are_named_and_are_no_rules() {
    for (name, value) in [
        ("x", "3"),
        ("anything", "true"),
        ("variant", "classic 4x4"),
        ("type", "training"),
        ("technique", "skyscraper"),
        ("is_killer", "false"),
        ("clue_sum", "12"),
        (
            "prompt",
            "Fill in numbers between 1 and 4 so that r1c2 and the other cells obey the rules",
        ),
    ] {
        for text in &records(name, value)[..3] {
            let entry = &entries(text)[0];
            assert!(
                !entry.about.has_unread_rules() && entry.notes.concat().ends_with(name),
                "{text}"
            );
        }
    }
    let stated =
        format!(r#"{{"puzzle":"{SMALL}","variant":"X-Sudoku","box_height":2,"rules":"diagonal"}}"#);
    assert!(!entries(&stated)[0].about.has_unread_rules());
}

#[test]
fn rules_in_sentences_are_rules_text() {
    let sentence = "No digit repeats on a diagonal.";
    let grid = "1 . . .\n. . . .\n. . . .\n. . . .";
    let texts = [
        format!("{sentence}\n{grid}"),
        format!("{grid}\n\n{sentence}\n"),
        format!("[puzzle]\n{grid}\n[rules]\n{sentence}"),
    ];
    for text in ["rules", "extra_rules", "description"]
        .iter()
        .flat_map(|name| records(name, sentence))
        .chain(texts)
    {
        assert_eq!(entries(&text)[0].about.ruleset.as_deref(), Some(sentence), "{text}");
    }
    assert_eq!(
        pipe(&format!("{sentence}\n{grid}"), &["count", "--rules", "diagonal", "--format", "line"])
            .exits(0),
        "12\n"
    );
    pipe(&format!("{SMALL}\n{SMALL}\n{sentence}"), &["count"]).fails_saying("no puzzle follows it");
    pipe(&format!(r#"{{"puzzle":"{SMALL}","rules":"diagonal, windokku"}}"#), &["count"])
        .fails_saying("unknown rule");
}

#[test]
fn a_field_that_names_a_rule_or_lists_cells_is_unread() {
    for (name, value) in [
        ("variant", "3"),
        ("variant", "sujiken"),
        ("type", "killer"),
        ("boxHeight", "4"),
        ("antiQueen", "1"),
        ("red", "r1c1 r2c2"),
    ] {
        for text in records(name, value) {
            assert_eq!(entries(&text)[0].about.ignored, [name], "{text}");
        }
    }
    for (fields, name) in [
        (r#""solverOptions":{"antiknight":true}"#, "solverOptions"),
        (r#""line":[["r1c1","r1c2"]]"#, "line"),
        (r#""snake":[[0,1],[0,2]]"#, "snake"),
        (r#""layout":[[0,0,0,1],[0,1,1,1],[2,2,2,3],[2,3,3,3]]"#, "layout"),
        (
            r#""visual_elements":"[{\"type\": \"lines\", \"coords\": [\"r1c1\"]}]""#,
            "visual_elements",
        ),
    ] {
        let found = entries(&format!(r#"{{{fields},"puzzle":"{SMALL}"}}"#));
        assert_eq!((found.len(), &found[0].about.ignored[..]), (1, &[name.to_owned()][..]));
    }
    let nested =
        entries(&format!(r#"{{"data":{{"puzzle":"{SMALL}"}},"meta":{{"antiknight":true}}}}"#));
    assert_eq!((nested.len(), &nested[0].about.ignored[0][..]), (1, "meta"));
    let row = ["{}"; 4].join(",");
    let cage = format!(
        r#"{{"size":4,"grid":[[{row}],[{row}],[{row}],[{row}]],"killercage":[{{"cells":["R1C1"],"sum":3,"unique":false}}]}}"#
    );
    assert_eq!(entries(&cage)[0].about.ignored, ["killercage.sum", "killercage.unique"]);
}

#[test]
fn words_beside_the_cells_are_named() {
    for (text, word) in [
        (format!("{SMALL} diagonal"), "diagonal"),
        (format!("Anti-Knight: {PUZZLE}"), "Anti-Knight"),
        (format!("{PUZZLE},7,X-Sudoku"), "X-Sudoku"),
        (format!("https://example.org/killer.aspx?bd={PUZZLE}"), "killer"),
    ] {
        assert_eq!(entries(&text)[0].about.ignored, [word], "{text}");
    }
    let list = entries(&format!("{PUZZLE} 7.1 magic square\n").repeat(2));
    assert!(list[0].notes[0].contains("\"magic\"") && list[1].notes.is_empty());
    let with_option = pipe(&format!("{SMALL} diagonal"), &["count", "--rules", "diagonal"]);
    assert_eq!((with_option.out.as_str(), with_option.err.as_str()), ("12\n", ""));
}

#[test]
fn only_a_record_with_no_puzzle_field_is_searched() {
    let solution = solution();
    for (text, count) in [
        (format!(r#"{{"puzzle":"{PUZZLE}","seed":"1234123412341234","guess":"{solution}"}}"#), 1),
        (format!(r#"{{"puzzle":3,"cells":"{PUZZLE}","solution":"{solution}"}}"#), 1),
        (format!(r#"{{"easy":["{PUZZLE}"],"hard":["{PUZZLE}","{PUZZLE}"]}}"#), 3),
        (format!(r#"{{"response":{{"entries":[{{"board":"{PUZZLE}"}}]}}}}"#), 1),
    ] {
        let found: Vec<_> = entries(&text).iter().map(|entry| entry.puzzle.to_string()).collect();
        assert_eq!(found, vec![PUZZLE; count], "{text}");
    }
}

#[test]
fn a_links_map_of_regions_is_read() {
    let link = "https://example.org/jigsaw?bd=1234............&jigmap=1112312233423444";
    let found = &entries(link)[0];
    assert_eq!(found.puzzle.to_string(), "1234............AAABCABBCCDBCDDD");
    assert!(found.solution.is_none() && found.about.ignored.is_empty());
}

#[test]
fn puzzles_share_the_sections_above_them_and_a_fault_names_its_own_line() {
    let count = |text: String| pipe(&text, &["count", "--format", "line"]);
    let shared = format!("[rules]\ndiagonal\n[puzzle]\n{SMALL}\n[puzzle]\n{SMALL}\n");
    assert_eq!(count(shared).exits(0), "12\n12\n");
    let replaced = count(format!(
        "[rules]\ndiagonal\n[puzzle]\n{SMALL}\n[puzzle]\n{SMALL}\n[constraints]\nodd r2c2"
    ));
    assert!(replaced.err.contains("does not share") && replaced.out == "12\n24\n", "{replaced:?}");
    let own = format!("[puzzle]\n{SMALL}\n[rules]\ndiagonal\n[puzzle]\n{SMALL}\n");
    assert_eq!(count(own).exits(0), "12\n72\n");
    count(format!("[puzzle]\n{PUZZLE}\n[constraints]\nodd r1c1\n\nthermo r1c1 r1c10\n"))
        .fails_saying("<stdin>:6:1: thermo:r1c1: r1c10 is outside");
    let titled = entries(&format!(
        "[title]\nA list\n[Easy]\n{PUZZLE}\n[title]\nSmall\n1...\n....\n....\n....\n"
    ));
    assert_eq!((titled.len(), titled[1].about.title.as_deref()), (2, Some("Small")));
}
