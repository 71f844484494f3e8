//! The report on another SAT solver's answer.

use super::Standing;
use crate::{
    Decoded, Entry, Formula, Report, Solver, Status,
    app::report::{Finding, Others},
};

impl Solver {
    /// Reports what an [`Answer`](crate::Answer) says about the entry's puzzle. `formula` is the one
    /// that it answers, if that is at hand.
    pub fn report_decoded(
        &self,
        decoded: Decoded,
        entry: &Entry,
        formula: Option<&Formula>,
    ) -> Report {
        let is_uniqueness = formula.is_some_and(|formula| formula.blocked().is_some());
        // Without a formula or a grid, the puzzle is only a guess.
        let is_known = formula.is_some() || matches!(decoded, Decoded::Solution(_));
        let (finding, note) = match decoded {
            Decoded::Solution(grid) => {
                let second = "this is a second solution, so the puzzle has multiple";
                (Finding::Solution(grid, Others::NotSought), is_uniqueness.then_some(second))
            }
            Decoded::Unsatisfiable => {
                let note = if is_uniqueness {
                    "the solver found no solution besides the blocked one, so the puzzle is unique"
                } else {
                    "unsolvable: the solver says that the formula has no solution"
                };
                (Finding::Bare(Status::Unsolvable), Some(note))
            }
            Decoded::GaveUp => {
                (Finding::Bare(Status::Timeout), Some("the solver gave up, so nothing is known"))
            }
        };
        let mut report = Report::about(is_known.then(|| entry.drawing()), finding);
        report.notes.extend(note.map(str::to_owned));
        match Standing::of(&entry.puzzle, &entry.about, || self.check(&entry.puzzle)) {
            Ok(standing) => standing.applied_to(report),
            Err(error) => report.failing(error),
        }
    }
}
