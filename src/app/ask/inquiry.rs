//! One question about one puzzle: its clock, what is known of its rules, and its report's last touches.

use std::{cell::OnceCell, sync::Arc};

use web_time::Instant;

use super::{Cost, Finding, Origin, Standing};
use crate::{
    Entry, Error, Meter, Question, Report, Solver, Status, Topic, Verdict, guard::guarded, sat,
    search::Settings,
};

pub(super) type Answered = Result<Report, Error>;

/// One question about one puzzle, under way.
pub(super) struct Inquiry<'a> {
    pub entry: &'a Entry,
    pub question: &'a Question,
    /// Its searches share one clock and one budget.
    pub solver: Solver,
    pub standing: Standing,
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
    ) -> Report {
        let mut entry = match question.read.applied_to(entry) {
            Ok(entry) => entry,
            Err(cause) => {
                let inquiry = Inquiry::new(solver, entry, question);
                return inquiry.finish(inquiry.refuse(cause));
            }
        };
        if question.as_read && entry.about.has_unread_rules() {
            entry.to_mut().about.as_read = true;
        }
        // It says nothing about a new puzzle with the same rules.
        if question.topic == Topic::Generate && entry.about.solution.is_some() {
            entry.to_mut().about.solution = None;
        }
        let mut inquiry = Inquiry::new(solver, &entry, question);
        let finished = guarded(|| {
            // This comes first, so that a question that uses up the time can still give what it found.
            let answered = inquiry.settle_standing().and_then(|()| answer(&inquiry));
            inquiry.finish(answered)
        });
        finished.unwrap_or_else(|fault| inquiry.finish(inquiry.refuse(fault)))
    }

    pub fn new(solver: &Solver, entry: &'a Entry, question: &'a Question) -> Self {
        let meter = question.stats.then(|| (Meter::new(), Instant::now()));
        let own_meter = meter.as_ref().map(|(meter, _)| meter.clone());
        let timeout = question.timeout.or(solver.settings.timeout);
        let settings = Settings {
            encoding: question.encoding.or(solver.settings.encoding),
            at_most_one: question.at_most_one.or(solver.settings.at_most_one),
            timeout: timeout.map(|timeout| timeout.saturating_sub(entry.reading_time)),
            clock: Some(Arc::default()),
            budget: question.work.map(|time| sat::Budget::of(sat::seconds(time.as_secs_f64()))),
            meter: own_meter.or_else(|| solver.settings.meter.clone()),
            ..solver.settings.clone()
        };
        let (solver, standing) = (Solver { settings }, Standing::Presumed);
        Self { entry, question, solver, standing, meter, verdict: OnceCell::new() }
    }

    /// That of the rules that were read. It is searched for once at most.
    pub fn verdict(&self) -> Result<Verdict, Error> {
        self.verdict.get_or_init(|| self.solver.check(&self.entry.puzzle)).clone()
    }

    fn settle_standing(&mut self) -> Result<(), Error> {
        let searches = match self.question.topic {
            Topic::Convert => false,
            Topic::Encode => self.question.uniqueness,
            _ => true,
        };
        if searches {
            self.standing = Standing::of(&self.entry.puzzle, &self.entry.about, || self.verdict())?;
        }
        Ok(())
    }

    /// The input of `generate` is not the puzzle that its report is about.
    fn subject(&self) -> Option<&'a Entry> {
        Some(self.entry).filter(|_| self.question.topic != Topic::Generate)
    }

    pub fn report(&self, finding: Finding) -> Report {
        Report::about(self.subject().map(Entry::drawing), finding)
    }

    /// The report for a question that cannot be put to this input.
    pub fn refuse(&self, cause: impl ToString) -> Answered {
        Ok(self.report(Finding::Invalid(cause.to_string())))
    }

    /// Turns an error into a report, and adds where the puzzle came from and what it cost.
    pub fn finish(&self, answered: Answered) -> Report {
        let mut report = match answered {
            Ok(report) => self.with_book_answer(self.standing.applied_to(report)),
            Err(Error::Timeout | Error::OutOfBudget) => self.report(Finding::Bare(Status::Timeout)),
            Err(error) => self.report(Finding::Invalid(error.to_string())),
        };
        let about = report.subject.as_mut().and_then(|subject| subject.about.as_mut());
        if let Some(about) = about.filter(|_| !self.keeps_stored_solution()) {
            about.solution = None;
        }
        let follows_another = report.origin.follows_another || report.is_closing_remark();
        if !follows_another {
            report.notes.extend(self.lost_solution());
            report.notes.extend_from_slice(&self.entry.notes);
        }
        report.advice.extend(self.advice(&report));
        let entry = self.subject();
        report.origin = Origin {
            options: self.question.read.clone(),
            follows_another,
            source: None,
            header: self.question.header(),
            line: entry.map(|entry| entry.line),
            columns: entry.map(|entry| entry.columns.clone()).unwrap_or_default(),
            is_one_line: entry.is_some_and(|entry| entry.is_one_line || self.question.canonical),
            cost: self.meter.as_ref().map(|(meter, started)| Cost {
                stats: meter.stats(),
                time: started.elapsed(),
                encoding: meter.encoding.get().copied(),
                solver: self.solver.settings.solver_name(),
            }),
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
        let note = "its stored solution is left out, since it cannot be read";
        is_used.then(|| format!("{note}: {cause}"))
    }

    /// What the question passed over in the input, which its asker may have expected it to use.
    fn advice(&self, report: &Report) -> Option<String> {
        let Entry { entries, solution, chosen_field, puzzle, about, .. } = self.entry;
        let has_grid = entries.is_some() || (solution.is_some() && !about.has_unread_rules());
        match self.question.topic {
            Topic::Check | Topic::Explain if has_grid && report.finding.is_answer() => {
                Some("the input also holds a player's entries or a solution, which `sudoku-sat verify` checks".to_owned())
            }
            Topic::Verify if self.question.entries.is_none() => {
                Some(format!("judging the field {:?}; --entries-column names another", chosen_field.as_ref()?))
            }
            Topic::Generate if !self.question.keep_givens && puzzle.clues().next().is_some() => {
                Some("only the input's constraints are kept, not its givens or pencilmarks; --keep-givens keeps those too".to_owned())
            }
            _ => None,
        }
    }

    /// Whether the time or the budget has run out.
    pub fn is_spent(&self) -> bool {
        self.solver.start().limits.check().is_err()
    }
}
