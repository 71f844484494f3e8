//! One answer, before any format is chosen.

use std::marker::PhantomData;

use serde_json::Value;

use crate::{About, Cell, Drawing, Entries, Grid, Puzzle, Symbols, text::Spotlight};

const UNREAD_PROSE: &str = "the rules in prose (its ruleset) were not read";

/// The word that sums up an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// There is a solution, or the entries are one.
    Solved,
    /// There is exactly one solution.
    Unique,
    /// There are several.
    Multiple,
    /// There is none.
    Unsolvable,
    /// The entries are right so far.
    Partial,
    /// Some entries are wrong.
    Wrong,
    /// The question could not be read or answered.
    Invalid,
    /// Time ran out.
    Timeout,
}

impl Status {
    /// The word as lines and JSON records have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Partial => "partial",
            Self::Wrong => "wrong",
            Self::Invalid => "invalid",
            Self::Timeout => "timeout",
        }
    }
}

/// What the formats that draw show.
#[derive(Clone, Debug, Default)]
pub(super) enum Figures {
    /// Each solution, or the puzzle if there are none.
    #[default]
    Usual,
    Puzzle,
    Entries(Entries),
    /// A mended puzzle, and the candidates that it had.
    Mended(Box<[Puzzle; 2]>),
    None,
}

/// A step of a hint, in the position where it is taken.
#[derive(Clone, Debug)]
pub(super) struct Scene {
    pub text: String,
    pub placed: Entries,
    pub spotlight: Spotlight,
    /// The cells of its facts.
    pub cells: Vec<Cell>,
    pub is_single: bool,
}

/// The puzzle that a report is about, with what its [`Drawing`] borrowed.
#[derive(Clone, Debug)]
pub(super) struct Subject {
    puzzle: Puzzle,
    solution: Option<Grid>,
    symbols: Symbols,
    about: Option<About>,
    pub has_colour: bool,
}

/// An answer about one puzzle, ready for any of the command-line tool's formats.
///
/// It owns all that it shows, so its lifetime may be `'static`, and it can be sent to another thread.
/// There is a constructor for each question. It takes a [`Drawing`] of the puzzle, which brings the
/// alphabet and the credits, and what the [`Solver`](crate::Solver) answered.
///
/// ```
/// use sudoku_sat::{Drawing, Puzzle, Report, Solver};
///
/// let puzzle: Puzzle = "11..............".parse()?;
/// let report = Report::explain(Drawing::of(&puzzle), &Solver::new().explain(&puzzle)?);
/// assert_eq!(report.json()["conflict"][1], "r1c2");
/// assert!(report.text().starts_with("Unsolvable"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Report<'a> {
    pub(super) subject: Option<Subject>,
    pub(super) status: Option<Status>,
    pub(super) line: String,
    pub(super) solutions: Vec<Grid>,
    pub(super) figures: Figures,
    pub(super) marked: Vec<Cell>,
    pub(super) scenes: Vec<Scene>,
    /// Paragraphs for people.
    pub(super) words: Vec<String>,
    pub(super) notes: Vec<String>,
    pub(super) fields: Vec<(&'static str, Value)>,
    pub(super) level: Option<&'static str>,
    pub(super) lifetime: PhantomData<&'a ()>,
}

impl Report<'_> {
    /// The puzzle itself, with no answer. Like every report, it notes what was not enforced.
    pub fn puzzle(drawing: Drawing) -> Self {
        let mut notes = Vec::new();
        if let Some(about) = drawing.about {
            if !about.ignored.is_empty() {
                let keys = about.ignored.join(", ");
                notes.push(format!("not enforced, though it may stand for a rule: {keys}"));
            }
            notes.extend(about.ruleset.is_some().then(|| UNREAD_PROSE.to_owned()));
        }
        let subject = Subject {
            puzzle: drawing.puzzle.clone(),
            solution: drawing.solution.cloned(),
            symbols: drawing.symbols,
            about: drawing.about.cloned(),
            has_colour: drawing.colour,
        };
        Self { subject: Some(subject), notes, ..Self::default() }
    }

    /// Nothing but a status, for a puzzle that may not even have been read.
    pub fn bare(drawing: Option<Drawing>, status: Status) -> Self {
        let mut report = drawing.map(Self::puzzle).unwrap_or_default().with_status(status);
        // Words are made of the notes, and those on the puzzle alone would not tell the status.
        if !report.notes.is_empty() && matches!(status, Status::Invalid | Status::Timeout) {
            report.words.push(report.line.clone());
        }
        Self { figures: Figures::None, ..report }
    }

    /// Adds a remark that no format may lose. It starts in lower case and has no full stop.
    #[must_use]
    pub fn noting(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Adds a paragraph for people, which lines and JSON records leave out.
    #[must_use]
    pub fn saying(mut self, paragraph: impl Into<String>) -> Self {
        self.words.push(paragraph.into());
        self
    }

    /// The status, which a puzzle with no answer lacks.
    pub fn status(&self) -> Option<Status> {
        self.status
    }

    /// The remarks. Whoever prints [`line`](Self::line) has to show them some other way.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The answer on one line.
    pub fn line(&self) -> &str {
        &self.line
    }

    pub(super) fn drawing(&self) -> Option<Drawing<'_>> {
        let Subject { puzzle, solution, symbols, about, has_colour } = self.subject.as_ref()?;
        let drawing = Drawing::of(puzzle).symbols(symbols).colour(*has_colour);
        Some(Drawing { solution: solution.as_ref(), about: about.as_ref(), ..drawing })
    }

    pub(super) fn of(drawing: Drawing, status: Status) -> Self {
        Self::puzzle(drawing).with_status(status)
    }

    pub(super) fn with_status(mut self, status: Status) -> Self {
        if let Some(note) = self.notes.iter_mut().find(|note| *note == UNREAD_PROSE) {
            note.push_str(match status {
                Status::Multiple => ", and may make it unique",
                _ => ", and may change the answer",
            });
        }
        Self { status: Some(status), line: status.name().to_owned(), ..self }
    }
}
