//! A [`Report`] holds what was found as data. Each format has a file that puts it into words.

mod book;
mod cost;
mod explanation;
mod finding;
mod grid;
mod header;
mod json;
mod line;
mod notes;
mod page;
mod paragraphs;
pub(super) mod pictures;
mod printer;
mod status;
mod table;

use std::sync::Arc;

pub use book::Book;
pub use cost::Cost;
pub(crate) use finding::{Finding, Others};
pub(crate) use header::Header;
pub use printer::{Document, Format, Message, Printed, Printer};
pub use status::{Outcome, Status};

use crate::{
    About, Cell, Certificate, Drawing, Entries, Estimate, Formula, Grid, Level, Puzzle, ReadError,
    ReadOptions, Symbols, puzzle::constraint::TOO_LATE, text::Columns,
};

/// An answer about one puzzle, ready for any of the command-line tool's formats.
///
/// It owns all that it shows, so it can be kept or sent to another thread.
///
/// ```
/// use sudoku_sat::{Puzzle, Question, Solver, Topic};
///
/// let puzzle: Puzzle = "11..............".parse()?;
/// let report = Solver::new().ask(&puzzle.into(), &Question::new(Topic::Explain));
/// assert_eq!(report.json()["conflict"][1], "r1c2");
/// assert!(report.text().starts_with("Unsolvable"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Report {
    pub(crate) subject: Option<Subject>,
    pub(crate) finding: Finding,
    pub(crate) origin: Origin,
    /// Whether rules that were not read could overturn the finding.
    pub(crate) is_undecided: bool,
    /// Whether its record has a list of steps, as a hint's has even if there are none.
    pub(crate) lists_steps: bool,
    /// Whether entries that are only right so far are a no.
    pub(crate) needs_full_grid: bool,
    marked: Vec<Cell>,
    pub(crate) notes: Vec<String>,
    /// How many of the notes, from the first, are on what was not read.
    doubts: usize,
    pub(crate) advice: Vec<String>,
    pub(crate) level: Option<Level>,
    /// What goes with a count, if it was asked for.
    pub(crate) estimate: Option<Estimate>,
    /// The part of a book that a new puzzle belongs to, and whether its words name that too.
    pub(crate) section: Option<Level>,
    pub(crate) names_section: bool,
    /// What a book prints at its back, or the note on why it cannot.
    pub(crate) book_answer: Option<Result<Grid, String>>,
    /// The solution that a link to the puzzle stores.
    pub(crate) linked_solution: Option<Grid>,
    pub(crate) certificate: Option<Arc<Certificate>>,
}

/// The puzzle that a report is about, with what its [`Drawing`] borrowed.
#[derive(Clone, Debug)]
pub(crate) struct Subject {
    puzzle: Puzzle,
    solution: Option<Grid>,
    symbols: Symbols,
    pub about: Option<About>,
    saved: Option<Entries>,
}

/// Where and how the puzzle was read, and what its answer cost.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub source: Option<Arc<str>>,
    pub line: Option<usize>,
    pub columns: Columns,
    pub header: Header,
    pub is_one_line: bool,
    pub options: ReadOptions,
    /// Whether an earlier report on the same puzzle has given the notes on its text.
    pub follows_another: bool,
    pub cost: Option<Cost>,
}

impl Report {
    pub(crate) fn new(drawing: Drawing, finding: Finding) -> Self {
        let Drawing { puzzle, solution, symbols, about, saved, .. } = drawing;
        let doubts = about.map(About::unread_notes).unwrap_or_default();
        let (solution, about, saved) = (solution.cloned(), about.cloned(), saved.cloned());
        Self {
            marked: finding.marked(puzzle),
            doubts: doubts.len(),
            notes: [doubts, finding.notes(puzzle)].concat(),
            level: finding.grade().map(|grade| grade.level),
            subject: Some(Subject { puzzle: puzzle.clone(), solution, symbols, about, saved }),
            ..Self::from(finding)
        }
    }

    /// A finding that may have no puzzle to show.
    pub(crate) fn about(drawing: Option<Drawing>, finding: Finding) -> Self {
        let Some(drawing) = drawing else { return Self::from(finding) };
        Self::new(drawing, finding)
    }

    /// The puzzle itself, with no answer. Like every report, it notes what was not enforced.
    pub fn puzzle(drawing: Drawing) -> Self {
        Self::new(drawing, Finding::Puzzle)
    }

    /// The report for text that is not a puzzle.
    pub fn unreadable(error: ReadError) -> Self {
        let (line, columns) = (Some(error.line()), error.columns.clone());
        let origin = Origin { line, columns, is_one_line: true, ..Origin::default() };
        let report = match error.is_late() {
            true => Self::from(Finding::Bare(Status::Timeout)).noting(TOO_LATE),
            false => Self::from(Finding::Unreadable(error)),
        };
        Self { origin, ..report }
    }

    /// Takes back the answer because of an error, such as a file that could not be written.
    #[must_use]
    pub fn failing(self, error: impl ToString) -> Self {
        let invalid = Self::about(self.drawing(), Finding::Invalid(error.to_string()));
        Self { advice: self.advice, origin: self.origin, ..invalid }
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

    /// The status, which a puzzle with no answer lacks.
    pub fn status(&self) -> Option<Status> {
        if self.is_undecided { Some(Status::Undecided) } else { self.finding.status() }
    }

    /// The status for the rules that were read, if the answer is [`Undecided`](Status::Undecided).
    pub fn as_read(&self) -> Option<Status> {
        self.finding.status().filter(|_| self.is_undecided)
    }

    /// How the question ended, which decides the exit status of the command-line tool.
    pub fn outcome(&self) -> Outcome {
        match self.status() {
            Some(Status::Undecided) => Outcome::Timeout,
            Some(Status::Partial) if self.needs_full_grid => Outcome::No,
            _ => self.finding.outcome(),
        }
    }

    /// Why there is no answer, led by the place if the source has a name.
    pub fn error(&self) -> Option<String> {
        match (&self.finding, &self.origin.source) {
            (Finding::Unreadable(error), Some(source)) => Some(error.in_source(source)),
            _ => self.finding.error().map(|error| self.placed(&error)),
        }
    }

    /// The formula, if the question was to encode the puzzle.
    pub fn formula(&self) -> Option<&Formula> {
        self.shared_formula().map(Arc::as_ref)
    }

    pub(crate) fn shared_formula(&self) -> Option<&Arc<Formula>> {
        if let Finding::Formula { formula, .. } = &self.finding { Some(formula) } else { None }
    }

    /// The evidence for the verdict, if the question asked for it.
    pub fn certificate(&self) -> Option<&Certificate> {
        self.certificate.as_deref()
    }

    /// The work and the time that the puzzle has taken, if the question asked for them.
    pub fn cost(&self) -> Option<&Cost> {
        self.origin.cost.as_ref()
    }

    /// The remarks. Whoever prints [`line`](Self::line) has to show them some other way.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Replaces the notes on what was not read, once it is known how much that matters.
    pub(crate) fn set_doubts(&mut self, doubts: &[String]) {
        self.notes.splice(..self.doubts, doubts.iter().cloned());
        self.doubts = doubts.len();
    }

    /// A closing remark is no answer of its own, and so has no line and no record.
    pub(crate) fn is_closing_remark(&self) -> bool {
        matches!(self.finding, Finding::EndOfList(_))
    }

    /// The message, led by where the puzzle was read.
    fn placed(&self, message: &str) -> String {
        match (&self.origin.source, self.origin.line) {
            (Some(source), Some(line)) => format!("{source}:{line}: {message}"),
            _ => message.to_owned(),
        }
    }

    pub(crate) fn drawing(&self) -> Option<Drawing<'_>> {
        let Subject { puzzle, solution, symbols, about, saved } = self.subject.as_ref()?;
        let (solution, about, saved) = (solution.as_ref(), about.as_ref(), saved.as_ref());
        Some(Drawing { solution, about, saved, ..Drawing::of(puzzle).symbols(symbols) })
    }
}

impl From<Finding> for Report {
    fn from(finding: Finding) -> Self {
        Self { finding, ..Self::default() }
    }
}
