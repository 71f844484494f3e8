//! One answer, before any format is chosen.

use serde_json::Value;

use crate::{Cell, Drawing, Entries, Grid, Puzzle, text::Spotlight};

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

/// An answer about one puzzle, ready for any of the command-line tool's formats.
///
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
    pub(super) drawing: Option<Drawing<'a>>,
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
}

impl<'a> Report<'a> {
    /// The puzzle itself, with no answer.
    pub fn puzzle(drawing: Drawing<'a>) -> Self {
        let ignored = drawing.about.map(|about| &about.ignored).filter(|keys| !keys.is_empty());
        let note = ignored.map(|keys| {
            format!("not enforced, though it may stand for a rule: {}", keys.join(", "))
        });
        Self { drawing: Some(drawing), notes: note.into_iter().collect(), ..Self::default() }
    }

    /// Nothing but a status, for a puzzle that may not even have been read.
    pub fn bare(drawing: Option<Drawing<'a>>, status: Status) -> Self {
        Self {
            figures: Figures::None,
            ..drawing.map(Self::puzzle).unwrap_or_default().with_status(status)
        }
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

    pub(super) fn of(drawing: Drawing<'a>, status: Status) -> Self {
        Self::puzzle(drawing).with_status(status)
    }

    pub(super) fn with_status(mut self, status: Status) -> Self {
        let has_prose = self
            .drawing
            .as_ref()
            .and_then(|drawing| drawing.about)
            .is_some_and(|about| about.ruleset.is_some());
        if status == Status::Multiple && has_prose {
            self.notes.push(
                "the rules in prose (its ruleset) were not read, and may make it unique".to_owned(),
            );
        }
        Self { status: Some(status), line: status.name().to_owned(), ..self }
    }
}
