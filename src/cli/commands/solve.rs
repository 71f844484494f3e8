//! `solve`: print a solution, the smallest, or all of them.

use std::num::NonZeroUsize;

use anyhow::Result;
use sudoku_sat::{Entry, Grid, Puzzle, Report, Solver, Verdict};

use crate::cli::{
    exit::Exit,
    options::{Format, SearchArgs, StatsArgs},
    output::Event,
    page::Page,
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
    stats: StatsArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    args.search.run(Format::DRAWN)?.with_stats(args.stats.stats).answer(|entry, solver, page| {
        if args.all {
            return all(solver, entry, args.limit, page);
        }
        let puzzle = &entry.puzzle;
        let solution =
            if args.smallest { solver.smallest(puzzle)? } else { solver.solve(puzzle)? };
        let remark = solution
            .as_ref()
            .filter(|_| page.format() == Format::Grid)
            .map(|solution| others(solver, puzzle, solution));
        page.print_verdict(
            remark
                .into_iter()
                .fold(Report::solve(page.screen.drawing(entry), solution), Report::saying),
        );
        Ok(())
    })
}

fn others(solver: &Solver, puzzle: &Puzzle, solution: &Grid) -> &'static str {
    match solver.quick_check(puzzle, solution) {
        Some(Verdict::Unique(_)) => "This is the only solution.",
        Some(_) => "This puzzle has multiple solutions: there are others besides this one.",
        None => "A short search did not settle whether there are more; `sudoku-sat check` will.",
    }
}

fn all(solver: &Solver, entry: &Entry, limit: Option<NonZeroUsize>, page: &mut Page) -> Result<()> {
    let solutions = |count: usize| format!("{count} solution{}", if count == 1 { "" } else { "s" });
    let mut printed = 0;
    for solution in solver.solutions(&entry.puzzle) {
        let solution = solution?;
        if limit.is_some_and(|limit| printed == limit.get()) {
            let message = format!("stopped at the limit of {}; there are more", solutions(printed));
            page.sink.push(Event::Note(page.placed(&message)));
            return Ok(());
        }
        page.print_verdict(Report::solve(page.screen.drawing(entry), Some(solution)));
        page.sink.stream();
        printed += 1;
    }
    if printed == 0 {
        page.print_verdict(Report::solve(page.screen.drawing(entry), None));
    } else if page.format() == Format::Grid {
        page.sink.push(Event::Line(format!("# {} in all.", solutions(printed))));
    }
    Ok(())
}
