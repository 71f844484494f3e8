//! Where a player's entries come from.

use std::{ffi::OsString, io::Cursor};

use anyhow::{Context, Result, anyhow, bail};
use clap::ValueHint;
use sudoku_sat::{Entries, Entry, ReadOptions, Reader};

use super::{
    batch::Sink,
    input::{Fault, Source},
    output::Event,
};

#[derive(clap::Args)]
pub struct EntriesArgs {
    /// The player's grid: a file, or typed [default: what the input holds]
    #[arg(long, value_name = "GRID", value_hint = ValueHint::FilePath)]
    entries: Option<OsString>,
}

/// The name and the text of `--entries`, if it is given.
pub struct Player(Option<(String, String)>);

impl EntriesArgs {
    pub fn read(&self) -> Result<Player> {
        let read = |source: Source| {
            let text = source.text().with_context(|| format!("cannot read {}", source.name()))?;
            anyhow::Ok((source.name(), text))
        };
        self.entries.as_deref().map(Source::of).map(read).transpose().map(Player)
    }
}

impl Player {
    /// The entries that go with a puzzle. Its claimed solution counts only if `takes_solution`.
    pub fn entries(&self, entry: &Entry, takes_solution: bool) -> Result<Entries> {
        let Some((name, text)) = &self.0 else {
            let solution = entry.solution.as_ref().filter(|_| takes_solution);
            let has_digits = |entries: &&Result<Entries, _>| {
                solution.is_none()
                    || entries.as_ref().map_or(true, |entries| {
                        entries
                            .digits()
                            .any(|(cell, digit)| entry.original().given(cell) != Some(digit))
                    })
            };
            let found = entry.entries.as_ref().filter(has_digits).or(solution).cloned();
            return found.unwrap_or(Ok(Entries::default())).context("the entries cannot be read");
        };
        // The player writes in the puzzle's alphabet, however few digits show that.
        let mut options = ReadOptions::default().shape(entry.puzzle.shape());
        if entry.symbols.size().is_some() {
            options = options.symbols(entry.symbols.clone());
        }
        let mut grids = Reader::with_options(Cursor::new(text), options)
            .map(|grid| grid.map_err(|error| anyhow!(Fault::Unreadable(error).message(name))));
        let (Some(grid), None) = (grids.next().transpose()?, grids.next()) else {
            bail!("{name} holds more than one grid of entries");
        };
        if let Some(saved) = grid.entries {
            return saved.context("the entries cannot be read");
        }
        let mut entries = Entries::default();
        for cell in grid.puzzle.clues() {
            match grid.puzzle.given(cell) {
                Some(digit) => entries.enter(cell, digit),
                None => entries.mark(cell, grid.puzzle.allowed(cell)),
            }
        }
        Ok(entries)
    }
}

/// For a command that has passed over digits which `verify` would judge.
pub fn point_to_verify(entry: &Entry, sink: &mut Sink) {
    if entry.entries.is_some() || entry.solution.is_some() {
        sink.push(Event::Advice("the input also holds a player's entries or a solution, which `sudoku-sat verify` checks"));
    }
}
