//! `solve`: print a solution, the smallest, or all of them.

use std::num::NonZeroUsize;

use anyhow::Result;
use sudoku_sat::{Grid, Puzzle, Solver, Verdict};

use super::{counted, for_each_puzzle, print_verdict, unsolvable};
use crate::cli::{
    exit::Exit,
    options::{BatchArgs, EngineArgs, Format},
    output::Event,
    reply::{Page, Reply, Status},
};

#[derive(clap::Args)]
pub struct Args {
    /// Print every solution, as it is found
    #[arg(long)]
    all: bool,
    /// With --all, stop after this many [default: no limit]
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<NonZeroUsize>,
    /// Print the lexicographically smallest solution
    #[arg(long, conflicts_with = "all")]
    smallest: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let solver = args.engine.solver();
    Ok(for_each_puzzle(&args.batch, |puzzle, page| {
        if args.all {
            return all(&solver, puzzle, args.limit, page);
        }
        let reply =
            match if args.smallest { solver.smallest(puzzle)? } else { solver.solve(puzzle)? } {
                Some(solution) if page.format() == Format::Grid => Reply {
                    words: others(&solver, puzzle, &solution).to_owned(),
                    ..solved(puzzle, solution, page)
                },
                Some(solution) => solved(puzzle, solution, page),
                None => unsolvable(puzzle),
            };
        print_verdict(puzzle, reply, page);
        Ok(())
    }))
}

pub fn solved(puzzle: &Puzzle, solution: Grid, page: &Page) -> Reply {
    Reply {
        line: page.cells(puzzle, &solution),
        solutions: vec![solution],
        ..Reply::of(Status::Solved, Exit::Yes)
    }
}

fn others(solver: &Solver, puzzle: &Puzzle, solution: &Grid) -> &'static str {
    match solver.quick_check(puzzle, solution) {
        Some(Verdict::Unique(_)) => "This is the only solution.",
        Some(_) => "This puzzle has multiple solutions: there are others besides this one.",
        None => "A short search did not settle whether there are more; `sudoku-sat check` will.",
    }
}

fn all(
    solver: &Solver,
    puzzle: &Puzzle,
    limit: Option<NonZeroUsize>,
    page: &mut Page,
) -> Result<()> {
    let mut printed = 0;
    for solution in solver.solutions(puzzle) {
        let solution = solution?;
        if limit.is_some_and(|limit| printed == limit.get()) {
            let message =
                format!("stopped at the limit of {}; there are more", counted(printed, "solution"));
            page.sink.push(Event::Note(page.placed(&message)));
            return Ok(());
        }
        page.print(Some(puzzle), solved(puzzle, solution, page));
        page.sink.stream();
        printed += 1;
    }
    if printed == 0 {
        print_verdict(puzzle, unsolvable(puzzle), page);
    } else if page.format() == Format::Grid {
        page.sink.push(Event::Line(format!("# {} in all.", counted(printed, "solution"))));
    }
    Ok(())
}
