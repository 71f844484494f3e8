//! `decode`: turn a SAT solver's answer into a grid.

use std::{iter, path::PathBuf, str::FromStr};

use anyhow::{Context, Result, anyhow};
use sudoku_sat::{Answer, Entry, Formula, Outcome, Topic, exchange::DecodeError};

use crate::cli::{Arguments, Run, Source, Workload, grammar::Setting, stderr};

pub fn run(args: &Arguments) -> Result<Outcome> {
    let run = Run::new(Topic::Solve, args)?;
    let formula: Option<Formula> = args.get("cnf").map(parse_file).transpose()?;
    let answer: Answer = parse_file(args.get("answer").unwrap_or_default())?;
    let (mut entry, decoded) = match &formula {
        Some(formula) => (Entry::from(formula), answer.decode(formula)?),
        None => {
            let is_stated = ["board", "box", "regions"].iter().any(|name| args.has(name));
            let size = answer.standard_size().filter(|_| !is_stated);
            let entry = run.question.read_options().empty_entry(size)?;
            let hint = "for another encoding, a variant or a board, name the formula with --cnf";
            let decoded = answer.decode_standard(&entry.puzzle);
            (entry, decoded.map_err(|error| anyhow!("{error}\nhint: {hint}"))?)
        }
    };
    if let Some(Setting(symbols)) = args.get("symbols") {
        entry.symbols = symbols.parse()?;
    }
    entry.about.as_read |= run.question.as_read;
    let report = run.solver.report_decoded(decoded, &entry, formula.as_ref());
    run.batch(iter::once(report), Workload::Puzzles(1), |only, sink| run.print(only, 1, 1, sink))
}

fn parse_file<T: FromStr<Err = DecodeError>>(path: PathBuf) -> Result<T> {
    let source = if path.as_os_str() == "-" { Source::Stdin } else { Source::File(path) };
    if source.is_terminal() {
        stderr::waiting("a SAT solver's answer: paste it");
    }
    source.text()?.parse().with_context(|| source.name())
}
