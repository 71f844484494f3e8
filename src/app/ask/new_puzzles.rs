//! The questions whose answer is a puzzle, which has to read back the same.

use super::{Answered, Failure, Inquiry, Standing};
use crate::{
    About, Drawing, Entry, Error, Format, Grade, Level, Minimized, Minimum, Order, Ordered,
    Question, Report, Status, Topic, Verdict,
    app::report::{Figures, NO_ANSWER, Written},
    text,
};

const NO_CANONICAL_FORM: &str =
    "only classic 4x4, 6x6 and 9x9 puzzles have a canonical form, and only without pencilmarks";

const CANONICAL_LOSES_ENTRIES: &str = "a canonical form leaves out the player's entries";

impl Inquiry<'_> {
    pub(super) fn convert(&self) -> Report<'static> {
        let (about, entries) = (&self.entry.about, self.entry.game());
        let saved =
            entries.and_then(|entries| entries.as_ref().ok()).filter(|saved| !saved.is_empty());
        let mut report = Report::puzzle(Drawing { saved, ..self.drawing() });
        report.notes.extend(about.fog_note());
        if about.as_read
            && self.question.format == Some(Format::Fpuzzles)
            && !about.ignored.is_empty()
        {
            report = report.noting(format!(
                "the link leaves out what was not read: {}",
                about.ignored.join(", ")
            ));
        }
        if let Some(Err(cause)) = entries {
            report = report.noting(text::unreadable_entries(cause));
        }
        if self.question.format == Some(Format::Html)
            && let Some(level) = crate::hint::quick_level(&self.solver.settings, &self.entry.puzzle)
        {
            report = report.at_level(level);
        }
        let solution = self.entry.checked_solution();
        if let (Some(Format::Fpuzzles), Some(Err(cause))) = (self.question.format, &solution)
            && !about.has_unread_rules()
        {
            report = report.noting(format!(
                "the link leaves out the input's solution, which is wrong: {cause}"
            ));
        }
        report.linked_solution = solution.and_then(Result::ok);
        self.for_writing(report, self.drawing())
    }

    /// Its digits are renamed, so the input's alphabet and solution no longer apply.
    pub(super) fn canonical(&self) -> Answered {
        let Some(puzzle) = self.entry.puzzle.canonical() else {
            return Err(Failure::Input(NO_CANONICAL_FORM.to_owned()));
        };
        let mut entry = Entry::from(puzzle);
        entry.about = About { solution: None, ..self.entry.about.clone() };
        let mut report = Inquiry::new(&self.solver, &entry, self.question).convert();
        report.advice.extend(self.entry.game().map(|_| CANONICAL_LOSES_ENTRIES.to_owned()));
        Ok(report)
    }

    /// Gives the report an answer for the back of a book, or a note on why it has none.
    pub(super) fn with_answer(&self, report: Report<'static>) -> Report<'static> {
        let is_wanted = self.question.answers && report.answer.is_none();
        let Some(drawing) = report.drawing().filter(|_| is_wanted) else { return report };
        let (puzzle, about) = (drawing.puzzle, drawing.about.cloned().unwrap_or_default());
        let verdict = self.solver.check(puzzle);
        let standing = Standing::of(puzzle, &about, || verdict.clone());
        let cause = match verdict {
            _ if standing.as_ref().is_ok_and(Standing::is_undecided) => {
                match about.solution.filter(|stored| puzzle.verify(stored).is_ok()) {
                    Some(stored) => return Report { answer: Some(stored), ..report },
                    None => "not all of its rules were read".to_owned(),
                }
            }
            Ok(Verdict::Unique(solution)) => return Report { answer: Some(solution), ..report },
            Ok(Verdict::Multiple(..)) => "it has several solutions".to_owned(),
            Ok(Verdict::Unsolvable) => "it has no solution".to_owned(),
            Err(error) => error.to_string(),
        };
        report.noting(format!("{NO_ANSWER}: {cause}"))
    }

    pub(super) fn minimize(&self) -> Answered {
        let (puzzle, question) = (&self.entry.puzzle, self.question);
        Ok(match self.solver.minimize(puzzle, question.symmetry, question.seed)? {
            Minimized::Unique(minimum) => self.new_puzzle(&minimum, None)?,
            Minimized::Multiple => Report::bare(Some(self.drawing()), Status::Multiple)
                .saying("Multiple solutions: only a unique puzzle can be minimized."),
            Minimized::Unsolvable => {
                Report { figures: Figures::None, ..Report::solve(self.drawing(), None) }
            }
        })
    }

    pub(super) fn generate(&self) -> Answered {
        let (rules, question) = (&self.entry.puzzle, self.question);
        let size = rules.shape().size();
        if question.size.is_some_and(|stated| stated != size) {
            return Err(Failure::Input(format!(
                "--size does not match the input, whose size is {size}"
            )));
        }
        if let Some(cause) = question.invent.misfit(rules) {
            return Err(Failure::Input(cause.to_owned()));
        }
        let level = question.levels.first().copied();
        let order = Order {
            symmetry: question.symmetry,
            level,
            clues: question.clues.clone(),
            keeps_givens: question.keep_givens,
            invention: question.invent.clone(),
        };
        let ordered = self.solver.generate_to_order(rules, &order, question.seed)?;
        Ok(match ordered {
            Ordered::Made(minimum) => {
                let report = self.new_puzzle(&minimum, level)?;
                Report { answer: Some(minimum.solution), section: level.map(Level::name), ..report }
            }
            Ordered::Unsolvable if order.keeps_givens && rules.clues().next().is_some() => {
                Report::bare(None, Status::Unsolvable)
                    .noting("unsolvable: no grid has the input's givens and meets its rules")
            }
            Ordered::Unsolvable => Report::bare(None, Status::Unsolvable)
                .noting("unsolvable: no grid of this size meets these rules"),
            Ordered::NotFound if self.is_spent() => return Err(Error::Timeout.into()),
            Ordered::NotFound => {
                Report::unmet_order("no puzzle was found that meets the order".to_owned())
            }
        })
    }

    fn new_puzzle(
        &self,
        minimum: &Minimum,
        level: Option<Level>,
    ) -> Result<Report<'static>, Error> {
        let drawing = Drawing { puzzle: &minimum.puzzle, ..self.drawing() };
        let mut report = Report::minimum(drawing.clone(), minimum, self.question.seed);
        let Question { format, topic, .. } = *self.question;
        let shows_grade = format == Some(Format::Json) && topic == Topic::Generate;
        let lacks_level = format == Some(Format::Html) && level.is_none();
        let grade = if shows_grade || lacks_level { self.timely_grade(minimum)? } else { None };
        report = match (grade, level) {
            (Some(grade), _) if shows_grade => report.with_grade(&grade),
            (Some(Grade { level, .. }), _) | (None, Some(level)) => report.at_level(level),
            (None, None) => report,
        };
        // Stored beside unread rules, a solution of ours would pass for the setter's word.
        let is_evidence = self.entry.about.has_unread_rules();
        report.linked_solution = Some(minimum.solution.clone()).filter(|_| !is_evidence);
        Ok(self.for_writing(report, drawing))
    }

    /// Running out of time only costs the grade.
    fn timely_grade(&self, minimum: &Minimum) -> Result<Option<Grade>, Error> {
        match crate::hint::grade_up_to(
            &self.solver.start(),
            &minimum.puzzle,
            &minimum.solution,
            Level::Extreme,
        ) {
            Ok(grade) if grade.is_complete || !self.is_spent() => Ok(Some(grade)),
            Ok(_) | Err(Error::Timeout | Error::OutOfBudget) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Makes the puzzle itself the report's line, or as much of it as a line can carry.
    fn for_writing(&self, mut report: Report<'static>, drawing: Drawing) -> Report<'static> {
        let options = &self.question.read;
        if self.question.format == Some(Format::Fpuzzles)
            && self.entry.about.ruleset.is_some()
            && options.has_rules()
        {
            report = report.noting("the link keeps its setter's prose, which may not mention the rules that were added");
        }
        let (line, written) = match drawing.line_with_rules() {
            Some(line) => (line, Written::Whole),
            None => (drawing.line(), Written::CellsOnly(Box::new(options.clone()))),
        };
        Report { line, written: Some(written), ..report }
    }
}
