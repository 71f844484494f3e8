//! Chooses a report's format, and says what that format has no room for.

use std::num::NonZeroUsize;

use super::{
    Book, Outcome, Report, Status,
    page::Page,
    table::{Row, Table},
};
use crate::guard::guarded;

const TRY_EXPLAIN: &str = "`sudoku-sat explain` shows why, and what to change";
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
        /// A row of a table, after the columns of the puzzle's own record.
        Csv = "csv",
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
    /// book or a table, whose text only a [`Document`] can write.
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
    Row(Box<Row>),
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
        let line = self.format.is_none().then(|| report.lossless_line()).flatten();
        let usual = if line.is_some() { Format::Line } else { Format::Grid };
        let format = self.format.unwrap_or(usual);
        let printed = self.lay_out(&mut report, format, line, number).unwrap_or_else(|cause| {
            report = std::mem::take(&mut report).failing(cause);
            Printed::plain(report.line())
        });
        Printed { outcome: report.outcome(), messages: self.messages(&report, format), ..printed }
    }

    /// It fails if the format cannot carry the report's puzzle.
    fn lay_out(
        &self,
        report: &mut Report,
        format: Format,
        line: Option<String>,
        number: usize,
    ) -> Result<Printed, String> {
        Ok(match format {
            _ if report.is_closing_remark() => {
                let words = report.headline().filter(|_| format == Format::Grid);
                Printed::plain(words.map(|words| format!("# {words}")).unwrap_or_default())
            }
            Format::Json => Printed::plain(serde_json::Value::from(report.json()).to_string()),
            Format::Csv => {
                Printed { layout: Layout::Row(Box::new(Row::of(report))), ..Printed::default() }
            }
            _ if let Some(dimacs) = report.dimacs() => Printed::plain(dimacs.trim_end().to_owned()),
            _ if let Some(line) = line => Printed::plain(line),
            Format::Line => {
                let (line, advice) = report.faithful_line()?;
                report.advice.extend(advice.map(str::to_owned));
                Printed::plain(line)
            }
            Format::Fpuzzles => Printed::plain(report.link()?),
            Format::Grid if let Some(grid) = report.grid(self.is_screen, self.has_colour) => {
                Printed { layout: Layout::Block, ..Printed::plain(grid.trim_end().to_owned()) }
            }
            Format::Svg if let Some(svg) = report.svg() => {
                Printed { is_picture: true, ..Printed::plain(svg) }
            }
            // There is nothing to draw.
            Format::Grid | Format::Svg => {
                Printed::plain(report.text().replace(char::is_control, " "))
            }
            Format::Html => {
                let layout = Layout::Page(Box::new(Page::of(number, report)));
                Printed { layout, ..Printed::default() }
            }
        })
    }

    fn messages(&self, report: &Report, format: Format) -> Vec<Message> {
        let is_line = matches!(format, Format::Line | Format::Fpuzzles);
        let lacks_notes = is_line || report.is_closing_remark();
        let mut messages = if lacks_notes { report.notes_as_messages() } else { Vec::new() };
        // The maker of a book has to see this at once.
        if let (Format::Html, Some(Err(note))) = (format, &report.book_answer) {
            messages.push(Message::Note(report.placed(note)));
        }
        messages.extend(report.error().map(Message::Error));
        let is_broken = matches!(report.status(), Some(Status::Unsolvable | Status::Multiple))
            && report.outcome() == Outcome::No;
        if self.is_screen && is_broken && report.origin.line.is_some() {
            messages.push(Message::Advice(TRY_EXPLAIN.to_owned()));
        }
        messages.extend(report.advice.iter().cloned().map(Message::Advice));
        if is_line && report.drawing().is_some_and(|drawing| drawing.saved.is_some()) {
            messages.push(Message::Advice(LOSES_ENTRIES.to_owned()));
        }
        messages
    }
}

impl Printed {
    fn plain(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    /// The whole text of a document that has only this report.
    pub(crate) fn alone(&self) -> String {
        let (mut document, mut text) = (Document::default(), String::new());
        document.add(self, &mut text);
        document.finish(&mut text);
        text
    }

    /// About how many bytes it holds.
    pub fn size(&self) -> usize {
        match &self.layout {
            Layout::Page(page) => page.size(),
            Layout::Row(row) => row.size(),
            Layout::Line | Layout::Block => self.text.len(),
        }
    }
}

/// Joins printed reports into one text: blank lines between grids, a table's header, and a book's front and back.
#[derive(Clone, Debug, Default)]
pub struct Document {
    /// Whether the last report was a block, if there has been any.
    last_was_block: Option<bool>,
    book: Book,
    table: Table,
}

impl Document {
    /// If the reports make a book, it has this heading, and so many puzzles on a sheet.
    pub fn book(title: Option<String>, per_page: Option<NonZeroUsize>) -> Self {
        Self { book: Book::new(title, per_page), ..Self::default() }
    }

    /// Appends the next report to `out`, which may be emptied between calls.
    pub fn add(&mut self, printed: &Printed, out: &mut String) {
        match &printed.layout {
            Layout::Page(page) => return self.book.add_page(page, out),
            Layout::Row(row) => return self.table.add(row, out),
            _ if printed.text.is_empty() => return,
            _ => {}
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

impl Report {
    /// The report alone, as the command-line tool prints it in this format. A line or a link has
    /// no room for the [`notes`](Self::notes), and is the word `invalid` if it cannot carry the puzzle.
    pub fn write(&self, format: Format) -> String {
        let printer = Printer { format: Some(format), ..Printer::default() };
        printer.print(self.clone(), 1).alone()
    }

    fn notes_as_messages(&self) -> Vec<Message> {
        // A table's unread field is in every row, but prose is each puzzle's own.
        let about = self.drawing().and_then(|drawing| drawing.about);
        let has_prose = about.is_some_and(|about| about.ruleset.is_some());
        let (recurring, own) = match self.notes.split_at(self.doubts) {
            (_, others) if self.origin.follows_another => (&[][..], others),
            _ if has_prose && self.origin.line.is_some() => (&[][..], self.notes()),
            split => split,
        };
        let joined = |notes: &[String]| (!notes.is_empty()).then(|| notes.join("; "));
        let own = joined(own).map(|notes| Message::Note(self.placed(&notes)));
        joined(recurring).map(Message::Recurring).into_iter().chain(own).collect()
    }
}
