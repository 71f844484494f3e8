//! What can be asked about a puzzle, and with which options.

use std::{fmt::Display, num::NonZeroU64, ops::RangeInclusive, str::FromStr, time::Duration};

use itertools::Itertools;
use serde_json::{Map, Value};

use crate::{AtMostOne, Encoding, Format, Invention, Level, ReadOptions, Shape, Symmetry};

type Fields = Map<String, Value>;

named! {
    /// The kinds of question. Each is a command of the command-line tool.
    #[non_exhaustive]
    pub enum Topic {
        /// Find a solution.
        Solve = "solve",
        /// Say whether there is exactly one solution.
        Check = "check",
        /// Count the solutions.
        Count = "count",
        /// Judge a player's entries or a claimed solution.
        Verify = "verify",
        /// Give the steps up to the next digit.
        Hint = "hint",
        /// Say how hard the puzzle is.
        Grade = "grade",
        /// Say why the puzzle is unsolvable or ambiguous.
        Explain = "explain",
        /// Remove the clues that are not needed.
        Minimize = "minimize",
        /// Make a unique puzzle with the same rules and constraints.
        Generate = "generate",
        /// Give the puzzle as it was read.
        Convert = "convert",
        /// Give the puzzle as a formula.
        Encode = "encode",
    }
}

impl Topic {
    /// Whether its answers are themselves puzzles.
    pub(crate) fn gives_puzzles(self) -> bool {
        matches!(self, Self::Convert | Self::Minimize | Self::Generate)
    }

    /// The formats that suit its answers. Only a puzzle can be a link, and a count has no picture.
    pub fn formats(self) -> &'static [Format] {
        use Format::{Csv, Grid, Html, Json, Line, Svg};
        match self {
            _ if self.gives_puzzles() => Format::ALL,
            Self::Encode => &[Grid, Line, Json],
            Self::Count => &[Grid, Line, Json, Csv],
            _ => &[Grid, Line, Json, Csv, Svg, Html],
        }
    }
}

/// States each option once: its field, and after `=>` what reads it from text under that name.
macro_rules! options {
    (
        $(#[$about:meta])* pub struct Question {
            $($(#[$about_field:meta])* pub $field:ident: $type:ty $(=> $read:expr)?,)+
        }
    ) => {
        $(#[$about])*
        pub struct Question {
            /// What is asked.
            pub topic: Topic,
            $($(#[$about_field])* pub $field: $type,)+
        }

        impl Question {
            fn blank(topic: Topic) -> Self {
                Self { topic, $($field: Default::default(),)+ }
            }

            fn read_field(&mut self, name: &str, text: &str) -> Result<(), String> {
                match name {
                    $($(stringify!($field) => self.$field = $read(text)?.into(),)?)+
                    _ => return Err("a question has no such field".to_owned()),
                }
                Ok(())
            }
        }
    };
}

options! {
    /// A question with its options, for [`Solver::ask`](crate::Solver::ask).
    ///
    /// The fields are the command-line options of the same names, and a topic passes over those that
    /// mean nothing to it. A question also parses from a JSON object of these options, with the
    /// topic as `question`:
    ///
    /// ```
    /// use sudoku_sat::{Question, Solver};
    ///
    /// let question: Question = r#"{"question": "count", "input": "1...............", "limit": 5}"#.parse()?;
    /// assert_eq!(Solver::new().ask_input(&question)[0].line(), ">=5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Clone, Debug)]
    #[non_exhaustive]
    pub struct Question {
        /// The text of the puzzles, for [`Solver::ask_input`](crate::Solver::ask_input).
        pub input: Option<String> => verbatim,
        /// What is known about the puzzles besides their text. Rules and regions are added to an entry
        /// that lacks them. The alphabet and the field of entries count only while text is read.
        pub read: ReadOptions,
        /// The format that the report is meant for. Some formats show more, which takes extra work:
        /// a solved grid says whether it is the only one, a page gives the level, and JSON grades a new puzzle.
        pub format: Option<Format>,
        /// The rules that were read are the whole puzzle, so no answer is undecided.
        pub as_read: bool => flag,
        /// Every solution, or the hints up to the last digit.
        pub all: bool => flag,
        /// A count that reaches its limit goes on to estimate the number of solutions.
        pub estimate: bool => flag,
        /// The lexicographically smallest solution.
        pub smallest: bool => flag,
        /// The one form that a converted puzzle shares with all that differ from it only by symmetry.
        pub canonical: bool => flag,
        /// A book that has the solution at its back, as it always does for a new puzzle.
        pub answers: bool => flag,
        /// Entries that leave the grid unfinished are a no.
        pub complete: bool => flag,
        /// A formula that has one solution blocked.
        pub uniqueness: bool => flag,
        /// A check that comes with its [`certificate`](crate::Report::certificate).
        pub certificate: bool,
        /// A report that has its [`cost`](crate::Report::cost).
        pub stats: bool => flag,
        /// The most solutions to list or to count. Without it, counting stops at 10,000.
        pub limit: Option<NonZeroU64> => parsed::<NonZeroU64>("a number above 0"),
        /// The player's grid, or placements such as `r9c9=9,r1c2=4`, in place of what the input holds.
        pub entries: Option<String> => verbatim,
        /// What messages call the source of `entries`.
        pub entries_source: Option<String>,
        /// The pattern that the givens of a new puzzle follow.
        pub symmetry: Symmetry => one_of(Symmetry::ALL),
        /// The same seed gives the same new puzzle, or the same estimate. It starts as 0.
        pub seed: u64 => parsed::<u64>("a whole number"),
        /// The levels of new puzzles, in order. With none, any will do.
        pub levels: Vec<Level>,
        /// How many new puzzles to make of each level. It starts as 1.
        pub count: u64 => parsed::<NonZeroU64>("a number above 0"),
        /// How many givens a new puzzle has.
        pub clues: Option<RangeInclusive<usize>> => range,
        /// A new puzzle has the givens and pencilmarks of the input.
        pub keep_givens: bool => flag,
        /// The kinds of clue to make up for a new puzzle.
        pub invent: Invention => invention,
        /// The number of rows of a new puzzle, or of each of its grids.
        pub size: Option<usize> => parsed::<usize>("a number of rows"),
        /// As [`Solver::encoding`](crate::Solver::encoding).
        pub encoding: Option<Encoding> => one_of(Encoding::ALL),
        /// As [`Solver::at_most_one`](crate::Solver::at_most_one).
        pub at_most_one: Option<AtMostOne> => one_of(AtMostOne::ALL),
        /// The time that all the work on one puzzle may take.
        pub timeout: Option<Duration> => seconds,
        /// A budget for one puzzle: the work that a typical core does in this time. Unlike a timeout,
        /// it runs out at the same point on every machine. It does not bind an external solver.
        pub work: Option<Duration> => seconds,
    }
}

/// A question that is malformed, or has an unknown topic, field or value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct QuestionError(pub(crate) String);

impl Question {
    /// The question without any options.
    pub fn new(topic: Topic) -> Self {
        Self { count: 1, ..Self::blank(topic) }
    }

    /// Sets the option that has this long name, from its value as it would be typed.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), QuestionError> {
        self.read_option(name, value).map_err(QuestionError)
    }

    fn read_option(&mut self, name: &str, text: &str) -> Result<(), String> {
        match name.replace('-', "_").as_str() {
            "board" | "box" | "symbols" | "rules" | "regions" => self.read.set(name, text)?,
            "entries_column" => self.read = self.read.clone().entries_field(text),
            "format" => self.format = Some(one_of(self.topic.formats())(text)?),
            "level" => {
                let names = text.split(',').map(str::trim);
                self.levels = names.map(one_of(Level::ALL)).collect::<Result<_, _>>()?;
            }
            field => self.read_field(field, text)?,
        }
        Ok(())
    }

    /// The options to read its puzzles with, in which a new puzzle's `size` stands for the usual boxes.
    pub fn read_options(&self) -> ReadOptions {
        // Invented regions need no boxes, so a prime size will do.
        let usual = if self.invent.has_regions() { Shape::squarest } else { Shape::new };
        let read = self.read.clone().timeout(self.timeout);
        match self.size.map(usual) {
            Some(Ok(shape)) if self.topic == Topic::Generate => read.or_boxes(shape),
            _ => read,
        }
    }

    /// What a JSON object names as its `question`, and its other fields.
    pub(crate) fn split(json: &str) -> Result<(String, Fields), QuestionError> {
        let mut fields: Fields = serde_json::from_str(json)
            .map_err(|error| QuestionError(format!("a question is one JSON object: {error}")))?;
        Ok((as_typed(&fields.shift_remove("question").unwrap_or_default()), fields))
    }

    pub(crate) fn of_fields(topic: &str, fields: &Fields) -> Result<Self, QuestionError> {
        let blame = |name: &str, cause| QuestionError(format!("{name}: {cause}"));
        let topic = one_of(Topic::ALL)(topic).map_err(|cause| blame("question", cause))?;
        let mut question = Self::new(topic);
        // Only for JSON is a new puzzle graded.
        question.format = (topic == Topic::Generate).then_some(Format::Json);
        for (name, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
            question.read_option(name, &as_typed(value)).map_err(|cause| blame(name, cause))?;
        }
        Ok(question)
    }
}

impl FromStr for Question {
    type Err = QuestionError;

    fn from_str(json: &str) -> Result<Self, QuestionError> {
        let (topic, fields) = Self::split(json)?;
        Self::of_fields(&topic, &fields)
    }
}

/// A value as it would be typed after its option, where commas part the items of a list.
fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).join(","),
        _ => value.to_string(),
    }
}

fn verbatim(text: &str) -> Result<String, String> {
    Ok(text.to_owned())
}

fn flag(text: &str) -> Result<bool, String> {
    parsed("true or false")(text)
}

fn parsed<T: FromStr>(expected: &str) -> impl Fn(&str) -> Result<T, String> {
    move |text| text.parse().map_err(|_| format!("expected {expected}"))
}

fn one_of<T: Copy + Display>(all: &[T]) -> impl Fn(&str) -> Result<T, String> {
    move |text| {
        let value = all.iter().copied().find(|value| value.to_string() == text);
        value.ok_or_else(|| format!("expected one of {}", all.iter().join(", ")))
    }
}

fn invention(text: &str) -> Result<Invention, String> {
    Invention::from_str(text).map_err(|error| error.to_string())
}

fn range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (fewest, most) = text.split_once('-').unwrap_or((text, text));
    match (fewest.parse(), most.parse()) {
        (Ok(fewest), Ok(most)) if fewest <= most => Ok(fewest..=most),
        _ => Err("expected a number or a range, such as 24-28"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 2.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
