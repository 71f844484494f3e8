//! Chooses a report's format, and says what that format has no room for.

use std::num::NonZeroUsize;

use super::{
    Outcome, Report, Status,
    record::Written,
    sheets::{Page, Sheets},
    undecided::UNDECIDED,
};
use crate::{About, Drawing, ReadOptions, Reader, Shape, guard::guarded};

/// How a note starts that the maker of a book has to see at once.
pub(crate) const NO_ANSWER: &str = "the book has no answer for this puzzle";
const LINE_NEEDS_OPTIONS: &str = "the line format cannot carry these rules, boxes or symbols: give them as options when reading it, or use --format grid or json";
const LINE_LOSES_RULES: &str = "the line format cannot carry this puzzle's rules, boxes or constraints: use --format grid or json";

const LOSES_ENTRIES: &str =
    "a line or a link leaves out the player's entries, which --format grid and json keep";

named! {
    /// The forms in which a report can be written.
    #[non_exhaustive]
    pub enum Format {
        /// Grids of text, with the words as comments.
        Grid = "grid",
        /// One line.
        Line = "line",
        /// One JSON record.
        Json = "json",
        /// A picture.
        Svg = "svg",
        /// A page of a book that prints well.
        Html = "html",
        /// A link that opens the puzzle in f-puzzles.
        Fpuzzles = "fpuzzles",
    }
}

/// Something to tell a person, apart from the output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Message {
    /// Why a puzzle got no answer.
    Error(String),
    /// A note that the format has no room for.
    Note(String),
    /// A note on what is not enforced, which may hold for every puzzle of a file.
    Recurring(String),
    /// A tip that is worth giving once in a run.
    Advice(String),
}

/// How reports are written. A front end that wants only the text can use [`Report::write`].
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Printer {
    /// Without a format, a puzzle that came on one line is answered on one, and any other as a grid.
    pub format: Option<Format>,
    /// Whether a person reads the text as it comes, so that it need not read back as puzzles.
    pub is_screen: bool,
    /// Whether grids may have a terminal's colours.
    pub has_colour: bool,
}

/// One report as text, for a [`Document`].
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Printed {
    /// The text, without a last line break. It is empty if the format has nothing to show, and in a
    /// book, whose text only a [`Document`] can write.
    pub text: String,
    /// Whether the text is an SVG document.
    pub is_picture: bool,
    /// The report's outcome, or a failure if the format cannot carry its puzzle.
    pub outcome: Outcome,
    /// What a person should be told besides.
    pub messages: Vec<Message>,
    layout: Layout,
}

#[derive(Clone, Debug, Default)]
enum Layout {
    #[default]
    Line,
    /// Lines that a blank line sets off from the rest.
    Block,
    /// A puzzle of a book.
    Page(Box<Page>),
}

impl Printer {
    /// Writes the report, which a book gives this number.
    pub fn print(&self, report: Report, number: usize) -> Printed {
        let origin = report.origin.clone();
        guarded(|| self.print_unguarded(report, number)).unwrap_or_else(|fault| {
            self.print_unguarded(Report { origin, ..Report::default() }.failing(fault), number)
        })
    }

    fn print_unguarded(&self, mut report: Report, number: usize) -> Printed {
        let fits_line = report.origin.is_one_line && !report.is_more_than_its_line();
        let format = self.format.unwrap_or(if fits_line { Format::Line } else { Format::Grid });
        match (format, &report.written) {
            (Format::Line, Some(Written::CellsOnly(options))) if report.reads_back(options) => {
                report.advice.push(LINE_NEEDS_OPTIONS.to_owned());
            }
            // A new puzzle exists nowhere else, so it must not be lost.
            (Format::Line, Some(Written::CellsOnly(_))) if report.answer.is_some() => {
                let fields = report.drawing().into_iter().flat_map(|drawing| {
                    let doubts = drawing.extras_as_text().filter(|_| report.as_read.is_some());
                    drawing.fields().into_iter().chain(doubts)
                });
                let lead = report.as_read.map_or("", |_| UNDECIDED);
                report.line = format!("{lead}{}", serde_json::Value::from_iter(fields));
            }
            (Format::Line, Some(Written::CellsOnly(_))) => {
                report = report.failing(LINE_LOSES_RULES)
            }
            (Format::Fpuzzles, Some(_)) => report = report.linked(),
            _ => {}
        }
        let has_game = report.drawing().is_some_and(|drawing| drawing.saved.is_some());
        if has_game && matches!(format, Format::Line | Format::Fpuzzles) {
            report.advice.push(LOSES_ENTRIES.to_owned());
        }
        if let Some(subject) = &mut report.subject {
            subject.has_colour = self.has_colour;
        }
        let line = |text| Printed { text, ..Printed::default() };
        let in_words = || line(report.text().replace(char::is_control, " "));
        let printed = match format {
            Format::Grid if report.is_aside() => {
                line(report.words.iter().map(|words| format!("# {words}")).collect())
            }
            _ if report.is_aside() => Printed::default(),
            Format::Json => line(serde_json::Value::from(report.json()).to_string()),
            _ if report.formula.is_some() => {
                line(report.dimacs().unwrap_or_default().trim_end().to_owned())
            }
            Format::Line | Format::Fpuzzles => line(report.line.clone()),
            Format::Grid => report.grid(self.is_screen).map_or_else(in_words, |grid| Printed {
                layout: Layout::Block,
                ..line(grid.trim_end().to_owned())
            }),
            Format::Svg => {
                report.svg().map_or_else(in_words, |svg| Printed { is_picture: true, ..line(svg) })
            }
            Format::Html => Printed {
                layout: Layout::Page(Box::new(Page::of(number, &report))),
                ..Printed::default()
            },
        };
        Printed { outcome: report.outcome(), messages: self.messages(&report, format), ..printed }
    }

    fn messages(&self, report: &Report, format: Format) -> Vec<Message> {
        let (mut messages, mut notes) = (Vec::new(), &report.notes[..]);
        if matches!(format, Format::Line | Format::Fpuzzles) || report.is_aside() {
            // A table's unread field is in every row, but prose is each puzzle's own.
            let about = report.drawing().and_then(|drawing| drawing.about);
            let has_own_prose =
                about.is_some_and(|about| about.ruleset.is_some()) && report.origin.line.is_some();
            if report.unenforced > 0 && !has_own_prose {
                if !report.follows_another {
                    messages.push(Message::Recurring(notes[..report.unenforced].join("; ")));
                }
                notes = &notes[report.unenforced..];
            } else if report.follows_another {
                notes = &notes[report.unenforced..];
            }
            if !notes.is_empty() {
                messages.push(Message::Note(report.placed(&notes.join("; "))));
            }
        }
        if format == Format::Html {
            let lacks = notes.iter().filter(|note| note.starts_with(NO_ANSWER));
            messages.extend(lacks.map(|note| Message::Note(report.placed(note))));
        }
        messages.extend(report.error().map(Message::Error));
        let is_broken = matches!(report.status, Some(Status::Unsolvable | Status::Multiple));
        if self.is_screen
            && is_broken
            && report.outcome() == Outcome::No
            && report.origin.line.is_some()
        {
            messages.push(Message::Advice(
                "`sudoku-sat explain` shows why, and what to change".to_owned(),
            ));
        }
        messages.extend(report.advice.iter().cloned().map(Message::Advice));
        messages
    }
}

impl Printed {
    /// About how many bytes it holds.
    pub fn size(&self) -> usize {
        self.text.len() + if let Layout::Page(page) = &self.layout { page.size() } else { 0 }
    }
}

/// Joins printed reports into one text: blank lines between grids, and a book's front and back.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// Whether the last report was a block, if there has been any.
    last_was_block: Option<bool>,
    book: Sheets,
}

impl Document {
    /// If the reports make a book, it has this heading, and so many puzzles on a sheet.
    pub fn book(title: Option<String>, per_page: Option<NonZeroUsize>) -> Self {
        let mut document = Self::default();
        (document.book.title, document.book.per_page) = (title, per_page);
        document
    }

    /// Appends the next report to `out`, which may be emptied between calls.
    pub fn add(&mut self, printed: &Printed, out: &mut String) {
        if let Layout::Page(page) = &printed.layout {
            return self.book.add(page, out);
        }
        if printed.text.is_empty() {
            return;
        }
        let is_block = matches!(printed.layout, Layout::Block);
        if self.last_was_block.replace(is_block).is_some_and(|was_block| was_block || is_block) {
            out.push('\n');
        }
        out.extend([&printed.text, "\n"]);
    }

    /// Appends whatever comes after the last report.
    pub fn finish(&mut self, out: &mut String) {
        std::mem::take(&mut self.book).finish(out);
    }
}

impl Report<'_> {
    /// The report alone, as the command-line tool prints it in this format. A line or a link has
    /// no room for the [`notes`](Self::notes), and is the word `invalid` if it cannot carry the puzzle.
    pub fn write(&self, format: Format) -> String {
        let printer = Printer { format: Some(format), ..Printer::default() };
        let (mut document, mut text) = (Document::default(), String::new());
        document.add(&printer.print(self.clone(), 1), &mut text);
        document.finish(&mut text);
        text
    }

    /// Whether its answer is a puzzle that would lose something on a line.
    fn is_more_than_its_line(&self) -> bool {
        let has_more = |drawing: Drawing| {
            drawing.saved.is_some() || drawing.about.is_some_and(About::outgrows_a_line)
        };
        match self.written {
            Some(Written::Whole) => self.drawing().is_some_and(has_more),
            Some(Written::CellsOnly(_)) => true,
            None => false,
        }
    }

    /// Whether its line gives the puzzle again, with these options or with only an alphabet.
    fn reads_back(&self, options: &ReadOptions) -> bool {
        let Some(Drawing { puzzle, .. }) = self.drawing() else { return false };
        let is_plain =
            puzzle.is_classic() && Shape::new(puzzle.shape().size()) == Ok(puzzle.shape());
        let line = self.line.trim_start_matches(UNDECIDED);
        let read = || Reader::with_options(line.as_bytes(), options.clone()).next()?.ok();
        is_plain || read().is_some_and(|entry| entry.puzzle == *puzzle)
    }

    /// The same report with a link to its puzzle as its line.
    fn linked(self) -> Self {
        let solution = self.linked_solution.as_ref();
        match self.drawing().map(|drawing| Drawing { solution, ..drawing }.link()) {
            Some(Ok(line)) => Self { line, ..self },
            Some(Err(error)) => self.failing(error),
            None => self,
        }
    }
}
