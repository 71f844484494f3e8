//! `encode`: write puzzles as DIMACS.

use std::{
    ffi::OsString,
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use clap::ValueHint;
use sudoku_sat::{Entry, Formula, Solver};

use crate::cli::{
    batch::{self, Sink},
    exit::Exit,
    files::{self, Contents},
    input::{self, Item, Source},
    options::{EngineArgs, PuzzleArgs, every_core},
    output::{self, Event},
    page::unenforced,
    progress::{Position, Workload},
    stderr,
};

const NOTHING_TO_BLOCK: &str = "the puzzle has no solution, so there is none to block\nhint: without --uniqueness its formula is already unsatisfiable";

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

pub fn run(args: &Args) -> Result<Exit> {
    let (solver, mut sources) =
        (args.engine.solver()?.threads(every_core()), Source::all(&args.inputs));
    if let Some(folder) = &args.out_dir {
        let items = input::items(sources.clone(), args.puzzle.read_options());
        return Ok(batch::run(
            items,
            Workload::Sources(sources),
            every_core(),
            &solver,
            |item, sink| {
                if let Err(error) = export(&item, folder, &solver, args, sink) {
                    sink.push(Event::Verdict(
                        error.downcast_ref().map_or(Exit::Failure, Exit::for_error),
                    ));
                    sink.push(Event::Error(format!("{error:#}")));
                }
            },
        ));
    }
    ensure!(sources.len() == 1, "a formula holds only one puzzle: several inputs need --out-dir");
    let hint = "a formula holds only one, so export each with --out-dir, or pick one, say the third, with `sudoku-sat convert FILE --format json | sed -n 3p | sudoku-sat encode`";
    let entry = input::only_entry(sources.remove(0), args.puzzle.read_options(), hint)?;
    notes(&entry).iter().for_each(|note| stderr::note(note));
    let Some(formula) = formula(&entry, &solver, args)? else {
        stderr::error(NOTHING_TO_BLOCK);
        return Ok(Exit::No);
    };
    match args.output.clone().filter(|path| path != Path::new("-")) {
        Some(path) => files::write_all(&[(path, &|out| formula.write(out))])?,
        None => output::write_or_exit(Exit::Yes, |out| formula.write(out)),
    }
    Ok(Exit::Yes)
}

fn formula(entry: &Entry, solver: &Solver, args: &Args) -> Result<Option<Formula>> {
    let formula = if args.uniqueness {
        solver.uniqueness_formula(&entry.puzzle)?
    } else {
        Some(solver.formula(&entry.puzzle)?)
    };
    Ok(formula.map(|formula| formula.with_symbols(&entry.symbols).with_about(&entry.about)))
}

fn notes(entry: &Entry) -> Vec<String> {
    [unenforced(entry), entry.notes.clone()].concat()
}

/// Writes one puzzle's file and prints its path. A puzzle that gets none leaves a gap in the numbers.
fn export(item: &Item, folder: &Path, solver: &Solver, args: &Args, sink: &mut Sink) -> Result<()> {
    let path = files::numbered(folder, sink.index, ".cnf");
    let entry = item.entry.as_ref().map_err(|fault| anyhow!(fault.message(&item.source)));
    let outcome = entry.and_then(|entry| {
        let place = format!("{}:{}", item.source, entry.line);
        sink.push(Event::Reached(Position {
            source_index: item.source_index,
            line: entry.line as u64,
        }));
        notes(entry).iter().for_each(|note| sink.push(Event::Note(format!("{place}: {note}"))));
        let formula = formula(entry, solver, args).with_context(|| place.clone())?;
        if formula.is_none() {
            sink.push(Event::Verdict(Exit::No));
            sink.push(Event::Error(format!("{place}: {NOTHING_TO_BLOCK}")));
        }
        Ok(formula)
    });
    let write = outcome
        .as_ref()
        .ok()
        .and_then(Option::as_ref)
        .map(|formula| |out: &mut dyn io::Write| formula.write(out));
    files::replace(folder, &[(path.clone(), write.as_ref().map(|write| write as Contents))])?;
    outcome?.into_iter().for_each(|_| sink.push(Event::Line(path.display().to_string())));
    Ok(())
}
