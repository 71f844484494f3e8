//! Where reports go: to standard output, or as pictures into a folder.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Result, ensure};
use sudoku_sat::{Document, Format, Outcome, Printed, Printer, Report, Topic};

use super::{batch::Sink, folder::Folder, output::Event};

pub struct Screen {
    pub printer: Printer,
    pub document: Document,
    out_dir: Option<Folder>,
}

impl Screen {
    pub fn new(format: Option<Format>, out_dir: Option<PathBuf>, topic: Topic) -> Result<Self> {
        let names: Vec<&str> = topic.formats().iter().map(|format| format.name()).collect();
        ensure!(
            format.is_none_or(|format| topic.formats().contains(&format)),
            "this command has no such picture or link: use --format {}",
            names.join(", ")
        );
        ensure!(
            out_dir.is_none() || format == Some(Format::Svg),
            "--out-dir is for pictures: add --format svg"
        );
        let mut printer = Printer::default();
        printer.is_screen = io::stdout().is_terminal();
        printer.format = format.or(printer.is_screen.then_some(Format::Grid));
        printer.has_colour = printer.is_screen
            && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
        let out_dir = out_dir.map(|path| Folder::of_numbered(&path, "svg")).transpose()?;
        Ok(Self { printer, document: Document::default(), out_dir })
    }

    /// Ends a run that has had this outcome.
    pub fn finish(&self, outcome: Outcome) -> Result<Outcome> {
        self.out_dir.iter().try_for_each(Folder::finish).map(|()| outcome)
    }

    /// Prints a report, which is the `count`th on its puzzle.
    pub fn print(&self, report: Report, count: usize, sink: &mut Sink) {
        let number = sink.index + 1;
        if let Some(folder) = &self.out_dir {
            folder.note(&report);
        }
        self.show(self.printer.print(report, number), number, count, sink);
    }

    pub fn show(&self, mut printed: Printed, number: usize, count: usize, sink: &mut Sink) {
        if let Some(folder) = self.out_dir.as_ref().filter(|_| printed.is_picture) {
            let ending = if count > 1 { format!("-{count}.svg") } else { ".svg".to_owned() };
            if let Err(error) = save(&mut printed, folder, folder.numbered(number - 1, &ending)) {
                printed.text.clear();
                sink.push(Event::Failed(Outcome::Failure, format!("{error:#}")));
            }
        }
        sink.push(Event::Printed(printed));
    }
}

/// Moves a picture into its file, and leaves only the path to be printed.
fn save(printed: &mut Printed, folder: &Folder, path: PathBuf) -> Result<()> {
    printed.is_picture = false;
    folder.write(&[(path.clone(), &|out| writeln!(out, "{}", printed.text))])?;
    printed.text = path.display().to_string();
    Ok(())
}
