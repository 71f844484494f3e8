//! A window of classified lines, so that layouts can look ahead before they commit.

use std::{collections::VecDeque, io::Read, ops::Index};

use super::{
    ReadError,
    classify::{Kind, classify},
    decode::{Decoded, Decoder, MAX_LINE_BYTES},
    error::quote,
    token::Place,
};
use crate::text::variant::Variant;

const MAX_WINDOW_BYTES: usize = 2 * MAX_LINE_BYTES;
/// A stray NUL spoils its line. This many such lines with no puzzle between them are binary data.
const MAX_NUL_LINES: usize = 3;

pub(super) struct Line {
    pub at: Place,
    pub text: String,
    pub kind: Kind,
}

pub(super) struct Lines<R> {
    decoder: Option<Decoder<R>>,
    pub options: Variant,
    window: VecDeque<Line>,
    window_bytes: usize,
    count: usize,
    nul_lines: usize,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R, options: Variant) -> Self {
        Self {
            decoder: Some(Decoder::new(source)),
            options,
            window: VecDeque::new(),
            window_bytes: 0,
            count: 0,
            nul_lines: 0,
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

    pub fn pop(&mut self) -> Option<Line> {
        self.peek(0)?;
        self.window.pop_front().inspect(|line| self.window_bytes -= line.text.len())
    }

    pub fn skip(&mut self, count: usize) {
        (0..count).for_each(|_| drop(self.pop()));
    }

    fn fill(&mut self, ahead: usize, wait: bool) -> Option<&Line> {
        while self.window.len() <= ahead && self.window_bytes <= MAX_WINDOW_BYTES {
            let at = Place::line(self.count + 1);
            let (text, kind) = match self.decoder.as_mut()?.next() {
                Decoded::Pause if wait => continue,
                Decoded::Pause | Decoded::End => return None,
                Decoded::Failed(error) => {
                    self.give_up(ReadError::new(at, format!("cannot read: {error}")))
                }
                Decoded::TooLong(start) if start.contains('\0') => self.give_up(binary(at)),
                Decoded::TooLong(start) => {
                    let cause = format!(
                        "the line is longer than {} MiB: {}",
                        MAX_LINE_BYTES >> 20,
                        quote(&start)
                    );
                    refused(
                        ReadError::new(at, cause).with_hint("put each puzzle on a line of its own"),
                    )
                }
                Decoded::Line(text) if text.contains('\0') => self.nul_line(&text, at),
                Decoded::Line(text) => {
                    let kind = classify(&text, at, &self.options);
                    if matches!(kind, Kind::Whole(Ok(_)))
                        || kind.row().is_some_and(|row| row.cells.len() >= 9)
                    {
                        self.nul_lines = 0;
                    }
                    (text, kind)
                }
            };
            self.count += 1;
            self.window_bytes += text.len();
            self.window.push_back(Line { at, text, kind });
        }
        self.window.get(ahead)
    }

    fn nul_line(&mut self, text: &str, at: Place) -> (String, Kind) {
        self.nul_lines += 1;
        if self.nul_lines == MAX_NUL_LINES {
            return self.give_up(binary(at));
        }
        let at = at.plus(text.chars().take_while(|&c| c != '\0').count());
        refused(
            ReadError::new(at, "the line holds a NUL byte")
                .with_hint("this may be binary data, not text"),
        )
    }

    fn give_up(&mut self, error: ReadError) -> (String, Kind) {
        self.decoder = None;
        refused(error)
    }
}

fn refused(error: ReadError) -> (String, Kind) {
    (String::new(), Kind::Unreadable(error))
}

fn binary(at: Place) -> ReadError {
    ReadError::new(at, "this is binary data, so the rest of it is not read")
        .with_hint("unpack it, or export it as text or CSV")
}

/// A line that has already been peeked at.
impl<R> Index<usize> for Lines<R> {
    type Output = Line;

    fn index(&self, ahead: usize) -> &Line {
        &self.window[ahead]
    }
}
