//! The names, sentences and marks of general rules.

use serde_json::json;
use sudoku_sat::{Constraint, Drawing, Puzzle};

use crate::support::{shipped, text::entry, tool::pipe};

const PARITY: &str = r#"each-pair "(a + b) % 2 == 1" r1c1 r1c2 r1c3 name "parity line" says "A red line's digits alternate; odd, even # or so." mark "line red" label "<P>""#;

fn four(constraints: &str) -> String {
    format!("[puzzle]\n2...............\n[constraints]\n{constraints}\n")
}

/// The words of a picture, without the puzzle that it carries.
fn words(puzzle: &Puzzle) -> String {
    let svg = Drawing::of(puzzle).svg();
    let texts = svg.split("</text>").filter_map(|piece| Some(piece.rsplit_once('>')?.1));
    texts.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_face_stands_in_place_of_the_formula() {
    let puzzle = entry(&four(PARITY)).puzzle;
    let words = words(&puzzle);
    assert!(words.contains("Parity line: A red line") && words.contains("&lt;P&gt;"), "{words}");
    assert!(!words.contains("% 2") && !words.contains("In full"), "{words}");

    let hints = pipe(&four(PARITY), &["hint", "--all"]).out.replace("\n#  ", "");
    assert!(hints.contains("parity line at r1c1") && hints.contains("alternate"), "{hints}");
    assert!(!hints.split("[end]").nth(1).unwrap().contains("% 2"), "{hints}");
}

#[test]
fn a_face_hides_nothing_that_a_player_needs() {
    for (lines, told) in [
        ("sum 7 r2c1 r2c2 says \"It adds up to its tag.\" mark \"line red\"", "7 "),
        ("renban r2c1 r2c2 mark \"shade red\"", "is: renban r2c1 r2c2"),
        (
            "odd r2c1 says \"Odd.\" mark \"circle\"\neven r2c2 says \"Even.\" mark \"circle\"",
            "are r2c2",
        ),
        (
            "either formula \"a < 2\" r2c1 name \"dwarf\" says \"It is 1.\"; or odd r3c3; end",
            "either; dwarf r2c1; or; odd r3c3",
        ),
    ] {
        let words = words(&entry(&four(lines)).puzzle);
        assert!(words.contains(told), "{words}");
    }
    let traced = four("whisper r2c1 r2c2\n[drawings]\nline r2c1 r2c2 stroke=red decoration");
    let svg = pipe(&traced, &["convert", "--format=svg"]).exits(0);
    assert!(svg.contains("red line") && !svg.contains("green line"), "{svg}");
}

#[test]
fn a_face_survives_every_format_that_carries_its_rule() {
    let block = "either odd r4c4; or even r4c3 name 'inner'; end says “One; or the other.”";
    let text = four(&format!("{PARITY}\n{block}\ncage 3 r3c1 r3c2 name \"twins\""));
    let puzzle = entry(&text).puzzle;
    assert_eq!(puzzle.to_string().matches(" name \"").count(), 3);
    for args in [
        ["convert", "--format=grid"],
        ["convert", "--format=json"],
        ["convert", "--format=svg"],
        ["encode", "-"],
    ] {
        assert_eq!(entry(&pipe(&text, &args).exits(0)).puzzle, puzzle, "{args:?}");
    }
}

#[test]
fn a_slip_in_a_face_is_named() {
    for (line, cause) in [
        ("odd r1c1 mark \"blob\"", "is no mark"),
        ("odd r1c1 mark \"red\"", "is no mark"),
        ("odd r1c1 label \"5\"", "needs a mark"),
        ("odd r1c1 name \"a\" r1c2", "after its cells come only"),
        ("odd r1c1 name \"a", "after its cells come only"),
        ("odd r1c1 mark \"line r1c1 r1c9\"", "r1c9 is outside the grid"),
        ("sum 3 r2c2 r2c3 mark \"outside\"", "needs one whole row"),
        ("odd r1c1 say \"Low.\"", "except after one of the words name, says"),
        ("formula \"a < 3\" r1c1 name=\"low\"", "no more text in quotes"),
        ("anti-king name \"kings\"", "of its own"),
    ] {
        pipe(&four(line), &["check"]).fails_saying(cause);
    }
    assert!("formula \"a < 3\" r1c1 says 'It is low.'".parse::<Constraint>().is_ok());
}

#[test]
fn importers_keep_the_faces_of_their_types() {
    let maker = json!({"formatVersion": "1.5.0", "puzzle": {"size": 4, "cells": [], "constraints": [
        {"type": 405, "lines": [[0, 1, 2, 3]]}, {"type": 304, "cages": [{"cells": [4, 5], "value": "13"}]},
    ]}});
    for (text, shown) in [
        (".Lunchbox~12~R1C1~R1C2~R1C3~R1C4", "12 Lunchbox: "),
        (".RellikCage~7~R1C1~R1C2", "≠7 Rellik cage: "),
        (".HiddenSkyscraper~R1~3~", "▽3 Hidden skyscraper: "),
        (".Modular~4~R1C1~R1C2~R2C2~R2C3~R2C4", "mod 4 Modular line: "),
        (".GlobalEntropy", "Global entropy: "),
        (".YinYang", "Yin-yang rule: "),
        (&maker.to_string(), "Sequence line: "),
        (&maker.to_string(), "Look-and-say cage: "),
    ] {
        let words = words(&entry(text).puzzle);
        assert!(words.contains(shown) && !words.contains("In full"), "{text}: {words}");
    }
    let named =
        entry(".Shape~4x4.Pair~_wA~_low%20first~R1C1~R1C2~_other~R2C1~R2C2").puzzle.to_string();
    assert!(
        named.contains("r1c1 r1c2 name \"low first\"")
            && named.contains("r2c1 r2c2 name \"other\""),
        "{named}"
    );
}

#[test]
fn the_samples_tell_their_rules_in_plain_words() {
    for name in ["yin-yang", "chaos"] {
        let words = words(&shipped(name));
        assert!(
            words.contains("joined") && !words.contains("In full") && !words.contains("formula"),
            "{words}"
        );
    }
}
