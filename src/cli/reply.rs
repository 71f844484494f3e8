//! One answer, and how each format prints it.

use std::io::{self, IsTerminal};

use serde_json::{Map, Value};
use sudoku_sat::{Cell, Drawing, Grid, Puzzle, Symbols};

use super::{batch::Sink, exit::Exit, options::Format, output::Event};

const COMMENT_WIDTH: usize = 78;

#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Solved,
    Unique,
    Multiple,
    Unsolvable,
    Invalid,
    Timeout,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::Unsolvable => "unsolvable",
            Self::Invalid => "invalid",
            Self::Timeout => "timeout",
        }
    }
}

/// What the grid and svg formats draw.
#[derive(Default)]
pub enum Figures {
    /// Each solution, or the puzzle if there are none.
    #[default]
    Usual,
    These(Vec<Puzzle>),
    None,
}

#[derive(Default)]
pub struct Reply {
    pub status: Option<Status>,
    pub exit: Exit,
    /// All that the line format prints.
    pub line: String,
    pub solutions: Vec<Grid>,
    pub figures: Figures,
    pub marked: Vec<Cell>,
    /// Sentences under the figures, a paragraph to a line.
    pub words: String,
    /// A sentence that no format may lose. The line format gives it on standard error.
    pub note: Option<String>,
    pub json: Vec<(&'static str, Value)>,
}

impl Reply {
    /// A reply whose line is just its status.
    pub fn of(status: Status, exit: Exit) -> Self {
        Self { status: Some(status), exit, line: status.name().to_owned(), ..Self::default() }
    }
}

/// What is known about standard output.
#[derive(Clone, Copy)]
pub struct Screen {
    pub format: Option<Format>,
    pub is_terminal: bool,
    has_colour: bool,
}

impl Screen {
    pub fn new(format: Option<Format>) -> Self {
        let is_terminal = io::stdout().is_terminal();
        let refuses_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        Self { format, is_terminal, has_colour: is_terminal && !refuses_colour }
    }
}

/// The place to answer one puzzle.
pub struct Page<'a, 'batch> {
    pub screen: Screen,
    pub sink: &'a mut Sink<'batch>,
    pub symbols: Symbols,
    /// The source and the line that the puzzle was read from.
    pub origin: Option<(&'a str, usize)>,
    /// Whether the line format is the default away from a terminal.
    pub prefers_line: bool,
}

impl Page<'_, '_> {
    pub fn format(&self) -> Format {
        let usual =
            if self.prefers_line && !self.screen.is_terminal { Format::Line } else { Format::Grid };
        self.screen.format.unwrap_or(usual)
    }

    pub fn drawing<'p>(&self, puzzle: &'p Puzzle) -> Drawing<'p> {
        Drawing::of(puzzle).symbols(&self.symbols)
    }

    pub fn cells(&self, puzzle: &Puzzle, solution: &Grid) -> String {
        self.drawing(puzzle).solution(solution).line()
    }

    /// The message, led by where the puzzle was read.
    pub fn placed(&self, message: &str) -> String {
        self.origin
            .map_or(message.to_owned(), |(source, line)| format!("{source}:{line}: {message}"))
    }

    pub fn print(&mut self, puzzle: Option<&Puzzle>, reply: Reply) {
        self.sink.push(Event::Verdict(reply.exit));
        let event = match self.format() {
            Format::Json => Event::Line(self.json(puzzle, reply).to_string()),
            Format::Line => {
                self.sink.push(Event::Line(reply.line));
                match reply.note {
                    Some(note) => Event::Note(self.placed(&note)),
                    None => return,
                }
            }
            format => self.drawn(puzzle, &reply, format == Format::Svg),
        };
        self.sink.push(event);
    }

    fn json(&self, puzzle: Option<&Puzzle>, reply: Reply) -> Value {
        let mut fields: Vec<(&str, Value)> =
            reply.status.map(|status| ("status", status.name().into())).into_iter().collect();
        if let Some(puzzle) = puzzle {
            fields.extend(
                self.drawing(puzzle).fields().into_iter().map(|(name, value)| (name, value.into())),
            );
            if !reply.solutions.is_empty() {
                fields.push((
                    "solutions",
                    reply.solutions.iter().map(|grid| self.cells(puzzle, grid)).collect(),
                ));
            }
        }
        fields.extend(reply.json);
        fields.extend(reply.note.map(|note| ("note", note.into())));
        fields.extend(
            self.origin
                .into_iter()
                .flat_map(|(source, line)| [("source", source.into()), ("line", line.into())]),
        );
        fields
            .into_iter()
            .map(|(name, value)| (name.to_owned(), value))
            .collect::<Map<_, _>>()
            .into()
    }

    fn drawn(&self, puzzle: Option<&Puzzle>, reply: &Reply, is_svg: bool) -> Event {
        let drawings: Vec<Drawing> = match (&reply.figures, puzzle) {
            (Figures::These(puzzles), _) => {
                puzzles.iter().map(|puzzle| self.drawing(puzzle)).collect()
            }
            (Figures::Usual, Some(puzzle)) if reply.solutions.is_empty() => {
                vec![self.drawing(puzzle)]
            }
            (Figures::Usual, Some(puzzle)) => {
                reply.solutions.iter().map(|grid| self.drawing(puzzle).solution(grid)).collect()
            }
            _ => Vec::new(),
        };
        let drawings: Vec<Drawing> = drawings
            .into_iter()
            .map(|drawing| drawing.marked(&reply.marked).colour(self.screen.has_colour))
            .collect();
        let note = reply.note.iter().map(|note| sentence(note));
        let words: Vec<String> = reply.words.lines().map(str::to_owned).chain(note).collect();
        if drawings.is_empty() {
            Event::Line(if words.is_empty() { reply.line.clone() } else { words.join(" ") })
        } else if is_svg {
            Event::Picture(Drawing::svg_of(&drawings, &words.join("\n")))
        } else {
            let grids: Vec<String> = drawings.iter().map(Drawing::grid).collect();
            Event::Block(
                grids.join("\n")
                    + &words.iter().map(|paragraph| comment(paragraph)).collect::<String>(),
            )
        }
    }
}

/// A note as a sentence. Cell names and commands keep their case.
fn sentence(note: &str) -> String {
    let starts_with_word =
        note.split(' ').next().is_some_and(|word| word.chars().all(|c| c.is_ascii_lowercase()));
    let (first, rest) = note.split_at(usize::from(starts_with_word && !note.is_empty()));
    format!("{}{rest}{}", first.to_uppercase(), if note.ends_with('`') { "" } else { "." })
}

/// Words go under a grid as comments, so that the output still reads back as puzzles.
fn comment(paragraph: &str) -> String {
    let mut lines = vec![String::from("#")];
    let is_command = paragraph.contains('`');
    for word in paragraph.split(|c: char| c == ' ' || c.is_control()) {
        match lines.last_mut().filter(|line| is_command || line.len() + word.len() < COMMENT_WIDTH)
        {
            Some(line) => line.extend([" ", word]),
            None => lines.push(format!("#   {word}")),
        }
    }
    lines.join("\n") + "\n"
}
