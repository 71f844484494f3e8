//! `decode`: turn a SAT solver's answer into a grid.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    iter,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use sudoku_sat::{Answer, Decoded, Formula, Puzzle};

use super::solve::solved;
use crate::cli::{
    batch,
    exit::Exit,
    options::{Format, PuzzleArgs},
    progress::Workload,
    reply::{Figures, Page, Reply, Screen, Status},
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
    #[arg(long, default_value = "grid")]
    format: Format,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let formula: Option<Formula> = args.cnf.as_deref().map(parse_file).transpose()?;
    let answer: Answer = parse_file(&args.answer)?;
    let puzzle = match &formula {
        Some(formula) => formula.puzzle().clone(),
        None => args
            .puzzle
            .empty_puzzle(answer.standard_size().filter(|_| args.puzzle.shape().is_none()))?,
    };
    let decoded = match &formula {
        Some(formula) => answer.decode(formula)?,
        None => answer.decode_standard(&puzzle).map_err(|error| {
            anyhow::anyhow!(
                "{error}\nhint: for another encoding or a variant, name the formula with --cnf"
            )
        })?,
    };
    let symbols = args
        .puzzle
        .symbols
        .as_ref()
        .or(formula.as_ref().map(Formula::symbols))
        .cloned()
        .unwrap_or_default();

    let screen = Screen::new(Some(args.format));
    Ok(batch::run(iter::once(decoded), Workload::Puzzles(1), None, |decoded, sink| {
        let mut page =
            Page { screen, sink, symbols: symbols.clone(), origin: None, prefers_line: false };
        let is_known = formula.is_some() || matches!(decoded, Decoded::Solution(_));
        let reply = reply(
            decoded,
            &puzzle,
            formula.as_ref().is_some_and(|formula| formula.blocked().is_some()),
            &page,
        );
        page.print(is_known.then_some(&puzzle), reply);
    }))
}

fn reply(decoded: Decoded, puzzle: &Puzzle, is_uniqueness: bool, page: &Page) -> Reply {
    let without_grid = |status, exit, note: &str| Reply {
        figures: Figures::None,
        note: Some(note.to_owned()),
        ..Reply::of(status, exit)
    };
    match decoded {
        Decoded::Solution(grid) => {
            let note = is_uniqueness
                .then(|| "this is a second solution, so the puzzle has multiple".to_owned());
            Reply { note, ..solved(puzzle, grid, page) }
        }
        Decoded::Unsatisfiable if is_uniqueness => without_grid(
            Status::Unsolvable,
            Exit::No,
            "the solver found no solution besides the blocked one, so the puzzle is unique",
        ),
        Decoded::Unsatisfiable => without_grid(
            Status::Unsolvable,
            Exit::No,
            "unsolvable: the solver says that the formula has no solution",
        ),
        Decoded::GaveUp => {
            without_grid(Status::Timeout, Exit::Timeout, "the solver gave up, so nothing is known")
        }
    }
}

fn parse_file<T: std::str::FromStr<Err = sudoku_sat::DecodeError>>(path: &Path) -> Result<T> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "<stdin>".to_owned() } else { path.display().to_string() };
    if is_stdin && io::stdin().is_terminal() {
        stderr::note("waiting for a SAT solver's answer: paste it, then press Ctrl-D");
    }
    let text = if is_stdin {
        read_text(io::stdin())
    } else {
        File::open(path).map_err(Into::into).and_then(read_text)
    };
    text.with_context(|| format!("cannot read {name}"))?.parse().with_context(|| name)
}

/// PowerShell's `>` saves a solver's output as UTF-16, and editors add marks and line ends of their own.
fn read_text(source: impl Read) -> Result<String> {
    let mut source = source.take(MAX_FILE_BYTES);
    let mut bytes = Vec::new();
    source.by_ref().take(1024).read_to_end(&mut bytes)?;
    let is_utf16 = bytes.starts_with(&[0xFF, 0xFE]) || bytes.starts_with(&[0xFE, 0xFF]);
    ensure!(is_utf16 || !bytes.contains(&0), "it is binary data");
    source.read_to_end(&mut bytes)?;
    ensure!(source.limit() > 0, "it is larger than {} GiB", MAX_FILE_BYTES >> 30);
    // All that matters in these files is ASCII, which in UTF-16 is every byte but the zeros and the mark.
    if is_utf16 {
        bytes.retain(|&byte| byte != 0 && byte.is_ascii());
    }
    Ok(String::from_utf8_lossy(&bytes)
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}
