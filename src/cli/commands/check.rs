//! `check`: say whether there is exactly one solution, and prove it on request.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::ValueHint;
use sudoku_sat::{Grid, Puzzle, Solver, Verdict};

use super::{answer_items, counted, for_each_puzzle, items, print_verdict, unsolvable};
use crate::cli::{
    exit::Exit,
    files::{self, Contents},
    options::{BatchArgs, EngineArgs},
    reply::{Page, Reply, Status},
};

const FORMULA: &str = "formula.cnf";
const PROOF: &str = "proof.drat";
const SOLUTION: &str = "solution.txt";

#[derive(clap::Args)]
pub struct Args {
    /// Write evidence that others can verify; several puzzles get DIR/1, DIR/2 and so on
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    certificate: Option<PathBuf>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let solver = args.engine.solver();
    let Some(folder) = &args.certificate else {
        return Ok(for_each_puzzle(&args.batch, |puzzle, page| {
            print_verdict(puzzle, reply(puzzle, solver.check(puzzle)?, page), page);
            Ok(())
        }));
    };
    let mut items = items(&args.batch);
    let first_two: Vec<_> = items.by_ref().take(2).collect();
    let is_alone = first_two.len() == 1;
    Ok(answer_items(&args.batch, first_two.into_iter().chain(items), |puzzle, page| {
        let folder =
            if is_alone { folder.clone() } else { folder.join((page.sink.index + 1).to_string()) };
        print_verdict(puzzle, certify(&solver, puzzle, &folder, page)?, page);
        Ok(())
    }))
}

fn reply(puzzle: &Puzzle, verdict: Verdict, page: &Page) -> Reply {
    let with_grids = |status: Status, exit, solutions: Vec<Grid>| {
        let line = solutions
            .iter()
            .fold(status.name().to_owned(), |line, grid| line + " " + &page.cells(puzzle, grid));
        Reply { line, solutions, ..Reply::of(status, exit) }
    };
    match verdict {
        Verdict::Unsolvable => unsolvable(puzzle),
        Verdict::Unique(solution) => Reply {
            words: "Unique: this is the only solution.".to_owned(),
            ..with_grids(Status::Unique, Exit::Yes, vec![solution])
        },
        Verdict::Multiple(first, second) => {
            let marked = first.differences(&second);
            let words = format!(
                "Multiple solutions: here are two, which differ in {}.",
                counted(marked.len(), "marked cell")
            );
            Reply { marked, words, ..with_grids(Status::Multiple, Exit::No, vec![first, second]) }
        }
    }
}

fn certify(solver: &Solver, puzzle: &Puzzle, folder: &Path, page: &Page) -> Result<Reply> {
    let certificate = solver.certify(puzzle)?;
    let mut reply = reply(puzzle, certificate.verdict, page);
    let grids: String =
        reply.solutions.iter().map(|grid| page.cells(puzzle, grid) + "\n").collect();
    let refutation =
        certificate.refutation.map(|(formula, proof)| (formula.with_symbols(&page.symbols), proof));

    let write_grids = |out: &mut dyn io::Write| out.write_all(grids.as_bytes());
    let write_formula =
        refutation.as_ref().map(|(formula, _)| |out: &mut dyn io::Write| formula.write(out));
    let write_proof =
        refutation.as_ref().map(|(_, proof)| |out: &mut dyn io::Write| out.write_all(proof));
    write_folder(
        folder,
        [
            (SOLUTION, (!grids.is_empty()).then_some(&write_grids)),
            (FORMULA, write_formula.as_ref().map(|write| write as Contents)),
            (PROOF, write_proof.as_ref().map(|write| write as Contents)),
        ],
    )?;

    let path = |name| shell_quoted(&folder.join(name));
    let evidence = match refutation {
        Some(_) => format!("verify the certificate with `rate {} {}`", path(FORMULA), path(PROOF)),
        None => format!("the two grids in `{}` are the evidence", path(SOLUTION)),
    };
    reply.note = Some(reply.note.map_or(evidence.clone(), |flaw| format!("{flaw}; {evidence}")));
    Ok(reply)
}

/// Writes the files that have contents. The others are removed, or they would pass for this puzzle's.
fn write_folder(folder: &Path, entries: [(&str, Option<Contents>); 3]) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let present: Vec<_> = entries
        .iter()
        .filter_map(|&(name, contents)| Some((folder.join(name), contents?)))
        .collect();
    files::write_all(&present)?;
    for stale in entries
        .iter()
        .filter(|(_, contents)| contents.is_none())
        .map(|(name, _)| folder.join(name))
        .filter(|path| path.is_file())
    {
        fs::remove_file(&stale)
            .with_context(|| format!("cannot remove the outdated {}", stale.display()))?;
    }
    Ok(())
}

fn shell_quoted(path: &Path) -> String {
    let text = path.display().to_string();
    let is_plain = text.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c));
    if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
