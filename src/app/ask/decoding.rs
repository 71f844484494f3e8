//! The report on another SAT solver's answer.

use super::{Finding, Others, Standing};
use crate::{Decoded, Entry, Formula, Report, Solver, Status};

const MULTIPLE: &str = "this is a second solution, so the puzzle has multiple";
const UNIQUE: &str =
    "the solver found no solution besides the blocked one, so the puzzle is unique";
const UNSOLVABLE: &str = "unsolvable: the solver says that the formula has no solution";
const GAVE_UP: &str = "the solver gave up, so nothing is known";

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
        let note = match decoded {
            Decoded::Solution(_) => is_uniqueness.then_some(MULTIPLE),
            Decoded::Unsatisfiable => Some(if is_uniqueness { UNIQUE } else { UNSOLVABLE }),
            Decoded::GaveUp => Some(GAVE_UP),
        };
        let finding = match decoded {
            Decoded::Solution(grid) => Finding::Solution(grid, Others::NotSought),
            Decoded::Unsatisfiable => Finding::Bare(Status::Unsolvable),
            Decoded::GaveUp => Finding::Bare(Status::Timeout),
        };
        let mut report = Report::about(is_known.then(|| entry.drawing()), finding);
        report.notes.extend(note.map(str::to_owned));
        match Standing::of(&entry.puzzle, &entry.about, || self.check(&entry.puzzle)) {
            Ok(standing) => standing.applied_to(report),
            Err(error) => report.failing(error),
        }
    }
}
