//! The public face of reading.

use std::{collections::VecDeque, fmt, io::Read, iter::FusedIterator, str::FromStr};

use web_time::Instant;

use super::{
    Draft, Entry, Field, Item, Place, ReadError, ReadOptions, Variant, assemble::Assembler,
    board::grids::Opening, columns_of, earlier::Earlier, in_record, nested, response,
    strict::dimacs,
};
use crate::{Puzzle, guard::guarded};

/// So many objects are looked through for the keys that the first one lacks.
const MOST_FORESEEN: usize = 100;
const MOST_FORESEEN_BYTES: usize = 16 << 20;

/// Reads puzzles from a stream, in any supported layout, in constant memory.
///
/// A damaged puzzle is one `Err`, and reading goes on with the next. Input that holds no puzzle at
/// all is one `Err` too.
///
/// After a grid the reader looks at the next line, to be sure that the grid has no extra row. A
/// source that fails with [`TimedOut`](std::io::ErrorKind::TimedOut) while it has nothing to give
/// gets a complete grid returned without that look; the read is then tried again. Once puzzles have
/// come one to a line, such a pause also makes an error of a line that is no puzzle.
///
/// ```
/// let text = "# two small puzzles\n1.3...12.1....21\n12..3..2....4..1\n";
/// let entries: Vec<_> = sudoku_sat::Reader::new(text.as_bytes()).collect::<Result<_, _>>()?;
/// assert_eq!(entries[1].line, 3);
/// # Ok::<(), sudoku_sat::text::ReadError>(())
/// ```
pub struct Reader<R> {
    assembler: Assembler<R>,
    known: Variant,
    opening: Opening,
    earlier: Earlier,
    /// The items that were read ahead with the first. It is `None` until then.
    ahead: Option<VecDeque<Item>>,
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which need not be buffered.
    pub fn new(source: R) -> Self {
        Self::with_options(source, ReadOptions::default())
    }

    /// Reads from `source`, with `options` settling what it leaves open.
    pub fn with_options(source: R, options: ReadOptions) -> Self {
        let known = options.known.clone();
        let assembler = Assembler::new(source, options);
        Self {
            assembler,
            known,
            opening: Opening::default(),
            earlier: Earlier::default(),
            ahead: None,
        }
    }

    /// The one puzzle of the source. `hint` is for when it has more.
    pub(crate) fn only(mut self, hint: &'static str) -> Result<Entry, ReadError> {
        let first = self.next().ok_or_else(no_puzzle)??;
        let Some(second) = self.next().transpose()? else { return Ok(first) };
        let error = Place::line(second.line).error("a second puzzle starts here");
        Err(error.with_hint(hint).in_record(first.columns))
    }

    fn read(&mut self) -> Option<Result<Entry, ReadError>> {
        let item = match &mut self.ahead {
            Some(ahead) => ahead.pop_front().or_else(|| self.item(true))?,
            None => self.first_item(),
        };
        self.look_at(&item);
        Some(item.and_then(|mut draft| {
            let (at, columns) = (draft.at, draft.extras.columns.clone());
            self.earlier.note(&mut draft.extras);
            self.earlier.require_attempt(&mut draft.extras, at);
            let finished = guarded(|| self.finish(draft));
            finished
                .unwrap_or_else(|fault| Err(at.error(fault)))
                .map_err(|error| error.in_record(columns))
        }))
    }

    /// For a record that stands alone, with no others to show whether it should have a response.
    #[cfg(feature = "python")]
    pub(crate) fn expecting_responses(mut self) -> Self {
        if self.assembler.options.entries_field.is_none() {
            self.earlier.expected = super::Judged::called("response");
        }
        self
    }

    fn look_at(&mut self, item: &Item) {
        if self.assembler.options.entries_field.is_none() {
            self.earlier.look_at(item);
        }
    }

    /// A response is searched last, when the puzzle shows what its grids look like.
    fn finish(&self, mut draft: Draft) -> Result<Entry, ReadError> {
        let response = draft.extras.response.take();
        let mut entry = draft.finish(&self.assembler.options)?;
        if let Some((text, at)) = response {
            // A line of the response is no line of the file, if its line breaks are escaped.
            let in_field = |error: ReadError| match text.contains('\n') {
                true => {
                    let line = error.line();
                    error.prefixed(&format!("in its line {line}, ")).moved_to(at)
                }
                false => error.moved_to(at),
            };
            let found = response::read(&text, &entry).map_err(in_field);
            let found = found
                .and_then(|found| found.ok_or_else(|| at.error(response::lacks_an_answer(&text))));
            entry.attempt_note = found.as_ref().ok().and_then(|(_, note)| note.clone());
            entry.attempt = Some(found.map(|(entries, _)| entries));
        }
        Ok(entry)
    }

    fn item(&mut self, may_wait: bool) -> Option<Item> {
        self.opening.next(&self.known, |waits| self.assembler.next(waits && may_wait))
    }

    /// Objects have no header, so the first gets the keys of those that have arrived with it.
    fn first_item(&mut self) -> Item {
        let mut first = self.item(true).unwrap_or_else(|| Err(no_puzzle()));
        let (mut ahead, started) = (VecDeque::new(), self.has_timeout().then(Instant::now));
        let may_lack_keys = |item: &Item| {
            columns_of(item).are_of_object()
                || (item.is_err() && columns_of(item).cells().is_empty())
        };
        let mut bytes = 0;
        while ahead.len() < MOST_FORESEEN
            && bytes < MOST_FORESEEN_BYTES
            && may_lack_keys(ahead.back().unwrap_or(&first))
            && let Some(next) = self.item(false)
        {
            let columns = columns_of(&first).padded_like(columns_of(&next));
            first = in_record(first, columns);
            bytes += columns_of(&next).size();
            self.look_at(&next);
            ahead.push_back(next);
        }

        // That time was not the first puzzle's own.
        self.assembler.lines.waited += started.map(|started| started.elapsed()).unwrap_or_default();
        self.ahead = Some(ahead);
        first
    }

    fn has_timeout(&self) -> bool {
        self.known.allowance.timeout.is_some()
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if !self.has_timeout() {
            return self.read();
        }
        let (started, waited) = (Instant::now(), self.assembler.lines.waited);
        let read = self.read()?;
        let reading_time = started.elapsed().saturating_sub(self.assembler.lines.waited - waited);
        Some(read.map(|entry| Entry { reading_time, ..entry }))
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

fn no_puzzle() -> ReadError {
    let hint = "write 81 cells on a line or nine rows of nine, with . or 0 for a blank";
    Place::line(1).error("there is no puzzle in this input").with_hint(hint)
}

/// Reads text that holds exactly one puzzle, in any layout that [`Reader`] knows.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Reader::new(text.as_bytes()).only("use a Reader for several puzzles")?.puzzle)
    }
}

/// The puzzle in the comments of a formula that we wrote.
pub(crate) fn read_comments(comments: &[&str]) -> Result<Entry, ReadError> {
    let options = ReadOptions::default();
    dimacs::puzzle_in(comments.iter().copied(), Place::line(1), &options)?.finish(&options)
}

/// The reverse of [`Drawing::fields`](crate::Drawing::fields).
pub(crate) fn read_fields<'a>(
    fields: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<Entry, ReadError> {
    let (at, options) = (Place::line(1), ReadOptions::default());
    let fields = fields.into_iter().map(|(name, text)| Field::new(name, text, at));
    nested::puzzle_in(fields, &options).ok_or_else(no_puzzle)??.finish(&options)
}
