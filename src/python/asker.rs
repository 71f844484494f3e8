//! One question with its options, to be put to puzzles.

use std::{
    ffi::OsString,
    num::NonZeroUsize,
    path::PathBuf,
    sync::{Arc, LazyLock},
    thread,
};

use pyo3::{exceptions::PyValueError, prelude::*};

use super::{
    reports::Reply,
    waiting::{briefly, interruptibly},
};
use crate::{Cancel, Entry, Question, ReadError, Reader, Report, Solver, Topic, search::policy};

/// Finding it out takes as long as an easy puzzle.
static CORES: LazyLock<NonZeroUsize> =
    LazyLock::new(|| thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
/// Room for a 9x9 in any layout of digits.
const LONGEST_BRIEF_TEXT: usize = 1024;

#[pyclass(frozen, module = "sudoku_sat._native")]
#[derive(Clone)]
pub struct Asker {
    pub question: Arc<Question>,
    pub threads: NonZeroUsize,
    solver: Solver,
}

#[pymethods]
impl Asker {
    #[new]
    fn new(
        question: &str,
        threads: Option<NonZeroUsize>,
        solver: Option<PathBuf>,
        solver_args: Vec<OsString>,
    ) -> PyResult<Self> {
        let question = question
            .parse::<Question>()
            .map_err(|error| PyValueError::new_err(error.to_string()))?;
        let external = solver.map(|program| Solver::new().external(program)).unwrap_or_default();
        let solver = solver_args.into_iter().fold(external, Solver::external_arg);
        Ok(Self { question: Arc::new(question), threads: threads.unwrap_or(*CORES), solver })
    }

    /// The reports on the one puzzle in `text`. Only a new puzzle needs none.
    fn ask(&self, py: Python, text: Option<&[u8]>, source: &str) -> PyResult<Vec<Reply>> {
        if let Some(text) = text
            && let Some(replies) = briefly(py, || self.ask_at_once(text, source))?
        {
            return Ok(replies);
        }
        let (asker, text, source) = (self.clone(), text.map(<[u8]>::to_vec), source.to_owned());
        interruptibly(py, move |cancel| {
            let solver = asker.solver(cancel);
            match text {
                Some(text) => asker.answer(&solver, asker.read_one(&text), &source),
                None => solver
                    .ask_input(&asker.question)
                    .into_iter()
                    .map(|report| asker.reply(report))
                    .collect(),
            }
        })
    }
}

impl Asker {
    /// Starting a thread would take as long as checking a classic 9x9, which needs no interrupting.
    fn ask_at_once(&self, text: &[u8], source: &str) -> Option<Vec<Reply>> {
        let Question { topic, all, encoding, at_most_one, .. } = *self.question;
        let is_brief = matches!(topic, Topic::Solve | Topic::Check | Topic::Verify)
            && (all, encoding, at_most_one) == (false, None, None)
            && self.solver.settings.is_tuned()
            && text.len() <= LONGEST_BRIEF_TEXT
            && !text.iter().any(u8::is_ascii_alphabetic);
        let entry = is_brief.then(|| self.read_one(text))?.ok();
        let entry = entry.filter(|entry| policy::is_plain_9x9(&entry.puzzle))?;
        Some(self.answer(&self.solver, Ok(entry), source))
    }

    pub fn solver(&self, cancel: &Cancel) -> Solver {
        self.solver.clone().threads(self.threads).cancel_on(cancel)
    }

    fn reader<'a>(&self, text: &'a [u8]) -> Reader<&'a [u8]> {
        let mut options = self.question.read_options();
        options.length = Some(text.len());
        Reader::with_options(text, options)
    }

    fn read_one(&self, text: &[u8]) -> Result<Entry, ReadError> {
        self.reader(text).only("check_all and ask_all take a text that has several")
    }

    /// One item of a batch.
    pub fn read_item(&self, text: &[u8]) -> Result<Entry, ReadError> {
        let reader = self.reader(text);
        let is_scored = self.question.topic == Topic::Verify;
        if is_scored { reader.expecting_responses() } else { reader }
            .only("an item is one puzzle, or a dict with a puzzle and its response")
    }

    pub fn answer(
        &self,
        solver: &Solver,
        entry: Result<Entry, ReadError>,
        source: &str,
    ) -> Vec<Reply> {
        let mut replies = Vec::new();
        let mut take = |report: Report| replies.push(self.reply(report.in_source(source)));
        match entry {
            Ok(entry) => solver.ask_each(&entry, &self.question, take),
            Err(error) => take(self.question.unreadable(error)),
        }
        replies
    }

    pub fn reply(&self, report: Report) -> Reply {
        Reply::new(report, self.question.format)
    }
}
