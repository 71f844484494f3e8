//! The commands that only put a question to each puzzle.

use std::{ffi::OsString, num::NonZeroU64, time::Duration};

use anyhow::{Context, Result};
use clap::{Args, ValueHint};
use sudoku_sat::{Cell, Outcome, Question, Solver, Topic};

use crate::cli::{
    answering::Run,
    input::Source,
    options::{BatchArgs, SearchArgs, StatsArgs, ThinningArgs, as_in_question},
};

#[derive(Args)]
pub struct Solve {
    /// Print every solution, as it is found
    #[arg(long)]
    all: bool,
    /// With --all, stop after this many [default: no limit]
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<NonZeroU64>,
    /// Print the lexicographically smallest solution
    #[arg(long, conflicts_with = "all")]
    smallest: bool,
    #[command(flatten)]
    stats: StatsArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn solve(args: &Solve) -> Result<Outcome> {
    let mut run = args.search.run(Topic::Solve)?;
    run.question.all = args.all;
    run.question.limit = args.limit;
    run.question.smallest = args.smallest;
    run.question.stats = args.stats.stats;
    run.answer()
}

#[derive(Args)]
pub struct Count {
    /// Stop counting at this many
    #[arg(long, value_name = "N", default_value = "10000")]
    limit: NonZeroU64,
    #[command(flatten)]
    stats: StatsArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn count(args: &Count) -> Result<Outcome> {
    let mut run = args.search.run(Topic::Count)?;
    run.question.limit = Some(args.limit);
    run.question.stats = args.stats.stats;
    run.answer()
}

#[derive(Args)]
struct EntriesArgs {
    /// The player's grid, or placements such as r9c9=9,r1c2=4: a file, or typed [default: what the input holds]
    #[arg(long, value_name = "GRID", value_hint = ValueHint::FilePath)]
    entries: Option<OsString>,
}

impl EntriesArgs {
    fn add_to(&self, question: &mut Question) -> Result<()> {
        let Some(argument) = &self.entries else { return Ok(()) };
        let typed = argument.to_str().unwrap_or_default();
        let source = match typed.split_once('=') {
            Some((cell, _)) if cell.trim().parse::<Cell>().is_ok() => {
                Source::Typed(typed.to_owned())
            }
            _ => Source::of(argument),
        };
        question.entries =
            Some(source.text().with_context(|| format!("cannot read {}", source.name()))?);
        question.entries_source = Some(source.name());
        Ok(())
    }
}

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    entries: EntriesArgs,
    /// The column or key that holds the grids to judge [default: entries, prediction, response, attempt, answer, or else solution]
    #[arg(long, value_name = "NAME", conflicts_with = "entries")]
    entries_column: Option<String>,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn verify(args: &Verify) -> Result<Outcome> {
    let mut run = args.search.run(Topic::Verify)?;
    args.entries.add_to(&mut run.question)?;
    if let Some(name) = &args.entries_column {
        run.question.set("entries-column", name)?;
    }
    run.answer()
}

#[derive(Args)]
pub struct Hint {
    /// Give the whole path to the solution
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    entries: EntriesArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn hint(args: &Hint) -> Result<Outcome> {
    let mut run = args.search.run(Topic::Hint)?;
    args.entries.add_to(&mut run.question)?;
    run.question.all = args.all;
    run.answer()
}

#[derive(Args)]
pub struct Minimize {
    #[command(flatten)]
    thinning: ThinningArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn minimize(args: &Minimize) -> Result<Outcome> {
    let mut run = args.search.run(Topic::Minimize)?;
    args.thinning.add_to(&mut run.question);
    run.answer()
}

#[derive(Args)]
pub struct Convert {
    /// Print one form for all classic puzzles that differ only by symmetry
    #[arg(long)]
    canonical: bool,
    /// With --format html, leave out a level that takes this long to find
    #[arg(long, value_name = "SECONDS", value_parser = as_in_question("timeout", |question| question.timeout))]
    timeout: Option<Duration>,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn convert(args: &Convert) -> Result<Outcome> {
    let mut run = Run::new(&args.batch, Solver::new(), Question::new(Topic::Convert))?;
    run.question.timeout = args.timeout;
    run.question.canonical = args.canonical;
    run.answer()
}
