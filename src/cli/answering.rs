//! Reads every puzzle of the input, and has a command answer each on its page.

use anyhow::Result;
use sudoku_sat::{Entry, ReadOptions, Report, Solver, Status};

use super::{
    batch::{self, Sink},
    exit::Exit,
    input::{self, Fault, Item, Source},
    options::{BatchArgs, Format, SearchArgs},
    output::Event,
    page::{Page, Screen, unenforced},
    progress::{Position, Workload},
    stats::Summary,
};

/// Answers one puzzle on its page.
pub trait Answerer: Fn(&Entry, &Solver, &mut Page) -> Result<()> + Sync {}
impl<F: Fn(&Entry, &Solver, &mut Page) -> Result<()> + Sync> Answerer for F {}

/// One run of a command over its input.
pub struct Run<'a> {
    args: &'a BatchArgs,
    pub read_options: ReadOptions,
    screen: Screen,
    solver: Solver,
    summary: Option<Summary>,
}

impl SearchArgs {
    pub fn run(&self, formats: &[Format]) -> Result<Run<'_>> {
        Run::new(&self.batch, self.engine.solver()?, formats)
    }
}

impl<'a> Run<'a> {
    /// `formats` are those that the command has.
    pub fn new(args: &'a BatchArgs, solver: Solver, formats: &[Format]) -> Result<Self> {
        let solver = solver.threads(args.output.threads());
        Ok(Self {
            args,
            read_options: args.puzzle.read_options(),
            screen: Screen::new(args.output.format, args.output.out_dir.clone(), formats)?,
            solver,
            summary: None,
        })
    }

    pub fn with_stats(self, is_wanted: bool) -> Self {
        Self { summary: is_wanted.then(Summary::default), ..self }
    }

    /// Ends a batch with a count of each status.
    pub fn with_tally(mut self) -> Self {
        self.screen.has_tally = true;
        self
    }

    pub fn items(&self) -> impl Iterator<Item = Item> + Send + use<> {
        input::items(Source::all(&self.args.inputs), self.read_options.clone())
    }

    pub fn answer(self, answer: impl Answerer) -> Result<Exit> {
        let items = self.items();
        Ok(self.answer_items(items, answer, |_| Ok(())))
    }

    /// `clean_up` gets the place in the batch of each puzzle that could not be read.
    pub fn answer_items(
        self,
        items: impl Iterator<Item = Item> + Send,
        answer: impl Answerer,
        clean_up: impl Fn(usize) -> Result<()> + Sync,
    ) -> Exit {
        let workload = Workload::Sources(Source::all(&self.args.inputs));
        let exit =
            batch::run(items, workload, self.args.output.threads(), &self.solver, |item, sink| {
                match &item.entry {
                    Ok(entry) => self.answer_entry(entry, &item, sink, &answer),
                    Err(fault) => {
                        self.report_fault(fault, &item.source, sink);
                        clean_up(sink.index)
                            .unwrap_or_else(|error| sink.push(Event::Error(format!("{error:#}"))));
                    }
                }
            });
        self.summary.inspect(Summary::print);
        exit
    }

    fn answer_entry(&self, entry: &Entry, item: &Item, sink: &mut Sink, answer: &impl Answerer) {
        sink.push(Event::Reached(Position {
            source_index: item.source_index,
            line: entry.line as u64,
        }));
        let mut page = Page::new(&self.screen, sink);
        (page.origin, page.prefers_line) = (Some((&*item.source, entry.line)), entry.is_one_line);
        page.notes.clone_from(&entry.notes);
        // A table's unknown column is in every row, and is named only for the first.
        if !entry.about.ignored.is_empty()
            && entry.about.ruleset.is_none()
            && page.has_no_room_for_notes()
        {
            page.told = unenforced(entry);
            let (source, note) = (item.source.clone(), page.told.join("; "));
            page.sink.push(Event::Recurring { source, line: entry.line, note });
        }
        page.cost = self.summary.as_ref().map(|_| Default::default());
        let mut solver = self.solver.clone().with_one_clock();
        if let Some(cost) = &page.cost {
            solver = solver.meter(&cost.meter);
        }
        if let Err(error) = answer(entry, &solver, &mut page) {
            page.print_failure(&error, Some(self.screen.drawing(entry)));
        }
        self.summary.iter().zip(page.cost).for_each(|(summary, cost)| summary.add(&cost));
    }

    fn report_fault(&self, fault: &Fault, source: &str, sink: &mut Sink) {
        if let Fault::Unreadable(error) = fault {
            let mut page = Page::new(&self.screen, sink);
            (page.origin, page.prefers_line) = (Some((source, error.line())), true);
            page.fields =
                vec![("error", error.to_string().into()), ("column", error.column().into())];
            page.print(Report::bare(None, Status::Invalid), Exit::Failure);
        }
        sink.push(Event::Verdict(Exit::Failure));
        sink.push(Event::Error(fault.message(source)));
    }
}
