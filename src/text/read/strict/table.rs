//! CSV files whose header names the puzzle's column, an id, an attempt or a rule. Every row below it gets an answer.

use std::{borrow::Cow, io::Read};

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::puzzle::Plan;
use crate::text::read::record::{PUZZLES, is_telling};
use crate::text::read::{Class, Columns, FEWEST_CELLS, Field, Item, Line, Lines, ReadOptions};
use crate::text::read::{certain, in_record, nested, token::may_be_blank};

/// A quoted field, such as a model's response, may run over this many lines.
const MAX_RECORD_LINES: usize = 20_000;

pub struct Table {
    parser: csv_core::Reader,
    delimiter: char,
    names: Vec<String>,
    /// The columns that are named like a puzzle's. The first row that shows which is meant leaves that one.
    puzzle_columns: Vec<usize>,
    has_rows: bool,
}

impl Table {
    /// The table that this line is the header of, if it is one.
    pub fn headed_by(line: &Line, options: &ReadOptions) -> Option<Self> {
        let mut delimiters =
            ['\t', ';', ',', '|'].into_iter().filter(|&mark| line.text.contains(mark));
        delimiters.find_map(|delimiter| {
            let mut parser = ReaderBuilder::new().delimiter(delimiter as u8).build();
            let names = split(&mut parser, &line.text)?;
            let column = |wanted| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
            let puzzle_columns: Vec<usize> = PUZZLES.split(' ').filter_map(column).collect();
            let is_header = names.iter().skip(1).any(|name| !name.is_empty())
                && (!puzzle_columns.is_empty()
                    || names.iter().any(|name| is_telling(name, options)));
            is_header.then_some(Self { parser, delimiter, names, puzzle_columns, has_rows: false })
        })
    }

    /// Whether a line is one of the table's rows, and not prose, a grid under a title or another header.
    pub fn has_row(&self, line: &Line, options: &ReadOptions) -> bool {
        let unquoted = line.text.split('"').step_by(2);
        let fields = 1 + unquoted.flat_map(|text| text.matches(self.delimiter)).count();
        // The rest of its fields come after one that runs over several lines.
        let lead = line.text.split('"').next().unwrap_or_default();
        let opens_a_field = line.text.matches('"').count() % 2 == 1
            && (lead.is_empty() || lead.ends_with(self.delimiter));
        match &line.class {
            // An id or a response may start with the mark of a comment, but a puzzle cannot.
            Class::Comment => {
                fields == self.names.len()
                    && self.puzzle_columns.first().is_some_and(|&column| column > 0)
                    && line
                        .text
                        .split(self.delimiter)
                        .any(|text| text.len() >= FEWEST_CELLS && !text.contains(' '))
            }
            _ if opens_a_field => true,
            Class::Blank | Class::Frame => false,
            Class::Unreadable(_) | Class::Section(..) | Class::Xml => false,
            Class::Row(row) if row.stroke().is_some() => false,
            Class::Row(row) if row.cells.len() >= 4 && (fields == 1 || !self.has_rows) => {
                fields == self.names.len() && row.cells.len() != 9
            }
            Class::Prose if Self::headed_by(line, options).is_some() => false,
            Class::Puzzle(_) if fields == 1 => self.puzzle_columns == [0],
            Class::Prose | Class::Brackets => {
                fields > 1 && (self.has_rows || fields == self.names.len())
            }
            _ => self.has_rows || fields > 1,
        }
    }

    /// Reads the row that starts on the first line.
    pub fn row<R: Read>(&mut self, lines: &mut Lines<R>, options: &ReadOptions) -> Option<Item> {
        self.has_rows = true;
        let first = lines.pop()?;
        // Cells are cleaned up when they are read. Only the table's own marks cannot wait for that.
        let marks =
            |text: &str| (text.matches(self.delimiter).count(), text.matches('"').count() % 2);
        let typed = first.typed(usize::MAX);
        let is_intact = marks(typed) == marks(&first.text) && !typed.starts_with('“');
        let mut record = if is_intact { typed } else { first.verbatim() }.to_owned();
        let mut may_close = true;
        for length in 0..MAX_RECORD_LINES {
            if may_close && let Some(fields) = split(&mut self.parser, &record) {
                lines.skip(length);
                return self.puzzle(&fields, &first, options);
            }
            // A whole row of the table shows that the quote was a stray one.
            let is_row = |next: &&Line| {
                let fields = Vec::from_iter(next.text.split(self.delimiter).map(str::trim));
                // A sentence of a response may have a comma and a grid in it too.
                let is_cells = |&column: &usize| {
                    fields[column].len() >= FEWEST_CELLS
                        && fields[column].contains(may_be_blank)
                        && !fields[column].contains(char::is_lowercase)
                };
                matches!(next.class, Class::Puzzle(_))
                    && fields.len() == self.names.len()
                    && (self.puzzle_columns.is_empty() || self.puzzle_columns.iter().any(is_cells))
                    && next.text.matches('"').count().is_multiple_of(2)
            };
            let Some(next) = lines.peek_soon(length).filter(|next| !is_row(next)) else { break };
            may_close = next.text.replace("\"\"", "").contains('"');
            record.extend(["\n", next.typed(first.quote_marks())]);
        }
        let texts = first.text.split(self.delimiter).map(|text| text.trim().to_owned());
        let columns = Columns::of_row(self.names.iter().cloned().zip(texts).collect());
        Some(Err(first.at.error("a quote in this row is never closed").in_record(columns)))
    }

    fn puzzle(&mut self, texts: &[String], line: &Line, options: &ReadOptions) -> Option<Item> {
        let text = |column: usize| texts.get(column).map_or("", String::as_str);
        self.puzzle_columns.retain(|&column| !Plan::is_meant_by(text(column)));
        let has_cells = |column: &&usize| text(**column).len() >= FEWEST_CELLS;
        if let Some(&column) = self.puzzle_columns.iter().find(has_cells) {
            self.puzzle_columns = vec![column];
        }
        let cells = self.puzzle_columns.first().copied();
        // Cells between the same delimiters spill over many fields.
        if texts.len() >= self.names.len() + FEWEST_CELLS - 1 && text(cells.unwrap_or(0)).len() <= 2
        {
            return Some(certain(&line.text, line.at, &options.known));
        }
        let field = |column: usize| {
            let name = match self.names.get(column).filter(|name| !name.is_empty()) {
                _ if Some(column) == cells => "puzzle".into(),
                // A first column with no name is an index.
                None if column == 0 => "id".into(),
                None => Cow::from(unnamed(column)),
                Some(name) => name.into(),
            };
            let start = line.text.find(text(column)).unwrap_or(0);
            Field::new(name, text(column), line.at.after(&line.text[..start]))
        };
        let width = self.names.len().max(texts.len());
        let others = (0..width).filter(|&column| Some(column) != cells);
        let item = nested::puzzle_in(cells.into_iter().chain(others).map(field), options);
        let item = item.unwrap_or_else(|| Err(line.at.error("there is no puzzle in this row")));
        let name = |column| self.names.get(column).cloned().unwrap_or_else(|| unnamed(column));
        let columns = (0..width).map(|column| (name(column), text(column).to_owned()));
        Some(in_record(item, Columns::of_row(columns.collect())))
    }
}

fn unnamed(column: usize) -> String {
    format!("column {}", column + 1)
}

/// The trimmed fields of a row, or `None` if it ends inside quotes.
fn split(parser: &mut csv_core::Reader, row: &str) -> Option<Vec<String>> {
    let input = [row, "\n"].concat();
    let (mut bytes, mut ends) = (vec![0; input.len()], vec![0; input.len()]);
    parser.reset();
    let (result, _, _, count) = parser.read_record(input.as_bytes(), &mut bytes, &mut ends);
    let ReadRecordResult::Record = result else { return None };
    let field = |(start, &end)| String::from_utf8_lossy(&bytes[start..end]).trim().to_owned();
    Some([0].into_iter().chain(ends.iter().copied()).zip(&ends[..count]).map(field).collect())
}
