//! `check`: say whether there is exactly one solution, and prove it on request.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::Result;
use clap::ValueHint;
use sudoku_sat::{Drawing, Entry, Report, Solver, Verdict};

use crate::cli::{
    entries::point_to_verify,
    exit::Exit,
    files::{self, Contents},
    options::{Format, SearchArgs, StatsArgs},
    page::Page,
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

pub fn run(args: &Args) -> Result<Exit> {
    let run = args.search.run(Format::DRAWN)?.with_stats(args.stats.stats);
    let Some(folder) = &args.certificate else {
        return run.answer(|entry, solver, page| {
            page.print_verdict(Report::check(
                page.screen.drawing(entry),
                solver.check(&entry.puzzle)?,
            ));
            point_to_verify(entry, page.sink);
            Ok(())
        });
    };
    let mut items = run.items();
    let first_two: Vec<_> = items.by_ref().take(2).collect();
    let is_alone = first_two.len() == 1;
    let folder_of =
        |index: usize| if is_alone { folder.clone() } else { folder.join((index + 1).to_string()) };
    let answer = |entry: &Entry, solver: &Solver, page: &mut Page| {
        certify(solver, entry, &folder_of(page.sink.index), page)
    };
    Ok(run.answer_items(first_two.into_iter().chain(items), answer, |index| {
        write(&folder_of(index), [None; 3])
    }))
}

fn certify(solver: &Solver, entry: &Entry, folder: &Path, page: &mut Page) -> Result<()> {
    // An earlier run's files would pass for the evidence that this puzzle did not get.
    let certificate = solver
        .certify(&entry.puzzle)
        .or_else(|error| write(folder, [None; 3]).and(Err(error.into())))?;
    let second =
        if let Verdict::Multiple(_, second) = &certificate.verdict { Some(second) } else { None };
    let line =
        |grid| Drawing::of(&entry.puzzle).symbols(&entry.symbols).solution(grid).line() + "\n";
    let grids: String =
        certificate.verdict.solution().into_iter().chain(second).map(line).collect();
    let refutation = certificate.refutation.map(|(formula, proof)| {
        (formula.with_symbols(&entry.symbols).with_about(&entry.about), proof)
    });

    let write_grids = |out: &mut dyn io::Write| out.write_all(grids.as_bytes());
    let write_formula =
        refutation.as_ref().map(|(formula, _)| |out: &mut dyn io::Write| formula.write(out));
    let write_proof =
        refutation.as_ref().map(|(_, proof)| |out: &mut dyn io::Write| out.write_all(proof));
    write(
        folder,
        [
            (!grids.is_empty()).then_some(&write_grids),
            write_formula.as_ref().map(|write| write as Contents),
            write_proof.as_ref().map(|write| write as Contents),
        ],
    )?;

    let path = |name| shlex::try_quote(&folder.join(name).to_string_lossy()).map(String::from);
    let evidence = match refutation {
        Some(_) => {
            format!("verify the certificate with `rate {} {}`", path(FORMULA)?, path(PROOF)?)
        }
        None => format!("the two grids in `{}` are the evidence", path(SOLUTION)?),
    };
    page.print_verdict(
        Report::check(page.screen.drawing(entry), certificate.verdict).noting(evidence),
    );
    point_to_verify(entry, page.sink);
    Ok(())
}

fn write(folder: &Path, [solution, formula, proof]: [Option<Contents>; 3]) -> Result<()> {
    files::replace(
        folder,
        &[(SOLUTION, solution), (FORMULA, formula), (PROOF, proof)]
            .map(|(name, contents)| (folder.join(name), contents)),
    )
}
