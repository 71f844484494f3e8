//! Walks the lines and hands each to the format that it starts, or else to the guesser.

use std::io::Read;

use super::guess::{barred, bounds::Runs, grid, row, sheet, spaced};
use super::preamble::{MOST_PROSE_LINES, Preamble};
use super::strict::iss_text::{self, Grouping};
use super::strict::{
    dimacs, foreign::Foreign, section, sections::Sections, table::Table, xml::Xml,
};
use super::{Class, Draft, FEWEST_CELLS, Item, Line, Lines, Place, ReadError, ReadOptions};
use super::{board, columns_of, in_record, nested::Nested, not_a_puzzle, scan};
use crate::{Shape, guard::guarded};

/// In a list of small puzzles, a line this much longer or shorter than the last is a damaged one.
const MOST_CELLS_ASTRAY: usize = 3;

/// A structure that holds many puzzles and is returned piecemeal.
enum Open {
    Nested(Box<Nested>),
    Xml(Xml),
}

pub(super) struct Assembler<R> {
    pub options: ReadOptions,
    pub lines: Lines<R>,
    runs: Runs,
    /// With the place where it starts, until it has yielded something.
    open: Option<(Open, Option<Place>)>,
    sections: Option<Sections>,
    table: Option<Table>,
    /// How many empty lines came just before the next one.
    empty_above: usize,
    has_read_any: bool,
    /// Whether the last puzzle stood outside any section.
    after_bare_puzzle: bool,
    /// The number of cells and the line of the last puzzle, if it was on one line.
    last_one_line: Option<(usize, usize)>,
    /// What is known of the ISS text since the last section.
    iss_grouping: Option<Grouping>,
    preamble: Preamble,
}

impl<R: Read> Assembler<R> {
    pub fn new(source: R, options: ReadOptions) -> Self {
        Self {
            lines: Lines::new(source, options.length, options.known.clone()),
            options,
            runs: Runs::default(),
            open: None,
            sections: None,
            table: None,
            empty_above: 0,
            has_read_any: false,
            after_bare_puzzle: false,
            last_one_line: None,
            iss_grouping: None,
            preamble: Preamble::default(),
        }
    }

    /// Unless it `waits`, it goes only as far as the text that has arrived.
    pub fn next(&mut self, waits: bool) -> Option<Item> {
        let item = self.assemble(waits);
        // Any words may be a title or a rule, so a garbled line spoils the puzzle that it goes with.
        let error = (waits || item.is_some()).then(|| self.lines.encoding_error());
        let columns = || item.as_ref().map(columns_of).cloned().unwrap_or_default();
        error.flatten().map(|error| Err(error.in_record(columns()))).or(item)
    }

    fn assemble(&mut self, waits: bool) -> Option<Item> {
        loop {
            if !waits && self.open.is_none() && !self.lines.has_text() {
                return None;
            }
            if self.open.is_none() && self.lines.peek(0).is_none() {
                return self.close_sections().or_else(|| self.preamble.leftover().map(Err));
            }
            let at = self.lines.place();
            match guarded(|| self.step()) {
                Ok(None) => {}
                Ok(item) => return item,
                Err(fault) => {
                    // What led to it must not be tried again.
                    (self.open, self.sections) = (None, None);
                    self.lines.skip((self.lines.place() == at).into());
                    return Some(Err(at.error(fault)));
                }
            }
        }
    }

    /// Moves on by at least one line, or by one puzzle of an open structure.
    fn step(&mut self) -> Option<Item> {
        let item = if self.open.is_some() {
            self.next_in_structure()?
        } else if let Some(item) = self.reply_owed() {
            item
        } else if matches!(self.lines[0].class, Class::Section(..)) {
            return self.header();
        } else {
            self.start()?
        };
        let is_first = !std::mem::replace(&mut self.has_read_any, true);
        self.after_bare_puzzle = self.sections.is_none();
        let (is_in_sections, is_attempt) = (self.sections.is_some(), self.options.is_attempt);
        let columns = columns_of(&item).clone();
        let item = self.preamble.refuse_solution(item, is_in_sections, is_attempt);
        if let Ok(draft) = &item {
            self.last_one_line = (draft.is_one_line && !draft.is_shown_as_grid)
                .then_some((draft.cells.len(), draft.at.line));
        }
        let looks_on = is_first && self.lines.has_text();
        let may_have_prose = item.as_ref().is_ok_and(|draft| looks_on || !draft.is_one_line);
        if may_have_prose && self.sections.is_none() && !self.lines.has_paused {
            self.closing_prose();
        }
        let item = in_record(self.preamble.apply(item), columns);
        match &mut self.sections {
            Some(sections) => sections.hold(item, &self.options.known),
            None => Some(item),
        }
    }

    /// Words are about the grid above them if it is the last, or if a gap sets them off with it.
    fn closing_prose(&mut self) {
        let Self { lines, table, options, .. } = self;
        // A row whose puzzle is damaged can look like words, and is still owed an answer.
        let is_row = |line: &Line| table.as_ref().is_some_and(|table| table.has_row(line, options));
        let mut count = |is_wanted: fn(&Line) -> bool| {
            let is_counted = |&ahead: &usize| {
                lines.peek_soon(ahead).is_some_and(|line| is_wanted(line) && !is_row(line))
            };
            (0..MOST_PROSE_LINES).take_while(is_counted).count()
        };
        let attached = count(Line::is_prose);
        let all = count(|line| {
            line.is_prose() || matches!(line.class, Class::Blank | Class::Comment | Class::Frame)
        });
        let count = match self.open {
            None if lines.has_ended_after(all) => all,
            None if attached < all && matches!(lines[attached].class, Class::Blank) => attached,
            _ => 0,
        };
        for _ in 0..count {
            if self.lines[0].is_prose() {
                self.prose();
            }
            self.lines.skip(1);
        }
    }

    /// The sections above may have said more about the cells than the options do.
    fn options_here(&self) -> ReadOptions {
        ReadOptions { known: self.lines.options.clone(), ..self.options.clone() }
    }

    fn next_in_structure(&mut self) -> Option<Item> {
        let options = self.options_here();
        let (open, barren_since) = self.open.as_mut()?;
        let item = match open {
            Open::Nested(nested) => nested.next(&mut self.lines, &options),
            Open::Xml(xml) => xml.next(&mut self.lines, &options),
        };
        let barren_since = barren_since.take();
        let (digits, columns) = match open {
            Open::Nested(nested) => (nested.digits, nested.columns.clone()),
            Open::Xml(_) => Default::default(),
        };
        item.or_else(|| {
            self.open = None;
            let has_answer = columns.judged().next().is_some();
            let mut is_header =
                || !self.has_read_any && digits < FEWEST_CELLS && !has_answer && self.has_more();
            let is_record = digits > 0 || has_answer || columns.id().is_some();
            if let Some(at) = barren_since.filter(|_| is_record && !is_header()) {
                let error = at.error("there is no puzzle in this record").in_record(columns);
                return Some(Err(error.with_hint("put the cells under the key puzzle")));
            }
            let at = barren_since.filter(|_| self.last_one_line.is_some())?;
            let is_awaited = self.lines.peek_soon(0).is_none() && self.lines.has_paused;
            is_awaited.then(|| Err(at.error("there is no puzzle on this line")))
        })
    }

    /// Someone who sends a puzzle on each line and waits is owed a reply to each, even to a bad one.
    fn reply_owed(&mut self) -> Option<Item> {
        let first = &self.lines[0];
        let is_settled = match &first.class {
            Class::Blank | Class::Comment | Class::Dimacs | Class::Iss => true,
            Class::Unreadable(_) | Class::Foreign(_) => true,
            Class::Puzzle(item) => !item.as_ref().is_ok_and(is_separator),
            Class::Brackets => !scan::leaves_a_bracket_open(&first.text),
            Class::Xml => first.text.contains("data"),
            _ if self.is_next_in_list() => true,
            _ => self.table.as_ref().is_some_and(|table| table.has_row(first, &self.options)),
        };
        if is_settled || self.last_one_line.is_none() || self.sections.is_some() {
            return None;
        }
        // With fewer lines than this before the source falls silent, no grid can be starting.
        let is_unfinished = |ahead| {
            self.lines.peek_soon(ahead).is_some_and(|line| !matches!(line.class, Class::Puzzle(_)))
        };
        if (1..Shape::MIN_SIZE).all(is_unfinished) || !self.lines.has_paused {
            return None;
        }
        let line = self.lines.pop()?;
        Some(match line.class {
            Class::Row(row) if row.extent == row::Extent::Either => Ok(row.into_draft(line.at)),
            _ => Err(not_a_puzzle(&line.text, line.at).with_hint("a comment starts with #")),
        })
    }

    fn header(&mut self) -> Option<Item> {
        let line = self.lines.pop()?;
        let Class::Section(name, rest) = &line.class else { return None };
        (self.empty_above, self.table, self.iss_grouping) = Default::default();
        let is_next_set = self.sections.as_ref().is_some_and(|sections| sections.is_ended_by(name));
        let above = self.sections.as_ref().filter(|_| is_next_set && name == "puzzle");
        let shared = above.and_then(Sections::shared);
        let closed = if is_next_set { self.close_sections() } else { None };
        self.sections = self.sections.take().or(shared);
        if self.sections.is_some() || Sections::is_opened_by(name) {
            self.preamble.end_headings();
            let sections = self.sections.get_or_insert_default();
            sections.begin(name, rest, &line);
            if name == "puzzle" {
                sections.foresee(&mut self.lines);
            }
            self.lines.restate(sections.known_with(&self.options.known));
        } else if Sections::is_unknown(name) {
            self.preamble.note_unknown_header(name, rest, line.at);
        }
        closed
    }

    fn close_sections(&mut self) -> Option<Item> {
        let sections = self.sections.take()?;
        self.lines.restate(self.options.known.clone());
        let item =
            sections.close(std::mem::take(&mut self.after_bare_puzzle), &self.options.known)?;
        self.preamble.end_headings();
        Some(self.preamble.name_rules(item))
    }

    /// Reads whatever the first line starts.
    fn start(&mut self) -> Option<Item> {
        let empty_above = std::mem::take(&mut self.empty_above);
        let first = &self.lines[0];
        if !matches!(first.class, Class::Unreadable(_))
            && self.sections.as_mut().is_some_and(|sections| sections.takes(first))
        {
            self.lines.skip_text();
            return None;
        }
        if let Some(table) = self.table.as_mut().filter(|table| table.has_row(first, &self.options))
        {
            return table.row(&mut self.lines, &self.options);
        }
        if let Some((item, length)) = board::lines::read(&mut self.lines) {
            self.lines.skip(length);
            return Some(item);
        }
        if dimacs::starts(&mut self.lines) {
            let options = self.options_here();
            return Some(dimacs::read(&mut self.lines, &options));
        }
        if matches!(self.lines[0].class, Class::Prose | Class::Row(_)) && self.prose() {
            self.lines.skip(1);
            return None;
        }
        if spaced::is_gap(&self.lines[0], self.lines.options.size().unwrap_or(9)) {
            self.empty_above = empty_above + 1;
        } else if self.is_next_in_list() {
            let draft = self.lines.row(0).clone().into_draft(self.lines[0].at);
            self.lines.skip(1);
            return Some(Ok(draft));
        } else if matches!(self.lines[0].class, Class::Row(_) | Class::Frame | Class::Blank)
            && let Some((item, length)) = self.grid_by_position(empty_above)
        {
            self.lines.skip(length);
            return item;
        }
        let at = self.lines[0].at;
        match self.lines[0].class {
            Class::Row(_) => {
                return grid::read(&mut self.lines, &mut self.runs, !self.has_read_any);
            }
            Class::Xml => self.open = Some((Open::Xml(Xml::starting(at)), Some(at))),
            Class::Brackets => {
                let nested = Nested::starting(self.lines.pop()?.verbatim(), at);
                self.open = Some((Open::Nested(Box::new(nested)), Some(at)));
            }
            Class::Iss => return iss_text::read(&mut self.lines, &mut self.iss_grouping),
            Class::Foreign(foreign) => return Some(Err(self.refuse(foreign))),
            _ => match self.lines.pop()?.class {
                Class::Puzzle(Ok(draft))
                    if is_separator(&draft) && (self.has_read_any || self.has_more()) => {}
                Class::Puzzle(item) => return Some(item),
                Class::Unreadable(error) => return Some(Err(error)),
                _ => {}
            },
        }
        None
    }

    /// A grid whose blanks are not written, or else a sheet's empty rows, and the lines taken.
    fn grid_by_position(&mut self, empty_above: usize) -> Option<(Option<Item>, usize)> {
        let lines = &mut self.lines;
        let has_bars = lines[0].text.contains('|');
        match if has_bars { barred::read(lines) } else { spaced::read(lines, empty_above) } {
            Some((item, length)) => Some((Some(item), length)),
            None => sheet::read(lines, !self.has_read_any),
        }
    }

    /// Looks for a header or a rule in the first line, and says whether that is all it is.
    fn prose(&mut self) -> bool {
        let line = &self.lines[0];
        if !line.text.contains(char::is_alphabetic) {
            return false;
        }
        if let Some(table) = Table::headed_by(line, &self.options) {
            self.table = Some(table);
            return true;
        }
        if let Some(fault) = section::stray_rule(line, self.preamble.unknown_header.as_ref()) {
            let spoiled = self.sections.as_mut().map(|sections| &mut sections.fault);
            spoiled.unwrap_or(&mut self.preamble.fault).get_or_insert(fault);
            return true;
        }
        if line.is_prose() {
            self.preamble.note_words(line);
        }
        false
    }

    /// One error for all the lines of a layout that is not read.
    fn refuse(&mut self, foreign: &Foreign) -> ReadError {
        let error = foreign.refusal(self.lines[0].at);
        self.lines.skip(1);
        let is_row = |line: &Line| {
            matches!(line.class, Class::Foreign(own) if own == foreign)
                || line.text.trim().starts_with("\\hline")
        };
        while foreign.has_rows() && self.lines.peek_soon(0).is_some_and(is_row) {
            self.lines.skip(1);
        }
        error
    }

    fn has_more(&mut self) -> bool {
        let is_blank = |ahead| Some(matches!(self.lines.peek_soon(ahead)?.class, Class::Blank));
        (0..100).map_while(is_blank).any(|is_blank| !is_blank)
    }

    /// Directly below a small one-line puzzle, a line of about its length is the next, not a row.
    fn is_next_in_list(&self) -> bool {
        let first = &self.lines[0];
        self.last_one_line.zip(first.class.row()).is_some_and(|((cells, line), row)| {
            first.at.line == line + 1
                && row.cells.len().abs_diff(cells) <= MOST_CELLS_ASTRAY
                && row.stroke().is_none()
        })
    }
}

/// A line of dashes is an empty puzzle only when it stands alone.
fn is_separator(draft: &Draft) -> bool {
    row::stroke(&draft.cells).is_some()
}
