//! Reports of hints and grades.

use serde_json::{Value, json};

use super::{
    Report, Status,
    record::{Figures, Scene},
};
use crate::{
    Drawing, Entries, Grade, Graded, Hint, Level, Step, Verdict, Verification, words::names,
};

impl Report<'_> {
    /// What [`Solver::hint`](crate::Solver::hint) or [`Solver::path`](crate::Solver::path) found.
    pub fn hint(drawing: Drawing, entries: &Entries, hint: &Hint) -> Self {
        let report = match hint.verdict {
            _ if !hint.wrong.is_empty() => {
                Self::verify(drawing, entries, &Verification::Wrong(hint.wrong.clone()))
            }
            Verdict::Unsolvable => Self::unsolvable(drawing),
            Verdict::Unique(_) => Self::of(drawing, Status::Unique).stepping(entries, hint),
            Verdict::Multiple(..) => Self::of(drawing, Status::Multiple).stepping(entries, hint),
        };
        report.with_steps(&hint.steps)
    }

    pub(crate) fn with_steps(mut self, steps: &[Step]) -> Self {
        self.fields.push(("steps", steps.iter().map(record).collect()));
        self
    }

    /// The same steps, about a puzzle that has more rules than they use, and this verdict.
    pub(crate) fn restated(self, drawing: Drawing, verdict: &Verdict) -> Self {
        let whole = Self::of(
            drawing,
            match verdict {
                Verdict::Unique(_) => Status::Unique,
                Verdict::Multiple(..) => Status::Multiple,
                Verdict::Unsolvable => Status::Unsolvable,
            },
        );
        let line = if self.scenes.is_empty() { whole.line } else { self.line };
        Self { subject: whole.subject, status: whole.status, line, words: Vec::new(), ..self }
    }

    /// A timeout, with the steps that were found before it.
    pub(crate) fn late_hint(drawing: Drawing, entries: &Entries, hint: &Hint) -> Self {
        if hint.steps.is_empty() {
            return Self::bare(Some(drawing), Status::Timeout);
        }
        let mut report = Self::of(drawing, Status::Timeout).stepping(entries, hint);
        report.line = format!("{}; {}", Status::Timeout.name(), report.line);
        report.with_steps(&hint.steps)
    }

    fn stepping(mut self, entries: &Entries, hint: &Hint) -> Self {
        let is_numbered = hint.steps.len() > 1;
        for (step, number) in hint.steps.iter().zip(1..) {
            let (placed, spotlight, cells) = (*step.scene).clone();
            let name = step
                .technique
                .replace('-', " ")
                .replace(" wing", "-wing")
                .replace(" string", "-string");
            let text = format!(
                "{}({name}) {}",
                if is_numbered { format!("{number}. ") } else { String::new() },
                step.text
            );
            let is_about_one_cell = cells.iter().all(|&cell| cell == cells[0]);
            self.scenes.push(Scene {
                text,
                placed,
                spotlight,
                cells,
                is_single: step.removes.is_empty() && is_about_one_cell,
            });
        }
        if !hint.steps.is_empty() {
            self.line = names(&hint.steps).join("; ");
        }
        let cells = names(&hint.set_aside).join(", ");
        let set_aside =
            format!("the pencilmarks of {cells} leave out the right digit, so they were set aside");
        let exhausted =
            "nothing more follows: each candidate that is left belongs to some solution";
        let is_full = hint.steps.is_empty() && hint.is_complete && !hint.is_exhausted;
        for (applies, note) in [
            (!hint.set_aside.is_empty(), set_aside.as_str()),
            (hint.is_exhausted, exhausted),
            (!hint.is_complete, "the next step took too long to find, so the steps stop here"),
            (!hint.is_thorough, "the search was cut short, so a simpler step may exist"),
            (is_full, "the grid is full, so there is no step left"),
        ] {
            self.notes.extend(applies.then(|| note.to_owned()));
        }
        if self.status == Some(Status::Multiple) {
            self.words.push(
                "This puzzle has multiple solutions. Every step holds in all of them.".to_owned(),
            );
        }
        self.fields.push(("complete", hint.is_complete.into()));
        Self { figures: Figures::Entries(entries.clone()), ..self }
    }

    /// What [`Solver::grade`](crate::Solver::grade) found.
    pub fn grade(drawing: Drawing, graded: &Graded) -> Self {
        let grade = match graded {
            Graded::Unsolvable => return Self::unsolvable(drawing),
            Graded::Multiple => {
                return Self::of(drawing, Status::Multiple)
                    .saying("Multiple solutions: only a unique puzzle has a grade.");
            }
            Graded::Unique(grade) => grade,
        };
        let mut report = Self::of(drawing, Status::Unique).with_grade(grade);
        report.line = format!("{} {:.3}", grade.level, grade.score);
        report.words.push(
            format!("{}: it takes {}.", report.line, grade.techniques.join(", "))
                .replace("takes .", "takes no step."),
        );
        report
    }

    pub(crate) fn with_grade(self, grade: &Grade) -> Self {
        let mut report = self.at_level(grade.level);
        report.fields.extend([
            ("score", grade.score.into()),
            ("depth", grade.depth.into()),
            ("techniques", grade.techniques.clone().into()),
        ]);
        match (grade.is_complete, grade.is_thorough) {
            (false, _) => report.noting("a step took too long to find, so the puzzle counts as extreme and its depth is a guess"),
            (true, false) => report.noting("the search was cut short, so simpler steps may exist"),
            (true, true) => report,
        }
    }

    /// Gives the puzzle's level in the record, and above it in a [`Book`](crate::Book).
    #[must_use]
    pub fn at_level(mut self, level: Level) -> Self {
        self.fields.push(("level", level.name().into()));
        Self { level: Some(level.name()), ..self }
    }
}

fn record(step: &Step) -> Value {
    let list = |candidates: &[_]| {
        names(candidates.iter().map(|(cell, digit): &(crate::Cell, crate::Digit)| {
            format!("{cell}={}", step.digits.value(*digit))
        }))
    };
    json!({"technique": step.technique, "facts": step.facts, "places": list(&step.places), "removes": list(&step.removes), "text": step.text})
}
