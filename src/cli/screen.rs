//! Where reports go: to standard output, or as pictures into a folder.

use std::{
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use sudoku_sat::{Document, Format, Outcome, Printed, Printer, Report, Topic};

use super::{batch::Sink, files, output::Event};

pub struct Screen {
    pub printer: Printer,
    pub document: Document,
    out_dir: Option<PathBuf>,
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
        Ok(Self { printer, document: Document::default(), out_dir })
    }

    /// Prints a report, which is the `count`th on its puzzle.
    pub fn print(&self, report: Report, count: usize, sink: &mut Sink) {
        let number = sink.index + 1;
        self.show(self.printer.print(report, number), number, count, sink);
    }

    pub fn show(&self, mut printed: Printed, number: usize, count: usize, sink: &mut Sink) {
        if let Some(folder) = self.out_dir.as_deref().filter(|_| !printed.text.is_empty()) {
            let ending = if count > 1 { format!("-{count}.svg") } else { ".svg".to_owned() };
            if let Err(error) =
                save(&mut printed, folder, files::numbered(folder, number - 1, &ending))
            {
                printed.text.clear();
                sink.push(Event::Failed(Outcome::Failure, format!("{error:#}")));
            }
        }
        sink.push(Event::Printed(printed));
    }
}

/// Moves a picture into its file, and leaves only the path to be printed.
fn save(printed: &mut Printed, folder: &Path, path: PathBuf) -> Result<()> {
    let is_picture = std::mem::take(&mut printed.is_picture);
    let write = |out: &mut dyn io::Write| writeln!(out, "{}", printed.text);
    files::replace(folder, &[(path.clone(), is_picture.then_some(&write))])?;
    if is_picture {
        printed.text = path.display().to_string();
    }
    Ok(())
}
