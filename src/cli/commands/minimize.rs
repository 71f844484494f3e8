//! `minimize`: remove clues that are not needed.

use anyhow::Result;
use sudoku_sat::{Drawing, Minimized, Report, Status};

use super::convert::{Printer, book_level};
use crate::cli::{
    exit::Exit,
    options::{Format, SearchArgs, ThinningArgs},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    thinning: ThinningArgs,
    #[command(flatten)]
    search: SearchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let (run, seed) = (args.search.run(Format::ALL)?, args.thinning.seed());
    run.answer(|entry, solver, page| {
        let refusal =
            |status, words| Report::bare(Some(page.screen.drawing(entry)), status).saying(words);
        let refusal = match solver.minimize(&entry.puzzle, args.thinning.symmetry, seed)? {
            Minimized::Unique(minimum) => {
                let drawing = page.screen.styled(
                    Drawing::of(&minimum.puzzle).symbols(&entry.symbols).about(&entry.about),
                );
                let mut report = Report::minimum(drawing.clone(), &minimum, seed);
                if let Some(level) = book_level(solver, &minimum.puzzle, page)? {
                    report = report.at_level(level);
                }
                let printer = Printer { options: &args.search.batch.puzzle };
                return printer.print(
                    &minimum.puzzle,
                    Some(&minimum.solution),
                    &drawing,
                    report,
                    page,
                );
            }
            Minimized::Unsolvable => {
                let flaw = entry.puzzle.flaw().map(|flaw| flaw.to_string());
                flaw.into_iter().fold(
                    refusal(Status::Unsolvable, "Unsolvable: this puzzle has no solution."),
                    Report::noting,
                )
            }
            Minimized::Multiple => refusal(
                Status::Multiple,
                "Multiple solutions: only a unique puzzle can be minimized.",
            ),
        };
        page.print_verdict(refusal);
        Ok(())
    })
}
