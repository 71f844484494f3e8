//! `generate`: make unique puzzles.

use std::ffi::OsString;

use anyhow::{Result, ensure};
use clap::ValueHint;
use sudoku_sat::{About, Drawing, Puzzle, Report, Status, Symbols};

use super::convert::Printer;
use crate::cli::{
    batch,
    exit::Exit,
    input::{self, Source},
    options::{EngineArgs, Format, OutputArgs, PuzzleArgs, ThinningArgs},
    output::Event,
    page::{Page, Screen},
    progress::{Position, Workload},
    stderr,
};

/// Each puzzle's seed is this much more than the last, so that nearby seeds share no puzzles.
const SEED_STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(clap::Args)]
pub struct Args {
    /// A file or link with the constraints to add givens to [default: only what the options say]
    #[arg(value_hint = ValueHint::FilePath)]
    input: Option<OsString>,
    /// How many puzzles to make
    #[arg(long, value_name = "N", default_value = "1")]
    count: u64,
    /// The number of rows, from 4 to 144 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    #[command(flatten)]
    thinning: ThinningArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let screen = Screen::new(args.output.format, args.output.out_dir.clone(), Format::ALL)?;
    let (rules, symbols, about) = rules(args)?;
    let solver = args.engine.solver()?.threads(args.output.threads());
    let (printer, first_seed) =
        (Printer { options: &args.puzzle, solver: &solver }, args.thinning.seed());
    let make = |seed, page: &mut Page| {
        let Some(minimum) = solver.generate(&rules, args.thinning.symmetry, seed)? else {
            let report = Report::bare(None, Status::Unsolvable)
                .noting("unsolvable: no grid of this size meets these rules");
            page.print(report, Exit::No);
            return Ok(());
        };
        let drawing = screen.styled(Drawing::of(&minimum.puzzle).symbols(&symbols).about(&about));
        printer.print(
            &minimum.puzzle,
            drawing,
            |drawing| Report::minimum(drawing, &minimum, seed),
            page,
        )
    };
    Ok(batch::run(
        0..args.count,
        Workload::Puzzles(args.count),
        args.output.threads(),
        &solver,
        |index, sink| {
            sink.push(Event::Reached(Position { source_index: 0, line: index + 1 }));
            let mut page = Page::new(&screen, sink);
            page.has_answer = true;
            if let Err(error) =
                make(first_seed.wrapping_add(index.wrapping_mul(SEED_STRIDE)), &mut page)
            {
                page.print_failure(&error, None);
            }
        },
    ))
}

fn rules(args: &Args) -> Result<(Puzzle, Symbols, About)> {
    let Some(input) = &args.input else {
        return Ok((
            args.puzzle.empty_puzzle(args.size)?,
            args.puzzle.symbols.clone().unwrap_or_default(),
            About::default(),
        ));
    };
    let mut options = args.puzzle.read_options();
    if let (Some(size), None) = (args.size, args.puzzle.shape()) {
        options =
            sudoku_sat::Shape::new(size).into_iter().fold(options, sudoku_sat::ReadOptions::shape);
    }
    let entry = input::only_entry(Source::of(input), options, "give one set of constraints")?;
    let size = entry.puzzle.shape().size();
    ensure!(
        args.size.is_none_or(|stated| stated == size),
        "--size does not match the input, whose size is {size}"
    );
    if entry.puzzle.clues().next().is_some() {
        stderr::note("only the input's constraints are kept, not its givens or pencilmarks");
    }
    Ok((entry.puzzle, entry.symbols, entry.about))
}
