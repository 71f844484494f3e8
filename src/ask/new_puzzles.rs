//! The questions whose answer is a puzzle, which has to read back the same.

use super::{Answered, Failure, Inquiry};
use crate::{
    Drawing, Error, Format, Graded, Level, Minimized, Minimum, Order, Ordered, Outcome, Report,
    Status,
    report::{Figures, Written},
};

impl Inquiry<'_> {
    pub(super) fn convert(&self) -> Report<'static> {
        let mut report = Report::puzzle(self.drawing());
        if self.question.format == Some(Format::Html)
            && let Some(level) = self.solver.quick_level(&self.entry.puzzle)
        {
            report = report.at_level(level);
        }
        let solution = self.entry.checked_solution();
        if let (Some(Format::Fpuzzles), Some(Err(cause))) = (self.question.format, &solution) {
            report = report.noting(format!(
                "the link leaves out the input's solution, which is wrong: {cause}"
            ));
        }
        report.linked_solution = solution.and_then(Result::ok);
        self.for_writing(report, self.drawing())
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
        let (symmetry, level, clues) = (question.symmetry, question.level, question.clues.clone());
        let ordered = if level.is_none() && clues.is_none() {
            let made = self.solver.generate(rules, symmetry, question.seed)?;
            made.map(Box::new).map_or(Ordered::Unsolvable, Ordered::Made)
        } else {
            self.solver.generate_to_order(
                rules,
                &Order { symmetry, level, clues },
                question.seed,
            )?
        };
        Ok(match ordered {
            Ordered::Made(minimum) => {
                Report { has_answer: true, ..self.new_puzzle(&minimum, level)? }
            }
            Ordered::Unsolvable => Report::bare(None, Status::Unsolvable)
                .noting("unsolvable: no grid of this size meets these rules"),
            Ordered::NotFound if self.is_spent() => return Err(Error::Timeout.into()),
            Ordered::NotFound => {
                Report { outcome: Some(Outcome::No), ..Report::bare(None, Status::Timeout) }
                    .noting("bounded work found no puzzle that meets the order")
            }
        })
    }

    fn new_puzzle(
        &self,
        minimum: &Minimum,
        mut level: Option<Level>,
    ) -> Result<Report<'static>, Error> {
        if level.is_none() && self.question.format == Some(Format::Html) {
            level = match self.solver.grade(&minimum.puzzle) {
                Ok(Graded::Unique(grade)) if grade.is_complete || !self.is_spent() => {
                    Some(grade.level)
                }
                // Running out of time only costs the level.
                Ok(_) | Err(Error::Timeout) => None,
                Err(error) => return Err(error),
            };
        }
        let drawing = Drawing { puzzle: &minimum.puzzle, ..self.drawing() };
        let mut report = Report::minimum(drawing.clone(), minimum, self.question.seed);
        if let Some(level) = level {
            report = report.at_level(level);
        }
        report.linked_solution = Some(minimum.solution.clone());
        Ok(self.for_writing(report, drawing))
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
            None => (drawing.line(), Written::CellsOnly(options.clone())),
        };
        Report { line, written: Some(written), ..report }
    }
}
