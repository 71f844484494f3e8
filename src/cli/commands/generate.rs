//! `generate`: make unique puzzles.

use std::{ffi::OsString, ops::RangeInclusive};

use anyhow::{Result, ensure};
use clap::ValueHint;
use sudoku_sat::{Entry, Invention, Level, Message, Outcome, Question, Series, Status, Topic};

use crate::cli::{
    batch::{self, Sink},
    input::{self, Position, Source},
    options::{EngineArgs, OutputArgs, PuzzleArgs, ThinningArgs, as_in_question, one_of},
    output::Event,
    progress::Workload,
    stderr,
};

#[derive(clap::Args)]
pub struct Args {
    /// A file or link with the constraints to add givens to [default: only what the options say]
    #[arg(value_hint = ValueHint::FilePath)]
    input: Option<OsString>,
    /// How many puzzles to make of each level
    #[arg(long, value_name = "N", default_value = "1")]
    count: u64,
    /// The number of rows, from 4 to 144 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Puzzles of each of these grades, comma-separated; an easy 9x9 gets 36 to 40 givens
    #[arg(long, value_name = "LEVELS", value_delimiter = ',', value_parser = one_of(Level::ALL, Level::name))]
    level: Vec<Level>,
    /// Only puzzles with this many givens
    #[arg(long, value_name = "N|MIN-MAX", value_parser = as_in_question("clues", |question| question.clues))]
    clues: Option<RangeInclusive<usize>>,
    /// Make up clues of these kinds, comma-separated: cage for a killer, regions for a jigsaw, or
    /// thermo, arrow, dots, xv, renban, whisper, sandwich and others
    #[arg(long, value_name = "KINDS")]
    invent: Option<Invention>,
    /// Build on the input's givens and pencilmarks
    #[arg(long, requires = "input")]
    keep_givens: bool,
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
    let mut question = args.engine.question(Topic::Generate);
    let source = args.input.as_deref().map(Source::of);
    let screen = args.output.screen(&mut question)?;
    args.puzzle.add_to(&mut question);
    (question.size, question.count) = (args.size, args.count);
    question.levels.clone_from(&args.level);
    question.clues.clone_from(&args.clues);
    question.keep_givens = args.keep_givens;
    question.invent = args.invent.clone().unwrap_or_default();
    let rules = rules(source, args, &question)?;
    let solver = args.engine.solver()?.threads(args.output.threads());
    args.thinning.add_to(&mut question);

    let series = Series::new(&solver, &rules, &question);
    let make = |place, sink: &mut Sink| {
        sink.push(Event::Reached(Position { line: sink.index as u64 + 1, ..Position::default() }));
        let Some((number, report)) = series.make(place, || sink.wait_for_turn()) else { return };
        if (report.status(), report.outcome()) == (Some(Status::Timeout), Outcome::No) {
            let cause = report.notes().join("; ");
            return sink
                .push(Event::Failed(Outcome::No, format!("{cause}\nhint: {}", why_unmet(args))));
        }
        let mut printed = screen.printer.print(report, number);
        // The notes on unread rules are about the input, so once is enough.
        for message in &mut printed.messages {
            if let Message::Recurring(note) = message {
                *message = Message::Advice(std::mem::take(note));
            }
        }
        screen.show(printed, number, 1, sink);
    };
    let workload = Workload::Puzzles(args.count.saturating_mul(args.level.len().max(1) as u64));
    screen.finish(batch::run(
        series.places(),
        workload,
        screen.document.clone(),
        args.output.threads(),
        &solver,
        make,
    ))
}

/// The likely causes, among the options that were given.
fn why_unmet(args: &Args) -> String {
    let causes = [
        (args.input.is_some(), "the input may have too few solutions to build on"),
        (
            args.invent.is_some(),
            "a kind of clue may have no place at this size or under these rules",
        ),
        (!args.level.is_empty(), "the level may be out of reach"),
        (args.clues.is_some(), "--clues may be too narrow"),
    ];
    let causes = causes.into_iter().filter_map(|(applies, cause)| applies.then_some(cause));
    Vec::from_iter(causes.chain(["there may be no more such puzzles"])).join(", or ")
}

fn rules(source: Option<Source>, args: &Args, question: &Question) -> Result<Entry> {
    let Some(source) = source else {
        return Ok(question.read_options().empty_entry(args.size)?);
    };
    let mut entry =
        input::only_entry(source, question.read_options(), "give one set of constraints")?;
    let size = entry.puzzle.shape().size();
    ensure!(
        args.size.is_none_or(|stated| stated == size),
        "--size does not match the input, whose size is {size}"
    );
    for note in std::mem::take(&mut entry.notes) {
        stderr::note(&note);
    }
    Ok(entry)
}
