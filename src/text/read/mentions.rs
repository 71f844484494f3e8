//! Text that names a rule without stating it: a label, a heading, a sentence, a field that nothing reads.

use serde_json::Value;

use crate::{About, Cell, Puzzle, Regions, Shape, puzzle::constraint::Kind, text::variant};

/// What setters call rules besides the names of the kinds, with the kinds that may be meant.
const NICKNAMES: [(&str, &str); 17] = [
    ("killer", "cage"),
    ("jigsaw", REGIONS),
    ("irregular", REGIONS),
    ("kropki", "difference ratio"),
    ("hyper", "windoku"),
    ("xv", "x v"),
    ("oddeven", "odd even"),
    ("evenodd", "odd even"),
    ("knight", "anti-knight"),
    ("miracle", "anti-king"),
    ("consecutive", "difference"),
    ("disjoint", "disjoint-groups"),
    ("sudokux", "diagonal"),
    ("sandwiches", "sandwich"),
    ("samurai", OVERLAP),
    ("gattai", OVERLAP),
    ("twodoku", OVERLAP),
];
const OVERLAP: &str = "overlap";
const REGIONS: &str = "regions";
/// These kinds' names are everyday words.
const EVERYDAY: [&str; 7] = ["x", "v", "table", "ratio", "minimum", "maximum", "clone"];
/// In a sentence or beside a number, so are these.
const COMMON: [&str; 5] = ["between", "even", "odd", "sum", "difference"];
/// Classic puzzles are labelled with these, as the techniques that they need.
const TECHNIQUES: [&str; 2] = ["skyscraper", "quadruple"];
const RULE_WORDS: [&str; 2] = ["rule", "rules"];
/// Fields whose value says what sort of puzzle it is.
const SORTS: [&str; 7] = ["variant", "type", "kind", "mode", "category", "style", "tags"];
const CLASSIC: [&str; 8] =
    ["classic", "standard", "normal", "regular", "vanilla", "original", "default", "sudoku"];
/// Words and fields with these are about how the givens lie, or how many of something there are.
const ASIDES: [&str; 6] = ["symmetry", "symmetric", "symmetrical", "num", "count", "params"];
const OFF: [&str; 6] = ["", "false", "no", "none", "null", "nan"];
/// Longer text could be a map of the grid.
const LONGEST_CODE: usize = 16;
/// So many words are a sentence, and no longer a label.
const SENTENCE: usize = 4;

/// A rule that is named. Unless the puzzle turns out to have it, it was not read.
#[derive(Clone, Debug)]
pub(super) enum Mention {
    /// The rule's name, and that of the field it stands in.
    Label(String, String),
    /// Words, and the rules that they name among other things.
    Prose(String, Vec<String>),
    /// Words that are there to tell the rules.
    Rules(String),
    /// A field that gives the height or the width of a box.
    BoxSide(String, fn(Shape) -> usize, u64),
}

impl Mention {
    /// For words around a puzzle. There, a sentence about rules tells some, whether we know them or
    /// not. So does any sentence that `follows_rules`.
    pub fn in_prose(words: &Words, follows_rules: bool) -> Option<Self> {
        let tells_rules = match &words.all[..] {
            _ if words.are_sentence() && (follows_rules || words.has(&RULE_WORDS)) => true,
            [label, rest @ ..] if RULE_WORDS.contains(&label.as_str()) => {
                rest.is_empty() || !(rest.iter().all(is_classic) || is_off(&rest.join(" ").into()))
            }
            _ => false,
        };
        if tells_rules { Some(Self::Rules(words.text.to_owned())) } else { Self::by_name(words) }
    }

    fn by_name(words: &Words) -> Option<Self> {
        let (text, rules) = (words.text.to_owned(), words.rules());
        match is_rule_label(&text) {
            true => Some(Self::Label(text.clone(), text)),
            false => (!rules.is_empty()).then_some(Self::Prose(text, rules)),
        }
    }

    pub fn record(self, puzzle: &Puzzle, about: &mut About) {
        let is_lacking = |rule: &String| !is_enforced(rule, puzzle);
        match self {
            Self::Label(rule, field) if is_lacking(&rule) => about.ignore(&field),
            Self::Prose(text, rules) if rules.iter().any(is_lacking) => about.add_prose(&text),
            Self::Rules(text) => about.add_prose(&text),
            Self::BoxSide(field, side, length) if side(puzzle.shape()) as u64 != length => {
                about.ignore(&field)
            }
            _ => {}
        }
    }
}

/// The kind that the whole text is a name of, in any spelling, or the kinds that it may mean.
fn kind_called(text: &str) -> Option<&'static str> {
    let letters = text.to_lowercase().replace(|c: char| !c.is_ascii_alphabetic(), "");
    let is_diagonal = letters == "xsudoku" || letters == "sudokux";
    let name = if is_diagonal { "sudokux" } else { &letters.replace("sudoku", "") };
    let nickname = NICKNAMES.iter().find(|(known, _)| *known == name).map(|&(_, kind)| kind);
    nickname.or_else(|| Some(Kind::called(name)?.name).filter(|name| !EVERYDAY.contains(name)))
}

pub(super) fn is_rule_name(text: &str) -> bool {
    kind_called(text).is_some()
}

/// Whether a word that labels a puzzle names a rule.
fn is_rule_label(word: &str) -> bool {
    kind_called(word).is_some_and(|kind| !TECHNIQUES.contains(&kind))
}

fn is_enforced(rule: &str, puzzle: &Puzzle) -> bool {
    let is_meant = |own: &str, kind: &str| own == kind || own.split('-').any(|part| part == kind);
    kind_called(rule).into_iter().flat_map(|kinds| kinds.split(' ')).any(|kind| match kind {
        REGIONS => puzzle.regions().is_some(),
        OVERLAP => puzzle.shape().has_several_grids(),
        _ => puzzle.in_force().any(|(_, constraint)| is_meant(constraint.kind(), kind)),
    })
}

fn is_classic(word: impl AsRef<str>) -> bool {
    CLASSIC.contains(&word.as_ref())
}

/// A text, split once for all that is asked about it.
pub(super) struct Words<'a> {
    pub text: &'a str,
    /// In lower case. A capital after a small letter starts a word too.
    pub all: Vec<String>,
}

impl<'a> Words<'a> {
    pub fn of(text: &'a str) -> Self {
        let chars: Vec<char> = text.chars().collect();
        let runs = chars.chunk_by(|a, b| {
            a.is_alphanumeric() == b.is_alphanumeric() && !(a.is_lowercase() && b.is_uppercase())
        });
        let words = runs.filter(|run| run[0].is_alphanumeric());
        let all = words.map(|run| String::from_iter(run).to_lowercase()).collect();
        Self { text: text.trim(), all }
    }

    pub fn has(&self, wanted: &[&str]) -> bool {
        self.all.iter().any(|word| wanted.contains(&word.as_str()))
    }

    fn are_sentence(&self) -> bool {
        self.all.len() >= SENTENCE
    }

    pub fn are_classic(&self) -> bool {
        self.all.iter().all(is_classic)
    }

    /// Whether, as a heading, they say that there are no further rules. `Normal` may be a level.
    pub fn are_classic_heading(&self) -> bool {
        let names = self.all.iter().map(|word| word.trim_matches(char::is_numeric));
        let mut names = names.filter(|name| !name.is_empty());
        names.clone().all(is_classic) && names.any(|name| name != "sudoku" && name != "normal")
    }

    pub fn name_solution(&self) -> bool {
        self.has(&["solution", "answer"])
    }

    /// Whether they are a label that names a board of overlapping grids.
    pub fn name_board(&self) -> bool {
        let is_board = |name: &String| kind_called(name) == Some(OVERLAP);
        !self.text.contains('.') && !self.are_sentence() && self.rules().iter().any(is_board)
    }

    /// Whether they say something of several cells, and not merely where a player has got to.
    pub fn relate_cells(&self) -> bool {
        self.all.iter().filter(|word| word.parse::<Cell>().is_ok()).count() > 1
    }

    /// The names of rules in running text. One may be two words, as "anti king" is.
    pub fn rules(&self) -> Vec<String> {
        let is_rare = |kind: &str| !COMMON.contains(&kind) && !TECHNIQUES.contains(&kind);
        let is_telling = |name: &String| kind_called(name).is_some_and(is_rare);
        let words = self.all.iter().filter(|word| word.chars().all(|c| c.is_ascii_alphabetic()));
        let (mut words, mut names) = (words.peekable(), Vec::new());
        while let Some(word) = words.next() {
            let next = words.peek().map(|next| next.as_str());
            if let Some(pair) = next.map(|next| format!("{word}{next}")).filter(is_telling) {
                words.next();
                names.push(pair);
            } else if is_telling(word) && next.is_none_or(|next| !ASIDES.contains(&next)) {
                names.push(word.clone());
            }
        }
        names
    }

    /// The rules that they name as the labels of a puzzle.
    pub fn labels(&self) -> Vec<String> {
        let rules = self.rules();
        // Everyday names count only where nothing else is said.
        if rules.is_empty() && self.all.iter().all(|word| is_rule_label(word) || is_classic(word)) {
            return self.all.iter().filter(|word| is_rule_label(word)).cloned().collect();
        }
        rules
    }
}

/// Whether text that should list the names of rules tells them in sentences.
pub(super) fn is_prose(text: &str) -> bool {
    let (names, others): (Vec<_>, Vec<_>) =
        variant::items(text).partition(|item| is_rule_name(item));
    others.len() > names.len().max(1) || text.contains(|c: char| c.is_alphabetic() && !c.is_ascii())
}

/// The rules that a field may stand for, if nothing reads it. A data set's other columns have none.
pub(super) fn in_field(field: &str, name: &str, value: &Value) -> Vec<Mention> {
    let (name_words, words) = (Words::of(name), Words::of(value.as_str().unwrap_or_default()));
    let is_named = |names: &[&str]| name_words.has(names);
    let is_for_rules = is_named(&["rule", "rules", "constraint", "constraints", "instructions"]);
    // An everyday name may go with a number or a code, as in `sum` or `region`.
    let is_code = value.is_number() || value.as_str().is_some_and(|text| text.len() < LONGEST_CODE);
    let is_everyday =
        is_named(&["region", "regions"]) || name_words.all.iter().any(|word| is_rule_name(word));
    let is_digest = |text: &str| is_hash(text) && text.len().is_multiple_of(32);
    let names_rule = is_for_rules
        || is_named(&["anti"])
        || !name_words.rules().is_empty()
        || (is_everyday && !is_code && !value.as_str().is_some_and(is_digest));
    let label = |rule: &str| Mention::Label(rule.to_owned(), field.to_owned());
    let labels = |rules: Vec<String>| rules.iter().map(|rule| label(rule)).collect();
    let is_box_side = |length: &u64| is_named(&["box"]) && (*length <= 5 || !is_named(&["size"]));
    match value {
        _ if is_off(value) || is_named(&ASIDES) => Vec::new(),
        Value::String(text) if is_for_rules && is_prose(text) => vec![Mention::Rules(text.clone())],
        _ if names_rule || lists_cells(value) => vec![label("")],
        Value::String(text) if is_named(&SORTS) && words.all.len() <= SENTENCE => {
            let is_known = |word: &String| {
                is_classic(word) || is_rule_name(word) || word.starts_with(char::is_numeric)
            };
            let is_unknown =
                is_named(&["variant"]) && !is_rule_name(text) && !words.all.iter().all(is_known);
            let rules = words.labels();
            let is_one_name = rules.is_empty() && name != "tags" && is_rule_name(text);
            if is_unknown || is_one_name { vec![label(text)] } else { labels(rules) }
        }
        // Elsewhere, a sentence about rules is most often a prompt that tells the classic ones.
        _ if words.are_sentence() && is_named(&["description"]) => {
            Vec::from_iter(Mention::in_prose(&words, false))
        }
        _ if words.are_sentence() => Vec::from_iter(Mention::by_name(&words)),
        Value::String(text) if is_rule_name(text) => labels(words.rules()),
        Value::Number(number) if let Some(length) = number.as_u64().filter(is_box_side) => {
            let is_width = is_named(&["width", "w", "columns", "cols"]);
            let side = if is_width { Shape::box_width } else { Shape::box_height };
            vec![Mention::BoxSide(field.to_owned(), side, length)]
        }
        Value::Number(_) if is_named(&["variant"]) => vec![label("")],
        Value::Array(items) => items.iter().flat_map(|item| in_field(field, name, item)).collect(),
        Value::Object(inner) => {
            inner.iter().flat_map(|(name, value)| in_field(field, name, value)).collect()
        }
        _ => Vec::new(),
    }
}

/// A hash or an id.
pub(super) fn is_hash(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_hexdigit() || c == '-')
}

fn is_off(value: &Value) -> bool {
    match value {
        Value::String(text) => OFF.contains(&&*text.trim().to_lowercase()),
        Value::Array(items) => items.is_empty(),
        Value::Object(inner) => inner.is_empty(),
        _ => value.is_null() || value == false || value.as_f64() == Some(0.0),
    }
}

/// By their names, as pairs of a row and a column, or as a map of regions.
fn lists_cells(value: &Value) -> bool {
    match value {
        Value::String(text) => {
            let words = text.split(|c: char| !c.is_alphanumeric());
            let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
            let cells = words.iter().filter(|word| word.parse::<Cell>().is_ok()).count();
            cells > 0 && 3 * cells >= words.len()
        }
        Value::Array(items) => {
            let rows: Vec<&Vec<Value>> = items.iter().filter_map(Value::as_array).collect();
            let is_place = |row: &&Vec<Value>| row.len() == 2 && row.iter().all(Value::is_u64);
            // A solution has as many of each label too, but repeats none in a row.
            let is_map = || {
                let labels = Vec::from_iter(rows.iter().copied().flatten().map(Value::to_string));
                Regions::from_labels(&labels).is_ok_and(|regions| regions.are_square())
                    && labels.windows(2).take(rows.len() - 1).any(|pair| pair[0] == pair[1])
            };
            let is_point = |item: &Value| {
                let keys = item.as_object().map(|inner| inner.keys().cloned().collect::<String>());
                matches!(keys.as_deref(), Some("rc" | "cr" | "xy" | "yx"))
            };
            rows.iter().any(is_place) || items.iter().any(is_point) || is_map()
        }
        Value::Object(inner) => ["cells", "cell", "row"].iter().any(|key| inner.contains_key(*key)),
        _ => false,
    }
}
