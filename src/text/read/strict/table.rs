//! CSV files whose header names the puzzle's column. Every row below it gets an answer.

use std::io::Read;

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::rule_words::is_rule_key;
use crate::text::{
    read::{
        ReadError,
        classify::Role,
        draft::{Item, Written},
        error::quote,
        lines::{Line, Lines},
        token::Place,
        value,
    },
    variant::Variant,
};

/// What a puzzle's column may be called, the likeliest first. An `s` may follow.
const PUZZLES: [&str; 8] =
    ["puzzle", "quiz", "quizze", "question", "problem", "sudoku", "grid", "board"];
const SOLUTIONS: [&str; 3] = ["solution", "answer", "solved"];
/// A quoted field may run over this many lines, which holds a framed 25x25 grid.
const MAX_RECORD_LINES: usize = 40;
/// A shorter field is a number or a name, not a puzzle.
const FEWEST_CELLS: usize = 16;

pub(in crate::text::read) struct Table {
    parser: csv_core::Reader,
    delimiter: char,
    names: Vec<String>,
    /// The columns that are named like a puzzle's. The first row that shows which is meant leaves that one.
    puzzle_columns: Vec<usize>,
    has_rows: bool,
}

fn is_called(name: &str, wanted: &str) -> bool {
    name == wanted || name.strip_suffix('s') == Some(wanted)
}

impl Table {
    /// The table that this line is the header of, if it is one.
    pub fn headed_by(line: &Line) -> Option<Self> {
        let lowercase = line.text.to_lowercase();
        if !PUZZLES.iter().any(|name| lowercase.contains(name)) {
            return None;
        }
        ['\t', ';', ',', '|']
            .into_iter()
            .filter(|&delimiter| line.text.contains(delimiter))
            .find_map(|delimiter| {
                let parser = ReaderBuilder::new().delimiter(delimiter as u8).build();
                let mut table = Self {
                    parser,
                    delimiter,
                    names: Vec::new(),
                    puzzle_columns: Vec::new(),
                    has_rows: false,
                };
                let names = table.fields(&lowercase)?;
                table.puzzle_columns = PUZZLES
                    .iter()
                    .filter_map(|wanted| names.iter().position(|name| is_called(name, wanted)))
                    .collect();
                let is_header = names.iter().filter(|name| !name.is_empty()).count() > 1
                    && !table.puzzle_columns.is_empty();
                is_header.then_some(Self { names, ..table })
            })
    }

    /// Whether a line is one of the table's rows, and not prose, a grid under a title or another header.
    pub fn has_row(&self, line: &Line) -> bool {
        let fields = line.text.matches(self.delimiter).count() + 1;
        match &line.role {
            Role::Blank
            | Role::Comment
            | Role::Rule
            | Role::Unreadable(_)
            | Role::Section(..)
            | Role::Xml => false,
            Role::Row(row) if row.stroke().is_some() => false,
            Role::Row(row) if row.cells.len() >= 4 && (fields == 1 || !self.has_rows) => {
                fields == self.names.len() && row.cells.len() != 9
            }
            Role::Title if Self::headed_by(line).is_some() => false,
            Role::Whole(_) if fields == 1 => self.puzzle_columns == [0],
            Role::Title | Role::Nested => {
                fields > 1 && (self.has_rows || fields == self.names.len())
            }
            _ => self.has_rows || fields > 1,
        }
    }

    /// Reads the row that starts on the first line.
    pub fn row<R: Read>(&mut self, lines: &mut Lines<R>) -> Option<Item> {
        self.has_rows = true;
        let first = lines.pop()?;
        let mut record = first.verbatim().to_owned();
        for length in 0..MAX_RECORD_LINES {
            if let Some(fields) = self.fields(&record) {
                lines.skip(length);
                return Some(self.puzzle(&fields, &first, &lines.options));
            }
            let Some(next) = lines.peek_soon(length) else { break };
            record.extend(["\n", next.verbatim()]);
        }
        Some(Err(ReadError::new(first.at, "a quote in this row is never closed")))
    }

    fn puzzle(&mut self, fields: &[String], line: &Line, options: &Variant) -> Item {
        let field = |column: usize| fields.get(column).map_or("", String::as_str);
        let place = |text: &str| {
            line.text
                .find(text)
                .filter(|_| !text.is_empty())
                .map_or(line.at, |start| line.at.after(&line.text[..start]))
        };
        if let Some(&column) =
            self.puzzle_columns.iter().find(|&&column| field(column).len() >= FEWEST_CELLS)
        {
            self.puzzle_columns = vec![column];
        }
        let cells = field(self.puzzle_columns[0]);
        // Cells between the same delimiters spill over many fields.
        if fields.len() >= self.names.len() + FEWEST_CELLS - 1 && cells.len() <= 2 {
            return value::certain(&line.text, line.at, options);
        }
        let named = self.names.iter().map(String::as_str).zip(fields.iter().map(String::as_str));
        let is_on =
            |text: &str| !["", "0", "no", "false", "none"].contains(&text.to_lowercase().as_str());
        if let Some((name, text)) = named.clone().find(|&(name, text)| {
            is_rule_key(name)
                && !Variant::FIELDS.contains(&name)
                && is_on(text)
                && !name.contains([' ', '/'])
        }) {
            return Err(ReadError::new(
                place(text),
                format!(
                    "the column {} seems to state a rule, and is not one that is read",
                    quote(name)
                ),
            )
            .with_hint("state rules in columns named rules, regions, cages or constraints"));
        }
        let rules = named.clone().filter(|(name, _)| *name != "puzzle");
        let mut draft = value::from_fields(rules.chain([("puzzle", cells)]), place(cells), options)
            .expect("it has a puzzle field")?;
        for (name, text) in named.filter(|(_, text)| !text.is_empty()) {
            let written = |at: Place| Some(Written::from(value::certain(text, at, options)));
            match name {
                "entries" => draft.extras.entries = written(place(text)),
                _ if SOLUTIONS.iter().any(|wanted| is_called(name, wanted)) && text.len() > 4 => {
                    draft.extras.solution = written(place(text))
                }
                _ => _ = draft.extras.about.set(name, text),
            }
        }
        Ok(draft)
    }

    /// The trimmed fields of a record, or `None` if it ends inside quotes.
    fn fields(&mut self, record: &str) -> Option<Vec<String>> {
        let input = [record, "\n"].concat();
        let (mut bytes, mut ends) =
            (vec![0; input.len()], vec![0; record.matches(self.delimiter).count() + 1]);
        self.parser.reset();
        let (ReadRecordResult::Record, _, _, count) =
            self.parser.read_record(input.as_bytes(), &mut bytes, &mut ends)
        else {
            return None;
        };
        let starts = [0].into_iter().chain(ends.iter().copied());
        Some(
            starts
                .zip(&ends[..count])
                .map(|(start, &end)| String::from_utf8_lossy(&bytes[start..end]).trim().to_owned())
                .collect(),
        )
    }
}
