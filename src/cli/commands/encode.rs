//! `encode`: write one puzzle as DIMACS.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, bail};
use clap::ValueHint;
use sudoku_sat::Entry;

use crate::cli::{
    exit::Exit,
    files,
    input::{self, Source},
    options::{EngineArgs, PuzzleArgs},
    output, stderr,
};

#[derive(clap::Args)]
pub struct Args {
    /// A file with one puzzle, - for standard input, or a puzzle typed as the argument
    #[arg(default_value = "-", value_hint = ValueHint::FilePath)]
    input: OsString,
    /// Write to this file, whole or not at all
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Block one solution, so that UNSAT means there is no other
    #[arg(long)]
    uniqueness: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let Entry { puzzle, symbols, .. } = only_puzzle(args)?;
    let solver = args.engine.solver();
    let formula = if args.uniqueness {
        solver.uniqueness_formula(&puzzle)?
    } else {
        Some(solver.formula(&puzzle)?)
    };
    let Some(formula) = formula.map(|formula| formula.with_symbols(&symbols)) else {
        stderr::error(
            "the puzzle has no solution, so there is none to block\nhint: without --uniqueness its formula is already unsatisfiable",
        );
        return Ok(Exit::No);
    };
    match args.output.clone().filter(|path| path != Path::new("-")) {
        Some(path) => files::write_all(&[(path, &|out| formula.write(out))])?,
        None => output::write_or_exit(Exit::Yes, |out| formula.write(out)),
    }
    Ok(Exit::Yes)
}

fn only_puzzle(args: &Args) -> Result<Entry> {
    let source = Source::of(&args.input);
    let name = source.name();
    let items = input::items(vec![source], args.puzzle.read_options());
    let mut entries = items.map(|item| item.entry.map_err(|fault| anyhow!(fault.message(&name))));
    match (entries.next().transpose()?, entries.next().transpose()?) {
        (Some(only), None) => Ok(only),
        (_, second) => bail!(
            "{name}:{}: a second puzzle starts here, and a formula holds only one\n\
             hint: pick one, say the third, with `sudoku-sat convert FILE --format json | sed -n 3p | sudoku-sat encode`",
            second.map_or(1, |entry| entry.line)
        ),
    }
}
