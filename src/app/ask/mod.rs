//! The front door: a puzzle and a [`Question`] go in, and a [`Report`] comes out.

mod answers;
mod decoding;
mod header;
mod inquiry;
mod new_puzzles;
mod player;
mod question;
mod series;
mod standing;

use inquiry::{Answered, Inquiry};
pub use question::{Question, QuestionError, Topic};
pub use series::Series;
use standing::Standing;

use super::report::{Cost, Finding, Header, Origin, Others};
use crate::{Entry, Error, Reader, Report, Solver};

impl Solver {
    /// Answers a question about one puzzle. It cannot fail: a question that gets no answer gets a
    /// report with the status [`Invalid`](crate::Status::Invalid) or [`Timeout`](crate::Status::Timeout).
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
    pub fn ask(&self, entry: &Entry, question: &Question) -> Report {
        Inquiry::run(self, entry, question, |inquiry| inquiry.answer())
    }

    /// Like [`ask`](Self::ask), and hands over each report as soon as it is ready. When all
    /// solutions are asked for there is a report for each. If the list is not empty and no error cuts
    /// it short, a closing remark follows, which has no status, no line and no JSON record.
    /// New puzzles get a report each, and no puzzle comes twice.
    pub fn ask_each(&self, entry: &Entry, question: &Question, mut each: impl FnMut(Report)) {
        match question.topic {
            Topic::Generate => {
                let series = Series::new(self, entry, question);
                let made = series.places().filter_map(|place| series.make(place, || ()));
                made.for_each(|(_, report)| each(report));
            }
            Topic::Solve if question.all => {
                let list = |inquiry: &Inquiry| inquiry.list_solutions(&mut each);
                let last = Inquiry::run(self, entry, question, list);
                each(last);
            }
            _ => each(self.ask(entry, question)),
        }
    }

    /// Reads the question's own [`input`](Question::input), and answers every puzzle in it. There
    /// is at least one report for each. Only a new puzzle can be asked for without any input. A list
    /// of solutions that stops at its limit says so in a note on the last.
    pub fn ask_input(&self, question: &Question) -> Vec<Report> {
        let mut reports: Vec<Report> = Vec::new();
        if question.topic == Topic::Generate && question.input.is_none() {
            match question.read_options().empty_entry(question.size) {
                Ok(entry) => self.ask_each(&entry, question, |report| reports.push(report)),
                Err(error) => reports.push(Report::default().failing(error)),
            }
            return reports;
        }
        let text = question.input.as_deref().unwrap_or_default();
        let options = question.read_options().timeout(question.timeout.or(self.settings.timeout));
        for entry in Reader::with_options(text.as_bytes(), options) {
            if self.settings.is_cancelled() {
                reports.push(Report::default().failing(Error::Cancelled));
                break;
            }
            match entry {
                Ok(entry) => self.ask_each(&entry, question, |report| match reports.last_mut() {
                    Some(last) if report.is_closing_remark() => last.notes.extend(report.notes),
                    _ => reports.push(report),
                }),
                Err(error) => reports.push(question.unreadable(error)),
            }
        }
        reports.into_iter().map(|report| report.in_source("<input>")).collect()
    }
}

impl Inquiry<'_> {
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
}
