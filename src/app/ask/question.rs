//! What can be asked about a puzzle, and with which options.

use std::{num::NonZeroU64, ops::RangeInclusive, str::FromStr, time::Duration};

use serde_json::{Map, Value};

use crate::{AtMostOne, Encoding, Format, Invention, Level, ReadOptions, Symmetry};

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
    /// The formats that suit its answers. Only a puzzle can be a link, and a count has no picture.
    pub fn formats(self) -> &'static [Format] {
        use Format::{Grid, Html, Json, Line, Svg};
        match self {
            Self::Convert | Self::Minimize | Self::Generate => Format::ALL,
            Self::Count | Self::Encode => &[Grid, Line, Json],
            _ => &[Grid, Line, Json, Svg, Html],
        }
    }
}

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
    /// What is asked.
    pub topic: Topic,
    /// The text of the puzzles, for [`Solver::ask_input`](crate::Solver::ask_input).
    pub input: Option<String>,
    /// What is known about the puzzles besides their text. Rules and regions are added to an entry
    /// that lacks them. The alphabet and the field of entries count only while text is read.
    pub read: ReadOptions,
    /// The format that the report is meant for. Some formats show more, which takes extra work:
    /// a solved grid says whether it is the only one, a page gives the level, and JSON grades a new puzzle.
    pub format: Option<Format>,
    /// The rules that were read are the whole puzzle, so no answer is undecided.
    pub as_read: bool,
    /// Every solution, or the hints up to the last digit.
    pub all: bool,
    /// The lexicographically smallest solution.
    pub smallest: bool,
    /// The one form that a converted puzzle shares with all that differ from it only by symmetry.
    pub canonical: bool,
    /// A book that has the solution at its back, as it always does for a new puzzle.
    pub answers: bool,
    /// A formula that has one solution blocked.
    pub uniqueness: bool,
    /// A check that comes with its [`certificate`](crate::Report::certificate).
    pub certificate: bool,
    /// A report that has its [`cost`](crate::Report::cost).
    pub stats: bool,
    /// The most solutions to list or to count. Without it, counting stops at 10,000.
    pub limit: Option<NonZeroU64>,
    /// The player's grid, or placements such as `r9c9=9,r1c2=4`, in place of what the input holds.
    pub entries: Option<String>,
    /// What messages call the source of `entries`.
    pub entries_source: Option<String>,
    /// The pattern that the givens of a new puzzle follow.
    pub symmetry: Symmetry,
    /// The same seed gives the same new puzzle. It starts as 0.
    pub seed: u64,
    /// The levels of new puzzles, in order. With none, any will do.
    pub levels: Vec<Level>,
    /// How many new puzzles to make of each level. It starts as 1.
    pub count: u64,
    /// How many givens a new puzzle has.
    pub clues: Option<RangeInclusive<usize>>,
    /// A new puzzle has the givens and pencilmarks of the input.
    pub keep_givens: bool,
    /// The kinds of clue to make up for a new puzzle.
    pub invent: Invention,
    /// The number of rows of a new puzzle.
    pub size: Option<usize>,
    /// As [`Solver::encoding`](crate::Solver::encoding).
    pub encoding: Option<Encoding>,
    /// As [`Solver::at_most_one`](crate::Solver::at_most_one).
    pub at_most_one: Option<AtMostOne>,
    /// The time that all the work on one puzzle may take.
    pub timeout: Option<Duration>,
    /// A budget for one puzzle: the work that a typical core does in this time. Unlike a timeout,
    /// it runs out at the same point on every machine. It does not bind an external solver.
    pub work: Option<Duration>,
}

/// A question that is malformed, or has an unknown topic, field or value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct QuestionError(pub(crate) String);

impl Question {
    /// The question without any options.
    pub fn new(topic: Topic) -> Self {
        Self {
            topic,
            input: None,
            read: ReadOptions::default(),
            format: None,
            as_read: false,
            all: false,
            smallest: false,
            canonical: false,
            answers: false,
            uniqueness: false,
            certificate: false,
            stats: false,
            limit: None,
            entries: None,
            entries_source: None,
            symmetry: Symmetry::None,
            seed: 0,
            levels: Vec::new(),
            count: 1,
            clues: None,
            keep_givens: false,
            invent: Invention::default(),
            size: None,
            encoding: None,
            at_most_one: None,
            timeout: None,
            work: None,
        }
    }

    /// Sets the option that has this long name, from its value as it would be typed.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), QuestionError> {
        self.read_option(name, value).map_err(QuestionError)
    }

    fn read_option(&mut self, name: &str, text: &str) -> Result<(), String> {
        let flag = || text.parse().map_err(|_| "expected true or false");
        match name.replace('_', "-").as_str() {
            "input" => self.input = Some(text.to_owned()),
            "box" | "symbols" | "rules" | "regions" => self.read.set(name, text)?,
            "entries-column" => self.read = self.read.clone().entries_field(text),
            "format" => self.format = Some(one_of(self.topic.formats(), Format::name, text)?),
            "as-read" => self.as_read = flag()?,
            "all" => self.all = flag()?,
            "smallest" => self.smallest = flag()?,
            "canonical" => self.canonical = flag()?,
            "answers" => self.answers = flag()?,
            "uniqueness" => self.uniqueness = flag()?,
            "stats" => self.stats = flag()?,
            "limit" => self.limit = Some(text.parse().map_err(|_| ABOVE_ZERO)?),
            "entries" => self.entries = Some(text.to_owned()),
            "symmetry" => self.symmetry = one_of(Symmetry::ALL, Symmetry::name, text)?,
            "seed" => self.seed = text.parse().map_err(|_| "expected a whole number")?,
            "level" => {
                let level = |name: &str| one_of(Level::ALL, Level::name, name.trim());
                self.levels = text.split(',').map(level).collect::<Result<_, _>>()?
            }
            "count" => self.count = text.parse::<NonZeroU64>().map_err(|_| ABOVE_ZERO)?.get(),
            "clues" => self.clues = Some(range(text).ok_or(NO_RANGE)?),
            "keep-givens" => self.keep_givens = flag()?,
            "invent" => {
                self.invent = text.parse::<Invention>().map_err(|error| error.to_string())?
            }
            "size" => self.size = Some(text.parse().map_err(|_| "expected a number of rows")?),
            "encoding" => self.encoding = Some(one_of(Encoding::ALL, Encoding::name, text)?),
            "at-most-one" => {
                self.at_most_one = Some(one_of(AtMostOne::ALL, AtMostOne::name, text)?)
            }
            "timeout" => self.timeout = Some(seconds(text)?),
            "work" => self.work = Some(seconds(text)?),
            _ => return Err("a question has no such field".to_owned()),
        }
        Ok(())
    }

    pub(crate) fn fields_in(json: &str) -> Result<Map<String, Value>, QuestionError> {
        serde_json::from_str(json)
            .map_err(|error| QuestionError(format!("a question is one JSON object: {error}")))
    }

    pub(crate) fn of_fields(mut fields: Map<String, Value>) -> Result<Self, QuestionError> {
        let topic = fields.shift_remove("question").unwrap_or_default();
        let mut question = one_of(Topic::ALL, Topic::name, &as_typed(&topic))
            .map(Self::new)
            .map_err(|cause| QuestionError(format!("question: {cause}")))?;
        // Only for JSON is a new puzzle graded.
        question.format = (question.topic == Topic::Generate).then_some(Format::Json);
        for (name, value) in fields.iter().filter(|(_, value)| !value.is_null()) {
            question
                .read_option(name, &as_typed(value))
                .map_err(|cause| QuestionError(format!("{name}: {cause}")))?;
        }
        Ok(question)
    }
}

impl FromStr for Question {
    type Err = QuestionError;

    fn from_str(json: &str) -> Result<Self, QuestionError> {
        Self::of_fields(Self::fields_in(json)?)
    }
}

const ABOVE_ZERO: &str = "expected a number above 0";
const NO_RANGE: &str = "expected a number or a range, such as 24-28";

/// A value as it would be typed after its option, where commas part the items of a list.
fn as_typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        _ => value.to_string(),
    }
}

fn one_of<T: Copy>(all: &[T], name: fn(T) -> &'static str, text: &str) -> Result<T, String> {
    all.iter().copied().find(|&value| name(value) == text).ok_or_else(|| {
        let names: Vec<&str> = all.iter().copied().map(name).collect();
        format!("expected one of {}", names.join(", "))
    })
}

fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let (fewest, most) = text.split_once('-').unwrap_or((text, text));
    Some(fewest.parse().ok()?..=most.parse().ok()?).filter(|range| !range.is_empty())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|&seconds| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 2.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
