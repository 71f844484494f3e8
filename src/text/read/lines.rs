//! A window of classified lines, so that layouts can look ahead before they commit.

use std::{borrow::Cow, collections::VecDeque, io::Read, ops::Index, time::Duration};

use itertools::Itertools;
use web_time::Instant;

use super::plain::{plain, unquoted};
use super::split::{MAX_LINE_BYTES, Next, Splitter};
use super::{Class, Place, ReadError, Row, Variant};
use super::{bytes::SAVE_AS_UTF8, classify::classify, quote};
use crate::guard::guarded;

const MAX_WINDOW_BYTES: usize = 2 * MAX_LINE_BYTES;
/// A stray NUL spoils its line. This many such lines with no puzzle between them are binary data.
const MAX_NUL_LINES: usize = 3;

pub(super) struct Line {
    pub at: Place,
    pub text: String,
    pub class: Class,
    /// The line as it came, if `text` has had characters replaced or taken away.
    original: Option<String>,
    /// Where its first byte that is not UTF-8 stands.
    garbled_at: Option<Place>,
}

impl Line {
    /// Without `options` it is not classified, and passes for prose.
    fn new(bytes: Vec<u8>, at: Place, options: Option<&Variant>) -> Self {
        let (line, garbled_at) = match String::from_utf8(bytes) {
            Ok(line) => (line, None),
            Err(error) => {
                let line = String::from_utf8_lossy(error.as_bytes()).into_owned();
                let place = at.after(&line[..error.utf8_error().valid_up_to()]);
                (line, Some(place))
            }
        };

        let unquoted = unquoted(&line, usize::MAX);
        let at = at.of(unquoted, &line);
        let (text, original) = match plain(unquoted) {
            _ if let Some(record) = super::address::as_record(unquoted) => (record, Some(line)),
            Cow::Borrowed(same) if same.len() == line.len() => (line, None),
            text => (text.into_owned(), Some(line)),
        };
        let line = Self { at, class: Class::Prose, text, original, garbled_at };
        Self { class: options.map_or(Class::Prose, |options| line.classified(options)), ..line }
    }

    fn classified(&self, options: &Variant) -> Class {
        let typed = if self.original.is_some() { self.typed(usize::MAX) } else { &self.text };
        classify(&self.text, typed, self.at, options)
    }

    /// How many `>` marks quote it, as in an email.
    pub fn quote_marks(&self) -> usize {
        let typed = self.typed(0);
        typed[..typed.len() - unquoted(typed, usize::MAX).len()].matches('>').count()
    }

    /// The line as it was typed, without as many quote marks as the first line of its text has.
    pub fn typed(&self, quote_marks: usize) -> &str {
        let typed = self.original.as_deref().unwrap_or(&self.text);
        unquoted(typed.trim_start_matches('\u{feff}'), quote_marks)
    }

    fn refused(error: ReadError) -> Self {
        let (at, class) = (Place::line(error.line()), Class::Unreadable(error));
        Self { at, class, text: String::new(), original: None, garbled_at: None }
    }

    /// Whether it is a title or a sentence. The letters of one can pass for a row of a large grid.
    pub fn is_prose(&self) -> bool {
        let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
        let lengths = || self.text.split([' ', '.', ',']).filter(is_word).map(str::len).unique();
        let is_wordy = || !self.text.contains("..") && lengths().count() > 2;
        matches!(self.class, Class::Prose) || (self.class.row().is_some() && is_wordy())
    }

    /// The text for a format that has quoted strings, in which no character may be replaced.
    pub fn verbatim(&self) -> &str {
        let typed = self.typed(usize::MAX);
        if typed.contains(['"', '\'']) { typed } else { &self.text }
    }
}

pub(super) struct Lines<R> {
    splitter: Option<Splitter<R>>,
    pub options: Variant,
    /// Whether the source was open but silent when a line was last asked for.
    pub has_paused: bool,
    /// How long it has waited for its source, if there is a timeout to measure.
    pub waited: Duration,
    /// The first place that is not UTF-8 in the lines taken since this was last asked for.
    garbled_at: Option<Place>,
    window: VecDeque<Line>,
    window_bytes: usize,
    count: usize,
    nul_lines: usize,
    is_classifying: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, length: Option<usize>, options: Variant) -> Self {
        Self {
            splitter: Some(Splitter::new(source, length)),
            has_paused: false,
            waited: Duration::ZERO,
            options,
            garbled_at: None,
            window: VecDeque::new(),
            window_bytes: 0,
            count: 0,
            nul_lines: 0,
            is_classifying: true,
        }
    }

    /// The line this far ahead, waiting for it if need be.
    pub fn peek(&mut self, ahead: usize) -> Option<&Line> {
        self.fill(ahead, true)
    }

    /// The line this far ahead, unless the source pauses first.
    pub fn peek_soon(&mut self, ahead: usize) -> Option<&Line> {
        self.fill(ahead, false)
    }

    /// The line this far ahead, if it has arrived or is waited for.
    pub fn peek_so_far(&mut self, ahead: usize, waits: bool) -> Option<&Line> {
        if waits { self.peek(ahead) } else { self.window.get(ahead) }
    }

    /// The line this far ahead if it is a row, unless the source pauses first.
    pub fn row_soon(&mut self, ahead: usize) -> Option<&Row> {
        self.peek_soon(ahead)?.class.row()
    }

    /// Whether more text has already arrived. If none has, its sender may be waiting for an answer.
    pub fn has_text(&self) -> bool {
        self.window.iter().any(|line| !matches!(line.class, Class::Blank))
            || self.splitter.as_ref().is_some_and(Splitter::has_text)
    }

    /// Where the next line starts.
    pub fn place(&self) -> Place {
        self.window.front().map_or(Place::line(self.count + 1), |line| line.at)
    }

    /// Whether these lines, which have been peeked at, are known to be the last.
    pub fn has_ended_after(&self, count: usize) -> bool {
        self.window.len() == count && self.splitter.as_ref().is_none_or(|source| source.has_ended)
    }

    pub fn pop(&mut self) -> Option<Line> {
        self.peek(0)?;
        let line = self.window.pop_front()?;
        self.window_bytes -= line.text.len();
        if !matches!(line.class, Class::Comment) {
            self.garbled_at = self.garbled_at.or(line.garbled_at);
        }
        Some(line)
    }

    /// Skips a line that may have been kept as text, even if it looks like a comment.
    pub fn skip_text(&mut self) {
        let line = self.pop();
        self.garbled_at = self.garbled_at.or(line.and_then(|line| line.garbled_at));
    }

    /// The error for text in another encoding, if any has been taken since the last call.
    pub fn encoding_error(&mut self) -> Option<ReadError> {
        Some(self.garbled_at.take()?.error("this text is not UTF-8").with_hint(SAVE_AS_UTF8))
    }

    pub fn skip(&mut self, count: usize) {
        for _ in 0..count {
            drop(self.pop());
        }
    }

    /// From here on, lines are read knowing this about their puzzles.
    pub fn restate(&mut self, options: Variant) {
        if self.options != options {
            self.options = options;
            self.classify(true);
        }
    }

    /// Turns the classifying of lines on or off. It takes most of the time of passing over a formula.
    pub fn classify(&mut self, is_on: bool) {
        self.is_classifying = is_on;
        let is_text = |line: &&mut Line| is_on && !matches!(line.class, Class::Unreadable(_));
        for line in self.window.iter_mut().filter(is_text) {
            line.class = line.classified(&self.options);
        }
    }

    fn fill(&mut self, ahead: usize, wait: bool) -> Option<&Line> {
        while self.window.len() <= ahead && self.window_bytes <= MAX_WINDOW_BYTES {
            let asked = self.options.allowance.timeout.map(|_| Instant::now());
            let (at, next) = (Place::line(self.count + 1), self.splitter.as_mut()?.next());
            self.waited += asked.map(|asked| asked.elapsed()).unwrap_or_default();
            self.has_paused = matches!(next, Next::Pause);
            let line = match next {
                Next::Pause if wait => continue,
                Next::Pause | Next::End => return None,
                Next::Failed(error) => self.give_up(at.error(format!("cannot read: {error}"))),
                Next::TooLong(start) if start.contains('\0') => self.give_up(binary(at)),
                Next::TooLong(start) => {
                    let (most, start) = (MAX_LINE_BYTES >> 20, quote(&start));
                    let cause = format!("the line is longer than {most} MiB: {start}");
                    Line::refused(at.error(cause).with_hint("put each puzzle on a line of its own"))
                }
                Next::Line(bytes) if bytes.contains(&0) => self.nul_line(&bytes, at),
                Next::Line(bytes) => {
                    let options = Some(&self.options).filter(|_| self.is_classifying);
                    guarded(|| Line::new(bytes, at, options))
                        .unwrap_or_else(|fault| Line::refused(at.error(fault)))
                }
            };
            let is_long_row = line.class.row().is_some_and(|row| row.cells.len() >= 9);
            if is_long_row || matches!(line.class, Class::Puzzle(Ok(_))) {
                self.nul_lines = 0;
            }
            self.count += 1;
            self.window_bytes += line.text.len();
            self.window.push_back(line);
        }
        self.window.get(ahead)
    }

    fn nul_line(&mut self, bytes: &[u8], at: Place) -> Line {
        self.nul_lines += 1;
        if self.nul_lines == MAX_NUL_LINES {
            return self.give_up(binary(at));
        }
        let at = at.plus(String::from_utf8_lossy(bytes).chars().take_while(|&c| c != '\0').count());
        let error = at.error("the line holds a NUL byte");
        Line::refused(error.with_hint("this may be binary data; if it is UTF-16, save it as UTF-8"))
    }

    fn give_up(&mut self, error: ReadError) -> Line {
        self.splitter = None;
        Line::refused(error)
    }
}

impl<R> Lines<R> {
    /// A line that has been peeked at and found to be a row.
    pub fn row(&self, ahead: usize) -> &Row {
        self[ahead].class.row().expect("only rows are gathered")
    }
}

fn binary(at: Place) -> ReadError {
    at.error("this is binary data, so the rest of it is not read")
        .with_hint("unpack it, or export it as text or CSV in UTF-8")
}

/// A line that has already been peeked at.
impl<R> Index<usize> for Lines<R> {
    type Output = Line;

    fn index(&self, ahead: usize) -> &Line {
        &self.window[ahead]
    }
}
