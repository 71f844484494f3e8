//! `minimize`: remove clues that are not needed.

use anyhow::Result;
use sudoku_sat::{Minimized, Minimum};

use super::{convert::print_puzzle, counted, for_each_puzzle, print_verdict, unsolvable};
use crate::cli::{
    exit::Exit,
    options::{BatchArgs, EngineArgs, PuzzleArgs, ThinningArgs},
    reply::{Figures, Page, Reply, Status},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    thinning: ThinningArgs,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (solver, seed) = (args.engine.solver(), args.thinning.seed());
    Ok(for_each_puzzle(&args.batch, |puzzle, page| {
        let refusal = match solver.minimize(puzzle, args.thinning.symmetry, seed)? {
            Minimized::Unique(minimum) => {
                return print_minimum(*minimum, seed, &args.batch.puzzle, page);
            }
            Minimized::Unsolvable => unsolvable(puzzle),
            Minimized::Multiple => Reply {
                words: "Multiple solutions: only a unique puzzle can be minimized.".to_owned(),
                ..Reply::of(Status::Multiple, Exit::No)
            },
        };
        print_verdict(puzzle, Reply { figures: Figures::None, ..refusal }, page);
        Ok(())
    }))
}

pub fn print_minimum(
    minimum: Minimum,
    seed: u64,
    options: &PuzzleArgs,
    page: &mut Page,
) -> Result<()> {
    let Minimum { puzzle, solution, undecided, .. } = minimum;
    let note = (!undecided.is_empty()).then(|| {
        let clues = counted(puzzle.clues().count(), "clue");
        format!("this puzzle is unique but may not be minimal: {} of its {clues} were kept because testing them took too long", undecided.len())
    });
    let json = vec![("minimal", undecided.is_empty().into()), ("seed", seed.to_string().into())];
    let reply = Reply {
        solutions: vec![solution],
        figures: Figures::These(vec![puzzle.clone()]),
        note,
        json,
        ..Reply::of(Status::Unique, Exit::Yes)
    };
    print_puzzle(&puzzle, reply, options, page)
}
