//! Help for a player. In an undecided puzzle it goes by the solution that the setter stored.

use itertools::Itertools;

use super::{Answered, Finding, Inquiry};
use crate::{
    Cell, DigitSet, Drawing, Entries, Error, Grid, Puzzle, ReadError, Report, Status, Verdict,
    Verification, hint, hint::Walked, text,
};

const NO_ENTRIES: &str = "there are no entries to verify\nhint: give the player's grid with --entries, or a file with a solution column or a saved game";

impl Inquiry<'_> {
    pub(super) fn verify(&self) -> Answered {
        let (entries, choice) = match self.entries(self.entry.attempt()) {
            Ok((entries, _)) if entries.is_empty() => return self.refuse(NO_ENTRIES),
            Ok((entries, _)) if self.question.entries.is_none() => {
                (entries, self.entry.attempt_note.clone())
            }
            Ok(found) => found,
            Err(cause) => return self.refuse(cause),
        };
        let puzzle = &self.entry.original();
        let verification = match self.guide() {
            Some(stored) => judged_by(puzzle, &entries, stored),
            None => self.solver.verify(puzzle, &entries)?,
        };
        let finding = Finding::Verification(entries, verification);
        let mut report = Report::new(Drawing { puzzle, ..self.entry.drawing() }, finding);
        report.needs_full_grid = self.question.complete;
        report.notes.extend(choice);
        let note = "the entries were judged by the stored solution";
        Ok(if self.guide().is_some() { report.noting(note) } else { report })
    }

    pub(super) fn hint(&self) -> Answered {
        let (entries, choice) = match self.entries(self.entry.entries.as_ref()) {
            Ok(found) => found,
            Err(cause) => return self.refuse(cause),
        };
        let mut report = match self.guide() {
            Some(stored) => self.hint_toward(stored, entries)?,
            None => self.hint_by_rules(entries)?,
        };
        report.notes.extend(choice);
        report.lists_steps = !matches!(report.finding, Finding::Bare(_));
        Ok(report)
    }

    fn hint_by_rules(&self, entries: Entries) -> Answered {
        // A position's placed digits count as clues, unless one of them is the mistake.
        let (original, mut drawing) = (self.entry.original(), self.entry.drawing());
        if original != self.entry.puzzle
            && matches!(self.solver.verify(&original, &entries)?, Verification::Wrong(_))
        {
            drawing.puzzle = &original;
        }
        let finding = self.steps(&drawing, entries)?;
        Ok(Report::new(drawing, finding))
    }

    /// Steps come only from the rules that the stored solution obeys, so none of them contradicts it.
    fn hint_toward(&self, stored: &Grid, entries: Entries) -> Answered {
        let (puzzle, mut drawing) = (&self.entry.puzzle, self.entry.drawing());
        if let wrong @ Verification::Wrong(_) = judged_by(puzzle, &entries, stored) {
            return Ok(self.report(Finding::Verification(entries, wrong)));
        }
        let is_right = |&(cell, digit): &_| stored[cell] == digit;
        let mut sound: Entries = entries.digits().filter(is_right).collect();
        for (cell, marks) in entries.claims(puzzle) {
            if entries.digit(cell).is_none() {
                sound.mark(cell, marks);
            }
        }
        let obeyed = puzzle.obeyed_by(stored);
        let mut finding = match self.solver.solve(&obeyed.filled(stored))? {
            Some(_) => self.steps(&Drawing { puzzle: &obeyed, ..drawing.clone() }, sound)?,
            None => Finding::NoStep(Status::of(&self.verdict()?)),
        };
        if !finding.is_answer() {
            drawing.puzzle = &obeyed;
        } else if let Finding::Steps { overruled, .. } = &mut finding {
            *overruled = Some(Status::of(&self.verdict()?));
        }
        let mut report = Report::new(drawing.clone(), finding);
        let is_open = |&cell: &_| entries.leaves_open(cell, puzzle);
        if let ([], Some(cell)) = (report.finding.steps(), puzzle.shape().cells().find(is_open)) {
            let digit = drawing.symbols.spell(stored[cell], puzzle.shape());
            report.notes.push(format!("the stored solution has {digit} in {cell}"));
        }
        Ok(report)
    }

    fn steps(&self, drawing: &Drawing, entries: Entries) -> Result<Finding, Error> {
        let steps = |entries, hint, overruled| Finding::Steps { entries, hint, overruled };
        Ok(match hint::steps(&self.solver.start(), drawing, &entries, self.question.all)? {
            Walked::Late(hint) if hint.steps.is_empty() => Finding::Bare(Status::Timeout),
            Walked::Late(hint) => steps(entries, hint.into(), Some(Status::Timeout)),
            Walked::InTime(hint) if !hint.wrong.is_empty() => {
                Finding::Verification(entries, Verification::Wrong(hint.wrong))
            }
            Walked::InTime(hint) if hint.verdict == Verdict::Unsolvable => Finding::UNSOLVABLE,
            Walked::InTime(hint) => steps(entries, hint.into(), None),
        })
    }

    /// The stored solution, if it is a better guide than the rules that were read.
    fn guide(&self) -> Option<&Grid> {
        self.entry.about.solution.as_ref().filter(|_| self.standing.is_undecided())
    }

    /// The entries of the question, or else those `in_input`.
    fn entries(
        &self,
        in_input: Option<&Result<Entries, ReadError>>,
    ) -> Result<text::Taken, String> {
        let source = self.question.entries_source.as_deref();
        match (&self.question.entries, in_input) {
            // An empty field is a player who has not begun, but an empty file is a mistake.
            (Some(own), _) if own.is_empty() && source.is_none() => Ok(Default::default()),
            (Some(own), _) => text::read_entries(own, source.unwrap_or("<entries>"), self.entry),
            (None, Some(entries)) => Ok((entries.clone().map_err(text::unreadable_entries)?, None)),
            (None, None) => Ok(Default::default()),
        }
    }
}

fn judged_by(puzzle: &Puzzle, entries: &Entries, stored: &Grid) -> Verification {
    let is_wrong = |&(cell, digits): &(Cell, DigitSet)| {
        let is_right = |digit| digits.contains(digit);
        !cell.is_hidden() && !is_right(stored[cell]) && !puzzle.given(cell).is_some_and(is_right)
    };
    let wrong = entries.claims(puzzle).into_iter().filter(is_wrong);
    let wrong = Vec::from_iter(wrong.map(|(cell, _)| cell).sorted());
    match wrong[..] {
        [] if entries.fills(puzzle) => Verification::Solved,
        [] => Verification::Partial,
        _ => Verification::Wrong(wrong),
    }
}
