//! Reads every puzzle of the input, puts the command's question to it, and prints the reports.

use anyhow::Result;
use sudoku_sat::{Entry, Outcome, Question, Report, Solver, Topic};

use super::{
    batch::{self, Sink},
    input::{self, Fault, Item, Source},
    options::{BatchArgs, SearchArgs},
    output::Event,
    progress::Workload,
    screen::Screen,
    stats::Summary,
};

/// One run of a command over its input.
pub struct Run<'a> {
    pub question: Question,
    args: &'a BatchArgs,
    sources: Vec<Source>,
    screen: Screen,
    solver: Solver,
}

impl SearchArgs {
    pub fn run(&self, topic: Topic) -> Result<Run<'_>> {
        Run::new(&self.batch, self.engine.solver()?, self.engine.question(topic))
    }
}

impl<'a> Run<'a> {
    pub fn new(args: &'a BatchArgs, solver: Solver, mut question: Question) -> Result<Self> {
        // Naming the inputs protects them from what is written.
        let sources = Source::all(&args.inputs);
        let screen = args.output.screen(&mut question)?;
        args.puzzle.add_to(&mut question);
        Ok(Self { question, args, sources, screen, solver: solver.threads(args.output.threads()) })
    }

    pub fn items(&self) -> impl Iterator<Item = Item> + Send + use<> {
        input::items(self.sources.clone(), self.question.read_options())
    }

    pub fn answer(&self) -> Result<Outcome> {
        self.answer_items(self.items(), |report, _, _| report)
    }

    /// `amend` gets each report before it is printed, with the puzzle and its place in the batch.
    pub fn answer_items(
        &self,
        items: impl Iterator<Item = Item> + Send,
        amend: impl Fn(Report, Option<&Entry>, usize) -> Report + Sync,
    ) -> Result<Outcome> {
        let summary = Summary::default();
        let answer = |item: Item, sink: &mut Sink| {
            let (mut count, mut cost) = (0, None);
            let mut print = |report: Report, sink: &mut Sink| {
                let report = amend(
                    report.in_source(item.source.clone()),
                    item.entry.as_ref().ok(),
                    sink.index,
                );
                if let (Topic::Verify, Some(status)) = (self.question.topic, report.status()) {
                    sink.push(Event::Tally(status));
                }
                (count, cost) = (count + 1, report.cost());
                self.screen.print(report, count, sink);
            };
            sink.push(Event::Reached(item.position()));
            match &item.entry {
                Ok(entry) => self.solver.ask_each(entry, &self.question, |report| {
                    print(report, sink);
                    if self.question.all {
                        sink.stream();
                    }
                }),
                Err(Fault::Unreadable(error)) => print(Report::unreadable(error.clone()), sink),
                Err(fault) => {
                    let report = Report::default().failing(fault.message(&item.source));
                    let error = amend(report, None, sink.index).error().unwrap_or_default();
                    sink.push(Event::Failed(Outcome::Failure, error));
                }
            }
            if let Some(cost) = cost {
                summary.add(cost);
            }
        };
        let workload = Workload::Sources(self.sources.clone());
        let outcome = batch::run(
            items,
            workload,
            self.screen.document.clone(),
            self.args.output.threads(),
            &self.solver,
            answer,
        );
        if self.question.stats {
            summary.print();
        }
        self.screen.finish(outcome)
    }
}
