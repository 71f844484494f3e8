//! One answer, before any format is chosen.

use std::{marker::PhantomData, sync::Arc, time::Duration};

use serde_json::Value;

use super::{Outcome, Status};
use crate::{
    About, Cell, Certificate, Drawing, Entries, Formula, Grid, Puzzle, ReadError, ReadOptions,
    Stats, Symbols, puzzle::constraint::TOO_LATE, text::Spotlight,
};

/// What the formats that draw show.
#[derive(Clone, Debug, Default)]
pub(crate) enum Figures {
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
pub(crate) struct Scene {
    pub text: String,
    pub placed: Entries,
    pub spotlight: Spotlight,
    /// The cells of its facts.
    pub cells: Vec<Cell>,
    /// Whether it fills a cell without a look at the candidates of others.
    pub is_single: bool,
}

/// The puzzle that a report is about, with what its [`Drawing`] borrowed.
#[derive(Clone, Debug)]
pub(crate) struct Subject {
    puzzle: Puzzle,
    solution: Option<Grid>,
    symbols: Symbols,
    pub about: Option<About>,
    saved: Option<Entries>,
    pub has_colour: bool,
}

/// Where the puzzle was read, and what its answer cost.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub source: Option<Arc<str>>,
    pub line: Option<usize>,
    pub is_one_line: bool,
    pub cost: Option<(Stats, Duration)>,
}

/// How much of a puzzle its line carries, where the puzzle itself is the answer.
#[derive(Clone, Debug)]
pub(crate) enum Written {
    Whole,
    /// Only its cells. The question's options may say the rest.
    CellsOnly(Box<ReadOptions>),
}

/// An answer about one puzzle, ready for any of the command-line tool's formats.
///
/// It owns all that it shows, so its lifetime may be `'static`, and it can be sent to another thread.
/// [`Solver::ask`](crate::Solver::ask) returns one. There is also a constructor for each question.
/// It takes a [`Drawing`] of the puzzle, which brings the alphabet and the credits, and what
/// the [`Solver`](crate::Solver) answered.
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
    pub(crate) subject: Option<Subject>,
    pub(crate) status: Option<Status>,
    pub(crate) as_read: Option<Status>,
    pub(crate) line: String,
    pub(crate) solutions: Vec<Grid>,
    pub(crate) figures: Figures,
    pub(crate) marked: Vec<Cell>,
    pub(crate) scenes: Vec<Scene>,
    /// Paragraphs for people.
    pub(crate) words: Vec<String>,
    pub(crate) notes: Vec<String>,
    pub(crate) fields: Vec<(&'static str, Value)>,
    pub(crate) level: Option<&'static str>,
    /// How many of the notes, from the first, are on what is not enforced.
    pub(crate) unenforced: usize,
    pub(crate) advice: Vec<String>,
    /// The outcome, if the status does not imply it.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) error: Option<String>,
    pub(crate) read_error: Option<ReadError>,
    pub(crate) origin: Origin,
    /// Whether an earlier report on the same puzzle has given the notes on its text.
    pub(crate) follows_another: bool,
    pub(crate) written: Option<Written>,
    pub(crate) linked_solution: Option<Grid>,
    /// What a book prints at its back, and the part of the book that the puzzle belongs to.
    pub(crate) answer: Option<Grid>,
    pub(crate) section: Option<&'static str>,
    pub(crate) formula: Option<Arc<Formula>>,
    pub(crate) certificate: Option<Arc<Certificate>>,
    pub(crate) lifetime: PhantomData<&'a ()>,
}

impl Report<'_> {
    /// The puzzle itself, with no answer. Like every report, it notes what was not enforced.
    pub fn puzzle(drawing: Drawing) -> Self {
        let notes = drawing.about.map(About::unread_notes).unwrap_or_default();
        let subject = Subject {
            puzzle: drawing.puzzle.clone(),
            solution: drawing.solution.cloned(),
            symbols: drawing.symbols,
            about: drawing.about.cloned(),
            saved: drawing.saved.cloned(),
            has_colour: drawing.colour,
        };
        Self { subject: Some(subject), unenforced: notes.len(), notes, ..Self::default() }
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

    /// The report for text that is not a puzzle.
    pub fn unreadable(error: ReadError) -> Self {
        let origin = Origin { line: Some(error.line()), is_one_line: true, ..Origin::default() };
        if error.is_late() {
            return Self { origin, ..Self::bare(None, Status::Timeout).noting(TOO_LATE) };
        }
        Self { origin, read_error: Some(error.clone()), ..Self::default().failing(error) }
    }

    /// Takes back the answer because of an error, such as a file that could not be written.
    #[must_use]
    pub fn failing(self, error: impl ToString) -> Self {
        let invalid = Self::bare(self.drawing(), Status::Invalid);
        Self { error: Some(error.to_string()), advice: self.advice, origin: self.origin, ..invalid }
    }

    /// Names the file that the puzzle was read from, for the JSON record and for messages.
    #[must_use]
    pub fn in_source(mut self, name: impl Into<Arc<str>>) -> Self {
        self.origin.source = Some(name.into());
        self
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

    /// How the question ended, which decides the exit status of the command-line tool.
    pub fn outcome(&self) -> Outcome {
        self.outcome.unwrap_or(match self.status {
            Some(Status::Unsolvable | Status::Multiple | Status::Wrong) => Outcome::No,
            Some(Status::Timeout | Status::Undecided) => Outcome::Timeout,
            Some(Status::Invalid) => Outcome::Failure,
            _ => Outcome::Yes,
        })
    }

    /// Why there is no answer, led by the place if the source has a name.
    pub fn error(&self) -> Option<String> {
        match (&self.read_error, &self.origin.source) {
            (Some(error), Some(source)) => Some(error.in_source(source)),
            _ => self.error.as_ref().map(|error| self.placed(error)),
        }
    }

    /// The formula, if the question was to encode the puzzle.
    pub fn formula(&self) -> Option<&Formula> {
        self.formula.as_deref()
    }

    /// The evidence for the verdict, if the question asked for it.
    pub fn certificate(&self) -> Option<&Certificate> {
        self.certificate.as_deref()
    }

    /// The work and the time that the puzzle has taken, if the question asked for them.
    pub fn cost(&self) -> Option<(Stats, Duration)> {
        self.origin.cost
    }

    /// The remarks. Whoever prints [`line`](Self::line) has to show them some other way.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The answer on one line.
    pub fn line(&self) -> &str {
        &self.line
    }

    /// A closing remark that is no answer of its own, and so has no line and no record.
    pub(crate) fn aside() -> Self {
        Self { follows_another: true, ..Self::default() }
    }

    pub(crate) fn is_aside(&self) -> bool {
        self.follows_another && self.status.is_none()
    }

    /// The message, led by where the puzzle was read.
    pub(crate) fn placed(&self, message: &str) -> String {
        match (&self.origin.source, self.origin.line) {
            (Some(source), Some(line)) => format!("{source}:{line}: {message}"),
            _ => message.to_owned(),
        }
    }

    pub(crate) fn drawing(&self) -> Option<Drawing<'_>> {
        let Subject { puzzle, solution, symbols, about, saved, has_colour } =
            self.subject.as_ref()?;
        let drawing = Drawing::of(puzzle).symbols(symbols).colour(*has_colour);
        Some(Drawing {
            solution: solution.as_ref(),
            about: about.as_ref(),
            saved: saved.as_ref(),
            ..drawing
        })
    }

    pub(crate) fn of(drawing: Drawing, status: Status) -> Self {
        Self::puzzle(drawing).with_status(status)
    }

    pub(crate) fn with_status(self, status: Status) -> Self {
        Self { status: Some(status), line: status.name().to_owned(), ..self }
    }
}
