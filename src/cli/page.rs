//! Prints one puzzle's reports in the chosen format.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use serde_json::Value;
use sudoku_sat::{Book, Drawing, Entry, Error, Report, Status};

use super::{batch::Sink, exit::Exit, files, options::Format, output::Event, stats::Cost};

/// Where output goes, and in what form.
pub struct Screen {
    pub format: Option<Format>,
    pub has_tally: bool,
    out_dir: Option<PathBuf>,
    is_terminal: bool,
    has_colour: bool,
}

impl Screen {
    /// `formats` are those that the command has.
    pub fn new(
        format: Option<Format>,
        out_dir: Option<PathBuf>,
        formats: &[Format],
    ) -> Result<Self> {
        let name =
            |format: &Format| format.to_possible_value().map(|value| value.get_name().to_owned());
        let names: Vec<String> = formats.iter().filter_map(name).collect();
        ensure!(
            format.is_none_or(|format| formats.contains(&format)),
            "this command has no such picture or link: use --format {}",
            names.join(", ")
        );
        ensure!(
            out_dir.is_none() || format == Some(Format::Svg),
            "--out-dir is for pictures: add --format svg"
        );
        let is_terminal = io::stdout().is_terminal();
        let has_colour = is_terminal
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        Ok(Self { format, has_tally: false, out_dir, is_terminal, has_colour })
    }

    pub fn drawing<'a>(&self, entry: &'a Entry) -> Drawing<'a> {
        self.styled(Drawing::of(&entry.puzzle).symbols(&entry.symbols).about(&entry.about))
    }

    pub fn styled<'a>(&self, drawing: Drawing<'a>) -> Drawing<'a> {
        drawing.colour(self.has_colour)
    }
}

/// The notes on what a puzzle's input holds that may be a rule, and is not enforced.
pub fn unenforced(entry: &Entry) -> Vec<String> {
    Report::puzzle(Drawing::of(&entry.puzzle).about(&entry.about)).notes().to_vec()
}

/// The place to answer one puzzle.
pub struct Page<'a, 'batch> {
    pub screen: &'a Screen,
    pub sink: &'a mut Sink<'batch>,
    /// The source and the line that the puzzle was read from.
    pub origin: Option<(&'a str, usize)>,
    /// Whether the line format is the default away from a terminal.
    pub prefers_line: bool,
    /// Whether a book prints the solution at its back.
    pub has_answer: bool,
    /// Notes and JSON fields for the next report.
    pub notes: Vec<String>,
    /// Notes that begin like these are on standard error already.
    pub told: Vec<String>,
    pub fields: Vec<(&'static str, Value)>,
    pub cost: Option<Cost>,
    pictures: usize,
}

impl<'a, 'batch> Page<'a, 'batch> {
    pub fn new(screen: &'a Screen, sink: &'a mut Sink<'batch>) -> Self {
        Self {
            screen,
            sink,
            origin: None,
            prefers_line: false,
            has_answer: false,
            notes: Vec::new(),
            told: Vec::new(),
            fields: Vec::new(),
            cost: None,
            pictures: 0,
        }
    }

    pub fn format(&self) -> Format {
        let usual =
            if self.prefers_line && !self.screen.is_terminal { Format::Line } else { Format::Grid };
        self.screen.format.unwrap_or(usual)
    }

    /// The message, led by where the puzzle was read.
    pub fn placed(&self, message: &str) -> String {
        self.origin
            .map_or(message.to_owned(), |(source, line)| format!("{source}:{line}: {message}"))
    }

    pub fn print(&mut self, report: Report, exit: Exit) {
        self.print_as(report, None, exit);
    }

    /// Prints a report whose status decides the exit status. After a no, a person who is watching
    /// is told where to learn more.
    pub fn print_verdict(&mut self, report: Report) {
        let is_broken = matches!(report.status(), Some(Status::Unsolvable | Status::Multiple));
        let exit =
            if is_broken || report.status() == Some(Status::Wrong) { Exit::No } else { Exit::Yes };
        self.print(report, exit);
        if is_broken && self.screen.is_terminal {
            self.sink
                .push(Event::Advice("`sudoku-sat explain` shows why, and what to change".into()));
        }
    }

    /// A puzzle that got no answer still gets its line, so that output stays level with input.
    pub fn print_failure(&mut self, error: &anyhow::Error, drawing: Option<Drawing>) {
        if error.downcast_ref() == Some(&Error::Timeout) {
            return self.print(Report::bare(drawing, Status::Timeout), Exit::Timeout);
        }
        let message = format!("{error:#}");
        self.fields.push(("error", message.clone().into()));
        self.print(Report::bare(drawing, Status::Invalid), Exit::Failure);
        self.sink.push(Event::Error(self.placed(&message)));
    }

    /// The formats that have one line print `line`, if given, in place of the report's own.
    pub fn print_as(&mut self, report: Report, line: Option<String>, exit: Exit) {
        let report = self.notes.drain(..).fold(report, Report::noting);
        let number = self.sink.index + 1;
        let in_words = || Event::Line(report.text().replace(char::is_control, " "));
        let event = match self.format() {
            Format::Json => Event::Line(self.json(&report).to_string()),
            Format::Line | Format::Fpuzzles => {
                Event::Line(line.unwrap_or_else(|| report.line().to_owned()))
            }
            Format::Grid => {
                report.grid(self.screen.is_terminal).map_or_else(in_words, Event::Block)
            }
            Format::Html => Event::Page(
                Book::page(number, &report),
                Book::answer(number, &report).filter(|_| self.has_answer),
            ),
            Format::Svg => match self.save(report.svg()) {
                Ok(event) => event.unwrap_or_else(in_words),
                Err(error) => {
                    self.sink.push(Event::Verdict(Exit::Failure));
                    Event::Error(format!("{error:#}"))
                }
            },
        };
        self.sink.push(Event::Verdict(exit));
        self.sink.push(event);
        if let Some(status) = report.status().filter(|_| self.screen.has_tally) {
            self.sink.push(Event::Tally(status));
        }
        if self.has_no_room_for_notes() {
            let is_new = |note: &&String| !self.told.iter().any(|told| note.starts_with(told));
            let notes: Vec<String> = report.notes().iter().filter(is_new).cloned().collect();
            if !notes.is_empty() {
                self.sink.push(Event::Note(self.placed(&notes.join("; "))));
            }
        }
    }

    pub fn has_no_room_for_notes(&self) -> bool {
        matches!(self.format(), Format::Line | Format::Fpuzzles)
    }

    /// With a folder, the picture goes there and only its path is printed.
    fn save(&mut self, picture: Option<String>) -> Result<Option<Event>> {
        let Some(folder) = &self.screen.out_dir else { return Ok(picture.map(Event::Picture)) };
        self.pictures += 1;
        let ending =
            if self.pictures > 1 { format!("-{}.svg", self.pictures) } else { ".svg".to_owned() };
        let path = files::numbered(folder, self.sink.index, &ending);
        let write = picture
            .as_ref()
            .map(|picture| move |out: &mut dyn io::Write| writeln!(out, "{picture}"));
        files::replace(
            folder,
            &[(path.clone(), write.as_ref().map(|write| write as files::Contents))],
        )?;
        Ok(picture.as_ref().map(|_| Event::Line(path.display().to_string())))
    }

    fn json(&mut self, report: &Report) -> Value {
        let origin = self
            .origin
            .into_iter()
            .flat_map(|(source, line)| [("source", source.into()), ("line", line.into())]);
        let own = self
            .fields
            .drain(..)
            .chain(self.cost.as_ref().map(|cost| ("stats", cost.json())))
            .chain(origin);
        let mut record = report.json();
        record.extend(own.map(|(name, value)| (name.to_owned(), value)));
        record.into()
    }
}
