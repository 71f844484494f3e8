//! `explain`: say why, and what to change.

use std::time::Instant;

use anyhow::Result;
use sudoku_sat::Report;

use crate::cli::{
    entries::point_to_verify,
    exit::Exit,
    options::{Format, SearchArgs},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    args.search.run(Format::DRAWN)?.answer(|entry, solver, page| {
        let started = Instant::now();
        let explanation = solver.explain(&entry.puzzle)?;
        let is_late =
            args.search.engine.timeout.is_some_and(|timeout| started.elapsed() >= timeout);
        let exit = if is_late && !explanation.is_complete() { Exit::Timeout } else { Exit::Yes };
        page.print(Report::explain(page.screen.drawing(entry), &explanation), exit);
        point_to_verify(entry, page.sink);
        Ok(())
    })
}
