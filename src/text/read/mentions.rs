//! Text that names a rule without stating it: a label, a heading, a sentence, a field that nothing reads.

use serde_json::Value;

use crate::{
    About, Cell, Puzzle, Regions, Shape,
    puzzle::constraint::{Constraint, Kind},
    text::variant,
};

/// What setters call rules besides the names of the kinds, with a part of the name of the kind meant.
const NICKNAMES: [(&str, &str); 10] = [
    ("killer", "cage"),
    ("jigsaw", REGIONS),
    ("irregular", REGIONS),
    ("kropki", "difference"),
    ("hyper", "windoku"),
    ("xv", "x"),
    ("knight", "anti-knight"),
    ("consecutive", "consecutive"),
    ("disjoint", "disjoint-groups"),
    ("sudokux", "diagonal"),
];
const REGIONS: &str = "regions";
/// These kinds' names are everyday words.
const EVERYDAY: [&str; 7] = ["x", "v", "table", "ratio", "minimum", "maximum", "clone"];
/// In a sentence or beside a number, so are these.
const COMMON: [&str; 5] = ["between", "even", "odd", "sum", "difference"];
/// Classic puzzles are labelled with these, as the techniques that they need.
const TECHNIQUES: [&str; 2] = ["skyscraper", "quadruple"];
/// Fields whose value says what sort of puzzle it is.
const SORTS: [&str; 7] = ["variant", "type", "kind", "mode", "category", "style", "tags"];
const CLASSIC: [&str; 6] = ["classic", "standard", "normal", "regular", "vanilla", "sudoku"];
/// So many words are a sentence, and no longer a label.
const SENTENCE: usize = 5;

/// A rule that is named. Unless the puzzle turns out to have it, it was not read.
#[derive(Clone, Debug)]
pub(super) enum Mention {
    /// The rule's name, and that of the field it stands in.
    Label(String, String),
    /// Words that name rules among other things.
    Prose(String),
    /// Words that are there to tell the rules.
    Rules(String),
    /// A field that gives the height or the width of a box.
    BoxSide(String, fn(Shape) -> usize, u64),
}

impl Mention {
    pub fn in_prose(text: &str) -> Option<Self> {
        let text = text.trim().to_owned();
        match is_rule_label(&text) {
            true => Some(Self::Label(text.clone(), text)),
            false => rules_in(&text).next().map(|_| Self::Prose(text)),
        }
    }

    pub fn record(self, puzzle: &Puzzle, about: &mut About) {
        match self {
            Self::Label(rule, field) if !is_enforced(&rule, puzzle) => about.ignore(&field),
            Self::Prose(text) if !rules_in(&text).all(|rule| is_enforced(&rule, puzzle)) => {
                about.add_prose(&text)
            }
            Self::Rules(text) => about.add_prose(&text),
            Self::BoxSide(field, side, length) if side(puzzle.shape()) as u64 != length => {
                about.ignore(&field)
            }
            _ => {}
        }
    }
}

/// The kind that the whole text is a name of, in any spelling, or a part of that kind's name.
fn kind_called(text: &str) -> Option<&'static str> {
    let letters = text.to_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    let name = if letters == "xsudoku" || letters == "sudokux" {
        "sudokux"
    } else {
        &letters.replace("sudoku", "")
    };
    let nickname = NICKNAMES.iter().find(|(known, _)| *known == name).map(|&(_, kind)| kind);
    nickname.or_else(|| Some(Kind::called(name)?.name).filter(|name| !EVERYDAY.contains(name)))
}

pub(super) fn is_rule_name(text: &str) -> bool {
    kind_called(text).is_some()
}

/// Whether a word that labels a puzzle names a rule.
pub(super) fn is_rule_label(word: &str) -> bool {
    kind_called(word).is_some_and(|kind| !TECHNIQUES.contains(&kind))
}

fn is_enforced(rule: &str, puzzle: &Puzzle) -> bool {
    let is_meant = |(_, constraint): (_, &Constraint), kind: &str| {
        constraint.kind() == kind || constraint.kind().split('-').any(|part| part == kind)
    };
    kind_called(rule).is_some_and(|kind| match kind {
        REGIONS => puzzle.regions().is_some(),
        _ => puzzle.statements().any(|statement| is_meant(statement, kind)),
    })
}

/// In lower case. A capital after a small letter starts a word too.
pub(super) fn words(text: &str) -> Vec<String> {
    let chars: Vec<char> = text.chars().collect();
    let runs = chars.chunk_by(|a, b| {
        a.is_alphanumeric() == b.is_alphanumeric() && !(a.is_lowercase() && b.is_uppercase())
    });
    runs.filter(|run| run[0].is_alphanumeric())
        .map(|run| String::from_iter(run).to_lowercase())
        .collect()
}

/// The names of rules in running text. One may be two words, as "anti king" is.
fn rules_in(text: &str) -> impl Iterator<Item = String> + use<> {
    let mut words = words(text);
    words.retain(|word| word.chars().all(|c| c.is_ascii_alphabetic()));
    let pairs: Vec<String> = words.windows(2).map(<[String]>::concat).collect();
    let is_telling = |kind| !COMMON.contains(&kind) && !TECHNIQUES.contains(&kind);
    words.into_iter().chain(pairs).filter(move |name| kind_called(name).is_some_and(is_telling))
}

/// Whether text that should list the names of rules tells them in sentences.
pub(super) fn is_prose(text: &str) -> bool {
    let (names, others): (Vec<_>, Vec<_>) =
        variant::items(text).partition(|item| is_rule_name(item));
    others.len() > names.len().max(1) || text.contains(|c: char| c.is_alphabetic() && !c.is_ascii())
}

/// The rules that a field may stand for, if nothing reads it. A data set's other columns have none.
pub(super) fn in_field(field: &str, name: &str, value: &Value) -> Vec<Mention> {
    let name_words = words(name);
    let is_named = |names: &[&str]| name_words.iter().any(|word| names.contains(&word.as_str()));
    let is_for_rules = is_named(&["rule", "rules", "constraint", "constraints", "instructions"]);
    let names_rule = is_for_rules
        || is_named(&["anti", "region", "regions"])
        || rules_in(name).next().is_some()
        || (!value.is_number() && name_words.iter().any(|word| is_rule_name(word)));
    let label = |rule: &str| Mention::Label(rule.to_owned(), field.to_owned());
    match value {
        _ if is_off(value) => Vec::new(),
        Value::String(text) if is_for_rules && is_prose(text) => vec![Mention::Rules(text.clone())],
        _ if names_rule || lists_cells(value) => vec![label("")],
        Value::String(text) if words(text).len() >= SENTENCE => {
            Vec::from_iter(Mention::in_prose(text))
        }
        Value::String(text) if is_named(&SORTS) => {
            let is_classic = |word: &String| {
                CLASSIC.contains(&word.as_str()) || word.starts_with(char::is_numeric)
            };
            let is_unknown = is_named(&SORTS[..1]) && !words(text).iter().all(is_classic);
            let rules: Vec<Mention> = rules_in(text).map(|rule| label(&rule)).collect();
            if rules.is_empty() && (is_unknown || is_rule_name(text)) {
                vec![label(text)]
            } else {
                rules
            }
        }
        Value::Number(number)
            if is_named(&["box"])
                && let Some(length) = number.as_u64() =>
        {
            let is_width = is_named(&["width", "w", "columns", "cols"]);
            let side = if is_width { Shape::box_width } else { Shape::box_height };
            vec![Mention::BoxSide(field.to_owned(), side, length)]
        }
        Value::Number(_) if is_named(&SORTS[..1]) => vec![label("")],
        Value::Array(items) => items.iter().flat_map(|item| in_field(field, name, item)).collect(),
        Value::Object(inner) => {
            inner.iter().flat_map(|(name, value)| in_field(field, name, value)).collect()
        }
        _ => Vec::new(),
    }
}

fn is_off(value: &Value) -> bool {
    match value {
        Value::String(text) => {
            ["", "false", "no", "none", "null", "nan"].contains(&&*text.trim().to_lowercase())
        }
        Value::Array(items) => items.is_empty(),
        Value::Object(inner) => inner.is_empty(),
        _ => value.is_null() || value == false || value.as_f64() == Some(0.0),
    }
}

/// By their names, as pairs of a row and a column, or as a map of regions.
fn lists_cells(value: &Value) -> bool {
    match value {
        Value::String(text) => {
            let words = Vec::from_iter(
                text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()),
            );
            let cells = words.iter().filter(|word| word.parse::<Cell>().is_ok()).count();
            cells > 0 && 3 * cells >= words.len()
        }
        Value::Array(items) => {
            let rows: Vec<&Vec<Value>> = items.iter().filter_map(Value::as_array).collect();
            let is_place = |row: &&Vec<Value>| row.len() == 2 && row.iter().all(Value::is_u64);
            // A solution has as many of each label too, but repeats none in a row.
            let is_map = || {
                let labels = Vec::from_iter(rows.iter().copied().flatten().map(Value::to_string));
                Regions::from_labels(&labels).is_ok()
                    && labels.windows(2).take(rows.len() - 1).any(|pair| pair[0] == pair[1])
            };
            rows.iter().any(is_place) || is_map()
        }
        Value::Object(inner) => ["cells", "cell", "row"].iter().any(|key| inner.contains_key(*key)),
        _ => false,
    }
}
