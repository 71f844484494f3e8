//! Prints results and messages, in the order given, without flooding the terminal.

use std::{
    collections::{BTreeMap, HashSet},
    io::{self, IsTerminal, Write},
    sync::Arc,
};

use sudoku_sat::{
    Document, Outcome, Status,
    app::{Cost, Message, Printed},
    parallel::Weighed,
};

use super::{input::Bookmark, progress::Progress, shutdown, stderr, totals::Totals};

const BUFFER_BYTES: usize = 64 << 10;
/// After this many errors, or notes, the rest are only counted.
const MAX_MESSAGES: usize = 20;
const SEVERAL_PICTURES: &str =
    "each line is a picture of its own; --out-dir puts them in separate files";

/// One thing that answering a puzzle leads to.
pub enum Event {
    /// The puzzle that the next events are about.
    Reached(Bookmark),
    Printed(Printed),
    /// An error, in place of any output.
    Failed(Outcome, String),
    /// These two are summed up at the end of the batch.
    Status(Status),
    Cost(Option<Cost>),
}

impl Weighed for Event {
    fn bytes(&self) -> usize {
        size_of::<Self>() + if let Self::Printed(printed) = self { printed.size() } else { 0 }
    }
}

/// Writes to standard output. A closed pipe ends the program quietly, and any other failure loudly.
pub fn write_or_exit(so_far: Outcome, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
    // Only a terminal gets colours, and one on Windows may need them translated.
    let stdout = io::stdout().lock();
    let mut out: Box<dyn Write> = match stdout.is_terminal() {
        true => Box::new(anstream::AutoStream::auto(stdout)),
        false => Box::new(stdout),
    };
    match write(&mut out).and_then(|()| out.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => shutdown::exit(so_far),
        Err(error) => {
            stderr::error(&format!("cannot write to standard output: {error}"));
            shutdown::exit(Outcome::Failure)
        }
    }
}

#[derive(Default)]
pub struct Output {
    buffer: String,
    document: Document,
    has_picture: bool,
    errors: usize,
    notes: usize,
    advice: HashSet<String>,
    /// By source and note: the first and the last line that it is about, and how many there are.
    recurring: BTreeMap<(Arc<str>, String), (u64, u64, usize)>,
    totals: Totals,
    outcome: Outcome,
    bookmark: Bookmark,
    /// How many puzzles have had their turn.
    reached: usize,
    progress: Progress,
}

impl Output {
    pub fn new(progress: Progress, document: Document) -> Self {
        Self { progress, document, ..Self::default() }
    }

    pub fn handle(&mut self, event: Event) {
        shutdown::halt_if_ending();
        match event {
            Event::Reached(bookmark) => {
                (self.bookmark, self.reached) = (bookmark, self.reached + 1)
            }
            Event::Printed(printed) => self.print(printed),
            Event::Failed(outcome, error) => {
                self.outcome = self.outcome.max(outcome);
                self.tell(Message::Error(error));
            }
            Event::Status(status) => self.totals.add_status(status),
            Event::Cost(cost) => self.totals.add_cost(cost),
        }
    }

    fn print(&mut self, printed: Printed) {
        self.outcome = self.outcome.max(printed.outcome);
        self.document.add(&printed, &mut self.buffer);
        if self.buffer.len() >= BUFFER_BYTES {
            self.flush();
        }
        // Only one picture makes a valid file.
        if printed.is_picture && std::mem::replace(&mut self.has_picture, true) {
            self.tell(Message::Advice(SEVERAL_PICTURES.to_owned()));
        }
        for message in printed.messages {
            self.tell(message);
        }
    }

    fn tell(&mut self, message: Message) {
        match (message, self.bookmark.source.clone()) {
            (Message::Error(error), _) => {
                self.errors += 1;
                self.say(self.errors <= MAX_MESSAGES, stderr::error, &error);
            }
            (Message::Recurring(note), Some(source)) => {
                let (key, line) = ((source, note), self.bookmark.line);
                if let Some((_, last, count)) = self.recurring.get_mut(&key) {
                    (*last, *count) = (line, *count + 1);
                    return;
                }
                self.tell(Message::Note(format!("{}:{line}: {}", key.0, key.1)));
                if self.notes <= MAX_MESSAGES {
                    self.recurring.insert(key, (line, line, 1));
                }
            }
            (Message::Note(note), _) => {
                self.notes += 1;
                self.say(self.notes <= MAX_MESSAGES, stderr::note, &note);
            }
            // New puzzles have no source, and share the unread rules of one input.
            (Message::Advice(advice) | Message::Recurring(advice), _) => {
                let is_new = self.advice.insert(advice.clone());
                self.say(is_new, stderr::note, &advice);
            }
            _ => {}
        }
    }

    /// Shows what has been answered so far.
    pub fn tick(&mut self) {
        self.flush();
        self.progress.update(self.reached, &self.bookmark);
    }

    pub fn finish(&mut self) -> Outcome {
        self.progress.clear();
        self.document.finish(&mut self.buffer);
        self.flush();
        for ((source, _), (first, last, count)) in &self.recurring {
            if *count > 1 {
                let extent = format!("holds for {count} puzzles, the last on line {last}");
                stderr::note(&format!("{source}:{first}: the note on this line {extent}"));
            }
        }
        for (count, kind) in [(self.notes, "note"), (self.errors, "error")] {
            if let more @ 1.. = count.saturating_sub(MAX_MESSAGES) {
                let unshown = format!("{more} more {kind}s are not shown, {count} in all");
                stderr::say(kind, &format!("{unshown}; --format json has every one"));
            }
        }
        self.totals.print();
        self.outcome
    }

    fn say(&mut self, is_shown: bool, say: fn(&str), message: &str) {
        if is_shown {
            self.flush();
            self.progress.aside(|| say(message));
        }
    }

    fn flush(&mut self) {
        if !self.buffer.is_empty() {
            let write = |out: &mut dyn Write| out.write_all(self.buffer.as_bytes());
            self.progress.aside(|| write_or_exit(self.outcome, write));
            self.buffer.clear();
        }
    }
}
