//! The text that a setter typed, as sections and statements that can be changed one by one.

use std::ops::Range;

use itertools::Itertools;

use crate::{
    Constraint, Entry, ReadError, Reader,
    text::{section_of, without_comment},
};

/// With more lines that cannot be read, a text is not worth reading around them.
const MOST_FAULTS: usize = 20;
/// The cells cannot be read without these, so they go first.
const FIRST: [&str; 3] = ["board", "box", "symbols"];
const HEADER: &str = "[puzzle]\n";

#[derive(Clone, Debug, Default)]
pub(super) struct Document(pub String);

/// A line that was not read, and why.
pub(super) struct Fault {
    pub line: usize,
    pub column: usize,
    pub cause: String,
}

/// The sections of a game in progress.
const GAME: [&str; 2] = ["state", "pencilmarks"];

/// Where a section stands, in bytes. Its body starts right after the bracket of its header.
pub(super) struct Section {
    pub name: &'static str,
    pub start: usize,
    pub body: Range<usize>,
}

impl Document {
    /// The puzzle in the tool's own layout, open at its end so that more can be typed there.
    pub fn of(entry: &Entry) -> Self {
        Self::opened(&entry.drawing().grid()).headed()
    }

    pub fn opened(text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        Self(
            text.trim_end()
                .strip_suffix("\n[end]")
                .map_or(text.clone(), |open| format!("{open}\n")),
        )
    }

    /// With the game of another text in place of its own.
    pub fn with_game_of(&self, other: &Self) -> Self {
        let mut text = self.clone();
        for name in GAME {
            if let Some(own) = text.section(name) {
                text.0.replace_range(own.start..own.body.end, "");
            }
            other.body(name).into_iter().for_each(|body| text.insert(name, body));
        }
        text
    }

    /// Adds a section where it belongs.
    pub fn insert(&mut self, name: &str, body: &str) {
        if !self.0.ends_with('\n') {
            self.0.push('\n');
        }
        let next = self.section(if FIRST.contains(&name) { "puzzle" } else { "end" });
        self.0.insert_str(next.map_or(self.0.len(), |next| next.start), &format!("[{name}]{body}"));
    }

    /// With a header above cells that have none, since sections cannot follow a bare grid.
    pub fn headed(&self) -> Self {
        let above = &self.0[..self.sections().first().map_or(self.0.len(), |first| first.start)];
        let has_cells = above.lines().any(|line| !without_comment(line).trim().is_empty());
        let needs_header = has_cells && self.section("puzzle").is_none();
        Self(format!("{}{}", if needs_header { HEADER } else { "" }, self.0))
    }

    /// Those of its first puzzle. One that is named `end` closes them.
    pub fn sections(&self) -> Vec<Section> {
        let (mut sections, mut start) = (Vec::<Section>::new(), 0);
        for line in self.0.split_inclusive('\n') {
            if let Some(name) = section_of(line) {
                let is_repeated = !name.is_empty() && sections.iter().any(|own| own.name == name);
                let name = if is_repeated { "end" } else { name };
                sections.iter_mut().rev().take(1).for_each(|last| last.body.end = start);
                let body = start + line.find(']').unwrap_or_default() + 1..self.0.len();
                sections.push(Section { name, start, body });
                if name == "end" {
                    break;
                }
            }
            start += line.len();
        }
        sections
    }

    pub fn section(&self, name: &str) -> Option<Section> {
        self.sections().into_iter().find(|section| section.name == name)
    }

    pub fn body(&self, name: &str) -> Option<&str> {
        Some(&self.0[self.section(name)?.body])
    }

    /// Where each statement under `[constraints]` stands, whether or not it can be read.
    pub fn statements(&self) -> Vec<Range<usize>> {
        let Some(Section { body, .. }) = self.section("constraints") else { return Vec::new() };
        let bare = blanked_after(&self.0[body.clone()], without_comment);
        let place = |statement: &str| {
            let start = body.start + statement.as_ptr().addr() - bare.as_ptr().addr();
            start..start + statement.len()
        };
        Constraint::texts_in(&bare).map(place).collect()
    }

    pub fn statement_at(&self, place: &Range<usize>) -> Option<Constraint> {
        blanked_after(&self.0[place.clone()], without_comment).parse().ok()
    }

    /// Its first puzzle without the statements that cannot be read, and what was wrong with those.
    pub fn read(&self) -> Result<(Entry, Vec<Fault>), Fault> {
        let (mut text, mut faults) = (self.clone(), Vec::new());
        if !self.sections().is_empty() {
            text = self.headed();
        }
        let added = usize::from(text.0.len() > self.0.len());
        let fault = |error: &ReadError| {
            let hint = error.hint().map(|hint| format!("; {hint}")).unwrap_or_default();
            let line = error.line().saturating_sub(added).max(1);
            Fault { line, column: error.column(), cause: format!("{}{hint}", error.cause()) }
        };
        loop {
            let mut reader = Reader::new(text.0.as_bytes());
            let (first, second) = (reader.next(), reader.next());
            drop(reader);
            let error = match first {
                Some(Ok(entry)) => {
                    let another = |other: Entry| {
                        let cause =
                            "another puzzle starts here, and only the first is shown".to_owned();
                        Fault { line: other.line - added, column: 1, cause }
                    };
                    faults
                        .extend(second.map(|own| own.map_or_else(|error| fault(&error), another)));
                    return Ok((entry, faults));
                }
                Some(Err(error)) => error,
                None => {
                    return Err(Fault {
                        line: 1,
                        column: 1,
                        cause: "there is no puzzle".to_owned(),
                    });
                }
            };
            let suspects =
                text.statements().into_iter().filter(|own| text.line_at(own.start) == error.line());
            let suspects = suspects.collect_vec();
            let unreadable = suspects.iter().find(|own| text.statement_at(own).is_none());
            let Some(place) = unreadable.or(suspects.last()).filter(|_| faults.len() < MOST_FAULTS)
            else {
                return Err(fault(&error));
            };
            faults.push(fault(&error));
            let blank = blanked(&text.0[place.clone()]);
            text.0.replace_range(place.clone(), &blank);
        }
    }

    fn line_at(&self, place: usize) -> usize {
        self.0[..place].matches('\n').count() + 1
    }
}

/// Spaces in place of the text, so that all else stays where it is.
fn blanked(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

/// The text with each line blanked from where the part to keep ends.
pub(super) fn blanked_after(text: &str, kept: impl Fn(&str) -> &str) -> String {
    let blanking = |line: &str| {
        let own = kept(line);
        own.to_owned() + &blanked(&line[own.len()..])
    };
    text.split_inclusive('\n').map(blanking).collect()
}
