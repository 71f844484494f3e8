//! Bytes to text. Every file that the project reads comes through here.

use std::io::{self, BufReader, Chain, Cursor, ErrorKind, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// Enough for a byte-order mark, or for two characters of UTF-16 without one.
const START: usize = 4;

/// The first bytes, put back before the rest.
type Rejoined<R> = Chain<Cursor<Vec<u8>>, BufReader<R>>;

/// Hands on UTF-16 as UTF-8, and anything else as it is.
pub(super) struct Transcoder<R> {
    /// The source and its first bytes, which may take several reads to arrive.
    starting: Option<(R, Vec<u8>)>,
    reader: Option<DecodeReaderBytes<Rejoined<R>, Vec<u8>>>,
}

impl<R: Read> Transcoder<R> {
    pub fn new(source: R) -> Self {
        Self { starting: Some((source, Vec::new())), reader: None }
    }
}

impl<R: Read> Read for Transcoder<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while let Some((source, start)) =
            self.starting.as_mut().filter(|(_, start)| start.len() < START)
        {
            match source.read(out)? {
                0 => break,
                length => start.extend(&out[..length]),
            }
        }
        if let Some((source, start)) = self.starting.take() {
            let unmarked = match start[..] {
                [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
                [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
                _ => None,
            };
            let mut builder = DecodeReaderBytesBuilder::new();
            builder.encoding(unmarked).utf8_passthru(true).strip_bom(true);
            self.reader = Some(builder.build(Cursor::new(start).chain(BufReader::new(source))));
        }
        self.reader.as_mut().map_or(Ok(0), |reader| reader.read(out))
    }
}

/// UTF-8, or else Windows-1252, which has all the letters of Latin-1.
pub(super) fn to_text(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        WINDOWS_1252.decode_without_bom_handling(error.as_bytes()).0.into_owned()
    })
}

/// All of a text file, decoded as a [`Reader`](crate::Reader) would and with `\n` for line ends.
///
/// Use it for what is parsed from a string: a [`Formula`](crate::Formula), an
/// [`Answer`](crate::Answer) or [`Regions`](crate::Regions). Binary data is an error.
pub fn read_text(source: impl Read) -> io::Result<String> {
    let (mut source, mut bytes) = (Transcoder::new(source), Vec::new());
    let mut source = BufReader::new(&mut source);
    source.by_ref().take(1024).read_to_end(&mut bytes)?;
    if bytes.contains(&0) {
        return Err(io::Error::new(ErrorKind::InvalidData, "it is binary data"));
    }
    source.read_to_end(&mut bytes)?;
    let text = to_text(bytes);
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}
