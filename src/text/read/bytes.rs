//! Bytes to text. Every file that the project reads comes through here.

use std::io::{self, BufReader, ErrorKind, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

pub(super) const SAVE_AS_UTF8: &str = "save the file as UTF-8";
const LONGEST_MARK: usize = 3;

pub(super) type Utf8Source<R> = DecodeReaderBytes<BufReader<UnpausedStart<R>>, Vec<u8>>;

/// UTF-8, from itself or from UTF-16 with a byte-order mark. Any other bytes pass as they are.
pub(super) fn decoded<R: Read>(source: R) -> Utf8Source<R> {
    let source = BufReader::new(UnpausedStart { source, length: 0 });
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Waits out any pause in a source's first bytes, which the decoder would lose along with the error.
pub(super) struct UnpausedStart<R> {
    source: R,
    length: usize,
}

impl<R: Read> Read for UnpausedStart<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = self.source.read(out);
            let is_pause = read.as_ref().is_err_and(|error| error.kind() == ErrorKind::TimedOut);
            if !is_pause || self.length >= LONGEST_MARK {
                return read.inspect(|&more| self.length = self.length.saturating_add(more));
            }
        }
    }
}

/// All of a text file, decoded as a [`Reader`](crate::Reader) would and with `\n` for line ends.
///
/// Use it for what is parsed from a string: a [`Formula`](crate::Formula), an
/// [`Answer`](crate::Answer) or [`Regions`](crate::Regions). Binary data is an error, and so is
/// text that is neither UTF-8 nor UTF-16 with a byte-order mark.
pub fn read_text(source: impl Read) -> io::Result<String> {
    let (mut source, mut bytes) = (decoded(source), Vec::new());
    let refusal = |cause| io::Error::new(ErrorKind::InvalidData, cause);
    // A device may never end.
    source.by_ref().take(1024).read_to_end(&mut bytes)?;
    if bytes.contains(&0) {
        return Err(refusal(format!("it is binary data; if it is meant as text, {SAVE_AS_UTF8}")));
    }
    source.read_to_end(&mut bytes)?;
    let text = String::from_utf8(bytes).map_err(|error| {
        let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = before.split(|&byte| byte == b'\n').count();
        refusal(format!("line {line} is not UTF-8; {SAVE_AS_UTF8}"))
    })?;
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}
