//! Prints results and messages, in the order given, without flooding the terminal.

use std::{
    borrow::Cow,
    collections::{BTreeMap, HashSet},
    io::{self, IsTerminal, Write},
    sync::Arc,
};

use sudoku_sat::{Book, Status};

use super::{
    exit::Exit,
    progress::{Position, Progress},
    shutdown, stderr,
};

const BUFFER_BYTES: usize = 64 << 10;
/// After this many errors, or notes, the rest are only counted.
const MAX_MESSAGES: usize = 20;

/// One thing that answering a puzzle leads to.
pub enum Event {
    /// A line of output, without its line break.
    Line(String),
    /// Lines of output that a blank line sets off from the rest.
    Block(String),
    /// A picture. Only one makes a valid file.
    Picture(String),
    /// A puzzle of a book, and its answer for the back.
    Page(String, Option<String>),
    Error(String),
    Note(String),
    /// A note that is given once, however many puzzles call for it.
    Advice(Cow<'static, str>),
    /// A note that is given once for each source. The end of the batch says how often it recurred.
    Recurring {
        source: Arc<str>,
        line: usize,
        note: String,
    },
    /// A status to count, for the end of the batch.
    Tally(Status),
    Verdict(Exit),
    Reached(Position),
}

impl Event {
    /// Roughly how much memory the event holds.
    pub fn weight(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Line(text)
                | Self::Block(text)
                | Self::Picture(text)
                | Self::Page(text, _)
                | Self::Error(text)
                | Self::Note(text) => text.len(),
                _ => 0,
            }
    }
}

/// Writes to standard output. A closed pipe ends the program quietly, and any other failure loudly.
pub fn write_or_exit(so_far: Exit, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
    // Only a terminal gets colours, and one on Windows may need them translated.
    let stdout = io::stdout().lock();
    let mut out: Box<dyn Write> = if stdout.is_terminal() {
        Box::new(anstream::AutoStream::auto(stdout))
    } else {
        Box::new(stdout)
    };
    match write(&mut out).and_then(|()| out.flush()) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => shutdown::exit(so_far),
        Err(error) => {
            stderr::error(&format!("cannot write to standard output: {error}"));
            shutdown::exit(Exit::Failure)
        }
    }
}

pub struct Output {
    buffer: String,
    /// Whether the last thing printed was a block, if anything has been printed.
    last_was_block: Option<bool>,
    has_picture: bool,
    /// Once a book has begun, the answers for its back.
    answers: Option<Vec<String>>,
    errors: usize,
    notes: usize,
    advice: HashSet<Cow<'static, str>>,
    /// By source and note: the first and the last line that it is about, and how many there are.
    recurring: BTreeMap<(Arc<str>, String), (usize, usize, usize)>,
    tally: BTreeMap<&'static str, usize>,
    exit: Exit,
    position: Position,
    progress: Progress,
}

impl Output {
    pub fn new(progress: Progress) -> Self {
        Self {
            buffer: String::new(),
            last_was_block: None,
            has_picture: false,
            answers: None,
            errors: 0,
            notes: 0,
            advice: HashSet::new(),
            recurring: BTreeMap::new(),
            tally: BTreeMap::new(),
            exit: Exit::Yes,
            position: Position::default(),
            progress,
        }
    }

    pub fn handle(&mut self, event: Event) {
        shutdown::halt_if_ending();
        match event {
            Event::Line(text) => self.print(&text, false),
            Event::Block(text) => self.print(text.trim_end(), true),
            Event::Picture(text) => {
                self.print(&text, false);
                if std::mem::replace(&mut self.has_picture, true) {
                    self.handle(Event::Advice(
                        "each line is a picture of its own; --out-dir puts them in separate files"
                            .into(),
                    ));
                }
            }
            Event::Page(page, answer) => {
                if self.answers.is_none() {
                    self.print(Book::start(), false);
                }
                self.answers.get_or_insert_default().extend(answer);
                self.print(&page, false);
            }
            Event::Error(message) => {
                self.errors += 1;
                self.say(self.errors <= MAX_MESSAGES, stderr::error, &message);
            }
            Event::Note(message) => {
                self.notes += 1;
                self.say(self.notes <= MAX_MESSAGES, stderr::note, &message);
            }
            Event::Advice(message) => {
                let is_new = self.advice.insert(message.clone());
                self.say(is_new, stderr::note, &message);
            }
            Event::Recurring { source, line, note } => {
                let key = (source, note);
                if let Some((_, last, count)) = self.recurring.get_mut(&key) {
                    (*last, *count) = (line, *count + 1);
                    return;
                }
                self.handle(Event::Note(format!("{}:{line}: {}", key.0, key.1)));
                if self.notes <= MAX_MESSAGES {
                    self.recurring.insert(key, (line, line, 1));
                }
            }
            Event::Tally(status) => *self.tally.entry(status.name()).or_default() += 1,
            Event::Verdict(exit) => self.exit = self.exit.max(exit),
            Event::Reached(position) => self.position = position,
        }
    }

    /// Shows what has been answered so far.
    pub fn tick(&mut self, puzzles: usize, parts: Option<(usize, usize)>) {
        self.flush();
        self.progress.update(puzzles, parts, self.position);
    }

    pub fn finish(&mut self) -> Exit {
        self.progress.clear();
        if let Some(answers) = self.answers.take() {
            let heading = answers.first().map(|_| Book::answers_heading());
            heading
                .into_iter()
                .chain(answers.iter().map(String::as_str))
                .chain([Book::end()])
                .for_each(|piece| self.print(piece, false));
        }
        self.flush();
        for ((source, _), (first, last, count)) in &self.recurring {
            if *count > 1 {
                stderr::note(&format!(
                    "{source}:{first}: the note on this line holds for {count} puzzles, the last on line {last}"
                ));
            }
        }
        for (count, say, kind) in [
            (self.notes, stderr::note as fn(&str), "notes"),
            (self.errors, stderr::error, "errors"),
        ] {
            if count > MAX_MESSAGES {
                say(&format!(
                    "{} more {kind} are not shown, {count} in all; --format json has every one",
                    count - MAX_MESSAGES
                ));
            }
        }
        let total: usize = self.tally.values().sum();
        if total > 1 {
            let counts: Vec<String> =
                self.tally.iter().map(|(status, count)| format!("{count} {status}")).collect();
            stderr::say("total", &format!("{total} puzzles: {}", counts.join(", ")));
        }
        self.exit
    }

    fn print(&mut self, text: &str, is_block: bool) {
        if self.last_was_block.replace(is_block).is_some_and(|was_block| was_block || is_block) {
            self.buffer.push('\n');
        }
        self.buffer.extend([text, "\n"]);
        if self.buffer.len() >= BUFFER_BYTES {
            self.flush();
        }
    }

    fn say(&mut self, is_shown: bool, say: fn(&str), message: &str) {
        if is_shown {
            self.flush();
            self.progress.aside(|| say(message));
        }
    }

    fn flush(&mut self) {
        if !self.buffer.is_empty() {
            self.progress
                .aside(|| write_or_exit(self.exit, |out| out.write_all(self.buffer.as_bytes())));
            self.buffer.clear();
        }
    }
}
