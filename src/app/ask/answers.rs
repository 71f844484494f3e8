//! The questions whose answer is about the puzzle as it stands.

use std::{num::NonZeroU64, sync::Arc};

use super::{Answered, Failure, Inquiry, stored};
use crate::{
    Drawing, Entries, Error, Format, Formula, Outcome, ReadError, Report, Status, Verdict,
    Verification, hint::Walked, search::policy::COUNT_LIMIT, text,
};

impl Inquiry<'_> {
    pub(super) fn solve(&self) -> Answered {
        let (solver, puzzle) = (&self.solver, &self.entry.puzzle);
        let solution =
            if self.question.smallest { solver.smallest(puzzle)? } else { solver.solve(puzzle)? };
        let is_grid =
            self.question.format.map_or(!self.entry.is_one_line, |format| format == Format::Grid);
        let Some(grid) = solution.as_ref().filter(|_| is_grid) else {
            return Ok(Report::solve(self.drawing(), solution));
        };
        let others = match crate::search::quick_check(&solver.settings, puzzle, grid) {
            Some(Verdict::Unique(_)) => "This is the only solution.",
            Some(_) => "This puzzle has multiple solutions: there are others besides this one.",
            None => {
                "A short search did not settle whether there are more; `sudoku-sat check` will."
            }
        };
        Ok(Report::solve(self.drawing(), solution).saying(others))
    }

    pub(super) fn check(&self) -> Answered {
        if !self.question.certificate {
            return Ok(Report::check(self.drawing(), self.verdict()?.clone()));
        }
        let mut certificate = self.solver.certify(&self.entry.puzzle)?;
        certificate.refutation =
            certificate.refutation.map(|(formula, proof)| (self.labelled(formula), proof));
        let report = Report::check(self.drawing(), certificate.verdict.clone());
        Ok(Report { certificate: Some(Arc::new(certificate)), ..report })
    }

    pub(super) fn count(&self) -> Answered {
        let limit = self.question.limit.map_or(COUNT_LIMIT, NonZeroU64::get);
        Ok(Report::count(self.drawing(), self.solver.count(&self.entry.puzzle, limit)?))
    }

    pub(super) fn verify(&self) -> Answered {
        let entries = self.entries(self.entry.attempt())?;
        if entries.digits().next().is_none() {
            return Err(Failure::Input("there are no entries to verify\nhint: give the player's grid with --entries, or a file with a solution column or a saved game".to_owned()));
        }
        let puzzle = &self.entry.original();
        let report = |verification| {
            Report::verify(Drawing { puzzle, ..self.drawing() }, &entries, &verification)
        };
        Ok(match self.guide()? {
            Some(stored) => report(stored::verification(puzzle, &entries, stored))
                .noting("the entries were judged by the stored solution"),
            None => report(self.solver.verify(puzzle, &entries)?),
        })
    }

    pub(super) fn hint(&self) -> Answered {
        let (solver, entries) = (&self.solver, self.entries(self.entry.entries.as_ref())?);
        if let Some(stored) = self.guide()? {
            return self.hint_toward(stored, &entries);
        }
        // A position's placed digits count as clues, unless one of them is the mistake.
        let (original, mut drawing) = (self.entry.original(), self.drawing());
        if original != self.entry.puzzle
            && matches!(solver.verify(&original, &entries)?, Verification::Wrong(_))
        {
            drawing.puzzle = &original;
        }
        self.steps(drawing, &entries)
    }

    pub(super) fn steps(&self, drawing: Drawing, entries: &Entries) -> Answered {
        Ok(match crate::hint::steps(&self.solver.start(), &drawing, entries, self.question.all)? {
            Walked::InTime(hint) => Report::hint(drawing, entries, &hint),
            Walked::Late(hint) => Report::late_hint(drawing, entries, &hint),
        })
    }

    pub(super) fn grade(&self) -> Answered {
        let graded = self.solver.grade(&self.entry.puzzle)?;
        // A grade that the budget cut short would call an easy puzzle extreme.
        if self.solver.settings.budget.is_some() && self.is_spent() {
            return Err(Error::Timeout.into());
        }
        Ok(Report::grade(self.drawing(), &graded))
    }

    pub(super) fn explain(&self) -> Answered {
        let explanation = self.solver.explain(&self.entry.puzzle)?;
        let is_late = !explanation.is_complete() && self.is_spent();
        let outcome = Some(if is_late { Outcome::Timeout } else { Outcome::Yes });
        let report = Report { outcome, ..Report::explain(self.drawing(), &explanation) };
        Ok(if self.standing()?.is_undecided() { report.without_offers() } else { report })
    }

    pub(super) fn encode(&self) -> Answered {
        let formula = match self.question.uniqueness {
            true => self.solver.uniqueness_formula(&self.entry.puzzle)?,
            false => Some(self.solver.formula(&self.entry.puzzle)?),
        };
        let Some(formula) = formula else {
            let error = Some("the puzzle has no solution, so there is none to block\nhint: without --uniqueness its formula is already unsatisfiable".to_owned());
            return Ok(Report { error, ..Report::bare(Some(self.drawing()), Status::Unsolvable) });
        };
        // Only an undecided formula needs a status: it blocks a solution of the rules that were read.
        let report = match self.question.uniqueness && self.standing()?.is_undecided() {
            true => Report::of(self.drawing(), Status::Solved),
            false => Report::puzzle(self.drawing()),
        };
        Ok(Report { formula: Some(Arc::new(self.labelled(formula))), ..report })
    }

    fn labelled(&self, formula: Formula) -> Formula {
        formula.with_symbols(&self.entry.symbols).with_about(&self.entry.about)
    }

    /// The entries of the question, or else those `in_input`.
    fn entries(&self, in_input: Option<&Result<Entries, ReadError>>) -> Result<Entries, Failure> {
        let source = self.question.entries_source.as_deref().unwrap_or("<entries>");
        let entries = match (&self.question.entries, in_input) {
            // An empty field is a player who has not begun, but an empty file is a mistake.
            (Some(entries), _) if entries.is_empty() && self.question.entries_source.is_none() => {
                Ok(Entries::default())
            }
            (Some(entries), _) => text::read_entries(entries, source, self.entry),
            (None, Some(entries)) => entries.clone().map_err(text::unreadable_entries),
            (None, None) => Ok(Entries::default()),
        };
        entries.map_err(Failure::Input)
    }
}
