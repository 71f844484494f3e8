//! `convert`: print the puzzles as they were read.

use anyhow::{Result, ensure};
use sudoku_sat::Puzzle;

use super::for_each_puzzle;
use crate::cli::{
    exit::Exit,
    options::{BatchArgs, Format, PuzzleArgs},
    output::Event,
    reply::{Page, Reply},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    Ok(for_each_puzzle(&args.batch, |puzzle, page| {
        print_puzzle(puzzle, Reply::default(), &args.batch.puzzle, page)
    }))
}

/// Prints a puzzle so that it reads back the same, or says that it will not.
pub fn print_puzzle(
    puzzle: &Puzzle,
    mut reply: Reply,
    options: &PuzzleArgs,
    page: &mut Page,
) -> Result<()> {
    if page.format() == Format::Line {
        let drawing = page.drawing(puzzle);
        match drawing.line_with_rules() {
            Some(line) => reply.line = line,
            None if page.screen.format.is_none() => page.prefers_line = false,
            None => {
                // What came from the options is not lost, because the same options bring it back.
                let cells = drawing.line();
                let mut restored =
                    sudoku_sat::Reader::with_options(cells.as_bytes(), options.read_options());
                let is_restorable = restored
                    .next()
                    .and_then(Result::ok)
                    .is_some_and(|entry| entry.puzzle == *puzzle);
                ensure!(
                    is_restorable,
                    "the line format cannot carry this puzzle's rules, boxes or cages: use --format grid or json"
                );
                page.sink.push(Event::Advice("the line format cannot carry these rules or boxes: give the same options when reading it, or use --format grid or json"));
                reply.line = cells;
            }
        }
    }
    page.print(Some(puzzle), reply);
    Ok(())
}
