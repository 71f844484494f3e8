//! Everything about a puzzle that its cells do not say, as named pieces of text.
//!
//! JSON, SVG and DIMACS comments all carry a puzzle as these fields.

use std::str::FromStr;

use super::Symbols;
use crate::{Cage, Cell, Puzzle, PuzzleError, Regions, Rule, Shape};

/// A JSudoku killer line packs a sum and one of this many cage ids into each number.
pub(super) const KILLER_IDS: usize = 256;
const LABELS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Variant {
    pub boxes: Option<Shape>,
    pub symbols: Option<Symbols>,
    pub rules: Vec<Rule>,
    pub regions: Option<Regions>,
    pub cages: Vec<Cage>,
}

impl Variant {
    pub const FIELDS: [&str; 5] = ["box", "symbols", "rules", "regions", "cages"];

    /// The grid size that these pieces imply, if any does.
    pub fn size(&self) -> Option<usize> {
        let alphabet = self.symbols.as_ref().and_then(Symbols::size);
        self.boxes.map(Shape::size).or(self.regions.as_ref().map(Regions::size)).or(alphabet)
    }

    /// Reads one of [`Self::FIELDS`].
    pub fn set(&mut self, field: &str, text: &str) -> Result<(), String> {
        let words = text.split([',', ';', ' ', '\t', '\n']).filter(|word| !word.is_empty());
        match field {
            "box" => self.boxes = Some(parse(text)?),
            "symbols" => self.symbols = Some(parse(text.trim())?),
            "rules" => self.rules.extend(words.map(parse::<Rule>).collect::<Result<Vec<_>, _>>()?),
            "regions" => self.regions = Some(parse(text)?),
            _ => {
                for word in words {
                    let expected = || format!("{word:?} is not a cage such as 12=r1c1+r1c2");
                    self.cages.push(parse_cage(word).ok_or_else(expected)?);
                }
            }
        }
        Ok(())
    }

    /// The fields that a puzzle needs beside its cells.
    pub fn fields(puzzle: &Puzzle, symbols: &Symbols) -> Vec<(&'static str, String)> {
        let shape = puzzle.shape();
        let implied =
            puzzle.regions().map_or(shape.has_usual_boxes(), |regions| regions.shape() == shape);
        let cages: Vec<String> = puzzle.cages().iter().map(spell_cage).collect();
        let values = [
            if implied { String::new() } else { shape.to_string() },
            symbols.list().unwrap_or_default().iter().collect(),
            Rule::list(puzzle.rules(), ","),
            puzzle.regions().map(region_line).unwrap_or_default(),
            cages.join(" "),
        ];
        Self::FIELDS.into_iter().zip(values).filter(|(_, value)| !value.is_empty()).collect()
    }

    pub fn apply(&self, puzzle: &mut Puzzle) -> Result<(), PuzzleError> {
        self.rules.iter().try_for_each(|&rule| puzzle.add_rule(rule))?;
        self.regions.iter().try_for_each(|regions| puzzle.set_regions(regions.clone()))?;
        self.cages.iter().try_for_each(|cage| puzzle.add_cage(cage.clone()))
    }
}

fn parse<T: FromStr<Err: ToString>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.to_string())
}

fn spell_cage(cage: &Cage) -> String {
    let cells: Vec<String> = cage.cells().iter().map(Cell::to_string).collect();
    format!("{}={}", cage.sum(), cells.join("+"))
}

fn parse_cage(word: &str) -> Option<Cage> {
    let (sum, cells) = word.split_once('=')?;
    let cells: Option<Vec<Cell>> = cells.split('+').map(|name| name.parse().ok()).collect();
    Cage::new(cells?, sum.parse().ok()?).ok()
}

/// A name for the region or cage with this number: `A` to `Z`, `a` to `z`, then `AA` and so on.
pub(super) fn label(number: usize) -> String {
    let last = char::from(LABELS[number % LABELS.len()]);
    match number / LABELS.len() {
        0 => last.to_string(),
        rest => format!("{}{last}", label(rest - 1)),
    }
}

/// The region map on one line, with commas only if some label needs two letters.
pub(super) fn region_line(regions: &Regions) -> String {
    let labels: Vec<String> =
        regions.shape().cells().map(|cell| label(regions.region_of(cell))).collect();
    labels.join(if regions.size() > LABELS.len() { "," } else { "" })
}

/// The labels of a map of regions or cages: a word or a character for each cell.
pub(super) fn map_labels(text: &str) -> Vec<&str> {
    let is_separator = |c: char| c.is_whitespace() || ",;|\"\u{feff}".contains(c);
    let is_frame = |line: &str| line.chars().all(|c| is_separator(c) || "+-=".contains(c));
    let rows: Vec<Vec<&str>> = text
        .split(['\n', '\r'])
        .filter(|line| !is_frame(line) && !line.trim_start().starts_with("# "))
        .map(|line| line.split(is_separator).filter(|word| !word.is_empty()).collect())
        .collect();
    let are_words = match &rows[..] {
        [_] => text.contains(','),
        _ => rows.iter().all(|row| row.len() == rows.len()),
    };
    let words = rows.into_iter().flatten();
    if are_words {
        words.collect()
    } else {
        words.flat_map(|word| word.split_inclusive(|_| true)).collect()
    }
}

/// Reads a map with one character for each cell, on one line or a row to a line.
impl FromStr for Regions {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::from_labels(&map_labels(text))
    }
}
