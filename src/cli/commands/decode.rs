//! `decode`: turn a SAT solver's answer into a grid.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    iter,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use sudoku_sat::{Answer, Entry, Format, Formula, Outcome, Solver, Topic};

use crate::cli::{
    batch,
    options::{PuzzleArgs, one_of},
    progress::Workload,
    screen::Screen,
    stderr,
};

/// The largest formula that `encode` writes is about 800 MiB.
const MAX_FILE_BYTES: u64 = 2 << 30;

#[derive(clap::Args)]
pub struct Args {
    /// The solver's output or result file, or - for standard input
    #[arg(default_value = "-")]
    answer: PathBuf,
    /// The formula that `encode` wrote [default: assume the standard numbering]
    #[arg(long, value_name = "FILE", conflicts_with_all = ["boxes", "rules", "regions"])]
    cnf: Option<PathBuf>,
    /// How to print the grid
    #[arg(long, default_value = "grid", value_parser = one_of(Format::ALL, Format::name))]
    format: Format,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let formula: Option<Formula> = args.cnf.as_deref().map(parse_file).transpose()?;
    let answer: Answer = parse_file(&args.answer)?;
    let puzzle = match &formula {
        Some(formula) => formula.puzzle().clone(),
        None => {
            let is_stated = args.puzzle.boxes.is_some() || args.puzzle.regions.is_some();
            args.puzzle
                .read_options()
                .empty_entry(answer.standard_size().filter(|_| !is_stated))?
                .puzzle
        }
    };
    let decoded = match &formula {
        Some(formula) => answer.decode(formula)?,
        None => answer.decode_standard(&puzzle).map_err(|error| {
            anyhow::anyhow!(
                "{error}\nhint: for another encoding or a variant, name the formula with --cnf"
            )
        })?,
    };
    let mut entry = Entry::from(puzzle);
    if let Some(formula) = &formula {
        (entry.symbols, entry.about) = (formula.symbols().clone(), formula.about().clone());
    }
    entry.symbols = args.puzzle.symbols.clone().unwrap_or(entry.symbols);
    entry.about.as_read |= args.puzzle.as_read;

    let screen = Screen::new(Some(args.format), None, Topic::Solve)?;
    let report = Solver::new().report_decoded(decoded, &entry, formula.as_ref());
    let print = |report, sink: &mut batch::Sink| screen.print(report, 1, sink);
    Ok(batch::run(
        iter::once(report),
        Workload::Puzzles(1),
        screen.document.clone(),
        NonZeroUsize::MIN,
        &Solver::new(),
        print,
    ))
}

fn parse_file<T: std::str::FromStr<Err = sudoku_sat::DecodeError>>(path: &Path) -> Result<T> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "<stdin>".to_owned() } else { path.display().to_string() };
    if is_stdin && io::stdin().is_terminal() {
        stderr::note(&format!(
            "waiting for a SAT solver's answer: paste it, then press {}",
            stderr::END_OF_INPUT
        ));
    }
    let text = if is_stdin {
        read_text(io::stdin())
    } else {
        File::open(path).map_err(Into::into).and_then(read_text)
    };
    text.with_context(|| format!("cannot read {name}"))?.parse().with_context(|| name)
}

fn read_text(source: impl Read) -> Result<String> {
    let mut source = source.take(MAX_FILE_BYTES);
    let text = sudoku_sat::read_text(&mut source)?;
    ensure!(source.limit() > 0, "it is larger than {} GiB", MAX_FILE_BYTES >> 30);
    Ok(text)
}
