//! A report in sentences, for people.

use super::{Finding, Others, Report, Status, explanation};
use crate::{
    Cell, Count, Entries, Verdict, Verification,
    words::{counted, names, sentence},
};

const UNDECIDED: &str =
    "Undecided: not all of the rules were read, so what follows may not hold for the whole puzzle.";

impl Report {
    /// The answer in words, a paragraph on each line.
    pub fn text(&self) -> String {
        let paragraphs = [self.told_steps(), self.paragraphs()].concat();
        if paragraphs.is_empty() { self.line() } else { paragraphs.join("\n") }
    }

    /// All the words but those of a hint's steps.
    pub(super) fn paragraphs(&self) -> Vec<String> {
        let mut paragraphs = names(self.is_undecided.then_some(UNDECIDED));
        paragraphs.extend(self.headline());
        // A change that mends the rules as read may spoil the puzzle, so none is offered.
        let offered = self.finding.explanation().filter(|_| !self.is_undecided);
        if let (Some(found), Some(drawing)) = (offered, self.drawing()) {
            paragraphs.extend(explanation::paragraphs(found, &drawing));
        }
        if let Finding::Verification(_, Verification::Unsolvable) = self.finding {
            paragraphs.push("No entry is to blame.".to_owned());
        }
        if let Some(level) = self.section.filter(|_| self.names_section) {
            paragraphs.push(format!("Level: {level}."));
        }
        paragraphs.extend(self.notes.iter().map(|note| sentence(note)));
        paragraphs
    }

    /// The finding in one sentence, unless its picture or its notes say it all.
    pub(super) fn headline(&self) -> Option<String> {
        let solutions = |count| counted(count as usize, "solution");
        let is_multiple = self.finding.status() == Some(Status::Multiple);
        Some(match &self.finding {
            Finding::Solution(_, others) => on_others(*others)?.to_owned(),
            Finding::EndOfList(Some(count)) => format!("{} in all.", counted(*count, "solution")),
            Finding::Verdict(Verdict::Unsolvable) => explanation::UNSOLVABLE.to_owned(),
            Finding::Verdict(Verdict::Multiple(..)) => {
                let cells = counted(self.marked.len(), "marked cell");
                format!("Multiple solutions: here are two, which differ in {cells}.")
            }
            Finding::Verdict(Verdict::Unique(_)) => "Unique: this is the only solution.".to_owned(),
            Finding::Count(Count::Exactly(count)) => format!("{}.", solutions(*count)),
            Finding::Count(_) if let Some(estimate) = self.estimate => {
                let [count, low, high] = estimate.figures();
                format!("About {count} solutions: from {low} to {high}, with 95% confidence.")
            }
            Finding::Count(Count::AtLeast(count)) => {
                format!("At least {}: counting stopped at the limit.", solutions(*count))
            }
            Finding::Verification(_, Verification::Partial) if self.needs_full_grid => {
                "Unfinished: the entries are right, but they do not fill the grid.".to_owned()
            }
            Finding::Verification(entries, verification) => on_entries(entries, verification),
            Finding::Steps { overruled: None, .. } if is_multiple => {
                "This puzzle has multiple solutions. Every step holds in all of them.".to_owned()
            }
            Finding::Grade(grade) => {
                let steps = grade.techniques.join(", ");
                let steps = if steps.is_empty() { "no step" } else { &steps };
                format!("{}: it takes {steps}.", self.line_as_read())
            }
            Finding::NoGrade => "Multiple solutions: only a unique puzzle has a grade.".to_owned(),
            Finding::NoMinimum(Status::Unsolvable) => explanation::UNSOLVABLE.to_owned(),
            Finding::NoMinimum(_) => {
                "Multiple solutions: only a unique puzzle can be minimized.".to_owned()
            }
            Finding::Explanation { explanation, .. } => {
                explanation::headline(explanation, self.drawing()?.puzzle)
            }
            // Notes on the puzzle alone would not tell the status.
            Finding::Bare(Status::Timeout) | Finding::Invalid(_) if self.doubts > 0 => self.line(),
            _ => return None,
        })
    }

    /// A paragraph for each step of a hint.
    pub(super) fn told_steps(&self) -> Vec<String> {
        let steps = self.finding.steps();
        let told = steps.iter().zip(1..).map(|(step, number)| {
            let number = if steps.len() > 1 { format!("{number}. ") } else { String::new() };
            format!("{number}({}) {}", step.scene.title, step.text)
        });
        told.collect()
    }
}

fn on_entries(entries: &Entries, verification: &Verification) -> String {
    match verification {
        Verification::Unsolvable => explanation::UNSOLVABLE.to_owned(),
        Verification::Solved => "Solved: every digit is right.".to_owned(),
        Verification::Partial => "Right so far: keep going.".to_owned(),
        Verification::Wrong(cells) => {
            let is_pencilled = |cell: &&Cell| !cell.is_hidden() && entries.digit(**cell).is_none();
            let (pencilled, written): (Vec<Cell>, Vec<Cell>) = cells.iter().partition(is_pencilled);
            let count = written.len();
            let noun = if count == 1 { "entry" } else { &format!("{count} entries") };
            let [written, pencilled] = [written, pencilled].map(|own| names(own).join(", "));
            let faults = [
                (!written.is_empty()).then(|| format!("take back the marked {noun}: {written}")),
                (!pencilled.is_empty())
                    .then(|| format!("the pencilmarks of {pencilled} leave out the right digit")),
            ];
            format!("Wrong: {}.", names(faults.iter().flatten()).join("; "))
        }
    }
}

fn on_others(others: Others) -> Option<&'static str> {
    Some(match others {
        Others::NotSought => return None,
        Others::RuledOut => "This is the only solution.",
        Others::Found => "This puzzle has multiple solutions: there are others besides this one.",
        Others::Unsettled => {
            "A short search did not settle whether there are more; `sudoku-sat check` will."
        }
    })
}
