//! What drawings are taken for, and what that is worth.

use serde_json::{Value, json};

use crate::support::{
    pad::{RULES, SOLUTION, constraints, disc, grid, line, sample, text},
    tool::pipe,
};

fn read(rules: &str, mut keys: Value) -> String {
    keys["metadata"] = json!({"rules": rules});
    constraints(&grid(9, keys).to_string())
}

fn arrow(points: Value) -> Value {
    json!({"wayPoints": points, "color": "#a1a1a1", "thickness": 5, "headLength": 0.3})
}

fn tint(row: f64, column: f64) -> Value {
    json!({"center": [row - 0.5, column - 0.5], "width": 1, "height": 1, "backgroundColor": "#F7D038"})
}

#[test]
fn clues_are_told_by_their_look_alone() {
    let grey = |centre| json!({"center": centre, "width": 0.8, "height": 0.8, "rounded": true, "backgroundColor": "#CFCFCF"});
    let pill = json!({"center": [0.5, 1.0], "width": 1.8, "height": 0.8, "rounded": true, "backgroundColor": "#FFF", "borderColor": "#aaa"});
    let chevron = json!({"wayPoints": [[0.4, 1.05], [0.5, 0.95], [0.6, 1.05]], "color": "#000", "thickness": 2});
    for (keys, expected) in [
        // A straight stretch leaves out its middle, the bulb is at the far end, and a branch starts on the stem.
        (
            json!({"lines": [line("13 11", "#CFCFCF"), line("12 22", "#CFCFCF")], "underlays": [grey([0.5, 0.5])]}),
            "thermo r1c1 r1c2 r1c3; thermo r1c1 r1c2 r2c2",
        ),
        (
            json!({"lines": [line("11 12", "#bbb"), line("14 12", "#bbb")]}),
            "palindrome r1c1 r1c2 r1c3 r1c4",
        ),
        (
            json!({"lines": [line("11 13", "#f067f0"), line("12 22", "#f067f0")]}),
            "renban r1c1 r1c2 r1c3 r2c2",
        ),
        (
            json!({"lines": [line("12 14", "#2ecbff"), line("13 43", "#2ecbff")]}),
            "equal-sums r1c2 r1c3 r2c3 r3c3 / r1c4 / r4c3",
        ),
        (
            json!({"arrows": [arrow(json!([[0.8, 1.8], [2.4, 3.4]])), arrow(json!([[1.5, 2.5], [2.3, 2.5]]))], "overlays": [pill]}),
            "arrow r1c1 r1c2 / r2c3 r3c4 / r2c3 r3c3",
        ),
        (
            json!({"lines": [line("11 15", "#aaa")], "overlays": ([0.5, 2.5, 4.5].map(|x| disc([0.5, x], 0.8, "#fff")))}),
            "between r1c1 r1c2 r1c3; between r1c3 r1c4 r1c5",
        ),
        (
            json!({"overlays": [disc([0.5, 1.0], 0.3, "#fff"), disc([1.0, 0.5], 0.3, "#000")]}),
            "difference r1c1 r1c2; ratio r1c1 r2c1",
        ),
        (
            json!({"overlays": [text([0.5, 1.0], "X"), text([1.0, 0.5], "V")]}),
            "v r1c1 r2c1; x r1c1 r1c2",
        ),
        (
            json!({"overlays": [text([1.0, 0.5], "^")], "lines": [chevron]}),
            "greater-than r1c2 r1c1; greater-than r2c1 r1c1",
        ),
        (
            json!({"overlays": [disc([1.0, 1.0], 0.7, "#fff"), text([0.9, 1.0], "12"), text([1.1, 1.0], "9")]}),
            "quadruple 1 2 9 r1c1 r1c2 r2c1 r2c2",
        ),
        (
            json!({"cages": [{"cells": [[0, 0], [0, 1]]}], "overlays": [text([0.2, 0.2], "7")]}),
            "cage 7 r1c1 r1c2",
        ),
        (
            json!({"arrows": [arrow(json!([[-0.3, 2.3], [-0.1, 2.1]]))], "overlays": [text([-0.5, 2.5], "8")]}),
            "little-killer 8 r1c2-r2c1",
        ),
        (
            json!({"lines": [{"wayPoints": [[9, 0], [0, 9]], "color": "#34BBE6", "thickness": 2}], "underlays": [grey([0.5, 0.5])]}),
            "odd r1c1; rising-diagonal",
        ),
        (
            json!({"lines": [{"wayPoints": [[1, 1], [1, 4]], "color": "#67f067", "thickness": 9}], "underlays": [tint(1.0, 1.0)]}),
            "",
        ),
    ] {
        assert_eq!(read("", keys.clone()), expected, "{keys}");
    }
}

#[test]
fn the_rules_text_outweighs_the_look() {
    let two = json!({"lines": [line("11 12", "#67f067"), line("31 32", "#ffa600")]});
    let dots = json!({"overlays": [disc([0.5, 1.0], 0.3, "#fff")]});
    let outside = json!({"overlays": [text([0.5, -0.5], "3")]});
    for (rules, keys, expected) in [
        (
            "Green lines are renbans. Orange lines read the same both ways.",
            &two,
            "palindrome r3c1 r3c2; renban r1c1 r1c2",
        ),
        (
            "Neighbours on a green line differ by at least five, and on a peach line they have a difference of at least 4.",
            &two,
            "whisper r1c1 r1c2; whisper 4 r3c1 r3c2",
        ),
        ("𝐑𝐞𝐧𝐛𝐚𝐧:\\nThis is the rule of each gold line.", &two, "renban r3c1 r3c2"),
        ("The green lines are sleeping caterpillars.", &two, ""),
        (
            "Digits along a green line alternate between odd and even.",
            &two,
            "each-pair \"(a + b) % 2 == 1\" r1c1 r1c2",
        ),
        (
            "White dots join consecutive digits. Not all dots are given.",
            &dots,
            "difference r1c1 r1c2",
        ),
        (
            "White dots join consecutive digits. All dots are given.",
            &dots,
            "difference r1c1 r1c2; negative-difference",
        ),
        ("A clue outside counts the buildings that are seen.", &outside, "skyscraper 3 r1c1-r1c9"),
        ("A clue outside is a secret.", &outside, ""),
        ("Cells a knight's move apart can't hold the same digit.", &json!({}), "anti-knight"),
        ("A knight's move joins the cells of a line, which do not repeat.", &json!({}), ""),
        (
            "The yellow areas are clones.",
            &json!({"underlays": [tint(1.0, 1.0), tint(1.0, 2.0), tint(5.0, 5.0), tint(5.0, 6.0)]}),
            "clone r1c1 r1c2 / r5c5 r5c6",
        ),
    ] {
        assert_eq!(read(rules, keys.clone()), expected, "{rules}");
    }
}

fn check(json: &Value, options: &[&str]) -> Value {
    pipe(&json.to_string(), &[&["check", "--format=json"], options].concat()).json().remove(0)
}

#[test]
fn a_guess_is_firm_only_if_the_stored_solution_confirms_it() {
    let confirmed = check(&sample(RULES, Some(SOLUTION)), &[]);
    assert_eq!((&confirmed["status"], &confirmed["note"]), (&json!("unique"), &Value::Null));
    assert_eq!(
        confirmed["meanings"],
        json!([
            "green lines: whisper 3?",
            "grey thermometers: thermo?",
            "black dots: ratio?",
            "red squares: ?"
        ])
    );

    let mut bare = sample(RULES, None);
    bare["underlays"].as_array_mut().unwrap().pop();
    let guessed = check(&bare, &[]);
    assert_eq!((&guessed["status"], &guessed["as_read"]), (&json!("undecided"), &json!("unique")));
    assert!(
        guessed["note"].as_str().unwrap().contains("whisper 3 for the green lines"),
        "{guessed}"
    );
    assert_eq!(check(&bare, &["--as-read"])["status"], "unique");
    for args in [&["convert", "--format=grid"][..], &["convert", "--format=fpuzzles"], &["encode"]]
    {
        let copy = pipe(&bare.to_string(), args).exits(0);
        assert!(
            pipe(&copy, &["check", "--format=line"]).exits(3).starts_with("undecided unique"),
            "{args:?}"
        );
    }
}

#[test]
fn the_stored_solution_rejects_a_guess_and_chooses_no_other() {
    // The 4 and the 1 on the line would obey a whisper, which is also what its colour suggests.
    let json = sample("The green line is a renban.", Some(SOLUTION));
    assert_eq!(constraints(&json.to_string()), "ratio r2c3 r2c4; thermo r1c1 r1c2 r1c3 r1c4");
    let record = check(&json, &[]);
    assert!(
        record["note"].as_str().unwrap().contains("renban for the green lines was dropped"),
        "{record}"
    );
    assert_eq!(record["meanings"][0], "green lines: ?");
}

#[test]
fn a_person_gives_an_unread_family_its_meaning_in_the_text() {
    let converted = pipe(&sample("", None).to_string(), &["convert"]).exits(0);
    assert!(converted.contains("red squares: ?\n# KIND r4c4\n"), "{converted}");
    let status = |text: &str| pipe(text, &["check", "--format=line"]);
    let said = |meaning: &str| converted.replace("red squares: ?", meaning).replace("?\n", "\n");
    assert_eq!(status(&said("red squares: odd")).exits(0), format!("unique {SOLUTION}\n"));
    assert_eq!(status(&said("Red squares: formula \"a > 3\"")).exits(1), "unsolvable\n");
    assert_eq!(status(&said("red squares: decoration")).code, 0);
    assert_eq!(status(&said("")).code, 3);
    status(&said("red squares: od")).fails_saying("did you mean odd?");
    status(&said("red squares: arrow")).fails_saying("not all of them have the form of arrow");
    status(&said("red sqares: odd")).fails_saying("the families are: green lines");
    let replaced = converted.replace("whisper?", "renban");
    status(&said("red squares: odd r4c4")).fails_saying("takes no cells");
    status(&said("red squares: formula \"a == $\"")).fails_saying("no number for $");
    status(&said("odd r4c4")).fails_saying("goes under [constraints]");
    status(&said(&format!("red squares: {}", "odd;".repeat(9)))).fails_saying("more than 8 rules");
    status(&replaced).fails_saying("still has whisper on their cells");
    assert!(
        pipe(&replaced.replace("whisper r3c1 r3c2\n", ""), &["convert"])
            .out
            .contains("renban r3c1 r3c2")
    );
    // A guess whose constraint is deleted is no longer claimed.
    let pruned = pipe(&converted.replace("ratio r2c3 r2c4\n", ""), &["convert"]).out;
    assert!(pruned.contains("black dots: ?\n# KIND r2c3 r2c4\n"), "{pruned}");
}

#[test]
fn no_edit_or_format_makes_a_guess_firm_by_accident() {
    let converted = pipe(&sample("", None).to_string(), &["convert"]).exits(0);
    pipe(&converted.replace("whisper?", "decoration"), &["check"]).fails_saying("or write listed");
    let listed = pipe(&converted.replace("whisper?", "listed"), &["convert"]).exits(0);
    assert!(
        listed.contains("green lines: listed\n") && listed.contains("whisper r3c1"),
        "{listed}"
    );
    let knights =
        grid(9, json!({"rules": "Cells a knight's move apart can't hold the same digit."}));
    let converted = pipe(&knights.to_string(), &["convert"]).exits(0);
    pipe(&converted.replace("anti-knight?", "decoration"), &["check"])
        .fails_saying("to reject a rule");

    let caged = grid(4, json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": "3"}]})).to_string();
    pipe(&caged, &["convert", "--format=line"]).fails_saying("cannot carry");
    // That the digits differ is stated, but the label says more.
    let labelled =
        grid(4, json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": "prime", "unique": true}]}));
    assert_eq!(check(&labelled, &[])["status"], "undecided");
}

#[test]
fn whatever_may_be_a_rule_leaves_the_verdict_open() {
    let two = json!([[0, 0], [0, 1]]);
    for keys in [
        json!({"cages": [{"cells": two, "value": "3", "unique": true, "hidden": true}]}),
        json!({"cages": [{"cells": two, "style": "fpRowIndexer", "outlineC": "none"}]}),
        json!({"lines": [line("11 12", "#12345")]}),
        json!({"lines": [line("11 12", "#fafafa"), line("31 32", "#fafafa")]}),
        json!({"overlays": [{"center": [1, 1], "imageUrl": "clues.png"}]}),
        json!({"global": ["antixv"], "solution": SOLUTION}),
    ] {
        assert_eq!(check(&grid(4, keys.clone()), &[])["status"], "undecided", "{keys}");
    }
    assert_eq!(
        constraints(&grid(4, json!({"metadata": {"antiknight": "yes"}})).to_string()),
        "anti-knight"
    );
    let mut extra = grid(4, json!({}));
    extra["regions"].as_array_mut().unwrap().push(json!([[0, 0], [1, 2], [2, 1]]));
    assert_eq!(constraints(&extra.to_string()), "cage r1c1 r2c3 r3c2");
    // The circles of a file that has only their key are still missing.
    let older = "[puzzle]\n12343412........\n[ignored]\n\"circle\"\n[drawings]\ntext r0c1 decoration \"Hi\"\n";
    assert_eq!(pipe(older, &["check"]).code, 3);
    let record = json!({"puzzle": "123434122143432.", "drawings": "none"});
    assert_eq!(
        pipe(&record.to_string(), &["solve", "--as-read", "--format=line"]).exits(0),
        "1234341221434321\n"
    );
}

#[test]
fn drawings_of_no_known_form_are_listed_by_their_cells() {
    let text = "[puzzle]\n................\n[drawings]\nline r1.8c1.8 r2.2c2.1 r1.9c2.3 r1.8c1.8 fill=red\n";
    let converted = pipe(text, &["convert"]).exits(0);
    assert!(converted.contains("other drawings: ?\n# KIND r2c2\n"), "{converted}");
    assert_eq!(constraints(&converted.replace(": ?", ": odd")), "odd r2c2");
}

#[test]
fn a_custom_minds_loops_bounds_and_zero() {
    let text = |rules: &str, drawing: &str, meaning: &str| {
        format!(
            "[puzzle]\n................\n[constraints]\n{rules}\n[drawings]\n{drawing}\n[meanings]\n{meaning}\n"
        )
    };
    let count = |text: String| pipe(&text, &["count", "--format=line"]);
    let (red, ring) = ("line r1c1 r1c3 stroke=red", "line r1c1 r1c2 r2c2 r2c1 r1c1 stroke=red");
    let cage = |label: &str| format!("cage r1c1 r1c2 stroke=black \"{label}\"");
    // Each order of a box or a row is that of 12 grids.
    for (rules, drawing, meaning, orders) in [
        ("", ring, "red lines: sum-line 5", 16),
        ("from-zero", red, "red lines: sum-line 3", 10),
        ("", &cage("≤4"), "cages with text: bounded-cage", 8),
        ("from-zero", &cage(">4"), "cages with text: bounded-cage", 4),
    ] {
        assert_eq!(
            count(text(rules, drawing, meaning)).out,
            format!("{}\n", 12 * orders),
            "{meaning}"
        );
    }
    // Of the 72 grids with 0 in the first cell, half have it in the second cell too.
    let zeros = text(
        "from-zero\none-of 0 r1c2",
        "line r1c2 r2c3 r3c3 stroke=red",
        "red lines: product-sum",
    );
    assert_eq!(count(zeros).out, "36\n");
    for (drawing, meaning) in [
        (&*cage("<3"), "cages with text: bounded-cage"),
        (&cage("prime"), "cages with text: bounded-cage"),
        ("text r1c0 \"?\"", "clues outside with text: frame-sum"),
        ("cage r1c1 r1c2 r1c3 r1c4 r2c1 r2c2 r2c3 r3c2 r3c3 stroke=black", "cages: magic-square"),
    ] {
        count(text("", drawing, meaning)).fails_saying("have the form of");
    }
}

#[test]
fn drawn_clues_of_the_other_formats_are_read_too() {
    let fpuzzles = json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4], "ruleset": "Red lines are renbans. Knights do not repeat.",
        "line": [{"lines": [["R1C1", "R1C2"]], "outlineC": "#ff0000", "width": 0.3}]});
    let maker = json!({"formatVersion": "1.5.0", "puzzle": {"size": 4, "cells": [], "comment": "Red lines are renbans.", "constraints": [
        {"type": 2000, "lines": [[{"x": 0.5, "y": 0.5}, {"x": 1.5, "y": 0.5}]], "style": {"color": "#ff0000", "thickness": 0.15}},
    ]}});
    for json in [fpuzzles, maker] {
        assert_eq!(constraints(&json.to_string()), "renban r1c1 r1c2");
        assert_eq!(check(&json, &[])["status"], "undecided");
    }
}

/// Each rule that is built from general ones, against its sentence on every 4x4.
#[test]
fn customs_mean_what_they_say() {
    let grids: Vec<Vec<i64>> = pipe("................", &["solve", "--all"])
        .out
        .lines()
        .map(|line| line.bytes().map(|digit| i64::from(digit - b'0')).collect())
        .collect();
    let fits = |line: &[i64], total| {
        line.iter()
            .try_fold(0, |sum, digit| Some((sum + digit) % total).filter(|_| sum + digit <= total))
            == Some(0)
    };
    let path = [0, 5, 6, 11];
    type Holds<'a> = &'a dyn Fn(&[i64]) -> bool;
    let rules: [(&str, Holds); 9] = [
        ("parity-line", &|line| line.windows(2).all(|two| (two[0] + two[1]) % 2 == 1)),
        ("unique-line", &|line| (1..5).all(|digit| line.contains(&digit))),
        ("sum-line 5", &|line| fits(line, 5)),
        ("sequence-line", &|line| line.windows(3).all(|own| own[1] - own[0] == own[2] - own[1])),
        ("same-difference", &|line| {
            line.windows(3).all(|own| (own[1] - own[0]).abs() == (own[2] - own[1]).abs())
        }),
        ("rising-line", &|line| line == [1, 2, 3, 4] || line == [4, 3, 2, 1]),
        ("factor-line", &|line| {
            line.windows(2).all(|two| two[0] % two[1] == 0 || two[1] % two[0] == 0)
        }),
        ("product-sum", &|line| line[0] * line[3] == line[1] + line[2]),
        ("average-arrow", &|line| 3 * line[0] == line[1..].iter().sum::<i64>()),
    ];
    for (meaning, holds) in rules {
        let text = format!(
            "[puzzle]\n................\n[drawings]\nline r1c1 r2c2 r2c3 r3c4 stroke=red\n[meanings]\nred lines: {meaning}\n"
        );
        let expected = grids.iter().filter(|grid| holds(&path.map(|cell| grid[cell]))).count();
        assert_eq!(
            pipe(&text, &["count", "--format=line"]).exits(0),
            format!("{expected}\n"),
            "{meaning}"
        );
    }
    let digits = |meaning: &str, drawing: &str| {
        let text =
            format!("[puzzle]\n{}\n[drawings]\n{drawing}\n[meanings]\n{meaning}\n", ".".repeat(81));
        Vec::from_iter(
            pipe(&text, &["solve", "--as-read", "--format=line"])
                .exits(0)
                .trim()
                .bytes()
                .map(|digit| i64::from(digit - b'0')),
        )
    };
    let grid = digits("red lines: split-pea", "line r1c1 r1c5 stroke=red");
    assert!([10 * grid[0] + grid[4], grid[0] + 10 * grid[4]].contains(&grid[1..4].iter().sum()));
    let grid = digits(
        "clues outside with numbers: frame-sum\nrules text: magic-centre\nrules text: dutch-flatmates",
        "text r1c0 \"7\"",
    );
    assert!(grid[..3].iter().sum::<i64>() == 7 && grid[40] == 5 && grid[30] + grid[50] == 10);
    assert!((0..81).all(|cell| grid[cell] != 5
        || (cell >= 9 && grid[cell - 9] == 1)
        || grid.get(cell + 9) == Some(&9)));
    let grid = digits("rules text: least-difference 3", "");
    assert!((0..72).all(|cell| (grid[cell] - grid[cell + 9]).abs() >= 3
        && (cell % 9 == 8 || (grid[cell] - grid[cell + 1]).abs() >= 3)));
}
