//! `encode`: write puzzles as DIMACS.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sudoku_sat::{
    Error, Outcome, Report, Topic,
    app::{Message, Printed},
};

use crate::cli::{Arguments, Event, Folder, Item, Run, files, input, output, shutdown, stderr};

pub fn run(args: &Arguments) -> Result<Outcome> {
    let run = Run::new(Topic::Encode, args)?;
    if let Some(folder) = &run.folder {
        return run.answer(run.items(), |report, item, _, sink| {
            sink.push(match export(&report, item, folder, sink.index() + 1) {
                Ok(printed) => Event::Printed(printed),
                Err(error) => Event::Failed(Outcome::Failure, format!("{error:#}")),
            })
        });
    }
    let misuse = "a formula holds only one puzzle: several inputs need --out-dir";
    ensure!(run.sources.len() == 1, misuse);
    let hint = "a formula holds only one, so export each with --out-dir, or pick one, say the third, with `sudoku-sat convert FILE --format json | sed -n 3p | sudoku-sat encode`";
    let report = run.solver.ask(&input::only_entry(run.items(), hint)?, &run.question);
    for note in report.notes() {
        stderr::note(note);
    }
    match (report.formula(), args.get("output").filter(|path: &PathBuf| path != Path::new("-"))) {
        (Some(formula), Some(path)) => files::write(path, &|out| formula.write(out))?,
        (Some(formula), None) => output::write_or_exit(Outcome::Yes, |out| formula.write(out)),
        (None, _) => {
            shutdown::halt_if_ending();
            stderr::error(&report.error().unwrap_or(Error::Timeout.to_string()));
        }
    }
    Ok(report.outcome())
}

/// Writes one puzzle's file, whose path is printed. A puzzle that gets none leaves a gap in the numbers.
fn export(report: &Report, item: &Item, folder: &Folder, number: usize) -> Result<Printed> {
    let placed = |message: &str| match &item.entry {
        Ok(entry) => format!("{}:{}: {message}", item.source, entry.line),
        Err(_) => message.to_owned(),
    };
    folder.note(report.outcome());
    let mut printed = Printed::default();
    printed.outcome = report.outcome();
    printed.messages.extend(report.notes().iter().map(|note| Message::Note(placed(note))));
    if let Some(formula) = report.formula() {
        printed.text = folder.write_numbered(number, ".cnf", &|out| formula.write(out))?;
    } else {
        let error = report.error().unwrap_or(placed(&Error::Timeout.to_string()));
        printed.messages.push(Message::Error(error));
    }
    Ok(printed)
}
