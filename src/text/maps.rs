//! Maps of regions and cages: a label for each cell.

use std::{collections::BTreeMap, str::FromStr};

use itertools::Itertools;

use super::quoting::quote;
use crate::{Cell, Constraint, PuzzleError, Regions, Shape};

const LABELS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

const MOST_RUNS: usize = 16;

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
    let mut labels = regions.shape().cells().map(|cell| label(regions.region_of(cell)));
    labels.join(if regions.shape().cell_count() / regions.size() > LABELS.len() { "," } else { "" })
}

/// The labels of a map: a word or a character for each cell. Its rows must be equally long.
pub(super) fn map_labels(text: &str) -> Result<Vec<&str>, PuzzleError> {
    let rows = map_rows(text);
    let size = rows.iter().map(Vec::len).sorted().nth(rows.len() / 2).unwrap_or_default();
    match rows.iter().position(|row| row.len() != size) {
        Some(index) => {
            Err(PuzzleError::RaggedMap { row: index + 1, cells: rows[index].len(), size })
        }
        None => Ok(rows.concat()),
    }
}

fn map_rows(text: &str) -> Vec<Vec<&str>> {
    let is_separator = |c: char| c.is_whitespace() || ",;|\"\u{feff}".contains(c);
    let is_frame = |line: &str| line.chars().all(|c| is_separator(c) || "+-=".contains(c));
    let mut rows: Vec<Vec<&str>> = text
        .split(['\n', '\r'])
        .filter(|line| !is_frame(line) && !line.trim_start().starts_with("# "))
        .map(|line| line.split(is_separator).filter(|word| !word.is_empty()).collect())
        .collect();
    let is_square = |row: &Vec<&str>| row.concat().chars().count() == rows.len();
    let are_words = match &rows[..] {
        [_] => text.contains(','),
        // No row of a board is written in so many runs of labels.
        _ if rows.iter().any(|row| row.len() > MOST_RUNS && !is_square(row)) => true,
        _ => 2 * rows.iter().filter(|row| row.len() == rows.len()).count() > rows.len(),
    };
    if !are_words {
        for row in &mut rows {
            *row = row.iter().flat_map(|word| word.split_inclusive(|_| true)).collect();
        }
    }
    rows
}

/// Reads a map with one character for each cell, on one line or a row to a line.
impl FromStr for Regions {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        map_labels(text).and_then(|labels| Self::from_labels(&labels)).or_else(|error| {
            // The map of a board has gaps, so its rows may differ in length.
            let mut labels = map_rows(text).concat();
            labels.retain(|&label| label != "#" && label != ".");
            Self::from_labels(&labels).ok().filter(|regions| !regions.are_square()).ok_or(error)
        })
    }
}

/// Cages from a map of labels, with `.` outside any cage, and sums such as `a=12 b=7`.
pub(super) fn cages(
    map: &str,
    sums: &str,
    board: Option<Shape>,
) -> Result<Vec<Constraint>, String> {
    let labels = map_labels(map).map_err(|error| error.to_string())?;
    let shape = board.or_else(|| Shape::squarest(labels.len().isqrt()).ok());
    let shape = shape.filter(|shape| shape.cell_count() == labels.len());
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
        let sum = words.next().and_then(|sum| sum.parse().ok());
        let sum: usize = sum.ok_or_else(|| format!("cage {name} needs a sum, as in a=12"))?;
        if !cells.contains_key(label) {
            return Err(format!("cage {name} has a sum but is not on the map"));
        }
        if let Some(earlier) = sum_of.insert(label, sum).filter(|&earlier| earlier != sum) {
            return Err(format!("cage {name} has two sums: {earlier} and {sum}"));
        }
    }
    let cage = |(label, cells)| {
        let missing = || format!("cage {} has no sum under [sums]", quote(label));
        let sum = sum_of.get(label).ok_or_else(missing)?;
        Constraint::cage(cells, *sum).map_err(|error| error.to_string())
    };
    cells.into_iter().map(cage).collect()
}
