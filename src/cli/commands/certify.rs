//! `check --certificate`: write evidence for each verdict that others can verify.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Result;
use sudoku_sat::{Certificate, Entry, Outcome, Topic, Verdict};

use crate::cli::{Arguments, Folder, Run, files::Contents};

const FORMULA: &str = "formula.cnf";
const PROOF: &str = "proof.drat";
const SOLUTION: &str = "solution.txt";

pub fn run(args: &Arguments, path: PathBuf) -> Result<Outcome> {
    let mut run = Run::new(Topic::Check, args)?;
    let folder = Folder::of_named(&path, &[SOLUTION, FORMULA, PROOF])?;
    run.question.certificate = true;
    let mut items = run.items();
    let first_two: Vec<_> = items.by_ref().take(2).collect();
    let is_alone = first_two.len() == 1;
    let outcome = run.answer(first_two.into_iter().chain(items), |mut report, item, copy, sink| {
        let number = sink.index() + 1;
        folder.note(report.outcome());
        if let (Some(certificate), Ok(entry)) = (report.certificate(), &item.entry) {
            let own = if is_alone { path.clone() } else { path.join(number.to_string()) };
            report = match save(certificate, entry, &folder, &own) {
                Ok(note) => report.noting(note),
                Err(error) => report.failing(format!("{error:#}")),
            };
        }
        run.print(report, number, copy, sink);
    });
    folder.finish().and(outcome)
}

/// Writes the files, and returns a note on how to use them.
fn save(certificate: &Certificate, entry: &Entry, folder: &Folder, own: &Path) -> Result<String> {
    let Certificate { verdict, refutation, .. } = certificate;
    let second = if let Verdict::Multiple(_, second) = verdict { Some(second) } else { None };
    let line = |grid| entry.drawing().solution(grid).line() + "\n";
    let grids: String = verdict.solution().into_iter().chain(second).map(line).collect();
    let write_grids = |out: &mut dyn Write| out.write_all(grids.as_bytes());
    let mut files: Vec<(PathBuf, Contents)> = Vec::new();
    if !grids.is_empty() {
        files.push((own.join(SOLUTION), &write_grids));
    }
    let path = |name| shlex::try_quote(&own.join(name).to_string_lossy()).map(String::from);
    let Some((formula, proof)) = refutation else {
        folder.write(&files)?;
        return Ok(format!("the two grids in `{}` are the evidence", path(SOLUTION)?));
    };
    let write_formula = |out: &mut dyn Write| formula.write(out);
    let write_proof = |out: &mut dyn Write| out.write_all(proof);
    files.push((own.join(FORMULA), &write_formula));
    files.push((own.join(PROOF), &write_proof));
    folder.write(&files)?;
    Ok(format!("verify the certificate with `rate {} {}`", path(FORMULA)?, path(PROOF)?))
}
