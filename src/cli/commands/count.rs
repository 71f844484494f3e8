//! `count`: count solutions up to a limit.

use std::num::NonZeroU64;

use anyhow::{Result, ensure};
use sudoku_sat::Count;

use super::{counted, for_each_puzzle};
use crate::cli::{
    exit::Exit,
    options::{BatchArgs, EngineArgs, Format},
    reply::{Figures, Reply, Status},
};

#[derive(clap::Args)]
pub struct Args {
    /// Stop counting at this many
    #[arg(long, value_name = "N", default_value = "10000")]
    limit: NonZeroU64,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    ensure!(
        args.batch.output.format != Some(Format::Svg),
        "a count has no picture: use --format grid, line or json"
    );
    let solver = args.engine.solver();
    Ok(for_each_puzzle(&args.batch, |puzzle, page| {
        let count = solver.count(puzzle, args.limit.get())?;
        let (Count::Exactly(number) | Count::AtLeast(number)) = count;
        let is_exact = count == Count::Exactly(number);
        let status = match number {
            0 => Status::Unsolvable,
            1 if is_exact => Status::Unique,
            1 => Status::Solved,
            _ => Status::Multiple,
        };
        let solutions = counted(number as usize, "solution");
        let reply = Reply {
            line: count.to_string(),
            figures: Figures::None,
            words: if is_exact {
                format!("{solutions}.")
            } else {
                format!("At least {solutions}: counting stopped at --limit.")
            },
            note: (number == 0).then(|| puzzle.flaw()).flatten().map(|flaw| flaw.to_string()),
            json: vec![("count", number.into()), ("exact", is_exact.into())],
            ..Reply::of(status, Exit::Yes)
        };
        page.print(Some(puzzle), reply);
        Ok(())
    }))
}
