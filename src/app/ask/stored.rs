//! Help for the player of an undecided puzzle, which goes by the solution that the setter stored.

use super::{Answered, Inquiry};
use crate::{Drawing, Entries, Grid, Puzzle, Report, Status, Verification};

pub(super) fn verification(puzzle: &Puzzle, entries: &Entries, stored: &Grid) -> Verification {
    let is_wrong = |&(cell, digit): &_| stored[cell] != digit && puzzle.given(cell) != Some(digit);
    let wrong = Vec::from_iter(entries.digits().filter(is_wrong).map(|(cell, _)| cell));
    let is_full =
        puzzle.shape().cells().all(|cell| entries.digit(cell).or(puzzle.given(cell)).is_some());
    match (wrong.is_empty(), is_full) {
        (false, _) => Verification::Wrong(wrong),
        (true, true) => Verification::Solved,
        (true, false) => Verification::Partial,
    }
}

impl Inquiry<'_> {
    /// Steps come only from the rules that the stored solution obeys, so none of them contradicts it.
    pub(super) fn hint_toward(&self, stored: &Grid, entries: &Entries) -> Answered {
        let (puzzle, drawing) = (&self.entry.puzzle, self.drawing());
        let verification = verification(puzzle, entries, stored);
        if let Verification::Wrong(_) = verification {
            return Ok(Report::verify(drawing, entries, &verification).with_steps(&[]));
        }
        let mut sound: Entries =
            entries.digits().filter(|&(cell, digit)| stored[cell] == digit).collect();
        for (cell, marks) in
            entries.pencilmarks().filter(|&(cell, marks)| marks.contains(stored[cell]))
        {
            sound.mark(cell, marks);
        }
        let obeyed = puzzle.obeyed_by(stored);
        let mut report = match self.solver.solve(&obeyed.filled(stored))? {
            Some(_) => self.steps(Drawing { puzzle: &obeyed, ..drawing.clone() }, &sound)?,
            None => Report::of(drawing.clone(), Status::Unsolvable).with_steps(&[]),
        };
        if report.status() != Some(Status::Timeout) {
            report = report.restated(drawing.clone(), self.verdict()?);
        }
        let is_open = |&cell: &_| entries.digit(cell).or(puzzle.given(cell)).is_none();
        Ok(match puzzle.shape().cells().find(is_open).filter(|_| report.scenes.is_empty()) {
            Some(cell) => {
                let digit = drawing.symbols.spell(stored[cell], puzzle.shape());
                report.noting(format!("the stored solution has {digit} in {cell}"))
            }
            None => report,
        })
    }
}
