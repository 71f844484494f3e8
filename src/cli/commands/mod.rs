//! A file for each command, and what they share.

pub mod check;
pub mod convert;
pub mod count;
pub mod decode;
pub mod encode;
pub mod explain;
pub mod generate;
pub mod minimize;
pub mod solve;

use anyhow::Result;
use sudoku_sat::{Error, Puzzle, Symbols};

use super::{
    batch::{self, Sink},
    exit::Exit,
    input::{self, Fault, Item, Source},
    options::BatchArgs,
    output::Event,
    progress::{Position, Workload},
    reply::{Figures, Page, Reply, Screen, Status},
};

/// Answers one puzzle on its page.
trait Answerer: Fn(&Puzzle, &mut Page) -> Result<()> + Sync {}
impl<F: Fn(&Puzzle, &mut Page) -> Result<()> + Sync> Answerer for F {}

/// Reads every puzzle of the input and has `answer` reply to each.
fn for_each_puzzle(args: &BatchArgs, answer: impl Answerer) -> Exit {
    answer_items(args, items(args), answer)
}

fn items(args: &BatchArgs) -> impl Iterator<Item = Item> + Send + use<> {
    input::items(Source::all(&args.inputs), args.puzzle.read_options())
}

fn answer_items(
    args: &BatchArgs,
    items: impl Iterator<Item = Item> + Send,
    answer: impl Answerer,
) -> Exit {
    let screen = Screen::new(args.output.format);
    let workload = Workload::Sources(Source::all(&args.inputs));
    batch::run(items, workload, args.output.threads, |item, sink| match item.entry {
        Ok(entry) => {
            sink.push(Event::Reached(Position {
                source_index: item.source_index,
                line: entry.line as u64,
            }));
            let origin = Some((&*item.source, entry.line));
            let mut page = Page {
                screen,
                sink,
                symbols: entry.symbols,
                origin,
                prefers_line: entry.is_one_line,
            };
            if let Err(error) = answer(&entry.puzzle, &mut page) {
                report_failure(&error, Some(&entry.puzzle), &mut page);
            }
        }
        Err(fault) => report_fault(&fault, &item.source, screen, sink),
    })
}

fn report_fault(fault: &Fault, source: &str, screen: Screen, sink: &mut Sink) {
    if let Fault::Unreadable(error) = fault {
        let mut page = Page {
            screen,
            sink,
            symbols: Symbols::default(),
            origin: Some((source, error.line())),
            prefers_line: true,
        };
        let json = vec![("error", error.to_string().into()), ("column", error.column().into())];
        page.print(None, Reply { json, ..Reply::of(Status::Invalid, Exit::Failure) });
    }
    sink.push(Event::Verdict(Exit::Failure));
    sink.push(Event::Error(fault.message(source)));
}

/// A puzzle that got no answer still gets its line, so that output stays level with input.
fn report_failure(error: &anyhow::Error, puzzle: Option<&Puzzle>, page: &mut Page) {
    if error.downcast_ref() == Some(&Error::Timeout) {
        return page.print(
            puzzle,
            Reply { figures: Figures::None, ..Reply::of(Status::Timeout, Exit::Timeout) },
        );
    }
    let message = format!("{error:#}");
    let json = vec![("error", message.clone().into())];
    page.print(
        puzzle,
        Reply { figures: Figures::None, json, ..Reply::of(Status::Invalid, Exit::Failure) },
    );
    page.sink.push(Event::Error(page.placed(&message)));
}

/// "No solution", with the reason if it can be seen at a glance.
fn unsolvable(puzzle: &Puzzle) -> Reply {
    let flaw = puzzle.flaw();
    Reply {
        words: "Unsolvable: this puzzle has no solution.".to_owned(),
        marked: flaw.as_ref().map(|flaw| flaw.cells()).unwrap_or_default(),
        note: flaw.map(|flaw| flaw.to_string()),
        ..Reply::of(Status::Unsolvable, Exit::No)
    }
}

/// Prints a reply and, if it is a no and a person is watching, where to learn more.
fn print_verdict(puzzle: &Puzzle, reply: Reply, page: &mut Page) {
    let is_no = reply.exit == Exit::No;
    page.print(Some(puzzle), reply);
    if is_no && page.screen.is_terminal {
        page.sink.push(Event::Advice("`sudoku-sat explain` shows why, and what to change"));
    }
}

/// "1 clue" or "3 clues".
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
