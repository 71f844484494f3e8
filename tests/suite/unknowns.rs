//! Hints that settle shades and the borders of regions.

use serde_json::Value;

use crate::support::{
    shipped_path,
    tool::{pipe, run},
};

fn path(name: &str) -> Vec<Value> {
    let record = run(&["hint", "--all", "--format", "json", &shipped_path(name)]).json().remove(0);
    assert_eq!(record["complete"], true);
    record["steps"].as_array().unwrap().clone()
}

fn list<'a>(step: &'a Value, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    step[key].as_array().into_iter().flatten().map(|item| item.as_str().unwrap())
}

/// The entry that says the opposite.
fn denial(settled: &str) -> String {
    match settled {
        _ if settled.contains('|') => settled.replace('|', "~"),
        _ if settled.contains('~') => settled.replace('~', "|"),
        _ => settled.replace('=', "<>"),
    }
}

#[test]
fn the_gentle_samples_are_told_to_the_end_and_all_that_is_settled_has_to_be_so() {
    for (name, least) in [("yin-yang-gentle", 28), ("chaos-gentle", 60)] {
        let steps = path(name);
        for text in steps.iter().map(|step| step["text"].as_str().unwrap()) {
            assert!(!text.contains("to tell") && !text.contains("too many"), "{text}");
        }
        assert!(steps.iter().flat_map(|step| list(step, "settles")).count() >= least);
        for settled in steps.iter().filter_map(|step| list(step, "settles").next()) {
            let arguments =
                ["verify", "--format", "line", "--entries", &denial(settled), &shipped_path(name)];
            assert!(run(&arguments).out.starts_with("wrong"), "{settled}");
        }
    }
}

#[test]
fn a_hint_never_retells_what_the_player_has_settled() {
    for name in ["yin-yang-gentle", "chaos-gentle"] {
        let mut known: Vec<String> = Vec::new();
        for _ in 0..8 {
            let (entries, file) = (known.join(","), shipped_path(name));
            let options = if known.is_empty() { vec![] } else { vec!["--entries", &entries] };
            let record = run(&[&["hint", "--format", "json", &file], &options[..]].concat())
                .json()
                .remove(0);
            let last = record["steps"].as_array().unwrap().last().unwrap();
            let new = Vec::from_iter(
                list(last, "settles").chain(list(last, "places")).map(str::to_owned),
            );
            assert!(!new.is_empty() && new.iter().all(|own| !known.contains(own)), "{record}");
            known.extend(new);
        }
    }
}

#[test]
fn a_hidden_cell_may_have_more_values_than_the_alphabet() {
    let input = "[puzzle]\n....\n3...\n....\n2..0\n[constraints]\nfrom-zero\nhidden 3 20 @t\nformula 'a == b + c + 2' @t r1c1 r2c3\nformula 'a == b + c' @t r4c1 r3c3\n";
    assert!(pipe(input, &["hint", "--all", "--format", "line"]).out.contains("@t<>20"));
}

#[test]
fn a_step_says_why_a_shade_or_a_border_is_so() {
    let shading = "hidden 0 1 shade.r1c1..r4c4\nconnected 1 shade.r1c1..r4c4 name 'shaded area'";
    for (grid, lines, entries, settles, words) in [
        (
            "1234341221434321",
            shading,
            "shade.r1c1=1,shade.r4c4=1,shade.r1c2=0",
            "shade.r2c1=1",
            "Here r2c1 is shaded. Otherwise r1c1 would be cut off from the rest of the shaded area.",
        ),
        (
            "1234341221434321",
            "hidden 0 1 shade.r1c1..r4c4\neverywhere at-least 1 0 shade.r1c1..r2c2; end",
            "shade.r2c2=1,shade.r2c3=1,shade.r3c2=1",
            "shade.r3c3=0",
            "r2c2, r2c3 and r3c2 are shaded. So r3c3 is white.",
        ),
        (
            "1234341221434321",
            "hidden 1 3 @total\nformula 'a > b' @total r1c1",
            "@total<>3",
            "@total=2",
            "r1c1 is 1. So @total is 2.",
        ),
        (
            "1234341221434321",
            "chaos",
            "r1c1|r1c2",
            "r1c1~r2c1",
            "the region of r1c1 could not become 4 connected cells",
        ),
        (
            "1234341221434321",
            "chaos",
            "r1c3~r2c3,r2c3~r2c2",
            "r1c3|r1c4",
            "would hold 4 twice, in r1c4 and r2c2",
        ),
        (
            "1234341221434321",
            "chaos\nchaos-arrow r1c4",
            "r1c4|r2c4",
            "r1c3~r1c4",
            "It has to count 4.",
        ),
    ] {
        let input = format!("[puzzle]\n{grid}\n[constraints]\n{lines}\n");
        let record = pipe(&input, &["hint", "--all", "--format", "json", "--entries", entries])
            .json()
            .remove(0);
        let steps = record["steps"].as_array().unwrap();
        let step = steps.iter().find(|step| list(step, "settles").any(|own| own == settles));
        assert!(
            step.is_some_and(|step| step["text"].as_str().unwrap().contains(words)),
            "{lines}: {steps:#?}"
        );
    }
}
