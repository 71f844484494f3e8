//! Reports of solutions, verdicts, counts, new puzzles and a player's entries.

use super::{Outcome, Report, Status, record::Figures};
use crate::{
    Count, Drawing, Entries, Grid, Minimum, Verdict, Verification,
    words::{counted, names},
};

impl Report<'_> {
    /// What [`Solver::solve`](crate::Solver::solve) found.
    pub fn solve(drawing: Drawing, solution: Option<Grid>) -> Self {
        let Some(solution) = solution else { return Self::unsolvable(drawing) };
        Self {
            line: drawing.clone().solution(&solution).line(),
            solutions: vec![solution],
            ..Self::of(drawing, Status::Solved)
        }
    }

    /// What [`Solver::check`](crate::Solver::check) found.
    pub fn check(drawing: Drawing, verdict: Verdict) -> Self {
        let (status, solutions, marked) = match verdict {
            Verdict::Unsolvable => return Self::unsolvable(drawing),
            Verdict::Unique(solution) => (Status::Unique, vec![solution], Vec::new()),
            Verdict::Multiple(first, second) => {
                let marked = first.differences(&second);
                (Status::Multiple, vec![first, second], marked)
            }
        };
        let words = match marked.len() {
            0 => "Unique: this is the only solution.".to_owned(),
            count => format!(
                "Multiple solutions: here are two, which differ in {}.",
                counted(count, "marked cell")
            ),
        };
        let line = solutions.iter().fold(status.name().to_owned(), |line, grid| {
            line + " " + &drawing.clone().solution(grid).line()
        });
        Self { line, solutions, marked, ..Self::of(drawing, status) }.saying(words)
    }

    /// What [`Solver::count`](crate::Solver::count) found.
    pub fn count(drawing: Drawing, count: Count) -> Self {
        let (Count::Exactly(number) | Count::AtLeast(number)) = count;
        let is_exact = count == Count::Exactly(number);
        let report = match number {
            0 => Self::unsolvable(drawing),
            1 => Self::of(drawing, if is_exact { Status::Unique } else { Status::Solved }),
            _ => Self::of(drawing, Status::Multiple),
        };
        let solutions = counted(number as usize, "solution");
        let words = if is_exact {
            format!("{solutions}.")
        } else {
            format!("At least {solutions}: counting stopped at the limit.")
        };
        let fields = vec![("count", number.into()), ("exact", is_exact.into())];
        Self {
            line: count.to_string(),
            figures: Figures::None,
            words: vec![words],
            fields,
            outcome: Some(Outcome::Yes),
            ..report
        }
    }

    /// A puzzle from `minimize` or `generate`, and the seed that makes it. `drawing` shows that puzzle.
    pub fn minimum(drawing: Drawing, minimum: &Minimum, seed: u64) -> Self {
        let mut report = Self {
            solutions: vec![minimum.solution.clone()],
            figures: Figures::Puzzle,
            ..Self::of(drawing, Status::Unique)
        };
        report.fields =
            vec![("minimal", minimum.is_minimal.into()), ("seed", seed.to_string().into())];
        if minimum.undecided.is_empty() {
            return report;
        }
        let (kept, clues) =
            (minimum.undecided.len(), counted(minimum.puzzle.clues().count(), "clue"));
        report.noting(format!("this puzzle is unique but may not be minimal: {kept} of its {clues} were kept because testing them took too long"))
    }

    /// No new puzzle was found. Unlike the user's own timeout, that is a no.
    pub(crate) fn unmet_order(cause: String) -> Self {
        Self { outcome: Some(super::Outcome::No), ..Self::bare(None, Status::Timeout) }
            .noting(cause)
    }

    /// What [`Solver::verify`](crate::Solver::verify) found. It never gives away a right digit.
    pub fn verify(drawing: Drawing, entries: &Entries, verification: &Verification) -> Self {
        let mut report = match verification {
            Verification::Unsolvable => {
                return Self::unsolvable(drawing).saying("No entry is to blame.");
            }
            Verification::Solved => {
                Self::of(drawing.clone(), Status::Solved).saying("Solved: every digit is right.")
            }
            Verification::Partial => {
                Self::of(drawing.clone(), Status::Partial).saying("Right so far: keep going.")
            }
            Verification::Wrong(cells) => {
                let list = names(cells);
                let entries = if cells.len() == 1 {
                    "entry".to_owned()
                } else {
                    format!("{} entries", cells.len())
                };
                let words = format!("Wrong: take back the marked {entries}: {}.", list.join(", "));
                let report = Self::of(drawing.clone(), Status::Wrong).saying(words);
                Self {
                    line: format!("wrong {}", list.join(",")),
                    marked: cells.clone(),
                    fields: vec![("wrong", list.into())],
                    ..report
                }
            }
        };
        report
            .fields
            .push(("entries", Drawing { entries: Some(entries), ..drawing }.digit_line().into()));
        Self { figures: Figures::Entries(entries.clone()), ..report }
    }

    /// "No solution", with the reason if it can be seen at a glance.
    pub(super) fn unsolvable(drawing: Drawing) -> Self {
        let flaw = drawing.puzzle.flaw();
        let mut report = Self::of(drawing, Status::Unsolvable)
            .saying("Unsolvable: this puzzle has no solution.");
        report.marked.extend(flaw.iter().flat_map(|flaw| flaw.cells()));
        report.notes.extend(flaw.map(|flaw| flaw.to_string()));
        report
    }
}
