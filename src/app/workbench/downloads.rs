//! What the page saves as files: a puzzle in any format, and the proof of its verdict.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::source::{Refusal, entry_in, record, refusal};
use crate::{Message, Printer, Question, Solver, Topic};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Export {
    input: String,
    format: String,
    #[serde(default)]
    solved: bool,
}

/// The text that `convert` or `solve` prints, and what it says besides.
pub(super) fn write(solver: &Solver, export: Export) -> Result<Map<String, Value>, Refusal> {
    let mut question = Question::new(if export.solved { Topic::Solve } else { Topic::Convert });
    question.set("format", &export.format).map_err(|cause| refusal(format!("format: {cause}")))?;
    let report = solver.ask(&entry_in(&export.input)?, &question);
    let printed = Printer { format: question.format, ..Printer::default() }.print(report, 1);
    let mut notes = Vec::new();
    for message in &printed.messages {
        match message {
            Message::Error(cause) => return Err(refusal(cause)),
            Message::Note(note) | Message::Recurring(note) | Message::Advice(note) => {
                notes.push(note.as_str());
            }
        }
    }
    Ok(record([("text", printed.alone().into()), ("notes", notes.into())]))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Claim {
    input: String,
    encoding: Option<String>,
}

/// The record of `check`, with the formula and the proof that `--certificate` writes.
pub(super) fn prove(solver: &Solver, claim: Claim) -> Result<Map<String, Value>, Refusal> {
    let mut question = Question { certificate: true, ..Question::new(Topic::Check) };
    if let Some(name) = claim.encoding {
        question.set("encoding", &name).map_err(|cause| refusal(format!("encoding: {cause}")))?;
    }
    let report = solver.ask(&entry_in(&claim.input)?, &question);
    let mut proven = report.json();
    if let Some((formula, proof)) = report.certificate().and_then(|it| it.refutation.as_ref()) {
        let mut dimacs = Vec::new();
        formula.write(&mut dimacs).map_err(refusal)?;
        let text = |bytes| String::from_utf8_lossy(bytes).into();
        proven.extend(record([("dimacs", text(&dimacs)), ("proof", text(proof))]));
    }
    Ok(proven)
}
