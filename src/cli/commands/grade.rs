//! `grade`: say how hard a puzzle is.

use anyhow::Result;
use sudoku_sat::Report;

use crate::cli::{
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
        page.print_verdict(Report::grade(
            page.screen.drawing(entry),
            &solver.grade(&entry.puzzle)?,
        ));
        Ok(())
    })
}
