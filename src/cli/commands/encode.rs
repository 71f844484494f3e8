//! `encode`: write puzzles as DIMACS.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use clap::ValueHint;
use sudoku_sat::{Message, Outcome, Printed, Report, Topic};

use crate::cli::{
    batch::{self, Sink},
    files,
    folder::Folder,
    input::{self, Item, Source},
    options::{EngineArgs, PuzzleArgs, every_core},
    output::{self, Event},
    progress::Workload,
    shutdown, stderr,
};

#[derive(clap::Args)]
pub struct Args {
    /// A file, - for standard input, or a puzzle or link typed as the argument; several need --out-dir [default: -]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    inputs: Vec<OsString>,
    /// Write to this file, whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write a numbered file for each puzzle here
    #[arg(long, value_name = "DIR", conflicts_with = "output", value_hint = ValueHint::DirPath)]
    out_dir: Option<PathBuf>,
    /// Block one solution, so that UNSAT means there is no other
    #[arg(long)]
    uniqueness: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let (solver, mut sources) =
        (args.engine.solver()?.threads(every_core()), Source::all(&args.inputs));
    let mut question = args.engine.question(Topic::Encode);
    question.uniqueness = args.uniqueness;
    args.puzzle.add_to(&mut question);
    if let Some(path) = &args.out_dir {
        let folder = &Folder::of_numbered(path, "cnf")?;
        let items = input::items(sources.clone(), question.read_options());
        let answer = |item: Item, sink: &mut Sink| {
            let report = match &item.entry {
                Ok(entry) => solver.ask(entry, &question),
                Err(fault) => fault.report(&item.source),
            };
            sink.push(Event::Reached(item.position()));
            if let Err(error) = export(&report, &item, folder, sink) {
                sink.push(Event::Failed(Outcome::Failure, format!("{error:#}")));
            }
        };
        let outcome = batch::run(
            items,
            Workload::Sources(sources),
            Default::default(),
            every_core(),
            &solver,
            answer,
        );
        return folder.finish().map(|()| outcome);
    }
    ensure!(sources.len() == 1, "a formula holds only one puzzle: several inputs need --out-dir");
    let hint = "a formula holds only one, so export each with --out-dir, or pick one, say the third, with `sudoku-sat convert FILE --format json | sed -n 3p | sudoku-sat encode`";
    let entry = input::only_entry(sources.remove(0), question.read_options(), hint)?;
    let report = solver.ask(&entry, &question);
    for note in report.notes() {
        stderr::note(note);
    }
    match (report.formula(), args.output.clone().filter(|path| path != Path::new("-"))) {
        (Some(formula), Some(path)) => files::write(path, &|out| formula.write(out))?,
        (Some(formula), None) => output::write_or_exit(Outcome::Yes, |out| formula.write(out)),
        (None, _) => {
            shutdown::halt_if_ending();
            stderr::error(&refusal(&report));
        }
    }
    Ok(report.outcome())
}

fn refusal(report: &Report) -> String {
    report.error().unwrap_or_else(|| sudoku_sat::Error::Timeout.to_string())
}

/// Writes one puzzle's file and prints its path. A puzzle that gets none leaves a gap in the numbers.
fn export(report: &Report, item: &Item, folder: &Folder, sink: &mut Sink) -> Result<()> {
    let place = item
        .entry
        .as_ref()
        .map_or(String::new(), |entry| format!("{}:{}: ", item.source, entry.line));
    folder.note(report);
    let path = folder.numbered(sink.index, ".cnf");
    if let Some(formula) = report.formula() {
        folder.write(&[(path.clone(), &|out| formula.write(out))])?;
    }

    let mut printed = Printed::default();
    printed.outcome = report.outcome();
    printed
        .messages
        .extend(report.notes().iter().map(|note| Message::Note(format!("{place}{note}"))));
    match report.formula() {
        Some(_) => printed.text = path.display().to_string(),
        None => printed.messages.push(Message::Error(place + &refusal(report))),
    }
    sink.push(Event::Printed(printed));
    Ok(())
}
