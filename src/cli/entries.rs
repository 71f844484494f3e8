//! Where a player's entries come from.

use std::{ffi::OsString, io::Cursor};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueHint;
use sudoku_sat::{Cell, Entries, Entry, ReadError, ReadOptions, Reader};

use super::{
    batch::Sink,
    input::{Fault, Source},
    output::Event,
};

const UNREADABLE: &str = "the entries cannot be read";

#[derive(clap::Args)]
pub struct EntriesArgs {
    /// The player's grid, or placements such as r9c9=9,r1c2=4: a file, or typed [default: what the input holds]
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
        let source = |argument: &OsString| match argument.to_str() {
            Some(text) if are_placements(text) => Source::Typed(text.to_owned()),
            _ => Source::of(argument),
        };
        self.entries.as_ref().map(source).map(read).transpose().map(Player)
    }
}

impl Player {
    pub fn is_given(&self) -> bool {
        self.0.is_some()
    }

    /// The entries that go with a puzzle: those of the option, or else those `in_input`.
    pub fn entries(
        &self,
        entry: &Entry,
        in_input: Option<&Result<Entries, ReadError>>,
    ) -> Result<Entries> {
        let Some((name, text)) = &self.0 else {
            return in_input.cloned().unwrap_or(Ok(Entries::default())).context(UNREADABLE);
        };
        if are_placements(text) {
            return placements(text, entry).context(UNREADABLE);
        }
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
            return saved.context(UNREADABLE);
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

fn are_placements(text: &str) -> bool {
    text.split_once('=').is_some_and(|(name, _)| name.trim().parse::<Cell>().is_ok())
}

/// Reads `r9c9=9,r1c2=4`, with digits in the puzzle's alphabet or as numbers.
fn placements(text: &str, entry: &Entry) -> Result<Entries> {
    let (shape, mut entries) = (entry.puzzle.shape(), Entries::default());
    let tight = text.split('=').map(str::trim).collect::<Vec<_>>().join("=");
    let words = tight.split(|c: char| c.is_whitespace() || ",;".contains(c));
    for word in words.filter(|word| !word.is_empty()) {
        let (name, symbol) = word
            .split_once('=')
            .with_context(|| format!("{word:?} is not a placement such as r1c2=4"))?;
        let cell: Cell = name.parse()?;
        ensure!(shape.cell(cell.row(), cell.column()).is_some(), "{cell} is outside the grid");
        let spelled = |digit| entry.symbols.spell(digit, shape);
        let digit = (shape.digits().find(|&digit| spelled(digit) == symbol))
            .or_else(|| shape.digits().find(|&digit| spelled(digit).eq_ignore_ascii_case(symbol)))
            .or_else(|| shape.digits().find(|digit| digit.to_string() == symbol))
            .with_context(|| format!("{symbol:?} in {cell} is not a digit of this puzzle"))?;
        ensure!(entries.digit(cell).is_none_or(|other| other == digit), "{cell} has two digits");
        entries.enter(cell, digit);
    }
    Ok(entries)
}

/// For a command that has passed over digits which `verify` would judge.
pub fn point_to_verify(entry: &Entry, sink: &mut Sink) {
    if entry.entries.is_some() || entry.solution.is_some() {
        sink.push(Event::Advice("the input also holds a player's entries or a solution, which `sudoku-sat verify` checks".into()));
    }
}
