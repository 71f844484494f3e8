//! `count`: count solutions up to a limit.

use std::num::NonZeroU64;

use anyhow::Result;
use sudoku_sat::Report;

use crate::cli::{
    exit::Exit,
    options::{Format, SearchArgs, StatsArgs},
};

#[derive(clap::Args)]
pub struct Args {
    /// Stop counting at this many
    #[arg(long, value_name = "N", default_value = "10000")]
    limit: NonZeroU64,
    #[command(flatten)]
    stats: StatsArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    args.search.run(Format::TEXT)?.with_stats(args.stats.stats).answer(|entry, solver, page| {
        let count = solver.count(&entry.puzzle, args.limit.get())?;
        page.print(Report::count(page.screen.drawing(entry), count), Exit::Yes);
        Ok(())
    })
}
