//! The questions whose answer is a puzzle, which has to read back the same.

use itertools::Itertools;

use super::{Answered, Finding, Inquiry, Standing};
use crate::{
    About, Drawing, Entry, Error, Format, Grade, Grid, Level, Minimized, Minimum, Order, Ordered,
    Puzzle, Question, Report, Status, Symmetry, Topic, Verdict, hint, text,
};

const NO_CANONICAL_FORM: &str =
    "only classic 4x4, 6x6 and 9x9 puzzles have a canonical form, and only without pencilmarks";

const CANONICAL_LOSES_ENTRIES: &str = "a canonical form leaves out the player's entries";

impl Inquiry<'_> {
    pub(super) fn convert(&self) -> Report {
        let (about, entries) = (&self.entry.about, self.entry.game());
        let saved = entries.into_iter().flatten().find(|saved| !saved.is_empty());
        let mut report = Report::puzzle(Drawing { saved, ..self.entry.drawing() });
        report.notes.extend(about.fog_note());
        let is_link = self.question.format == Some(Format::Fpuzzles);
        report.notes.extend(is_link.then(|| self.entry.drawing().link_note()).flatten());
        let ignored = about.keys_not_kept().join(", ");
        if is_link && about.as_read && !ignored.is_empty() {
            report.notes.push(format!("the link leaves out what was not read: {ignored}"));
        }
        if let Some(Err(cause)) = entries {
            report.notes.push(text::unreadable_entries(cause));
        }
        if self.question.format == Some(Format::Html) {
            report.level = hint::quick_level(&self.solver.settings, &self.entry.puzzle);
        }
        match self.entry.checked_solution() {
            Some(Ok(solution)) => report.linked_solution = Some(solution),
            Some(Err(cause)) if is_link && !about.has_unread_rules() => {
                let note = "the link leaves out the input's solution, which is wrong";
                report.notes.push(format!("{note}: {cause}"));
            }
            _ => {}
        }
        report.notes.extend(self.stale_prose());
        report
    }

    /// Its digits are renamed, so the input's alphabet and solution no longer apply.
    pub(super) fn canonical(&self) -> Answered {
        let Some(puzzle) = self.entry.puzzle.canonical() else {
            return self.refuse(NO_CANONICAL_FORM);
        };
        let mut entry = Entry::from(puzzle);
        entry.about =
            About { solution: None, artwork: Default::default(), ..self.entry.about.clone() };
        let mut report = Inquiry::new(&self.solver, &entry, self.question).convert();
        report.advice.extend(self.entry.game().map(|_| CANONICAL_LOSES_ENTRIES.to_owned()));
        Ok(report)
    }

    /// Gives the report an answer for the back of a book, or a note on why it has none.
    pub(super) fn with_book_answer(&self, mut report: Report) -> Report {
        let is_wanted = self.question.answers && report.book_answer.is_none();
        let is_due = is_wanted && report.status() != Some(Status::Invalid);
        let Some(drawing) = report.drawing().filter(|_| is_due) else { return report };
        let answer = self.only_solution(drawing.puzzle, drawing.about.unwrap_or(&About::default()));
        let answer = answer.map_err(|why| format!("the book has no answer for this puzzle: {why}"));
        report.notes.extend(answer.clone().err());
        report.book_answer = Some(answer);
        report
    }

    /// The report's puzzle need not be the entry's, so it has a standing of its own.
    fn only_solution(&self, puzzle: &Puzzle, about: &About) -> Result<Grid, String> {
        let verdict = self.solver.check(puzzle);
        if Standing::of(puzzle, about, || verdict.clone()).is_ok_and(|it| it.is_undecided()) {
            let stored = about.solution.clone().filter(|stored| puzzle.verify(stored).is_ok());
            return stored.ok_or("not all of its rules were read".to_owned());
        }
        match verdict.map_err(|error| error.to_string())? {
            Verdict::Unique(solution) => Ok(solution),
            Verdict::Multiple(..) => Err("it has several solutions".to_owned()),
            Verdict::Unsolvable => Err("it has no solution".to_owned()),
        }
    }

    pub(super) fn minimize(&self) -> Answered {
        let (puzzle, question) = (&self.entry.puzzle, self.question);
        if let Some(cause) = self.misfit_symmetry() {
            return self.refuse(cause);
        }
        Ok(match self.solver.minimize(puzzle, question.symmetry, question.seed)? {
            Minimized::Unique(minimum) => self.new_puzzle(&minimum, None)?,
            Minimized::Multiple => self.report(Finding::NoMinimum(Status::Multiple)),
            Minimized::Unsolvable => self.report(Finding::NoMinimum(Status::Unsolvable)),
        })
    }

    pub(super) fn generate(&self) -> Answered {
        let (rules, question) = (&self.entry.puzzle, self.question);
        let size = rules.shape().size();
        if question.size.is_some_and(|stated| stated != size) {
            return self.refuse(format!("--size does not match the input, whose size is {size}"));
        }
        if let Some(cause) =
            question.invent.misfit(rules).map(str::to_owned).or(self.misfit_symmetry())
        {
            return self.refuse(cause);
        }
        let level = question.levels.first().copied();
        let Question { symmetry, keep_givens: keeps_givens, seed, .. } = *question;
        let (clues, invention) = (question.clues.clone(), question.invent.clone());
        let order = Order { symmetry, level, clues, keeps_givens, invention };
        let unsolvable = |note| self.report(Finding::Bare(Status::Unsolvable)).noting(note);
        Ok(match self.solver.generate_to_order(rules, &order, seed)? {
            Ordered::Made(minimum) => {
                let mut report = self.new_puzzle(&minimum, level)?;
                (report.book_answer, report.section) = (Some(Ok(minimum.solution)), level);
                report
            }
            Ordered::Unsolvable if keeps_givens && rules.clues().next().is_some() => {
                unsolvable("unsolvable: no grid has the input's givens and meets its rules")
            }
            Ordered::Unsolvable => unsolvable("unsolvable: no grid of this size meets these rules"),
            Ordered::NotFound if self.is_spent() => return Err(Error::Timeout),
            Ordered::NotFound => {
                self.report(Finding::UnmetOrder).noting("no puzzle was found that meets the order")
            }
        })
    }

    fn misfit_symmetry(&self) -> Option<String> {
        let shape = self.entry.puzzle.shape();
        let fitting = Symmetry::ALL.iter().filter(|symmetry| symmetry.fits(shape));
        (!self.question.symmetry.fits(shape)).then(|| {
            format!("this board does not have that symmetry, only: {}", fitting.format(", "))
        })
    }

    fn new_puzzle(&self, minimum: &Minimum, ordered: Option<Level>) -> Answered {
        let Question { format, topic, seed, .. } = *self.question;
        let shows_grade =
            matches!(format, Some(Format::Json | Format::Csv)) && topic == Topic::Generate;
        let lacks_level = format == Some(Format::Html) && ordered.is_none();
        let grade = if shows_grade || lacks_level { self.timely_grade(minimum)? } else { None };
        let level = grade.as_ref().map(|grade| grade.level).or(ordered);
        let grade = grade.filter(|_| shows_grade);
        let finding = Finding::NewPuzzle { minimum: minimum.clone().into(), seed, grade };
        let drawing = Drawing { puzzle: &minimum.puzzle, ..self.entry.drawing() };
        let mut report = Report::new(drawing, finding);
        report.level = level;
        // Stored beside unread rules, a solution of ours would pass for the setter's word.
        let is_evidence = self.entry.about.has_unread_rules();
        report.linked_solution = Some(minimum.solution.clone()).filter(|_| !is_evidence);
        report.notes.extend(self.stale_prose());
        Ok(report)
    }

    /// Running out of time only costs the grade.
    fn timely_grade(&self, minimum: &Minimum) -> Result<Option<Grade>, Error> {
        let Minimum { puzzle, solution, .. } = minimum;
        match hint::grade_up_to(&self.solver.start(), puzzle, solution, Level::Extreme) {
            Ok(grade) if grade.is_complete || !self.is_spent() => Ok(Some(grade)),
            Ok(_) | Err(Error::Timeout | Error::OutOfBudget) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn stale_prose(&self) -> Option<String> {
        let note =
            "the link keeps its setter's prose, which may not mention the rules that were added";
        let is_stale = self.question.format == Some(Format::Fpuzzles)
            && self.entry.about.ruleset.is_some()
            && self.question.read.has_rules();
        is_stale.then(|| note.to_owned())
    }
}
