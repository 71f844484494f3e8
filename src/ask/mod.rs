//! The front door: a puzzle and a [`Question`] go in, and a [`Report`] comes out.

mod answers;
mod new_puzzles;
mod question;
mod series;
mod standing;
mod stored;

use std::{cell::OnceCell, num::NonZeroU64, sync::Arc};

pub use question::{Question, QuestionError, Topic};
pub use series::Series;
use standing::Standing;
use web_time::Instant;

use crate::{
    Cancel, Drawing, Entry, Error, Grid, Meter, Reader, Report, Shape, Solver, Status, Verdict,
    guard::guarded,
    report::{Origin, words::counted},
    sat::{self, Budget},
};

/// Why a question got no answer.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Search(#[from] Error),
    #[error("{0}")]
    Input(String),
}

type Answered = Result<Report<'static>, Failure>;

/// One question about one puzzle, under way.
struct Inquiry<'a> {
    entry: &'a Entry,
    question: &'a Question,
    /// Its searches share one clock and one budget.
    solver: Solver,
    /// What counts the cost and since when, if the cost is asked for.
    meter: Option<(Meter, Instant)>,
    verdict: OnceCell<Result<Verdict, Error>>,
}

impl Solver {
    /// Answers a question about one puzzle. It cannot fail: a question that gets no answer gets a
    /// report with the status [`Invalid`](Status::Invalid) or [`Timeout`](Status::Timeout).
    ///
    /// A report has room for one solution, or one new puzzle, so listing more takes [`ask_each`](Self::ask_each).
    ///
    /// ```
    /// use sudoku_sat::{Entry, Format, Puzzle, Question, Solver, Topic};
    ///
    /// let entry = Entry::from("1..4..1..1..4..1".parse::<Puzzle>()?);
    /// let report = Solver::new().ask(&entry, &Question::new(Topic::Count));
    /// assert_eq!(report.write(Format::Line), "2\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ask(&self, entry: &Entry, question: &Question) -> Report<'static> {
        Inquiry::run(self, entry, question, |inquiry| inquiry.answer())
    }

    /// Like [`ask`](Self::ask), and hands over each report as soon as it is ready. When all
    /// solutions are asked for there is a report for each. If the list is not empty and no error cuts
    /// it short, a closing remark follows, which has no status, no line and no JSON record.
    /// New puzzles get a report each, and no puzzle comes twice.
    pub fn ask_each(
        &self,
        entry: &Entry,
        question: &Question,
        mut each: impl FnMut(Report<'static>),
    ) {
        match question.topic {
            Topic::Generate => {
                let series = Series::new(self, entry, question);
                series
                    .places()
                    .filter_map(|place| series.make(place, || ()))
                    .for_each(|(_, report)| each(report));
            }
            Topic::Solve if question.all => {
                let last = Inquiry::run(self, entry, question, |inquiry| {
                    inquiry.list_solutions(&mut each)
                });
                each(last);
            }
            _ => each(self.ask(entry, question)),
        }
    }

    /// Reads the question's own [`input`](Question::input), and answers every puzzle in it. There
    /// is at least one report for each. Only a new puzzle can be asked for without any input. A list
    /// of solutions that stops at its limit says so in a note on the last.
    pub fn ask_input(&self, question: &Question) -> Vec<Report<'static>> {
        let mut reports: Vec<Report> = Vec::new();
        if question.topic == Topic::Generate && question.input.is_none() {
            match question.read_options().empty_entry(question.size) {
                Ok(entry) => self.ask_each(&entry, question, |report| reports.push(report)),
                Err(error) => reports.push(Report::default().failing(error)),
            }
            return reports;
        }
        let text = question.input.as_deref().unwrap_or_default();
        let options = question.read_options().timeout(question.timeout.or(self.timeout));
        for entry in Reader::with_options(text.as_bytes(), options) {
            if self.cancel.as_ref().is_some_and(Cancel::is_thrown) {
                reports.push(Report::default().failing(Error::Cancelled));
                break;
            }
            match entry {
                Ok(entry) => self.ask_each(&entry, question, |report| match reports.last_mut() {
                    Some(last) if report.is_aside() => last.notes.extend(report.notes),
                    _ => reports.push(report),
                }),
                Err(error) => reports.push(Report::unreadable(error)),
            }
        }
        reports.into_iter().map(|report| report.in_source("<input>")).collect()
    }
}

impl Question {
    /// The options to read its puzzles with, in which a new puzzle's `size` stands for the usual boxes.
    pub fn read_options(&self) -> crate::ReadOptions {
        // Invented regions need no boxes, so a prime size will do.
        let usual = if self.invent.has_regions() { Shape::squarest } else { Shape::new };
        let read = self.read.clone().timeout(self.timeout);
        match (self.size.map(usual), read.stated_shape()) {
            (Some(Ok(shape)), None) if self.topic == Topic::Generate => read.shape(shape),
            _ => read,
        }
    }
}

impl<'a> Inquiry<'a> {
    /// Puts the question to the entry, with the rules that the question adds.
    fn run(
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

    fn new(solver: &Solver, entry: &'a Entry, question: &'a Question) -> Self {
        let meter = question.stats.then(|| (Meter::new(), Instant::now()));
        let solver = Solver {
            encoding: question.encoding.or(solver.encoding),
            at_most_one: question.at_most_one.or(solver.at_most_one),
            timeout: question
                .timeout
                .or(solver.timeout)
                .map(|timeout| timeout.saturating_sub(entry.reading_time)),
            clock: Some(Arc::default()),
            budget: question.work.map(|time| Budget::of(sat::seconds(time.as_secs_f64()))),
            meter: meter.as_ref().map(|(meter, _)| meter).or(solver.meter.as_ref()).cloned(),
            ..solver.clone()
        };
        Self { entry, question, solver, meter, verdict: OnceCell::new() }
    }

    /// That of the rules that were read. It is searched for once at most.
    fn verdict(&self) -> Result<&Verdict, Error> {
        let verdict = self.verdict.get_or_init(|| self.solver.check(&self.entry.puzzle));
        verdict.as_ref().map_err(Error::clone)
    }

    fn standing(&self) -> Result<Standing, Error> {
        Standing::of(&self.entry.puzzle, &self.entry.about, || self.verdict().cloned())
    }

    /// The stored solution, if it is a better guide than the rules that were read.
    fn guide(&self) -> Result<Option<&'a Grid>, Error> {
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

    fn answer(&self) -> Answered {
        match self.question.topic {
            Topic::Solve => self.solve(),
            Topic::Check => self.check(),
            Topic::Count => self.count(),
            Topic::Verify => self.verify(),
            Topic::Hint => self.hint(),
            Topic::Grade => self.grade(),
            Topic::Explain => self.explain(),
            Topic::Minimize => self.minimize(),
            Topic::Generate => self.generate(),
            Topic::Convert if self.question.canonical => self.canonical(),
            Topic::Convert => Ok(self.convert()),
            Topic::Encode => self.encode(),
        }
    }

    /// Hands over the solutions, and returns the report that ends the list.
    fn list_solutions(&self, each: &mut dyn FnMut(Report<'static>)) -> Answered {
        let (limit, mut count) = (self.question.limit.map(NonZeroU64::get), 0);
        for solution in self.solver.solutions(&self.entry.puzzle) {
            let solution = solution?;
            if limit == Some(count as u64) {
                let limit = counted(count, "solution");
                return Ok(Report::aside()
                    .noting(format!("stopped at the limit of {limit}; there are more")));
            }
            let report = Report::solve(self.drawing(), Some(solution));
            each(self.finish(Ok(Report { follows_another: count > 0, ..report })));
            count += 1;
        }
        Ok(match count {
            0 => Report::solve(self.drawing(), None),
            _ => Report::aside().saying(format!("{} in all.", counted(count, "solution"))),
        })
    }

    /// Turns a failure into a report, and adds where the puzzle came from and what it cost.
    fn finish(&self, answer: Answered) -> Report<'static> {
        // The input of `generate` is not the puzzle that its report is about.
        let entry = Some(self.entry).filter(|_| self.question.topic != Topic::Generate);
        let drawing = || entry.map(|_| self.drawing());
        let answer = answer.and_then(|report| match self.searches() {
            true => Ok(self.standing()?.applied_to(report)),
            false => Ok(report),
        });
        let mut report = match answer {
            Ok(report) => self.with_answer(report),
            Err(Failure::Search(Error::Timeout)) => Report::bare(drawing(), Status::Timeout),
            Err(failure) => drawing().map(Report::puzzle).unwrap_or_default().failing(failure),
        };
        if let Some(about) = report.subject.as_mut().and_then(|subject| subject.about.as_mut())
            && !self.keeps_stored_solution()
        {
            about.solution = None;
        }
        if !report.follows_another {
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

    fn drawing(&self) -> Drawing<'a> {
        self.entry.drawing()
    }

    /// Whether the time or the budget has run out.
    fn is_spent(&self) -> bool {
        self.solver.start().limits.check().is_err()
    }
}
