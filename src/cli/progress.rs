//! A progress bar for long runs, when someone is watching.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::input::{Bookmark, Source};

const DELAY: Duration = Duration::from_secs(1);

/// What a batch works through.
pub enum Workload {
    Sources(Vec<Source>),
    Puzzles(u64),
}

#[derive(Default)]
pub struct Progress {
    /// What the bar will be for and since when, unless there is to be none or it is shown already.
    coming: Option<(Workload, Instant)>,
    bar: Option<ProgressBar>,
    lines_by_source: Vec<u64>,
}

impl Progress {
    pub fn new(workload: Workload) -> Self {
        let is_typing = matches!(&workload, Workload::Sources(sources) if sources.iter().any(Source::is_terminal));
        let is_watched = io::stderr().is_terminal() && !is_typing;
        Self { coming: is_watched.then(|| (workload, Instant::now())), ..Self::default() }
    }

    pub fn update(&mut self, puzzles: usize, bookmark: &Bookmark) {
        let due = self.coming.take_if(|(_, started)| started.elapsed() > DELAY);
        if let Some((workload, started)) = due {
            self.show(workload, started);
        }
        if let Some(bar) = &self.bar {
            let earlier: u64 = self.lines_by_source.iter().take(bookmark.source_index).sum();
            bar.set_position(earlier + bookmark.line);
            bar.set_message(format!("{puzzles} done"));
        }
    }

    /// Runs `print` with the bar out of the way.
    pub fn aside(&self, print: impl FnOnce()) {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    fn show(&mut self, workload: Workload, started: Instant) {
        let lines = match workload {
            Workload::Puzzles(count) => Some(vec![count]),
            Workload::Sources(sources) => sources.iter().map(count_lines).collect(),
        };
        let (bar, template) = match lines.as_ref().map(|lines| lines.iter().sum()) {
            Some(total) => (ProgressBar::new(total), "{wide_bar} {percent}%, {msg}, {elapsed}"),
            None => (ProgressBar::new_spinner(), "{spinner} {msg}, {elapsed}"),
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        self.bar = Some(bar.with_style(style).with_elapsed(started.elapsed()));
        self.lines_by_source = lines.unwrap_or_default();
    }
}

/// `None` for a stream, which cannot be read twice.
fn count_lines(source: &Source) -> Option<u64> {
    match source {
        Source::Typed(text) => Some(text.lines().count() as u64),
        Source::File(path) if path.is_file() => {
            let mut file = BufReader::new(File::open(path).ok()?);
            let skip_line = || file.skip_until(b'\n').ok().filter(|&length| length > 0);
            Some(std::iter::from_fn(skip_line).count() as u64)
        }
        _ => None,
    }
}
