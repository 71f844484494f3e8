//! `verify`: judge a player's entries or a claimed solution.

use anyhow::{Result, ensure};
use sudoku_sat::{Entry, Report};

use crate::cli::{
    entries::EntriesArgs,
    exit::Exit,
    options::{Format, SearchArgs},
    output::Event,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    entries: EntriesArgs,
    /// The column or key that holds the grids to judge [default: entries, prediction, response, attempt, answer, or else solution]
    #[arg(long, value_name = "NAME", conflicts_with = "entries")]
    entries_column: Option<String>,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let player = args.entries.read()?;
    let mut run = args.search.run(Format::DRAWN)?.with_tally();
    if let Some(name) = &args.entries_column {
        run.read_options = run.read_options.entries_field(name);
    }
    run.answer(|entry, solver, page| {
        if let Some(name) = entry.chosen_field.as_ref().filter(|_| !player.is_given()) {
            let advice = format!("judging the field {name:?}; --entries-column names another");
            page.sink.push(Event::Advice(advice.into()));
        }
        let entries = player.entries(entry, entry.attempt())?;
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
