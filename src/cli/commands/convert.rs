//! `convert`: print the puzzles as they were read.

use std::time::Duration;

use anyhow::{Result, ensure};
use sudoku_sat::{Drawing, Error, Graded, Grid, Level, Puzzle, Reader, Report, Solver};

use crate::cli::{
    answering::Run,
    exit::Exit,
    options::{BatchArgs, Format, PuzzleArgs, parse_seconds},
    output::Event,
    page::Page,
};

#[derive(clap::Args)]
pub struct Args {
    /// With --format html, leave out a level that takes this long to find
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    let solver = args.timeout.into_iter().fold(Solver::new(), Solver::timeout);
    Run::new(&args.batch, solver, Format::ALL)?.answer(|entry, solver, page| {
        let drawing = page.screen.drawing(entry);
        let mut report = Report::puzzle(drawing.clone());
        if page.format() == Format::Html
            && let Some(level) = solver.quick_level(&entry.puzzle)
        {
            report = report.at_level(level);
        }
        let mut solution = None;
        match (page.format() == Format::Fpuzzles).then(|| entry.checked_solution()).flatten() {
            Some(Ok(grid)) => solution = Some(grid),
            Some(Err(cause)) => {
                report = report.noting(format!(
                    "the link leaves out the input's solution, which is wrong: {cause}"
                ))
            }
            None => {}
        }
        let printer = Printer { options: &args.batch.puzzle };
        printer.print(&entry.puzzle, solution.as_ref(), &drawing, report, page)
    })
}

/// The level to print above a new puzzle in a book. Running out of time only costs the level.
pub fn book_level(solver: &Solver, puzzle: &Puzzle, page: &Page) -> Result<Option<Level>, Error> {
    if page.format() != Format::Html {
        return Ok(None);
    }
    match solver.grade(puzzle) {
        Ok(Graded::Unique(grade)) => Ok(Some(grade.level)),
        Ok(_) | Err(Error::Timeout) => Ok(None),
        Err(error) => Err(error),
    }
}

/// Prints puzzles so that they read back the same, or says that they will not.
pub struct Printer<'a> {
    pub options: &'a PuzzleArgs,
}

impl Printer<'_> {
    pub fn print(
        &self,
        puzzle: &Puzzle,
        solution: Option<&Grid>,
        drawing: &Drawing,
        report: Report,
        page: &mut Page,
    ) -> Result<()> {
        let line = match page.format() {
            Format::Fpuzzles => {
                Some(solution.into_iter().fold(drawing.clone(), Drawing::solution).link()?)
            }
            Format::Line => self.line(puzzle, drawing, page)?,
            _ => None,
        };
        page.print_as(report, line, Exit::Yes);
        Ok(())
    }

    fn line(&self, puzzle: &Puzzle, drawing: &Drawing, page: &mut Page) -> Result<Option<String>> {
        let whole = drawing.line_with_rules();
        if whole.is_some() || page.screen.format.is_none() {
            page.prefers_line = whole.is_some();
            return Ok(whole);
        }
        // What the options say, or can say, is not lost.
        let cells = drawing.line();
        let restored =
            || Reader::with_options(cells.as_bytes(), self.options.read_options()).next();
        let is_plain = puzzle.is_classic()
            && sudoku_sat::Shape::new(puzzle.shape().size()) == Ok(puzzle.shape());
        ensure!(
            is_plain
                || restored().and_then(Result::ok).is_some_and(|entry| entry.puzzle == *puzzle),
            "the line format cannot carry this puzzle's rules, boxes or constraints: use --format grid or json"
        );
        page.sink.push(Event::Advice("the line format cannot carry these rules, boxes or symbols: give them as options when reading it, or use --format grid or json".into()));
        Ok(Some(cells))
    }
}
