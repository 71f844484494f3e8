//! The public face of reading.

use std::{collections::BTreeSet, fmt, io::Read, iter::FusedIterator, str::FromStr};

use web_time::Instant;

use super::{
    Entry, Extras, Field, Place, ReadError, ReadOptions, Variant, Written, assemble::Assembler,
    board::grids::Opening, nested, quote, strict::dimacs,
};
use crate::{Puzzle, guard::guarded, text::quoting::shorten};

/// More fields than this are not named, so that memory stays constant.
const MOST_COLUMNS: usize = 32;
const LONGEST_NAME: usize = 40;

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
}

/// What the puzzles so far mean for the next.
#[derive(Default)]
struct Earlier {
    has_yielded: bool,
    has_named_a_word: bool,
    named_columns: BTreeSet<String>,
    /// The field of the last attempt that stood beside a reference.
    attempt_field: Option<String>,
}

impl Earlier {
    /// Names what was passed over, once for the whole input.
    fn note(&mut self, extras: &mut Extras) {
        if let (Some(word), false) = (&extras.caption.first_unread, self.has_named_a_word) {
            self.has_named_a_word = true;
            let word = quote(word);
            extras.notes.push(format!("words beside the cells, such as {word}, are not read"));
        }
        let named = &mut self.named_columns;
        let columns = extras.columns.iter().map(|name| shorten(name, LONGEST_NAME));
        let is_new = |name: &String| named.len() < MOST_COLUMNS && named.insert(name.clone());
        let new = Vec::from_iter(columns.filter(is_new));
        if !new.is_empty() {
            let note = "these fields were taken for no rules, and are passed over";
            extras.notes.push(format!("{note}: {}", new.join(", ")));
        }
    }

    /// Where attempts are being judged, a record that lacks one must not pass on its reference.
    fn require_attempt(&mut self, extras: &mut Extras, at: Place) {
        if extras.attempt.is_some() {
            self.attempt_field.clone_from(&extras.chosen_field);
        } else if let (Some(name), Some(_)) = (&self.attempt_field, &extras.solution) {
            extras.attempt = Some(Written::lacking(name, at));
        }
    }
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
        Self { assembler, known, opening: Opening::default(), earlier: Earlier::default() }
    }

    fn read(&mut self) -> Option<Result<Entry, ReadError>> {
        let is_first = !std::mem::replace(&mut self.earlier.has_yielded, true);
        let Some(item) = self.opening.next(&self.known, |waits| self.assembler.next(waits)) else {
            return is_first.then(|| Err(no_puzzle()));
        };
        Some(item.and_then(|mut draft| {
            let at = draft.at;
            self.earlier.note(&mut draft.extras);
            self.earlier.require_attempt(&mut draft.extras, at);
            guarded(|| draft.finish(&self.assembler.options)).map_err(|fault| at.error(fault))?
        }))
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.assembler.options.known.allowance.timeout.is_none() {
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
        let mut reader = Reader::new(text.as_bytes());
        let first = reader.next().ok_or_else(no_puzzle)??;
        let Some(second) = reader.next().transpose()? else { return Ok(first.puzzle) };
        let error = Place::line(second.line).error("a second puzzle starts here");
        Err(error.with_hint("use a Reader for several puzzles"))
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
