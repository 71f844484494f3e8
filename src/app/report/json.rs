//! A report as a JSON record.

use serde_json::{Map, Value, json};

use super::{Finding, Report, explanation};
use crate::{Cell, Count, Digit, Drawing, Estimate, Step, Verification, words::names};

type Fields = Vec<(&'static str, Value)>;

impl Report {
    /// The record that `--format json` prints.
    pub fn json(&self) -> Map<String, Value> {
        let mut fields = Fields::new();
        fields.extend(self.status().map(|status| ("status", status.name().into())));
        fields.extend(self.as_read().map(|status| ("as_read", status.name().into())));
        if let Some(drawing) = self.drawing() {
            fields.extend(drawing.fields().into_iter().map(|(name, value)| (name, value.into())));
            fields.extend(solution_fields(&self.finding, &drawing));
            fields.extend(drawing.extras());
            fields.extend(own_fields(&self.finding, &drawing));
        }
        if let Some(Estimate { count, low, high, .. }) = self.estimate {
            fields.extend(
                [("estimate", count), ("low", low), ("high", high)]
                    .map(|(name, number)| (name, number.into())),
            );
        }
        if self.lists_steps {
            fields.push(("steps", self.finding.steps().iter().map(step_record).collect()));
        }
        fields.extend(self.level.map(|level| ("level", level.name().into())));
        if let Some(grade) = self.finding.grade() {
            fields.push(("score", grade.score.into()));
            fields.push(("depth", grade.depth.into()));
            fields.push(("techniques", grade.techniques.clone().into()));
        }
        fields.extend((!self.notes.is_empty()).then(|| ("note", self.notes.join("; ").into())));
        fields.extend(self.dimacs().map(|text| ("dimacs", text.into())));
        fields.extend(self.finding.error().map(|error| ("error", error.into())));
        if let Finding::Unreadable(error) = &self.finding {
            fields.push(("column", error.column().into()));
        }
        fields.extend(self.cost().map(|cost| ("stats", cost.json())));
        fields.extend(self.origin.columns.id().map(|id| ("id", id.clone())));
        if let (Some(source), Some(line)) = (&self.origin.source, self.origin.line) {
            fields.extend([("source", Value::from(&**source)), ("line", line.into())]);
        }
        fields.into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
    }

    pub(super) fn dimacs(&self) -> Option<String> {
        let mut text = Vec::new();
        self.formula()?.write(&mut text).ok()?;
        String::from_utf8(text).ok()
    }
}

fn solution_fields(finding: &Finding, drawing: &Drawing) -> Fields {
    let (mut fields, solutions) = (Fields::new(), finding.solutions());
    let solved = || solutions.iter().map(|grid| drawing.clone().solution(grid));
    if !solutions.is_empty() {
        fields.push(("solutions", solved().map(|drawing| drawing.line()).collect()));
    }
    if solutions.iter().any(|grid| grid.filling().is_some()) {
        fields.push(("fillings", solved().map(|drawing| drawing.filling_as_json()).collect()));
    }
    fields
}

/// The fields that only this kind of finding has.
fn own_fields(finding: &Finding, drawing: &Drawing) -> Fields {
    let puzzle = drawing.puzzle;
    match finding {
        Finding::Count(count @ (Count::Exactly(number) | Count::AtLeast(number))) => {
            vec![("count", (*number).into()), ("exact", matches!(count, Count::Exactly(_)).into())]
        }
        Finding::Verification(entries, verification) => {
            let digits = Drawing { entries: Some(entries), ..drawing.clone() }.digit_line();
            let entries = ("entries", digits.into());
            match verification {
                Verification::Unsolvable => Vec::new(),
                Verification::Wrong(cells) => vec![("wrong", names(cells).into()), entries],
                Verification::Solved | Verification::Partial => vec![entries],
            }
        }
        Finding::Steps { hint, .. } => vec![("complete", hint.is_complete.into())],
        Finding::Explanation { explanation, .. } => explanation::fields(explanation, puzzle),
        Finding::NewPuzzle { minimum, seed, .. } => {
            vec![("minimal", minimum.is_minimal.into()), ("seed", seed.to_string().into())]
        }
        _ => Vec::new(),
    }
}

fn step_record(step: &Step) -> Value {
    let name = |&(cell, digit): &(Cell, Digit)| format!("{cell}={}", step.digits.value(digit));
    let mut record = json!({
        "technique": step.technique,
        "facts": step.facts,
        "places": names(step.places.iter().map(name)),
        "removes": names(step.removes.iter().map(name)),
        "text": step.text,
    });
    if !step.settles.is_empty() {
        record["settles"] = step.settles.clone().into();
    }
    record
}
