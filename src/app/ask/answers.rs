//! The questions whose answer is about the puzzle as it stands.

use std::{num::NonZeroU64, sync::Arc};

use super::{Answered, Finding, Inquiry, Others};
use crate::{
    Count, Entry, Error, Estimate, Explanation, Format, Formula, Graded, Puzzle, Report, Status,
    Verdict,
    search::{policy::COUNT_LIMIT, quick_check},
    words::counted,
};

impl Inquiry<'_> {
    pub(super) fn solve(&self) -> Answered {
        let Self { solver, question, entry: Entry { puzzle, is_one_line, .. }, .. } = self;
        let found = if question.smallest { solver.smallest(puzzle) } else { solver.solve(puzzle) };
        let Some(solution) = found? else { return Ok(self.report(Finding::UNSOLVABLE)) };
        let is_grid = question.format.map_or(!is_one_line, |format| format == Format::Grid);
        let others = match is_grid.then(|| quick_check(&solver.settings, puzzle, &solution)) {
            Some(Some(Verdict::Unique(_))) => Others::RuledOut,
            Some(Some(_)) => Others::Found,
            Some(None) => Others::Unsettled,
            None => Others::NotSought,
        };
        Ok(self.report(Finding::Solution(solution, others)))
    }

    /// Hands over the solutions, and returns the report that ends the list.
    pub(super) fn list_solutions(&self, each: &mut dyn FnMut(Report)) -> Answered {
        let (limit, mut count) = (self.question.limit.map(NonZeroU64::get), 0);
        for solution in self.solver.solutions(&self.entry.puzzle) {
            let solution = solution?;
            if limit == Some(count as u64) {
                let limit = counted(count, "solution");
                let note = format!("stopped at the limit of {limit}; there are more");
                return Ok(Report::from(Finding::EndOfList(None)).noting(note));
            }
            let mut report = self.report(Finding::Solution(solution, Others::NotSought));
            report.origin.follows_another = count > 0;
            each(self.finish(Ok(report)));
            count += 1;
        }
        Ok(match count {
            0 => self.report(Finding::UNSOLVABLE),
            _ => Finding::EndOfList(Some(count)).into(),
        })
    }

    pub(super) fn check(&self) -> Answered {
        if !self.question.certificate {
            return Ok(self.report(Finding::Verdict(self.verdict()?)));
        }
        let mut certificate = self.solver.certify(&self.entry.puzzle)?;
        let refutation = certificate.refutation;
        certificate.refutation = refutation.map(|(formula, proof)| (self.labelled(formula), proof));
        let mut report = self.report(Finding::Verdict(certificate.verdict.clone()));
        report.certificate = Some(Arc::new(certificate));
        Ok(report)
    }

    pub(super) fn count(&self) -> Answered {
        let limit = self.question.limit.map_or(COUNT_LIMIT, NonZeroU64::get);
        let count = self.solver.count(&self.entry.puzzle, limit)?;
        let mut report = self.report(Finding::Count(count));
        report.estimate = match count {
            _ if !self.question.estimate => None,
            Count::Exactly(count) => Some(Estimate::exactly(count)),
            Count::AtLeast(found) => {
                let estimate = self.solver.estimate(&self.entry.puzzle, self.question.seed)?;
                estimate.map(|estimate| estimate.at_least(found))
            }
        };
        if report.estimate.is_some_and(|estimate| estimate.high.is_infinite()) {
            return self.refuse(
                "the estimate passes 1e308, which is the largest number that can be given",
            );
        }
        Ok(report)
    }

    pub(super) fn grade(&self) -> Answered {
        let graded = self.solver.grade(&self.entry.puzzle)?;
        // A grade that the budget cut short would call an easy puzzle extreme.
        if self.solver.settings.budget.is_some() && self.is_spent() {
            return Err(Error::Timeout);
        }
        Ok(self.report(match graded {
            Graded::Unsolvable => Finding::UNSOLVABLE,
            Graded::Multiple => Finding::NoGrade,
            Graded::Unique(grade) => Finding::Grade(grade),
        }))
    }

    pub(super) fn explain(&self) -> Answered {
        let explanation = Box::new(self.solver.explain(&self.entry.puzzle)?);
        let is_late = !explanation.is_complete() && self.is_spent();
        let mended = mended(&self.entry.puzzle, &explanation);
        Ok(self.report(Finding::Explanation { explanation, mended, is_late }))
    }

    pub(super) fn encode(&self) -> Answered {
        let formula = match self.question.uniqueness {
            true => self.solver.uniqueness_formula(&self.entry.puzzle)?,
            false => Some(self.solver.formula(&self.entry.puzzle)?),
        };
        let Some(formula) = formula else { return Ok(self.report(Finding::NothingToBlock)) };
        // Only an undecided formula needs a status: it blocks a solution of the rules that were read.
        let status = self.standing.is_undecided().then_some(Status::Solved);
        Ok(self.report(Finding::Formula { formula: Arc::new(self.labelled(formula)), status }))
    }

    fn labelled(&self, formula: Formula) -> Formula {
        formula.with_symbols(&self.entry.symbols).with_about(&self.entry.about)
    }
}

/// An ambiguous puzzle with the clues that make it unique, and then with its true candidates.
fn mended(puzzle: &Puzzle, explanation: &Explanation) -> Vec<Puzzle> {
    let Explanation::Multiple(ambiguity) = explanation else { return Vec::new() };
    let (mut unique, mut candidates) = (puzzle.clone(), puzzle.clone());
    for &(cell, digit) in &ambiguity.add {
        unique.give(cell, digit);
    }
    for cell in puzzle.shape().cells() {
        candidates.restrict(cell, ambiguity.candidates(cell));
    }
    vec![unique, candidates]
}
