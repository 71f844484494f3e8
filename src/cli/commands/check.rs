//! `check`: say whether there is exactly one solution, and prove it on request.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::Result;
use clap::ValueHint;
use sudoku_sat::{Certificate, Entry, Outcome, Topic, Verdict};

use crate::cli::{
    files::Contents,
    folder::Folder,
    options::{SearchArgs, StatsArgs},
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
    stats: StatsArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Outcome> {
    let mut run = args.search.run(Topic::Check)?;
    run.question.stats = args.stats.stats;
    let Some(path) = &args.certificate else { return run.answer() };
    let folder = Folder::of_named(path, &[SOLUTION, FORMULA, PROOF])?;
    run.question.certificate = true;
    let mut items = run.items();
    let first_two: Vec<_> = items.by_ref().take(2).collect();
    let is_alone = first_two.len() == 1;
    let outcome = run.answer_items(first_two.into_iter().chain(items), |report, entry, index| {
        folder.note(&report);
        let Some((certificate, entry)) = report.certificate().zip(entry) else { return report };
        let own = if is_alone { path.clone() } else { path.join((index + 1).to_string()) };
        match save(certificate, entry, &folder, &own) {
            Ok(note) => report.noting(note),
            Err(error) => report.failing(format!("{error:#}")),
        }
    });
    folder.finish().and(outcome)
}

/// Writes the files, and returns a note on how to use them.
fn save(certificate: &Certificate, entry: &Entry, folder: &Folder, own: &Path) -> Result<String> {
    let Certificate { verdict, refutation, .. } = certificate;
    let second = if let Verdict::Multiple(_, second) = verdict { Some(second) } else { None };
    let line = |grid| entry.drawing().solution(grid).line() + "\n";
    let grids: String = verdict.solution().into_iter().chain(second).map(line).collect();

    let write_grids = |out: &mut dyn io::Write| out.write_all(grids.as_bytes());
    let write_formula =
        refutation.as_ref().map(|(formula, _)| |out: &mut dyn io::Write| formula.write(out));
    let write_proof =
        refutation.as_ref().map(|(_, proof)| |out: &mut dyn io::Write| out.write_all(proof));
    let files = [
        (SOLUTION, (!grids.is_empty()).then_some(&write_grids as Contents)),
        (FORMULA, write_formula.as_ref().map(|write| write as Contents)),
        (PROOF, write_proof.as_ref().map(|write| write as Contents)),
    ];
    folder.write(&Vec::from_iter(
        files.into_iter().filter_map(|(name, contents)| Some((own.join(name), contents?))),
    ))?;

    let path = |name| shlex::try_quote(&own.join(name).to_string_lossy()).map(String::from);
    Ok(match refutation {
        Some(_) => {
            format!("verify the certificate with `rate {} {}`", path(FORMULA)?, path(PROOF)?)
        }
        None => format!("the two grids in `{}` are the evidence", path(SOLUTION)?),
    })
}
