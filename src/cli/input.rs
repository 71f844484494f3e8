//! Turns INPUT arguments into one stream of puzzles.

use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::{self, Cursor, IsTerminal, Read},
    iter,
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, bail};
use sudoku_sat::{Entry, Outcome, ReadOptions, Reader, text::ReadError};

use super::{files, pipe::Pipe, shutdown, stderr};

const FEWEST_CELLS: usize = 16;
const LONGEST_FILE_NAME: usize = 255;
/// The most that is read at once. The largest formula that `encode` writes is about 800 MiB.
const MAX_TEXT_BYTES: u64 = 2 << 30;

#[derive(Clone)]
pub enum Source {
    Stdin,
    File(PathBuf),
    Typed(String),
}

/// One puzzle of the input, or what stood in its place.
pub struct Item {
    pub source: Arc<str>,
    /// Which of the INPUT arguments it came from.
    pub source_index: usize,
    pub entry: Result<Entry, NoPuzzle>,
}

/// How far a batch has come: the source, and the line in it.
#[derive(Default)]
pub struct Bookmark {
    pub source: Option<Arc<str>>,
    pub source_index: usize,
    pub line: u64,
}

impl Item {
    pub fn bookmark(&self) -> Bookmark {
        let line = match &self.entry {
            Ok(entry) => entry.line,
            Err(NoPuzzle::Unreadable(error)) => error.line(),
            Err(NoPuzzle::CannotOpen(_)) => 0,
        };
        let source = Some(self.source.clone());
        Bookmark { source, source_index: self.source_index, line: line as u64 }
    }
}

/// Why there is no puzzle where one was expected.
pub enum NoPuzzle {
    Unreadable(ReadError),
    CannotOpen(io::Error),
}

impl NoPuzzle {
    pub fn message(&self, source: &str) -> String {
        match self {
            Self::CannotOpen(error) => format!("cannot read {source}: {error}"),
            Self::Unreadable(error) => error.in_source(source),
        }
    }
}

/// A puzzle whose first cell is the blank `-` would be taken for an option, so it gets a space in front.
pub fn shield_leading_dash(argument: OsString) -> OsString {
    let Some(text) = argument.to_str() else { return argument };
    let is_puzzle = text.len() >= FEWEST_CELLS && !text.contains(|c: char| c.is_ascii_lowercase());
    if text.starts_with('-') && is_puzzle { format!(" {text}").into() } else { argument }
}

/// Whether an argument that names no file is more like a puzzle than like a mistyped path.
fn is_typed_puzzle(text: &str) -> bool {
    let has_extension = Path::new(text).extension().is_some_and(|end| {
        (2..=10).contains(&end.len()) && end.as_encoded_bytes().iter().all(u8::is_ascii_lowercase)
    });
    let lowercase = text.matches(|c: char| c.is_ascii_lowercase() && c != 'x').count();
    let is_name = text.contains('/') || has_extension || 2 * lowercase > text.len();
    // A link, JSON or a sentence may have a puzzle inside.
    let has_puzzle =
        || !has_extension && Reader::new(text.as_bytes()).next().is_some_and(|entry| entry.is_ok());
    let is_link = ["://", ".app/", ".com/", ".link/"].iter().any(|part| text.contains(part))
        || text.starts_with(['{', '[']);
    let is_iss = text.starts_with('.') && text.contains('~') && !text.contains('/');
    let is_game_id = text.starts_with(char::is_numeric) && text.contains(':') && !has_extension;
    let is_no_path = text.contains('\n') || text.len() > LONGEST_FILE_NAME;
    let is_cells = text.len() >= FEWEST_CELLS / 2 && !is_name;
    is_link || is_iss || is_game_id || has_puzzle() || is_no_path || is_cells
}

/// Whether an argument is a file, a puzzle or a link, as opposed to a mistyped command.
pub fn is_input(argument: &str) -> bool {
    Path::new(argument).is_file() || !argument.chars().all(char::is_alphabetic)
}

impl Source {
    pub fn of(argument: &OsStr) -> Self {
        files::protect(Path::new(if argument == "-" { "/dev/stdin".as_ref() } else { argument }));
        let is_typed = |text| !Path::new(text).exists() && is_typed_puzzle(text);
        match argument.to_str() {
            Some("-") => Self::Stdin,
            Some(text) if is_typed(text) => Self::Typed(text.to_owned()),
            _ => Self::File(argument.into()),
        }
    }

    /// The sources that the arguments name, or standard input if there are none.
    pub fn all(arguments: &[OsString]) -> Vec<Self> {
        match arguments {
            [] => vec![Self::of("-".as_ref())],
            _ => arguments.iter().map(|argument| Self::of(argument)).collect(),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(path) => path.display().to_string(),
            Self::Typed(_) => "<argument>".to_owned(),
        }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Self::Stdin) && io::stdin().is_terminal()
    }

    /// All of it at once.
    pub fn text(&self) -> anyhow::Result<String> {
        let text = match self {
            Self::Stdin => bounded_text(io::stdin()),
            Self::File(path) => File::open(path).and_then(bounded_text),
            Self::Typed(text) => Ok(text.clone()),
        };
        text.with_context(|| format!("cannot read {}", self.name()))
    }

    fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        if self.is_terminal() {
            stderr::waiting("a puzzle: type or paste 81 cells, nine rows or a link");
        }
        Ok(match self {
            Self::Stdin => Box::new(Pipe::new(io::stdin())?),
            Self::Typed(text) => Box::new(Cursor::new(text.clone())),
            Self::File(path) if path.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Self::File(path) if path.is_file() => Box::new(File::open(path)?),
            Self::File(path) => Box::new(Pipe::new(File::open(path)?)?),
        })
    }
}

fn bounded_text(source: impl Read) -> io::Result<String> {
    let mut source = source.take(MAX_TEXT_BYTES);
    let text = sudoku_sat::read_text(&mut source)?;
    if source.limit() == 0 {
        return Err(io::Error::other(format!("it is larger than {} GiB", MAX_TEXT_BYTES >> 30)));
    }
    Ok(text)
}

/// Every puzzle of every source, in order. A source is opened only when it is reached.
pub fn items(sources: Vec<Source>, options: ReadOptions) -> impl Iterator<Item = Item> + Send {
    sources.into_iter().enumerate().flat_map(move |(source_index, source)| {
        let reader = source.open().map(|bytes| Reader::with_options(bytes, options.clone()));
        let entries: Box<dyn Iterator<Item = _> + Send> = match reader {
            Ok(reader) => Box::new(reader.map(|entry| entry.map_err(NoPuzzle::Unreadable))),
            Err(error) => Box::new(iter::once(Err(NoPuzzle::CannotOpen(error)))),
        };
        let source: Arc<str> = source.name().into();
        entries.map(move |entry| Item { source: source.clone(), source_index, entry })
    })
}

/// The one puzzle of a source. `hint` is for when it has more.
pub fn only_entry(items: impl Iterator<Item = Item>, hint: &str) -> anyhow::Result<Entry> {
    let mut only = None;
    for Item { source, entry, .. } in items {
        match entry {
            Ok(entry) if only.is_none() => only = Some(entry),
            Ok(Entry { line, .. }) => {
                bail!("{source}:{line}: a second puzzle starts here\nhint: {hint}")
            }
            Err(NoPuzzle::Unreadable(error)) if error.is_late() => {
                stderr::error(&error.in_source(&source));
                shutdown::exit(Outcome::Timeout)
            }
            Err(cause) => bail!(cause.message(&source)),
        }
    }
    only.context("there is no puzzle")
}
