//! The names of sections, and the errors for what belongs in none.

use crate::Constraint;
use crate::text::read::{Line, Place, ReadError, mentions::is_rule_name, quote, without_comment};

const RULES: [&str; 10] = [
    "board",
    "rules",
    "regions",
    "cages",
    "sums",
    "box",
    "constraints",
    "symbols",
    "drawings",
    "meanings",
];
/// Sections of a game in progress. They look like grids, and are neither the puzzle nor its solution.
pub const PROGRESS: [&str; 5] = ["pencilmarks", "colours", "colors", "candidates", "notes"];
/// Sections of text that goes with the puzzle, and others that are passed over.
const TEXTS: [&str; 6] = ["title", "author", "setter", "ruleset", "ignored", "as-read"];
const METADATA: &str =
    "name description comments source date level difficulty rating timer time info note";
/// A header with one of these words, such as `[Next puzzle]`, only titles a puzzle.
const TITLE_WORDS: [&str; 4] = ["puzzle", "sudoku", "grid", "game"];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Section {
    #[default]
    Puzzle,
    State,
    Solution,
    Rule(&'static str),
    Text(&'static str),
    Remark(&'static str),
    Unknown,
}

impl Section {
    pub fn named(name: &str) -> Self {
        let is_it = |known: &&str| *known == name || known.strip_suffix('s') == Some(name);
        let mut parts =
            name.split([' ', '-', '_']).map(|part| part.trim_end_matches(char::is_numeric));
        let names_rules = is_rule_name(name)
            || parts.clone().any(|part| is_rule_name(part) || RULES[1..].contains(&part));
        let mut remarks = PROGRESS.into_iter().chain(METADATA.split(' '));
        match name {
            "state" => Self::State,
            "solution" | "answer" => Self::Solution,
            _ if let Some(name) = RULES.into_iter().find(is_it) => Self::Rule(name),
            _ if let Some(name) = TEXTS.into_iter().find(is_it) => Self::Text(name),
            _ if let Some(name) = remarks.find(is_it) => Self::Remark(name),
            _ if parts.any(|part| TITLE_WORDS.contains(&part)) && !names_rules => Self::Puzzle,
            _ => Self::Unknown,
        }
    }
}

/// Whether an unknown header is, but for a slip, a name for rules.
pub fn may_hold_rules(name: &str) -> bool {
    let names = ["rules", "ruleset", "constraints", "instructions"];
    names.iter().any(|known| strsim::damerau_levenshtein(known, name) <= 1)
}

pub fn unknown_section(name: &str, at: Place) -> ReadError {
    let hint = "the sections are puzzle, board, rules, regions, cages, sums, constraints, drawings, meanings, box, symbols, title, author, ruleset, solution and end";
    at.error(format!("unknown section {}", quote(name))).with_hint(hint)
}

/// The error for a line outside any section that plainly states a rule.
pub fn stray_rule(line: &Line, unknown_header: Option<&(Place, String)>) -> Option<ReadError> {
    let text = without_comment(&line.text).trim();
    let is_label = |label: &str| matches!(&*label.trim().to_lowercase(), "rule" | "rules");
    let labelled = text.split_once([':', '=']).filter(|(label, _)| is_label(label));
    let are_rules = |list: &str| {
        let mut words = list.split([',', ' ']).filter(|word| !word.is_empty()).peekable();
        words.peek().is_some() && words.all(is_rule_name)
    };
    let has_cells = text.parse::<Constraint>().is_ok_and(|constraint| constraint.first().is_some());
    if let Some((at, name)) = unknown_header.filter(|_| has_cells || are_rules(text)) {
        return Some(unknown_section(name, *at));
    }
    let is_rule = has_cells || labelled.is_some_and(|(_, list)| are_rules(list));
    let error = || line.at.error(format!("{} states a rule outside any section", quote(text)));
    let hint = "put the cells under [puzzle], and this under [rules] or [constraints]";
    is_rule.then(|| error().with_hint(hint))
}
