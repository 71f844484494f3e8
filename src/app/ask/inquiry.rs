//! One question about one puzzle: its clock, what is known of its rules, and its report's last touches.

use std::{cell::OnceCell, sync::Arc};

use web_time::Instant;

use super::standing::Standing;
use crate::{
    Drawing, Entry, Error, Grid, Meter, Question, Report, Solver, Status, Topic, Verdict,
    app::report::Origin,
    guard::guarded,
    sat::{self, Budget},
};

/// Why a question got no answer.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Search(#[from] Error),
    #[error("{0}")]
    Input(String),
}

pub(super) type Answered = Result<Report<'static>, Failure>;

/// One question about one puzzle, under way.
pub(super) struct Inquiry<'a> {
    pub entry: &'a Entry,
    pub question: &'a Question,
    /// Its searches share one clock and one budget.
    pub solver: Solver,
    /// What counts the cost and since when, if the cost is asked for.
    meter: Option<(Meter, Instant)>,
    verdict: OnceCell<Result<Verdict, Error>>,
}

impl<'a> Inquiry<'a> {
    /// Puts the question to the entry, with the rules that the question adds.
    pub fn run(
        solver: &Solver,
        entry: &Entry,
        question: &Question,
        answer: impl FnOnce(&Inquiry) -> Answered,
    ) -> Report<'static> {
        match question.read.applied_to(entry) {
            Ok(mut entry) => {
                if question.as_read && entry.about.has_unread_rules() {
                    entry.to_mut().about.as_read = true;
                }
                // It says nothing about a new puzzle with the same rules.
                if question.topic == Topic::Generate && entry.about.solution.is_some() {
                    entry.to_mut().about.solution = None;
                }
                let inquiry = Inquiry::new(solver, &entry, question);
                let work = || {
                    // Asked first, so that a question that uses up the time can still give what it found.
                    let standing = inquiry.searches().then(|| inquiry.standing()).transpose();
                    inquiry.finish(standing.map_err(Failure::from).and_then(|_| answer(&inquiry)))
                };
                guarded(work).unwrap_or_else(|fault| inquiry.finish(Err(Failure::Input(fault))))
            }
            Err(error) => Report::puzzle(entry.drawing()).failing(error),
        }
    }

    pub fn new(solver: &Solver, entry: &'a Entry, question: &'a Question) -> Self {
        let meter = question.stats.then(|| (Meter::new(), Instant::now()));
        let settings = crate::search::Settings {
            encoding: question.encoding.or(solver.settings.encoding),
            at_most_one: question.at_most_one.or(solver.settings.at_most_one),
            timeout: question
                .timeout
                .or(solver.settings.timeout)
                .map(|timeout| timeout.saturating_sub(entry.reading_time)),
            clock: Some(Arc::default()),
            budget: question.work.map(|time| Budget::of(sat::seconds(time.as_secs_f64()))),
            meter: meter
                .as_ref()
                .map(|(meter, _)| meter)
                .or(solver.settings.meter.as_ref())
                .cloned(),
            ..solver.settings.clone()
        };
        let solver = Solver { settings };
        Self { entry, question, solver, meter, verdict: OnceCell::new() }
    }

    /// That of the rules that were read. It is searched for once at most.
    pub fn verdict(&self) -> Result<&Verdict, Error> {
        let verdict = self.verdict.get_or_init(|| self.solver.check(&self.entry.puzzle));
        verdict.as_ref().map_err(Error::clone)
    }

    pub fn standing(&self) -> Result<Standing, Error> {
        Standing::of(&self.entry.puzzle, &self.entry.about, || self.verdict().cloned())
    }

    /// The stored solution, if it is a better guide than the rules that were read.
    pub fn guide(&self) -> Result<Option<&'a Grid>, Error> {
        let Some(stored) = &self.entry.about.solution else { return Ok(None) };
        Ok(self.standing()?.is_undecided().then_some(stored))
    }

    fn searches(&self) -> bool {
        match self.question.topic {
            Topic::Convert => false,
            Topic::Encode => self.question.uniqueness,
            _ => true,
        }
    }

    /// Turns a failure into a report, and adds where the puzzle came from and what it cost.
    pub fn finish(&self, answer: Answered) -> Report<'static> {
        // The input of `generate` is not the puzzle that its report is about.
        let entry = Some(self.entry).filter(|_| self.question.topic != Topic::Generate);
        let drawing = || entry.map(|_| self.drawing());
        let answer = answer.and_then(|report| match self.searches() {
            true => Ok(self.standing()?.applied_to(report)),
            false => Ok(report),
        });
        let mut report = match answer {
            Ok(report) => self.with_answer(report),
            Err(Failure::Search(Error::Timeout | Error::OutOfBudget)) => {
                Report::bare(drawing(), Status::Timeout)
            }
            Err(failure) => drawing().map(Report::puzzle).unwrap_or_default().failing(failure),
        };
        if let Some(about) = report.subject.as_mut().and_then(|subject| subject.about.as_mut())
            && !self.keeps_stored_solution()
        {
            about.solution = None;
        }
        if !report.follows_another {
            report.notes.extend(self.lost_solution());
            report.notes.extend_from_slice(&self.entry.notes);
        }
        report.advice.extend(self.advice(&report));
        report.origin = Origin {
            source: None,
            line: entry.map(|entry| entry.line),
            is_one_line: entry.is_some_and(|entry| entry.is_one_line || self.question.canonical),
            cost: self.meter.as_ref().map(|(meter, started)| (meter.stats(), started.elapsed())),
        };
        report
    }

    /// An answer has it only as evidence on unread rules, and never for a player to see.
    fn keeps_stored_solution(&self) -> bool {
        match self.question.topic {
            Topic::Convert => true,
            Topic::Verify | Topic::Hint => false,
            _ => self.entry.about.has_unread_rules(),
        }
    }

    /// A note on a damaged solution, where a whole one would have been used.
    fn lost_solution(&self) -> Option<String> {
        let Entry { solution: Some(Err(cause)), about, .. } = self.entry else { return None };
        let is_used = self.question.topic == Topic::Convert || about.has_unread_rules();
        is_used
            .then(|| format!("its stored solution is left out, since it cannot be read: {cause}"))
    }

    /// What the question passed over in the input, which its asker may have expected it to use.
    fn advice(&self, report: &Report) -> Option<String> {
        let (Entry { entries, solution, chosen_field, puzzle, about, .. }, question) =
            (self.entry, self.question);
        let is_answered = !matches!(report.status(), Some(Status::Invalid | Status::Timeout));
        match question.topic {
            Topic::Check | Topic::Explain if is_answered && (entries.is_some() || (solution.is_some() && !about.has_unread_rules())) => {
                Some("the input also holds a player's entries or a solution, which `sudoku-sat verify` checks".to_owned())
            }
            Topic::Verify if question.entries.is_none() => {
                Some(format!("judging the field {:?}; --entries-column names another", chosen_field.as_ref()?))
            }
            Topic::Generate if !question.keep_givens && puzzle.clues().next().is_some() => {
                Some("only the input's constraints are kept, not its givens or pencilmarks; --keep-givens keeps those too".to_owned())
            }
            _ => None,
        }
    }

    pub fn drawing(&self) -> Drawing<'a> {
        self.entry.drawing()
    }

    /// Whether the time or the budget has run out.
    pub fn is_spent(&self) -> bool {
        self.solver.start().limits.check().is_err()
    }
}
