//! The comments that make a DIMACS file explain itself.
//!
//! A line that starts with a lower-case key is data; the rest is for people. Reading needs only the
//! file, never the encoder, so old files stay readable however the encodings change.

use std::{io, str::FromStr};

use itertools::Itertools;
use serde_json::Value;

use super::{DecodeError, Formula};
use crate::{
    AtMostOne, Cell, Constraint, Digit, Drawing, Encoding, Entry, Grid, Puzzle,
    encoding::Placements,
    sat::{Cnf, Lit, dimacs},
    text::{DIMACS_FORMAT, DIMACS_VERSIONS, FIELDS, read_comments, read_fields},
};

/// More would make a line too long for some readers. A model counter adds up several such lines.
const MOST_SHOWN: usize = 500_000;

impl Formula {
    /// Writes strict DIMACS, under comments that say what it means. It buffers by itself.
    pub fn write(&self, out: impl io::Write) -> io::Result<()> {
        let comments = [puzzle_comments(self), variable_comments(self), projection(self)].concat();
        dimacs::write(out, &comments, &self.cnf)
    }
}

/// Reads what [`Formula::write`] wrote, in this release or an earlier one.
impl FromStr for Formula {
    type Err = DecodeError;

    fn from_str(text: &str) -> Result<Self, DecodeError> {
        dimacs::parse(text).and_then(|(lines, cnf)| read(&lines, cnf)).map_err(DecodeError)
    }
}

/// Which puzzle the formula states, and in which encoding.
fn puzzle_comments(formula: &Formula) -> Vec<String> {
    let Formula { puzzle, about, .. } = formula;
    let has_extras = !puzzle.other_constraints().is_empty() || formula.at_most_one.is_some();
    let has_hidden = !puzzle.domains.hidden.is_empty();
    let shape = puzzle.shape();
    let is_plain = shape.is_ordinary() && !puzzle.constraints().iter().any(Constraint::has_faces);
    let version = if is_plain { usize::from(has_extras) + usize::from(has_hidden) } else { 3 };
    let drawing = Drawing::of(puzzle).symbols(&formula.symbols);
    let has_regions = puzzle.regions().is_some() || puzzle.domains.has_unknown_regions();
    let houses = match has_regions {
        true => "row, column and region".to_owned(),
        false if shape.has_boxes() => format!("row, column and {shape} box"),
        false => "row and column".to_owned(),
    };

    let mut lines = vec![format!("{DIMACS_FORMAT} {}", DIMACS_VERSIONS[version])];
    lines.push(match shape.is_ordinary() {
        true => format!(
            "A {0}x{0} Sudoku. Its rules: each {houses} holds each digit once.",
            shape.size()
        ),
        false => drawing.basic_rule(),
    });
    lines.extend(drawing.fields().iter().map(|(name, value)| format!("{name} {value}")));
    // Quotes keep line breaks out of a comment.
    lines.extend(about.texts().map(|(name, text)| format!("{name} {}", Value::from(text))));
    lines.extend(about.ignored.iter().map(|key| format!("ignored {}", Value::from(&**key))));
    lines.extend(about.as_read.then(|| "as-read true".to_owned()));
    if let Some(stored) = about.solution.as_ref().filter(|_| about.has_unread_rules()) {
        lines.push(format!("solution {}", drawing.clone().solution(stored).line()));
    }
    lines.push(format!("encoding {}", formula.encoding));
    lines.extend(formula.at_most_one.map(|style| format!("at-most-one {style}")));
    if let Some(blocked) = &formula.blocked {
        lines.push(format!("blocked {}", drawing.solution(blocked).line()));
        if let Some(filling) = blocked.filling() {
            let values: String = filling.values().map(|value| format!(" {value}")).collect();
            lines.push(format!("blocked-hidden{values}"));
        }
        let note =
            "The last clause forbids that solution, so UNSAT means that the puzzle is unique.";
        lines.push(note.to_owned());
    }
    lines
}

/// What its variables mean.
fn variable_comments(formula: &Formula) -> Vec<String> {
    let Formula { puzzle, placements, .. } = formula;
    let (shape, size) = (puzzle.shape(), puzzle.shape().size());
    let (mut lines, mut placed) = (Vec::new(), shape.cell_count() * size);
    if formula.encoding.is_textbook() {
        let (variable, cell) = match shape.has_gaps() {
            false => (format!("{}(r-1) + {size}(c-1)", shape.columns() * size), "row r, column c"),
            true => (format!("{size}(n-1)"), "cell n, counted row by row without the gaps,"),
        };
        let value = if puzzle.domains.lowest == 0 { "d-1" } else { "d" };
        lines.push(format!("Variable {variable} + d says that {cell} holds {value}."));
    } else {
        lines.push("Each cell without a given lists digit=variable. Digits that are not listed are ruled out.".to_owned());
        placed = 0;
        for cell in shape.cells().filter(|&cell| puzzle.given(cell).is_none()) {
            let pair =
                |(digit, lit): (_, Lit)| format!(" {}={}", puzzle.value(digit), lit.variable());
            let variables: String = placements.in_cell(cell).map(pair).collect();
            lines.push(format!("cell {cell}{variables}"));
            placed += placements.possible(cell).len();
        }
    }
    if placements.hidden_cells().next().is_some() {
        lines.push("Each hidden cell lists value=literal. The literal 0 always holds.".to_owned());
    }
    for cell in placements.hidden_cells() {
        let mut line = format!("cell {cell}");
        for (digit, lit) in placements.in_cell(cell) {
            line += &format!(" {}={}", puzzle.domains.of(cell).value(digit), lit.to_dimacs());
            placed = placed.max(lit.variable());
        }
        lines.push(line);
    }
    if !placements.partners.is_empty() {
        lines.push("Each variable below says that two neighbours lie in one region.".to_owned());
        for [a, b] in shape.pairs(&[(0, 1), (1, 0)]) {
            let variable = placements.partners.lit(a, b).variable();
            lines.push(format!("joined {a} {b} {variable}"));
            placed = placed.max(variable);
        }
    }
    if formula.cnf.variable_count() > placed {
        let note = format!("Variables above {placed} are helpers, and say nothing about the grid.");
        lines.push(note);
    }
    lines
}

/// Has a model counter count grids, however many values the other variables can take beside each.
fn projection(formula: &Formula) -> Vec<String> {
    let mut shown = formula.cell_variables().into_iter().peekable();
    let mut lines = Vec::new();
    while lines.is_empty() || shown.peek().is_some() {
        lines.push(format!("p show {}", shown.by_ref().take(MOST_SHOWN).chain([0]).join(" ")));
    }
    lines
}

fn read(lines: &[&str], cnf: Cnf) -> Result<Formula, String> {
    let fields = lines.iter().filter_map(|line| line.split_once(' '));
    let values_of = |key| fields.clone().filter(move |field| field.0 == key).map(|field| field.1);
    let field = |key| values_of(key).next();
    let of_puzzle = fields.clone().filter(|(name, _)| FIELDS.contains(name));
    let Entry { puzzle, about, symbols, .. } = read_comments(lines)
        .map_err(|error| format!("its comments cannot be read: {}", error.cause()))?;
    let encoding = field("encoding").unwrap_or_default().parse::<Encoding>();
    let encoding = encoding.map_err(|error| format!("its comments name an {error}"))?;

    let mut placements = Placements::none(puzzle.shape());
    if encoding.is_textbook() {
        placements = Placements::every(&puzzle.board);
    } else {
        for (cell, given) in puzzle.clues().filter_map(|cell| Some((cell, puzzle.given(cell)?))) {
            placements.set(cell, given, Lit::TRUE);
        }
    }
    for line in values_of("cell") {
        let listed = listed_variables(line, &puzzle, &cnf);
        for (cell, digit, lit) in listed.ok_or("one of its cell comments is damaged")? {
            placements.set(cell, digit, lit);
        }
    }
    for line in values_of("joined") {
        let joined = joined_cells(line, &puzzle);
        let ([a, b], lit) = joined.ok_or("one of its joined comments is damaged")?;
        placements.partners.set(a, b, lit);
    }
    let read_blocked = |line| {
        let entry = read_fields([("puzzle", line)].into_iter().chain(of_puzzle.clone())).ok()?;
        let filled = Some(entry.puzzle).filter(|filled| filled.shape() == puzzle.shape())?;
        let grid = Grid::try_from_fn(puzzle.shape(), |cell| filled.given(cell).ok_or(())).ok()?;
        let values = field("blocked-hidden").unwrap_or_default().split(' ').flat_map(str::parse);
        let filling = puzzle.domains.hidden.keys().copied().zip(values).collect();
        Some(grid.with_filling(filling)).filter(|grid| puzzle.verify(grid).is_ok())
    };
    let blocked = field("blocked")
        .map(|line| read_blocked(line).ok_or("its blocked grid does not solve its puzzle"))
        .transpose()?;
    let is_named = |style: &AtMostOne| field("at-most-one") == Some(style.name());
    let at_most_one = AtMostOne::ALL.iter().copied().find(is_named);
    Ok(Formula { puzzle, about, symbols, encoding, at_most_one, cnf, placements, blocked })
}

/// Reads `r1c2 3=1 7=2`.
fn listed_variables(line: &str, puzzle: &Puzzle, cnf: &Cnf) -> Option<Vec<(Cell, Digit, Lit)>> {
    let mut words = line.split_whitespace();
    let cell = Cell::read(words.next()?).ok()?;
    let is_hidden = puzzle.domains.hidden.contains_key(&cell);
    let domain = (is_hidden || puzzle.shape().contains(cell)).then(|| puzzle.domains.of(cell))?;
    let read = |word: &str| {
        let (value, number) = word.split_once('=')?;
        let number: i32 = number.parse().ok().filter(|&number| number > 0 || is_hidden)?;
        let lit = (number.unsigned_abs() as usize <= cnf.variable_count())
            .then(|| Lit::from_dimacs(number).unwrap_or(Lit::TRUE))?;
        Some((cell, domain.digit(value.parse().ok()?)?, lit))
    };
    words.map(read).collect()
}

/// Reads `r1c1 r1c2 730`.
fn joined_cells(line: &str, puzzle: &Puzzle) -> Option<([Cell; 2], Lit)> {
    let [a, b, variable] = line.split(' ').collect::<Vec<_>>()[..] else { return None };
    let cell = |name: &str| name.parse().ok().filter(|&cell| puzzle.shape().contains(cell));
    let lit = Lit::from_dimacs(variable.parse().ok().filter(|&variable| variable > 0)?)?;
    puzzle.domains.has_unknown_regions().then_some(([cell(a)?, cell(b)?], lit))
}
