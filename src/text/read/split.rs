//! A stream as lines, whatever the line ends, without ever waiting for more than one.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use super::bytes::{Utf8Source, decoded};

pub(super) const MAX_LINE_BYTES: usize = 8 << 20;
const CHUNK_BYTES: usize = 64 << 10;

pub(super) enum Next {
    Line(Vec<u8>),
    /// The start of a line that is over the limit. The rest of it is skipped.
    TooLong(String),
    /// The source has nothing to give just now.
    Pause,
    End,
    Failed(io::Error),
}

pub(super) struct Splitter<R> {
    source: BufReader<Utf8Source<R>>,
    line: Vec<u8>,
    after_cr: bool,
    is_skipping: bool,
    pub has_ended: bool,
}

impl<R: Read> Splitter<R> {
    /// Clearing a whole chunk takes longer than reading one puzzle, so a known `length` gets less.
    pub fn new(source: R, length: Option<usize>) -> Self {
        let capacity = length.map_or(CHUNK_BYTES, |length| (2 * length + 16).min(CHUNK_BYTES));
        let source = BufReader::with_capacity(capacity, decoded(source));
        Self { source, line: Vec::new(), after_cr: false, is_skipping: false, has_ended: false }
    }

    /// Whether more text has already arrived.
    pub fn has_text(&self) -> bool {
        !self.source.buffer().trim_ascii_start().is_empty()
    }

    pub fn next(&mut self) -> Next {
        while !self.has_ended {
            let chunk = match self.source.fill_buf() {
                Ok(chunk) => chunk,
                Err(error) if error.kind() == ErrorKind::TimedOut => return Next::Pause,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Next::Failed(error),
            };
            self.has_ended = chunk.is_empty();
            if std::mem::take(&mut self.after_cr) && chunk.starts_with(b"\n") {
                self.source.consume(1);
                continue;
            }
            let end = chunk.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let length = end.unwrap_or(chunk.len());
            self.after_cr = chunk.get(length) == Some(&b'\r');
            let was_skipping = self.is_skipping;
            self.line.extend_from_slice(if was_skipping { &[] } else { &chunk[..length] });
            self.source.consume(length + usize::from(end.is_some()));
            let is_too_long = self.line.len() > MAX_LINE_BYTES;
            self.is_skipping = (was_skipping || is_too_long) && end.is_none();
            if is_too_long {
                let line = std::mem::take(&mut self.line);
                return Next::TooLong(String::from_utf8_lossy(&line[..1024]).into_owned());
            }
            if !was_skipping && (end.is_some() || (self.has_ended && !self.line.is_empty())) {
                return Next::Line(std::mem::take(&mut self.line));
            }
        }
        Next::End
    }
}
