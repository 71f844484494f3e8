//! Files in sections: SadMan's `.sdk`, and our own layout for variants.

use std::collections::BTreeMap;

use super::{
    ReadError, classify::without_comment, draft::Draft, error::quote, lines::Line, token::Place,
};
use crate::{
    Cage, Cell, Shape,
    text::variant::{Variant, map_labels},
};

const OURS: [&str; 5] = ["rules", "regions", "cages", "sums", "box"];
/// Sections that hold a game in progress. They look like grids, and are not the puzzle.
const PROGRESS: [&str; 7] =
    ["state", "pencilmarks", "colours", "colors", "solution", "candidates", "notes"];
const MAX_SECTION_BYTES: usize = 1 << 20;

/// The sections that describe one puzzle.
#[derive(Default)]
pub(super) struct Record {
    pub puzzle: Option<Result<Draft, ReadError>>,
    /// Where the `[puzzle]` header stands.
    header: Option<Place>,
    /// Whether a puzzle has already been returned with these rules, so that no more can be added.
    is_sealed: bool,
    texts: BTreeMap<&'static str, (Place, String)>,
    unknown: Option<(Place, String)>,
    current: Section,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Puzzle,
    Ours(&'static str),
    Other,
}

fn ours(name: &str) -> Option<&'static str> {
    OURS.into_iter().find(|known| *known == name || known.strip_suffix('s') == Some(name))
}

impl Record {
    /// Whether a header opens a record. Outside one, other names in brackets are titles.
    pub fn is_opened_by(name: &str) -> bool {
        name == "puzzle" || ours(name).is_some() || PROGRESS.contains(&name)
    }

    /// Whether a header belongs to the next record, because this one has had its like.
    pub fn is_ended_by(&self, name: &str) -> bool {
        match ours(name) {
            Some(name) => self.is_sealed || self.texts.contains_key(name),
            None => name == "end" || (name == "puzzle" && self.header.is_some()),
        }
    }

    pub fn begin(&mut self, name: &str, at: Place) {
        self.current = if name == "puzzle" {
            self.header = Some(at);
            Section::Puzzle
        } else if let Some(name) = ours(name) {
            self.texts.insert(name, (at, String::new()));
            Section::Ours(name)
        } else {
            if !PROGRESS.contains(&name) {
                self.unknown.get_or_insert((at, name.to_owned()));
            }
            Section::Other
        };
    }

    /// Whether the lines that follow are for the ordinary layouts to read.
    pub fn is_in_puzzle(&self) -> bool {
        self.current == Section::Puzzle
    }

    pub fn add_line(&mut self, line: &Line) {
        if let Section::Ours(name) = self.current
            && let Some((_, text)) =
                self.texts.get_mut(name).filter(|(_, text)| text.len() <= MAX_SECTION_BYTES)
        {
            text.extend([without_comment(&line.text), "\n"]);
        }
    }

    /// Holds a puzzle until its rules are known, and returns the one held before.
    pub fn hold(&mut self, puzzle: Result<Draft, ReadError>) -> Option<Result<Draft, ReadError>> {
        let earlier = self.puzzle.replace(puzzle)?;
        self.is_sealed = true;
        Some(earlier.and_then(|draft| Ok(draft.with(self.variant()?))))
    }

    /// The last puzzle with its rules. Regions or cages with no `[puzzle]` have no givens.
    pub fn close(mut self, follows_bare_puzzle: bool) -> Option<Result<Draft, ReadError>> {
        let start =
            self.texts.values().map(|&(at, _)| at).min_by_key(|at| at.line).or(self.header)?;
        let no_puzzle = || {
            ReadError::new(start, "these sections have no puzzle to go with")
                .with_hint("put the givens under a [puzzle] header")
        };
        Some(self.variant().and_then(|variant| {
            let cage_size = self.texts.get("cages").map(|(_, map)| map_labels(map).len().isqrt());
            let draft = match (
                self.puzzle.take(),
                cage_size.or(variant.regions.as_ref().map(|regions| regions.size())),
            ) {
                (Some(draft), _) => draft?,
                (None, Some(size)) if !follows_bare_puzzle => Draft::blank(size, start),
                (None, _) => return Err(no_puzzle()),
            };
            if let Some(size) =
                cage_size.filter(|size| ![size.pow(2), size.pow(3)].contains(&draft.cells.len()))
            {
                return Err(ReadError::new(
                    self.texts["cages"].0,
                    format!("the cage map is {size}x{size}, which is not the size of the puzzle"),
                ));
            }
            Ok(Draft { is_one_line: draft.is_one_line && self.texts.is_empty(), ..draft }
                .with(variant))
        }))
    }

    fn variant(&self) -> Result<Variant, ReadError> {
        if let Some((at, name)) = self.unknown.as_ref().filter(|_| !self.texts.is_empty()) {
            return Err(ReadError::new(*at, format!("unknown section {}", quote(name)))
                .with_hint("the sections are puzzle, rules, regions, cages, sums, box and end"));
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
                _ => variant.set(name, text),
            };
            outcome.map_err(|cause| ReadError::new(*at, cause))?;
        }
        Ok(variant)
    }
}

/// Cages from a map of labels, with `.` outside any cage, and sums such as `a=12 b=7`.
fn cages(map: &str, sums: &str) -> Result<Vec<Cage>, String> {
    let labels = map_labels(map);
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
