//! The comments that make a DIMACS file explain itself.
//!
//! A line that starts with a lower-case key is data; the rest is for people. Reading needs only the
//! file, never the encoder, so old files stay readable however the encodings change.

use std::{io, str::FromStr};

use serde_json::Value;

use super::{DecodeError, Formula};
use crate::{
    About, AtMostOne, Cell, Digit, Drawing, Encoding, Grid, Puzzle,
    encoding::Placements,
    sat::{Cnf, Lit, dimacs},
    text::{FIELDS, read_fields},
};

const FORMAT: &str = "sudoku-sat-dimacs";
/// Version 2 adds `constraints` and `at-most-one`. Files without them stay at version 1, which every release reads.
const VERSIONS: [&str; 2] = ["1", "2"];

impl Formula {
    /// Writes strict DIMACS, under comments that say what it means. It buffers by itself.
    pub fn write(&self, out: impl io::Write) -> io::Result<()> {
        dimacs::write(out, &write(self), &self.cnf)
    }
}

/// Reads what [`Formula::write`] wrote, in this release or an earlier one.
impl FromStr for Formula {
    type Err = DecodeError;

    fn from_str(text: &str) -> Result<Self, DecodeError> {
        dimacs::parse(text).and_then(|(lines, cnf)| read(&lines, cnf)).map_err(DecodeError)
    }
}

fn write(formula: &Formula) -> Vec<String> {
    let Formula { puzzle, placements, .. } = formula;
    let version =
        VERSIONS[usize::from(!puzzle.constraints().is_empty() || formula.at_most_one.is_some())];
    let (shape, size) = (puzzle.shape(), puzzle.shape().size());
    let drawing = Drawing::of(puzzle).symbols(&formula.symbols);
    let boxes =
        if puzzle.regions().is_some() { "region".to_owned() } else { format!("{shape} box") };

    let mut lines = vec![format!("{FORMAT} {version}")];
    lines.push(format!(
        "A {size}x{size} Sudoku. Its rules: each row, column and {boxes} holds each digit once."
    ));
    lines.extend(drawing.fields().iter().map(|(name, value)| format!("{name} {value}")));
    // Quotes keep line breaks out of a comment.
    lines.extend(formula.about.texts().map(|(name, text)| format!("{name} {}", Value::from(text))));
    lines
        .extend(formula.about.ignored.iter().map(|key| format!("ignored {}", Value::from(&**key))));
    lines.push(format!("encoding {}", formula.encoding));
    lines.extend(formula.at_most_one.map(|style| format!("at-most-one {style}")));
    if let Some(blocked) = &formula.blocked {
        lines.push(format!("blocked {}", drawing.solution(blocked).line()));
        lines.push(
            "The last clause forbids that solution, so UNSAT means that the puzzle is unique."
                .to_owned(),
        );
    }

    let mut placed = size.pow(3);
    if formula.encoding.is_textbook() {
        lines.push(format!(
            "Variable {}(r-1) + {size}(c-1) + d says that row r, column c holds d.",
            size * size
        ));
    } else {
        lines.push("Each cell without a given lists digit=variable. Digits that are not listed are ruled out.".to_owned());
        placed = 0;
        for cell in shape.cells().filter(|&cell| puzzle.given(cell).is_none()) {
            let variables: String = placements
                .in_cell(cell)
                .map(|(digit, lit)| format!(" {digit}={}", lit.variable()))
                .collect();
            lines.push(format!("cell {cell}{variables}"));
            placed += placements.possible(cell).len();
        }
    }
    if formula.cnf.variable_count() > placed {
        lines
            .push(format!("Variables above {placed} are helpers, and say nothing about the grid."));
    }
    lines
}

fn read(lines: &[&str], cnf: Cnf) -> Result<Formula, String> {
    let fields = lines.iter().filter_map(|line| line.split_once(' '));
    let field =
        |wanted: &str| fields.clone().find(|&(name, _)| name == wanted).map(|(_, value)| value);
    let of_puzzle = fields.clone().filter(|(name, _)| *name == "puzzle" || FIELDS.contains(name));
    match field(FORMAT) {
        Some(version) if VERSIONS.contains(&version) => {}
        Some(other) => {
            return Err(format!(
                "it has format version {other:?}, and this release reads only {}",
                VERSIONS.join(" and ")
            ));
        }
        None => return Err("it lacks the comments that sudoku-sat writes".to_owned()),
    }
    let entry = read_fields(of_puzzle.clone())
        .map_err(|error| format!("its puzzle comment is damaged: {}", error.cause()))?;
    let puzzle = entry.puzzle;
    let encoding: Encoding = field("encoding")
        .unwrap_or_default()
        .parse()
        .map_err(|error| format!("its comments name an {error}"))?;

    let placements = if encoding.is_textbook() {
        Placements::every(puzzle.shape(), &mut Cnf::default())
    } else {
        let mut list: Vec<_> = puzzle
            .clues()
            .filter_map(|cell| Some((cell, puzzle.given(cell)?, Lit::TRUE)))
            .collect();
        for (_, line) in fields.clone().filter(|&(name, _)| name == "cell") {
            list.extend(
                cell_variables(line, &puzzle, &cnf).ok_or("one of its cell comments is damaged")?,
            );
        }
        Placements::listed(puzzle.shape(), list)
    };
    let read_blocked = |line| {
        let filled = read_fields([("puzzle", line)].into_iter().chain(of_puzzle.clone()))
            .ok()
            .filter(|filled| filled.puzzle.shape() == puzzle.shape())?
            .puzzle;
        Grid::try_from_fn(puzzle.shape(), |cell| filled.given(cell).ok_or(()))
            .ok()
            .filter(|grid| puzzle.verify(grid).is_ok())
    };
    let blocked = field("blocked")
        .map(|line| read_blocked(line).ok_or("its blocked grid does not solve its puzzle"))
        .transpose()?;
    let at_most_one =
        AtMostOne::ALL.iter().copied().find(|style| field("at-most-one") == Some(style.name()));
    let mut about = About::default();
    for (name, quoted) in fields.filter(|(name, _)| About::FIELDS.contains(name)) {
        let text = serde_json::from_str(quoted).unwrap_or_else(|_| quoted.to_owned());
        about.set(name, &text);
    }
    Ok(Formula {
        puzzle,
        about,
        symbols: entry.symbols,
        encoding,
        at_most_one,
        cnf,
        placements,
        blocked,
    })
}

/// Reads `r1c2 3=1 7=2`.
fn cell_variables(line: &str, puzzle: &Puzzle, cnf: &Cnf) -> Option<Vec<(Cell, Digit, Lit)>> {
    let mut words = line.split_whitespace();
    let cell = words.next()?.parse().ok().filter(|&cell| puzzle.shape().contains(cell))?;
    let read = |word: &str| {
        let (digit, variable) = word.split_once('=')?;
        let digit =
            Digit::new(digit.parse().ok().filter(|&value| value <= puzzle.shape().size())?)?;
        let variable = variable
            .parse()
            .ok()
            .filter(|variable| (1..=cnf.variable_count()).contains(variable))?;
        Some((cell, digit, Lit::positive(variable)))
    };
    words.map(read).collect()
}
