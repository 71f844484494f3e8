//! What the page saves as files: a puzzle in any format, and the proof of its verdict.

use serde_json::json;

use super::source::{Reply, entry_asked, refusal};
use crate::{Printer, Question, Solver, app::Message};

/// The text that `convert` or `solve` prints, and what it says besides.
pub(super) fn write(solver: &Solver, question: Question) -> Reply {
    let report = solver.ask(&entry_asked(&question)?, &question);
    let printed = Printer { format: question.format, ..Printer::default() }.print(report, 1);
    let mut notes = Vec::new();
    for message in &printed.messages {
        notes.push(match message {
            Message::Error(cause) => return Err(refusal(cause)),
            Message::Note(note) | Message::Recurring(note) | Message::Advice(note) => note,
        });
    }
    Ok(json!({"text": printed.alone(), "notes": notes}))
}

/// The record of `check`, with the formula and the proof that `--certificate` writes.
pub(super) fn prove(solver: &Solver, mut question: Question) -> Reply {
    question.certificate = true;
    let report = solver.ask(&entry_asked(&question)?, &question);
    let mut record = json!(report.json());
    if let Some((formula, proof)) = report.certificate().and_then(|it| it.refutation.as_ref()) {
        let mut dimacs = Vec::new();
        formula.write(&mut dimacs).map_err(refusal)?;
        record["dimacs"] = String::from_utf8_lossy(&dimacs).into();
        record["proof"] = String::from_utf8_lossy(proof).into();
    }
    Ok(record)
}
