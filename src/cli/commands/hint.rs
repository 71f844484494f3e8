//! `hint`: give the steps up to the next digit, or to the end.

use anyhow::Result;
use sudoku_sat::{Entry, Report, Verification};

use crate::cli::{
    entries::EntriesArgs,
    exit::Exit,
    options::{Format, SearchArgs},
};

#[derive(clap::Args)]
pub struct Args {
    /// Give the whole path to the solution
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    entries: EntriesArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let player = args.entries.read()?;
    args.search.run(Format::DRAWN)?.answer(|entry, solver, page| {
        let (entries, mut entry) =
            (player.entries(entry, entry.entries.as_ref())?, Entry::clone(entry));
        // A position's placed digits count as clues, unless one of them is the mistake.
        let original = entry.original();
        if original != entry.puzzle
            && matches!(solver.verify(&original, &entries)?, Verification::Wrong(_))
        {
            entry.puzzle = original;
        }
        let drawing = page.screen.drawing(&entry);
        let hint = if args.all {
            solver.path(drawing.clone(), &entries)?
        } else {
            solver.hint(drawing.clone(), &entries)?
        };
        page.print_verdict(Report::hint(drawing, &entries, &hint));
        Ok(())
    })
}
