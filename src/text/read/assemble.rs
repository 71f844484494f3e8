//! Walks the lines and hands each to the layout that it starts.

use std::io::Read;

use super::{
    ReadError,
    classify::Kind,
    draft::Draft,
    grid::{Found, Grids},
    lines::Lines,
    nested::Nested,
    sections::Record,
    spaced,
    xml::Xml,
};
use crate::text::variant::Variant;

type Item = Result<Draft, ReadError>;

/// A structure that holds many puzzles and is returned piecemeal.
enum Open {
    Nested(Box<Nested>),
    Xml(Xml),
}

pub(super) struct Assembler<R> {
    lines: Lines<R>,
    grids: Grids,
    open: Option<Open>,
    record: Option<Record>,
    /// How many empty lines came just before the next one.
    empty_above: usize,
    has_read_any: bool,
    /// Whether the last puzzle stood outside any record.
    after_bare_puzzle: bool,
    /// The number of cells and the line of the last puzzle, if it was on one line.
    last_one_line: Option<(usize, usize)>,
}

impl<R: Read> Assembler<R> {
    pub fn new(source: R, options: Variant) -> Self {
        Self {
            lines: Lines::new(source, options),
            grids: Grids::default(),
            open: None,
            record: None,
            empty_above: 0,
            has_read_any: false,
            after_bare_puzzle: false,
            last_one_line: None,
        }
    }

    pub fn options(&self) -> &Variant {
        &self.lines.options
    }

    pub fn next(&mut self) -> Option<Item> {
        loop {
            if self.open.is_none() && self.lines.peek(0).is_none() {
                return self.close_record();
            }
            if let Some(item) = self.step() {
                return Some(item);
            }
        }
    }

    /// Moves on by at least one line, or by one puzzle of an open structure.
    fn step(&mut self) -> Option<Item> {
        let item = match &mut self.open {
            Some(open) => {
                let item = match open {
                    Open::Nested(nested) => nested.next(&mut self.lines),
                    Open::Xml(xml) => xml.next(&mut self.lines),
                };
                self.open.take_if(|_| item.is_none());
                item?
            }
            None if matches!(self.lines[0].kind, Kind::Section(_)) => return self.header(),
            None => self.start()?,
        };
        self.has_read_any = true;
        self.after_bare_puzzle = self.record.is_none();
        if let Ok(draft) = &item {
            self.last_one_line = draft.is_one_line.then_some((draft.cells.len(), draft.at.line));
        }
        match &mut self.record {
            Some(record) => record.hold(item),
            None => Some(item),
        }
    }

    fn header(&mut self) -> Option<Item> {
        let line = self.lines.pop()?;
        let Kind::Section(name) = &line.kind else {
            return None;
        };
        self.empty_above = 0;
        let is_next_record = self.record.as_ref().is_some_and(|record| record.is_ended_by(name));
        let closed = if is_next_record { self.close_record() } else { None };
        if self.record.is_some() || Record::is_opened_by(name) {
            self.record.get_or_insert_default().begin(name, line.at);
        }
        closed
    }

    fn close_record(&mut self) -> Option<Item> {
        self.record.take()?.close(std::mem::take(&mut self.after_bare_puzzle))
    }

    /// Reads whatever the first line starts.
    fn start(&mut self) -> Option<Item> {
        let empty_above = std::mem::take(&mut self.empty_above);
        let first = &self.lines[0];
        if let Some(record) = self
            .record
            .as_mut()
            .filter(|record| !record.is_in_puzzle() && !matches!(first.kind, Kind::Unreadable(_)))
        {
            record.add_line(&self.lines.pop()?);
            return None;
        }
        if spaced::is_gap(first, self.lines.options.size().unwrap_or(9)) {
            self.empty_above = empty_above + 1;
        } else if let Some(item) = self.next_in_list() {
            return Some(item);
        } else if matches!(self.lines[0].kind, Kind::Row(_) | Kind::Rule | Kind::Blank)
            && let Some(item) = spaced::read(&mut self.lines, empty_above)
        {
            return Some(item);
        }
        match self.lines[0].kind {
            Kind::Row(_) => match self.grids.read(&mut self.lines, !self.has_read_any) {
                Found::Puzzle(item) => return Some(item),
                Found::Nothing => {}
            },
            Kind::Xml => self.open = Some(Open::Xml(Xml::starting(self.lines[0].at))),
            Kind::Nested => {
                self.open = Some(Open::Nested(Box::new(Nested::starting(self.lines.pop()?))))
            }
            _ => match self.lines.pop()?.kind {
                Kind::Whole(item) => return Some(item),
                Kind::Unreadable(error) => return Some(Err(error)),
                _ => {}
            },
        }
        None
    }

    /// Directly below a small one-line puzzle, a line of about its length is the next, not a row.
    fn next_in_list(&mut self) -> Option<Item> {
        let (cells, line) = self.last_one_line?;
        let first = &self.lines[0];
        let row = first.kind.row().filter(|row| {
            first.at.line == line + 1
                && row.cells.len().abs_diff(cells) <= 3
                && row.stroke().is_none()
        })?;
        let draft = row.clone().into_draft(first.at);
        self.lines.skip(1);
        Some(Ok(draft))
    }
}
