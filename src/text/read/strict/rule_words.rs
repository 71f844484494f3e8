//! Text that nothing reads, but that may state a rule.

use crate::{Cell, Constraint};

/// What setters call rules, besides the names of the kinds.
const OTHER_NAMES: [&str; 17] = [
    "rule",
    "constraint",
    "killer",
    "jigsaw",
    "irregular",
    "region",
    "knight",
    "kropki",
    "consecutive",
    "thermometer",
    "hyper",
    "xv",
    "sudokux",
    "xsudoku",
    "line",
    "dot",
    "disjoint",
];

fn letters(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether the whole text is the name of a rule, in any spelling.
pub(in crate::text::read) fn is_rule_name(text: &str) -> bool {
    let text = letters(text);
    let forms = [Some(&*text), text.strip_suffix('s'), text.strip_suffix("sudoku")];
    // Single letters and everyday words name too much else.
    let is_telling = |name: &String| {
        name.len() > 1
            && !["line", "table", "dot", "rule", "ratio", "minimum", "maximum", "clone"]
                .contains(&name.as_str())
    };
    Constraint::kinds()
        .chain(OTHER_NAMES)
        .map(letters)
        .filter(is_telling)
        .any(|name| forms.contains(&Some(&name)))
}

/// Whether a key is named for a rule, as `antiKnight` and `sum_lines` are.
pub(in crate::text::read) fn is_rule_key(key: &str) -> bool {
    let key = letters(key);
    let is_in_key = |name: String| {
        if name.len() > 4 {
            key.contains(&name)
        } else {
            key.strip_suffix('s').unwrap_or(&key) == name
        }
    };
    key.ends_with("lines")
        || key.ends_with("rules")
        || Constraint::kinds()
            .chain(OTHER_NAMES)
            .map(letters)
            .filter(|name| !["x", "v", "ratio", "table", "line"].contains(&name.as_str()))
            .any(is_in_key)
}

pub(in crate::text::read) fn names_a_cell(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_alphanumeric()).any(|word| word.parse::<Cell>().is_ok())
}
