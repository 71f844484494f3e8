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
use sudoku_sat::{Entry, Level, Message, Outcome, Question, Report, Solver, Status, Topic};

use crate::cli::{
    batch::{self, Sink},
    input::{self, Position, Source},
    options::{EngineArgs, OutputArgs, PuzzleArgs, ThinningArgs, as_in_question, one_of},
    output::Event,
    progress::Workload,
    screen::Screen,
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
    #[arg(long, value_name = "N|MIN-MAX", value_parser = as_in_question("clues", |question| question.clues))]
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

pub fn run(args: &Args) -> Result<Outcome> {
    let screen = Screen::new(args.output.format, args.output.out_dir.clone(), Topic::Generate)?;
    let mut question = args.engine.question(Topic::Generate);
    (question.read, question.format) = (args.puzzle.read_options(), screen.printer.format);
    (question.size, question.level) = (args.size, args.level);
    question.clues.clone_from(&args.clues);
    let rules = rules(args, &question)?;
    let solver = args.engine.solver()?.threads(args.output.threads());
    args.thinning.add_to(&mut question);

    let maker = Maker { solver, rules, question, made: Mutex::default() };
    let has_given_up = AtomicBool::new(false);
    let make = |index: u64, sink: &mut Sink| {
        sink.push(Event::Reached(Position { line: index + 1, ..Position::default() }));
        match maker.make(index, sink) {
            _ if has_given_up.load(Ordering::SeqCst) => {}
            Some(report) => {
                let mut printed = screen.printer.print(report, sink.index + 1);
                printed.messages.retain(|message| !matches!(message, Message::Recurring(_)));
                screen.show(printed, 1, sink);
            }
            None => {
                has_given_up.store(true, Ordering::SeqCst);
                sink.push(Event::Failed(Outcome::No, format!(
                    "gave up after {index} of {} puzzles: bounded work found no new one that meets the order\nhint: such puzzles are rare or impossible; widen --clues, or change --level or --symmetry",
                    args.count
                )));
            }
        }
    };
    let jobs = (0..args.count).take_while(|_| !has_given_up.load(Ordering::SeqCst));
    Ok(batch::run(jobs, Workload::Puzzles(args.count), args.output.threads(), &maker.solver, make))
}

struct Maker {
    solver: Solver,
    rules: Entry,
    question: Question,
    /// The lines of the puzzles made to order so far.
    made: Mutex<HashSet<String>>,
}

impl Maker {
    /// The report for this place in the batch, or `None` if no new puzzle meets the order.
    fn make(&self, index: u64, sink: &Sink) -> Option<Report<'static>> {
        let mut question = self.question.clone();
        question.seed = question.seed.wrapping_add(index.wrapping_mul(SEED_STRIDE));
        if question.level.is_none() && question.clues.is_none() {
            return Some(self.solver.ask(&self.rules, &question));
        }
        for _ in 0..MOST_REPEATS {
            let report = self.solver.ask(&self.rules, &question);
            // Which of two equal puzzles is made again must not depend on which was quicker.
            sink.wait_for_turn();
            let is_new =
                || self.made.lock().expect("no worker panics").insert(report.line().to_owned());
            match (report.status(), report.outcome()) {
                (Some(Status::Timeout), Outcome::No) => return None,
                (Some(Status::Unique), _) if !is_new() => {
                    question.seed = question.seed.wrapping_add(1 << 32)
                }
                _ => return Some(report),
            }
        }
        None
    }
}

fn rules(args: &Args, question: &Question) -> Result<Entry> {
    let Some(input) = &args.input else { return Ok(question.read.empty_entry(args.size)?) };
    let mut entry = input::only_entry(
        Source::of(input),
        question.read_options(),
        "give one set of constraints",
    )?;
    let size = entry.puzzle.shape().size();
    ensure!(
        args.size.is_none_or(|stated| stated == size),
        "--size does not match the input, whose size is {size}"
    );
    // Said here, it is said once, and also when no puzzle comes of it.
    for note in
        Report::puzzle(entry.drawing()).notes().iter().chain(&std::mem::take(&mut entry.notes))
    {
        stderr::note(note);
    }
    let clues: Vec<_> = entry.puzzle.clues().collect();
    if !clues.is_empty() {
        stderr::note("only the input's constraints are kept, not its givens or pencilmarks");
    }
    for cell in clues {
        entry.puzzle.clear(cell);
    }
    Ok(entry)
}
