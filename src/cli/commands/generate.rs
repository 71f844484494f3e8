//! `generate`: make unique puzzles.

use std::{
    collections::HashSet,
    ffi::OsString,
    ops::RangeInclusive,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::{Result, ensure};
use clap::ValueHint;
use sudoku_sat::{About, Drawing, Level, Order, Ordered, Puzzle, Report, Solver, Status, Symbols};

use super::convert::{Printer, book_level};
use crate::cli::{
    batch,
    exit::Exit,
    input::{self, Source},
    options::{EngineArgs, Format, OutputArgs, PuzzleArgs, ThinningArgs, one_of},
    output::Event,
    page::{Page, Screen, unenforced},
    progress::{Position, Workload},
    stderr,
};

/// Each puzzle's seed is this much more than the last, so that nearby seeds share no puzzles.
const SEED_STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;

/// After this many puzzles in a row that were made before, there seem to be no others.
const MOST_REPEATS: u64 = 200;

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
    /// Only puzzles of this grade; an easy 9x9 gets 36 to 40 givens
    #[arg(long, value_parser = one_of(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Only puzzles with this many givens
    #[arg(long, value_name = "N|MIN-MAX", value_parser = parse_clues)]
    clues: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    thinning: ThinningArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    engine: EngineArgs,
}

fn parse_clues(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (fewest, most) = text.split_once('-').unwrap_or((text, text));
    let range = fewest.parse().ok().zip(most.parse().ok()).map(|(fewest, most)| fewest..=most);
    range.filter(|range| !range.is_empty()).ok_or("expected a number or a range, such as 24-28")
}

pub fn run(args: &Args) -> Result<Exit> {
    let screen = Screen::new(args.output.format, args.output.out_dir.clone(), Format::ALL)?;
    let (rules, symbols, about) = rules(args)?;
    let solver = args.engine.solver()?.threads(args.output.threads());
    let (printer, first_seed) = (Printer { options: &args.puzzle }, args.thinning.seed());
    let maker = Maker { args, rules, made: Mutex::default(), has_given_up: AtomicBool::new(false) };
    let make = |solver: &Solver, seed, page: &mut Page| match maker.make(solver, seed, page)? {
        (Ordered::Made(minimum), seed) => {
            let drawing =
                screen.styled(Drawing::of(&minimum.puzzle).symbols(&symbols).about(&about));
            let mut report = Report::minimum(drawing.clone(), &minimum, seed);
            let level = match args.level {
                None => book_level(solver, &minimum.puzzle, page)?,
                ordered => ordered,
            };
            if let Some(level) = level {
                report = report.at_level(level);
            }
            printer.print(&minimum.puzzle, Some(&minimum.solution), &drawing, report, page)
        }
        (Ordered::Unsolvable, _) => {
            page.print(
                Report::bare(None, Status::Unsolvable)
                    .noting("unsolvable: no grid of this size meets these rules"),
                Exit::No,
            );
            Ok(())
        }
        (Ordered::NotFound, _) => Ok(()),
    };
    let jobs = (0..args.count).take_while(|_| !maker.has_given_up.load(Ordering::SeqCst));
    Ok(batch::run(
        jobs,
        Workload::Puzzles(args.count),
        args.output.threads(),
        &solver,
        |index, sink| {
            sink.push(Event::Reached(Position { source_index: 0, line: index + 1 }));
            let mut page = Page::new(&screen, sink);
            page.has_answer = true;
            page.told = Report::puzzle(Drawing::of(&maker.rules).about(&about)).notes().to_vec();
            if let Err(error) = make(
                &solver.clone().with_one_clock(),
                first_seed.wrapping_add(index.wrapping_mul(SEED_STRIDE)),
                &mut page,
            ) {
                page.print_failure(&error, None);
            }
        },
    ))
}

struct Maker<'a> {
    args: &'a Args,
    rules: Puzzle,
    /// The cells of the puzzles made to order so far.
    made: Mutex<HashSet<String>>,
    has_given_up: AtomicBool,
}

impl Maker<'_> {
    /// A puzzle, and the seed that makes it alone.
    fn make(&self, solver: &Solver, first_seed: u64, page: &mut Page) -> Result<(Ordered, u64)> {
        let Args { level, clues, thinning, .. } = self.args;
        if level.is_none() && clues.is_none() {
            let made = solver.generate(&self.rules, thinning.symmetry, first_seed)?;
            return Ok((made.map(Box::new).map_or(Ordered::Unsolvable, Ordered::Made), first_seed));
        }
        let order =
            level.iter().copied().fold(Order::default().symmetry(thinning.symmetry), Order::level);
        let order = clues.iter().cloned().fold(order, Order::clues);
        for seed in (0..MOST_REPEATS).map(|repeat| first_seed.wrapping_add(repeat << 32)) {
            let ordered = solver.generate_to_order(&self.rules, &order, seed)?;
            // Which of two equal puzzles is made again must not depend on which was quicker.
            page.sink.wait_for_turn();
            match &ordered {
                _ if self.has_given_up.load(Ordering::SeqCst) => {
                    return Ok((Ordered::NotFound, seed));
                }
                Ordered::NotFound => break,
                Ordered::Made(minimum)
                    if !self
                        .made
                        .lock()
                        .expect("no worker panics")
                        .insert(Drawing::of(&minimum.puzzle).line()) => {}
                _ => return Ok((ordered, seed)),
            }
        }
        self.has_given_up.store(true, Ordering::SeqCst);
        page.sink.push(Event::Verdict(Exit::No));
        page.sink.push(Event::Error(format!(
            "gave up after {} of {} puzzles: bounded work found no new one that meets the order\nhint: such puzzles are rare or impossible; widen --clues, or change --level or --symmetry",
            page.sink.index, self.args.count
        )));
        Ok((Ordered::NotFound, first_seed))
    }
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
    // Said here, it is also said when no puzzle comes of it.
    for note in unenforced(&entry).iter().chain(&entry.notes) {
        stderr::note(note);
    }
    if entry.puzzle.clues().next().is_some() {
        stderr::note("only the input's constraints are kept, not its givens or pencilmarks");
    }
    Ok((entry.puzzle, entry.symbols, entry.about))
}
