//! `verify`: judge a player's entries or a claimed solution.

use anyhow::{Result, ensure};
use sudoku_sat::{Entry, Report};

use crate::cli::{
    entries::EntriesArgs,
    exit::Exit,
    options::{Format, SearchArgs},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    entries: EntriesArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let player = args.entries.read()?;
    args.search.run(Format::DRAWN)?.answer(|entry, solver, page| {
        let entries = player.entries(entry, true)?;
        ensure!(
            entries.digits().next().is_some(),
            "there are no entries to verify\nhint: give the player's grid with --entries, or a file with a solution column or a saved game"
        );
        let mut original = Entry::clone(entry);
        original.puzzle = entry.original();
        let verification = solver.verify(&original.puzzle, &entries)?;
        page.print_verdict(Report::verify(page.screen.drawing(&original), &entries, &verification));
        Ok(())
    })
}
