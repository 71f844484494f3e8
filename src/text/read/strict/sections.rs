//! Files in sections: SadMan's `.sdk`, and our own layout for variants.

use std::collections::BTreeMap;

use crate::{
    Cage, Cell, Constraint, Shape,
    text::{
        maps::map_labels,
        read::{
            ReadError,
            classify::{Role, without_comment},
            draft::{Draft, Item, Written},
            error::quote,
            lines::Line,
            token::{Place, Token},
        },
        variant::Variant,
    },
};

const RULES: [&str; 7] = ["rules", "regions", "cages", "sums", "box", "constraints", "symbols"];
/// Sections of a game in progress. They look like grids, and are neither the puzzle nor its solution.
const PROGRESS: [&str; 5] = ["pencilmarks", "colours", "colors", "candidates", "notes"];
const METADATA: [&str; 16] = [
    "title",
    "author",
    "setter",
    "name",
    "description",
    "comment",
    "comments",
    "source",
    "date",
    "level",
    "difficulty",
    "rating",
    "timer",
    "time",
    "info",
    "note",
];
/// A header with one of these words, such as `[Next puzzle]`, only titles a puzzle.
const TITLE_WORDS: [&str; 4] = ["puzzle", "sudoku", "grid", "game"];
const MAX_SECTION_BYTES: usize = 1 << 20;

/// The sections that describe one puzzle.
#[derive(Default)]
pub(in crate::text::read) struct Record {
    puzzle: Option<Item>,
    /// Where the `[puzzle]` header stands.
    header: Option<Place>,
    /// Whether a puzzle has already been returned with these rules, so that no more can be added.
    is_sealed: bool,
    texts: BTreeMap<&'static str, (Place, String)>,
    unknown: Option<(Place, String)>,
    state: Option<Written>,
    solution: Option<Written>,
    /// The other sections that are known, and the rows that each has had.
    remarks: BTreeMap<&'static str, Vec<String>>,
    current: Section,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Puzzle,
    State,
    Solution,
    Rule(&'static str),
    Remark(&'static str),
    Unknown,
}

impl Section {
    fn named(name: &str) -> Self {
        let among = |names: &[&'static str]| {
            names
                .iter()
                .copied()
                .find(|known| *known == name || known.strip_suffix('s') == Some(name))
        };
        match name {
            "state" => Self::State,
            "solution" | "answer" => Self::Solution,
            _ if let Some(name) = among(&RULES) => Self::Rule(name),
            _ if let Some(name) = among(&PROGRESS).or(among(&METADATA)) => Self::Remark(name),
            _ if TITLE_WORDS.iter().any(|word| {
                name.split([' ', '-', '_'])
                    .any(|part| part.trim_end_matches(char::is_numeric) == *word)
            }) && !super::rule_words::is_rule_key(name) =>
            {
                Self::Puzzle
            }
            _ => Self::Unknown,
        }
    }
}

impl Record {
    /// Whether a header opens a record. Outside one, other names in brackets are titles.
    pub fn is_opened_by(name: &str) -> bool {
        name == "puzzle"
            || PROGRESS.contains(&name)
            || matches!(Section::named(name), Section::State | Section::Solution | Section::Rule(_))
    }

    /// Whether a header belongs to the next record, because this one has had its like.
    pub fn is_ended_by(&self, name: &str) -> bool {
        match Section::named(name) {
            Section::Rule(name) => self.is_sealed || self.texts.contains_key(name),
            _ => name == "end" || (name == "puzzle" && self.header.is_some()),
        }
    }

    pub fn is_unknown(name: &str) -> bool {
        name != "end" && Section::named(name) == Section::Unknown
    }

    /// Starts a section. `rest` is what follows the header on its line.
    pub fn begin(&mut self, name: &str, rest: &str, at: Place) {
        self.current = Section::named(name);
        match self.current {
            Section::Puzzle => self.header = self.header.or(Some(at)),
            Section::Rule(name) => drop(self.texts.insert(name, (at, format!("{rest}\n")))),
            Section::Remark(name) => drop(self.remarks.insert(name, Vec::new())),
            Section::Unknown => drop(self.unknown.get_or_insert((at, name.to_owned()))),
            Section::State | Section::Solution => {}
        }
    }

    /// The alphabet, if a section above the cells gives it.
    pub fn known_with(&self, options: &Variant) -> Variant {
        let symbols = self.texts.get("symbols").and_then(|(_, text)| text.trim().parse().ok());
        Variant { symbols, ..Variant::default() }.known_with(options)
    }

    /// Takes a line, unless it is for the ordinary layouts to read.
    pub fn takes(&mut self, line: &Line) -> bool {
        match self.current {
            Section::Puzzle | Section::State | Section::Solution => return false,
            Section::Rule(name) => {
                let text =
                    self.texts.get_mut(name).filter(|(_, text)| text.len() <= MAX_SECTION_BYTES);
                text.into_iter()
                    .for_each(|(_, text)| text.extend([without_comment(&line.text), "\n"]));
            }
            Section::Remark(_) if matches!(line.role, Role::Blank | Role::Comment | Role::Rule) => {
            }
            Section::Remark(name) => {
                let size = self
                    .puzzle
                    .as_ref()
                    .and_then(|item| item.as_ref().ok())
                    .map_or(9, |draft| draft.cells.len().isqrt());
                let rows = self.remarks.entry(name).or_default();
                // A section holds one grid at most, so further cells are the next puzzle.
                let is_full = !PROGRESS.contains(&name)
                    || rows.len() >= size
                    || rows
                        .first()
                        .is_some_and(|row| row.len() >= size * size && !row.contains(' '));
                if is_full
                    && (matches!(line.role, Role::Whole(_))
                        || line
                            .role
                            .row()
                            .is_some_and(|row| row.cells.len() == size && row.strays == 0))
                {
                    self.current = Section::Puzzle;
                    return false;
                }
                rows.extend((rows.len() <= Shape::MAX_SIZE).then(|| line.text.clone()));
            }
            Section::Unknown => {}
        }
        true
    }

    /// Holds a puzzle until its rules are known, and returns the one held before.
    pub fn hold(&mut self, item: Item) -> Option<Item> {
        match std::mem::take(&mut self.current) {
            Section::State => self.state = Some(item.into()),
            Section::Solution => self.solution = Some(item.into()),
            _ => {
                let earlier = self.puzzle.replace(item)?;
                self.is_sealed = true;
                return Some(earlier.and_then(|draft| self.completed(draft)));
            }
        }
        None
    }

    /// The last puzzle with its rules. Rules that show their size need no `[puzzle]`.
    pub fn close(mut self, follows_bare_puzzle: bool, options: &Variant) -> Option<Item> {
        let start = self.texts.values().map(|&(at, _)| at).min_by_key(|at| at.line).or(self.header);
        let item = match self.puzzle.take() {
            Some(item) => item,
            None => {
                let start = start?;
                let no_puzzle = || {
                    ReadError::new(start, "these sections have no puzzle to go with")
                        .with_hint("put the givens under a [puzzle] header")
                };
                self.variant().and_then(|variant| {
                    let unstated = self
                        .texts
                        .contains_key("constraints")
                        .then(|| options.size().unwrap_or(Shape::CLASSIC.size()));
                    let size = self
                        .cage_map_size()
                        .or(variant
                            .size()
                            .filter(|_| unstated.is_some() || variant.regions.is_some()))
                        .or(unstated);
                    let size = size.filter(|_| !follows_bare_puzzle).ok_or_else(no_puzzle)?;
                    Ok(Draft::blank(size, start))
                })
            }
        };
        Some(item.and_then(|draft| self.completed(draft)))
    }

    fn cage_map_size(&self) -> Option<usize> {
        Some(map_labels(&self.texts.get("cages")?.1).ok()?.len().isqrt())
    }

    fn completed(&mut self, mut draft: Draft) -> Item {
        let variant = self.variant()?;
        if let Some(size) = self
            .cage_map_size()
            .filter(|size| ![size.pow(2), size.pow(3)].contains(&draft.cells.len()))
        {
            return Err(ReadError::new(
                self.texts["cages"].0,
                format!("the cage map is {size}x{size}, which is not the size of the puzzle"),
            ));
        }
        draft.is_shown_as_grid |= !self.texts.is_empty();
        let extras = &mut draft.extras;
        (extras.entries, extras.solution) = (
            self.state.take().or(extras.entries.take()),
            self.solution.take().or(extras.solution.take()),
        );
        for (name, rows) in std::mem::take(&mut self.remarks) {
            if name == "pencilmarks" {
                extras.marks = rows
                    .iter()
                    .flat_map(|row| row.split(','))
                    .map(|word| Token::new(word.trim(), draft.at))
                    .collect();
            }
            extras.about.set(name, &rows.join(" "));
        }
        Ok(draft.with(variant))
    }

    fn variant(&self) -> Result<Variant, ReadError> {
        if let Some((at, name)) = &self.unknown {
            return Err(unknown_section(name, *at));
        }
        let mut variant = Variant::default();
        for (&name, (at, text)) in &self.texts {
            let other = |name| self.texts.get(name).map_or("", |(_, text)| text);
            let outcome = match name {
                _ if text.len() > MAX_SECTION_BYTES => {
                    Err(format!("the {name} section is longer than 1 MiB"))
                }
                "sums" if self.texts.contains_key("cages") => Ok(()),
                "sums" => Err("there are sums but no [cages] map".to_owned()),
                "cages" => cages(text, other("sums")).map(|cages| variant.cages = cages),
                "constraints" => {
                    for (line, number) in text.lines().zip(at.line..) {
                        variant
                            .set(name, line)
                            .map_err(|cause| ReadError::new(Place::line(number), cause))?;
                    }
                    Ok(())
                }
                _ => variant.set(name, text),
            };
            outcome.map_err(|cause| ReadError::new(*at, cause))?;
        }
        Ok(variant)
    }
}

pub(in crate::text::read) fn unknown_section(name: &str, at: Place) -> ReadError {
    ReadError::new(at, format!("unknown section {}", quote(name))).with_hint(
        "the sections are puzzle, rules, regions, cages, sums, constraints, box, symbols and end",
    )
}

/// The error for a line outside any section that plainly states a rule.
pub(in crate::text::read) fn stray_rule(
    line: &Line,
    unknown_header: Option<&(Place, String)>,
) -> Option<ReadError> {
    let text = without_comment(&line.text).trim();
    let labelled = text
        .split_once([':', '='])
        .filter(|(label, _)| ["rule", "rules"].contains(&label.trim().to_lowercase().as_str()));
    let are_rules = |list: &str| {
        list.split([',', ' '])
            .filter(|word| !word.is_empty())
            .map(super::rule_words::is_rule_name)
            .reduce(|a, b| a && b)
            == Some(true)
    };
    let has_cells = text.parse::<Constraint>().is_ok_and(|constraint| constraint.first().is_some());
    match unknown_header {
        Some((at, name)) if has_cells || are_rules(text) => Some(unknown_section(name, *at)),
        _ => (has_cells || labelled.is_some_and(|(_, list)| are_rules(list))).then(|| {
            ReadError::new(line.at, format!("{} states a rule outside any section", quote(text)))
                .with_hint("put the cells under [puzzle], and this under [rules] or [constraints]")
        }),
    }
}

/// Cages from a map of labels, with `.` outside any cage, and sums such as `a=12 b=7`.
fn cages(map: &str, sums: &str) -> Result<Vec<Cage>, String> {
    let labels = map_labels(map).map_err(|error| error.to_string())?;
    let shape = Shape::squarest(labels.len().isqrt())
        .ok()
        .filter(|shape| shape.cell_count() == labels.len());
    let shape = shape.ok_or_else(|| {
        format!("the cage map has {} cells, which do not make a square grid", labels.len())
    })?;
    let mut cells: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
    for (cell, label) in shape.cells().zip(labels).filter(|&(_, label)| label != ".") {
        cells.entry(label).or_default().push(cell);
    }

    let mut sum_of = BTreeMap::new();
    let mut words = sums
        .split(|c: char| c.is_whitespace() || "=:,;".contains(c))
        .filter(|word| !word.is_empty());
    while let Some(label) = words.next() {
        let name = quote(label);
        let sum: usize = words
            .next()
            .and_then(|sum| sum.parse().ok())
            .ok_or_else(|| format!("cage {name} needs a sum, as in a=12"))?;
        if !cells.contains_key(label) {
            return Err(format!("cage {name} has a sum but is not on the map"));
        }
        if let Some(earlier) = sum_of.insert(label, sum).filter(|&earlier| earlier != sum) {
            return Err(format!("cage {name} has two sums: {earlier} and {sum}"));
        }
    }
    let cage = |(label, cells)| {
        let sum = sum_of
            .get(label)
            .ok_or_else(|| format!("cage {} has no sum under [sums]", quote(label)))?;
        Cage::new(cells, *sum).map_err(|error| error.to_string())
    };
    cells.into_iter().map(cage).collect()
}
