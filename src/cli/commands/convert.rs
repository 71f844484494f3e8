//! `convert`: print the puzzles as they were read.

use anyhow::{Result, ensure};
use sudoku_sat::{Drawing, Graded, Puzzle, Reader, Report, Solver};

use crate::cli::{
    answering::Run,
    exit::Exit,
    options::{BatchArgs, Format, PuzzleArgs},
    output::Event,
    page::Page,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    batch: BatchArgs,
}

pub fn run(args: &Args) -> Result<Exit> {
    Run::new(&args.batch, None, Format::ALL)?.answer(|entry, solver, page| {
        let printer = Printer { options: &args.batch.puzzle, solver };
        printer.print(&entry.puzzle, page.screen.drawing(entry), Report::puzzle, page)
    })
}

/// Prints puzzles so that they read back the same, or says that they will not.
pub struct Printer<'a> {
    pub options: &'a PuzzleArgs,
    pub solver: &'a Solver,
}

impl Printer<'_> {
    pub fn print<'a>(
        &self,
        puzzle: &Puzzle,
        drawing: Drawing<'a>,
        report: impl FnOnce(Drawing<'a>) -> Report<'a>,
        page: &mut Page,
    ) -> Result<()> {
        let line = match page.format() {
            Format::Fpuzzles => Some(drawing.link()?),
            Format::Line => self.line(puzzle, &drawing, page)?,
            _ => None,
        };
        let mut report = report(drawing);
        if page.format() == Format::Html
            && let Graded::Unique(grade) = self.solver.grade(puzzle)?
        {
            report = report.at_level(grade.level);
        }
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
        page.sink.push(Event::Advice("the line format cannot carry these rules, boxes or symbols: give them as options when reading it, or use --format grid or json"));
        Ok(Some(cells))
    }
}
