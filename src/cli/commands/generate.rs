//! `generate`: make unique, minimal puzzles.

use anyhow::Result;

use super::{minimize::print_minimum, report_failure};
use crate::cli::{
    batch,
    exit::Exit,
    options::{EngineArgs, OutputArgs, PuzzleArgs, ThinningArgs},
    output::Event,
    progress::{Position, Workload},
    reply::{Page, Reply, Screen, Status},
};

/// Each puzzle's seed is this much more than the last, so that nearby seeds share no puzzles.
const SEED_STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;

#[derive(clap::Args)]
pub struct Args {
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
    let rules = args.puzzle.empty_puzzle(args.size)?;
    let (solver, first_seed) = (args.engine.solver(), args.thinning.seed());
    let screen = Screen::new(args.output.format);
    Ok(batch::run(
        0..args.count,
        Workload::Puzzles(args.count),
        args.output.threads,
        |index, sink| {
            let seed = first_seed.wrapping_add(index.wrapping_mul(SEED_STRIDE));
            sink.push(Event::Reached(Position { source_index: 0, line: index + 1 }));
            let symbols = args.puzzle.symbols.clone().unwrap_or_default();
            let mut page = Page { screen, sink, symbols, origin: None, prefers_line: false };
            let outcome = match solver.generate(&rules, args.thinning.symmetry, seed) {
                Ok(Some(minimum)) => print_minimum(minimum, seed, &args.puzzle, &mut page),
                Ok(None) => {
                    let note =
                        Some("unsolvable: no grid of this size meets these rules".to_owned());
                    return page
                        .print(None, Reply { note, ..Reply::of(Status::Unsolvable, Exit::No) });
                }
                Err(error) => Err(error.into()),
            };
            if let Err(error) = outcome {
                report_failure(&error, None, &mut page);
            }
        },
    ))
}
