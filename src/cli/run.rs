//! One run of a command: it reads the puzzles, puts its question to each, and prints the reports.

use std::{
    io::{self, IsTerminal},
    num::NonZeroUsize,
    path::PathBuf,
};

use anyhow::{Result, ensure};
use sudoku_sat::{Document, Format, Outcome, Printer, Question, Report, Solver, Topic};

use super::{
    Arguments, Event, Folder, Item, NoPuzzle, Output, Progress, Source, Workload, batch,
    batch::Sink, input, stderr,
};

pub struct Run {
    pub question: Question,
    pub solver: Solver,
    pub sources: Vec<Source>,
    /// Where the run's files go, if it writes a folder of them.
    pub folder: Option<Folder>,
    printer: Printer,
    document: Document,
    threads: NonZeroUsize,
}

impl Run {
    pub fn new(topic: Topic, args: &Arguments) -> Result<Self> {
        let solver = args.solver()?;
        // Naming the inputs protects them from what is written.
        let sources = Source::all(&[args.all("inputs"), args.all("input")].concat());
        let mut question = args.question(topic)?;
        let extension = if topic == Topic::Encode { "cnf" } else { "svg" };
        let has_files = topic == Topic::Encode || question.format == Some(Format::Svg);
        ensure!(has_files || !args.has("out-dir"), "--out-dir is for pictures: add --format svg");
        let folder = args.get("out-dir").map(|path: PathBuf| Folder::of_numbered(&path, extension));
        let needs_book = ["title", "per-page", "answers"].iter().any(|name| args.has(name));
        let misuse = "--title, --per-page and --answers are for books: add --format html";
        ensure!(question.format == Some(Format::Html) || !needs_book, misuse);
        let per_page = args.get("per-page").and_then(|count: u8| NonZeroUsize::new(count.into()));
        let document = Document::book(args.get("title"), per_page);

        let mut printer = Printer::default();
        printer.is_screen = io::stdout().is_terminal();
        printer.has_colour = printer.is_screen
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        question.format = question.format.or(printer.is_screen.then_some(Format::Grid));
        printer.format = question.format;
        let (folder, threads) = (folder.transpose()?, args.threads());
        Ok(Self { question, solver, sources, folder, printer, document, threads })
    }

    /// Picks a seed if none was given, and reports it so that the run can be repeated.
    pub fn choose_seed(&mut self, args: &Arguments) {
        if !args.has("seed") {
            self.question.seed = rand::random::<u32>().into();
            stderr::note(&format!("using --seed {}", self.question.seed));
        }
    }

    pub fn items(&self) -> impl Iterator<Item = Item> + Send + use<> {
        input::items(self.sources.clone(), self.question.read_options())
    }

    /// `deliver` gets each report, with its puzzle and its number among the reports on that puzzle.
    pub fn answer(
        &self,
        items: impl Iterator<Item = Item> + Send,
        deliver: impl Fn(Report, &Item, usize, &mut Sink) + Sync,
    ) -> Result<Outcome> {
        self.batch(items, Workload::Sources(self.sources.clone()), |item, sink| {
            let source = &item.source;
            let (mut count, mut cost) = (0, None);
            let mut take = |report: Report, sink: &mut Sink| {
                if let (Topic::Verify, Some(status)) = (self.question.topic, report.status()) {
                    sink.push(Event::Status(status));
                }
                (count, cost) = (count + 1, report.cost().cloned());
                deliver(report.in_source(source.clone()), &item, count, sink);
            };
            sink.push(Event::Reached(item.bookmark()));
            match &item.entry {
                Ok(entry) => self.solver.ask_each(entry, &self.question, |report| {
                    take(report, sink);
                    if self.question.all {
                        sink.stream();
                    }
                }),
                Err(NoPuzzle::Unreadable(error)) => {
                    take(self.question.unreadable(error.clone()), sink)
                }
                Err(cause) => sink.push(Event::Failed(Outcome::Failure, cause.message(source))),
            }
            if self.question.stats {
                sink.push(Event::Cost(cost));
            }
        })
    }

    /// Shares the jobs among the threads, and prints what they lead to in order.
    pub fn batch<J>(
        &self,
        jobs: impl Iterator<Item = J> + Send,
        workload: Workload,
        work: impl Fn(J, &mut Sink) + Sync,
    ) -> Result<Outcome> {
        let output = Output::new(Progress::new(workload), self.document.clone());
        let outcome = batch::run(jobs, output, self.threads, work);
        self.folder.iter().try_for_each(Folder::finish).map(|()| outcome)
    }

    /// Prints the `copy`th report on the puzzle of this number. Of a picture that goes into the
    /// folder, it prints the path.
    pub fn print(&self, report: Report, number: usize, copy: usize, sink: &mut Sink) {
        let mut printed = self.printer.print(report, number);
        if let Some(folder) = &self.folder {
            folder.note(printed.outcome);
            if std::mem::take(&mut printed.is_picture) {
                let picture = std::mem::take(&mut printed.text);
                let ending = if copy > 1 { format!("-{copy}.svg") } else { ".svg".to_owned() };
                match folder.write_numbered(number, &ending, &|out| writeln!(out, "{picture}")) {
                    Ok(path) => printed.text = path,
                    Err(error) => sink.push(Event::Failed(Outcome::Failure, format!("{error:#}"))),
                }
            }
        }
        sink.push(Event::Printed(printed));
    }
}
