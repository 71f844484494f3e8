//! Bytes to lines of plain text, whatever the encoding and the line ends.

use std::io::{self, ErrorKind, Read};

pub(super) const MAX_LINE_BYTES: usize = 8 << 20;
const CHUNK_BYTES: usize = 64 << 10;

pub(super) enum Decoded {
    Line(String),
    /// The start of a line that is over the limit. The rest of it is skipped.
    TooLong(String),
    /// The source has nothing to give just now.
    Pause,
    End,
    Failed(io::Error),
}

#[derive(Clone, Copy)]
enum Encoding {
    /// UTF-8, or Latin-1 on the lines that are not valid UTF-8.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

pub(super) struct Decoder<R> {
    source: R,
    encoding: Option<Encoding>,
    /// Bytes from the source that cannot be transcoded until more arrive.
    raw: Vec<u8>,
    text: Vec<u8>,
    /// Where the next line starts in `text`, and how far from there it is known not to end.
    start: usize,
    scanned: usize,
    after_cr: bool,
    skipping: bool,
    at_end: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            encoding: None,
            raw: Vec::new(),
            text: Vec::new(),
            start: 0,
            scanned: 0,
            after_cr: false,
            skipping: false,
            at_end: false,
        }
    }

    pub fn next(&mut self) -> Decoded {
        loop {
            if self.start < self.text.len()
                && std::mem::take(&mut self.after_cr)
                && self.text[self.start] == b'\n'
            {
                self.start += 1;
            }
            let rest = &self.text[self.start..];
            let end = rest[self.scanned..].iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let length = end.map_or(rest.len(), |end| self.scanned + end);
            let is_whole = end.is_some() || (self.at_end && length > 0);
            if is_whole || length > MAX_LINE_BYTES || (self.skipping && length > 0) {
                let line = match (self.skipping, length > MAX_LINE_BYTES) {
                    (true, _) => None,
                    (false, true) => Some(Decoded::TooLong(plain_text(&rest[..1024]))),
                    (false, false) => Some(Decoded::Line(plain_text(&rest[..length]))),
                };
                self.after_cr = rest.get(length) == Some(&b'\r');
                self.start += length + usize::from(end.is_some());
                (self.scanned, self.skipping) = (0, !is_whole);
                match line {
                    Some(line) => return line,
                    None => continue,
                }
            }
            if self.at_end {
                return Decoded::End;
            }
            self.scanned = length;
            match self.fill() {
                Err(error) if error.kind() == ErrorKind::TimedOut => return Decoded::Pause,
                Err(error) if error.kind() != ErrorKind::Interrupted => {
                    return Decoded::Failed(error);
                }
                _ => {}
            }
        }
    }

    fn fill(&mut self) -> io::Result<()> {
        self.text.drain(..std::mem::take(&mut self.start));
        let kept = self.raw.len();
        self.raw.resize(kept + CHUNK_BYTES, 0);
        let read = self.source.read(&mut self.raw[kept..]);
        self.raw.truncate(kept + *read.as_ref().unwrap_or(&0));
        self.at_end = read? == 0;
        if self.encoding.is_none() && (self.raw.len() >= 4 || self.at_end) {
            self.encoding = Some(sniff(&self.raw));
        }
        match self.encoding {
            None => {}
            Some(Encoding::Bytes) => self.text.append(&mut self.raw),
            Some(Encoding::Utf16(unit)) => {
                // Half a surrogate pair becomes a replacement character. No cell is written with one.
                let units: Vec<u16> =
                    self.raw.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
                self.text.extend(String::from_utf16_lossy(&units).bytes());
                self.raw.drain(..2 * units.len());
            }
        }
        Ok(())
    }
}

fn sniff(start: &[u8]) -> Encoding {
    match start {
        [0xFF, 0xFE, ..] | [1..=255, 0, 1..=255, 0, ..] => Encoding::Utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, 1..=255, ..] => Encoding::Utf16(u16::from_be_bytes),
        _ => Encoding::Bytes,
    }
}

fn plain_text(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() && !text.contains(['\x0c', '\x1a']) => text.to_owned(),
        Ok(text) => text.chars().filter_map(plain_char).collect(),
        Err(_) => bytes.iter().map(|&byte| char::from(byte)).filter_map(plain_char).collect(),
    }
}

/// The ASCII character that `c` looks like, or nothing if it is invisible.
fn plain_char(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\x0c' | '\x1a' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0)?,
        '·' | '•' | '∙' | '⋅' | '・' | '‧' | '□' => '.',
        '‐'..='―' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // The rest of the box-drawing block is horizontal lines and corners, never blanks.
        '\u{2500}'..='\u{257f}' => '=',
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        _ => c,
    })
}
