//! The public face of reading.

use std::{fmt, io::Read, iter::FusedIterator, str::FromStr};

use super::{Entry, ReadError, assemble::Assembler, token::Place, value};
use crate::{Puzzle, Regions, Rule, Shape, Symbols, text::variant::Variant};

/// What is known about the puzzles before reading them. By default, nothing.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions(Variant);

impl ReadOptions {
    /// Every puzzle has this size and these boxes.
    #[must_use]
    pub fn shape(mut self, shape: Shape) -> Self {
        self.0.boxes = Some(shape);
        self
    }

    /// Every puzzle is written in this alphabet.
    #[must_use]
    pub fn symbols(mut self, symbols: Symbols) -> Self {
        self.0.symbols = Some(symbols);
        self
    }

    /// Every puzzle has this rule, as well as any that its text states.
    #[must_use]
    pub fn rule(mut self, rule: Rule) -> Self {
        self.0.rules.push(rule);
        self
    }

    /// Every puzzle has these jigsaw regions.
    #[must_use]
    pub fn regions(mut self, regions: Regions) -> Self {
        self.0.regions = Some(regions);
        self
    }
}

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
/// # Ok::<(), sudoku_sat::ReadError>(())
/// ```
pub struct Reader<R> {
    assembler: Assembler<R>,
    has_yielded: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `source`, which need not be buffered.
    pub fn new(source: R) -> Self {
        Self::with_options(source, ReadOptions::default())
    }

    /// Reads from `source`, with `options` settling what it leaves open.
    pub fn with_options(source: R, options: ReadOptions) -> Self {
        Self { assembler: Assembler::new(source, options.0), has_yielded: false }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_first = !std::mem::replace(&mut self.has_yielded, true);
        match self.assembler.next() {
            Some(draft) => Some(draft.and_then(|draft| draft.finish(&self.assembler.options))),
            None => is_first.then(|| Err(no_puzzle())),
        }
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

fn no_puzzle() -> ReadError {
    ReadError::new(Place::line(1), "there is no puzzle in this input")
        .with_hint("write 81 cells on a line or nine rows of nine, with . or 0 for a blank")
}

/// Reads text that holds exactly one puzzle, in any layout that [`Reader`] knows.
impl FromStr for Puzzle {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut reader = Reader::new(text.as_bytes());
        let first = reader.next().ok_or_else(no_puzzle)??;
        match reader.next().transpose()? {
            None => Ok(first.puzzle),
            Some(second) => {
                Err(ReadError::new(Place::line(second.line), "a second puzzle starts here")
                    .with_hint("use a Reader for several puzzles"))
            }
        }
    }
}

/// The reverse of [`Drawing::fields`](crate::Drawing::fields). Other fields are passed over.
pub(crate) fn read_fields<'a>(
    fields: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Result<Entry, ReadError> {
    value::from_fields(fields, Place::line(1), &Variant::default())
        .ok_or_else(no_puzzle)??
        .finish(&Variant::default())
}
