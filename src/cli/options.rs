//! Options that several commands share.

use std::{
    ffi::OsString,
    fs::File,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use clap::{
    Args, ValueHint,
    builder::{PossibleValuesParser, TypedValueParser},
};
use sudoku_sat::{
    AtMostOne, Document, Encoding, Format, Question, QuestionError, ReadOptions, Regions, Rule,
    Shape, Solver, Symbols, Symmetry, Topic,
};

use super::{files, screen::Screen, shutdown, stderr};

/// What a command takes that asks the engine about each puzzle of its input.
#[derive(Args)]
pub struct SearchArgs {
    #[command(flatten)]
    pub batch: BatchArgs,
    #[command(flatten)]
    pub engine: EngineArgs,
}

#[derive(Args)]
pub struct StatsArgs {
    /// Report what the formula and the search cost: in JSON, and summed up on standard error
    #[arg(long)]
    pub stats: bool,
}

/// Parses one of `all` by its name, and lists the names in help and completions.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).map(move |chosen| {
        *all.iter().find(|&&value| name(value) == chosen).expect("clap accepts only these names")
    })
}

/// Parses the option of this name as a question does, and takes its value from the question's `field`.
pub fn as_in_question<T>(
    name: &'static str,
    field: fn(Question) -> Option<T>,
) -> impl Fn(&str) -> Result<T, QuestionError> + Clone {
    move |text| {
        let mut question = Question::new(Topic::Solve);
        question.set(name, text)?;
        Ok(field(question).expect("the option sets this field"))
    }
}

/// What a batch command reads and how it prints.
#[derive(Args)]
pub struct BatchArgs {
    /// Files, - for standard input, or puzzles and links typed as arguments [default: -]
    #[arg(value_name = "INPUT", value_hint = ValueHint::FilePath)]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputArgs {
    /// count has no svg or html, and only convert, minimize and generate have fpuzzles
    /// [default: grid, but line when piping puzzles that came one to a line]
    #[arg(long, value_parser = one_of(Format::ALL, Format::name))]
    pub format: Option<Format>,
    /// With --format svg, write a numbered file for each puzzle here
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out_dir: Option<PathBuf>,
    /// With --format html, the book's heading [default: Sudoku]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// With --format html, how many puzzles share a page [default: 6, or fewer that need more room]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=24))]
    per_page: Option<u8>,
    /// With --format html, add the answers at the back, as generate always does
    #[arg(long)]
    answers: bool,
    /// How many threads share the puzzles, and the parts of a hard one [default: every core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

pub fn every_core() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

impl OutputArgs {
    /// Where the answers to the question go, and in what form.
    pub fn screen(&self, question: &mut Question) -> Result<Screen> {
        let mut screen = Screen::new(self.format, self.out_dir.clone(), question.topic)?;
        ensure!(
            self.format == Some(Format::Html)
                || !(self.title.is_some() || self.per_page.is_some() || self.answers),
            "--title, --per-page and --answers are for books: add --format html"
        );
        screen.document = Document::book(
            self.title.clone(),
            self.per_page.and_then(|count| NonZeroUsize::new(count.into())),
        );
        (question.format, question.answers) = (screen.printer.format, self.answers);
        Ok(screen)
    }

    pub fn threads(&self) -> NonZeroUsize {
        self.threads.unwrap_or_else(every_core)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleArgs {
    /// Box height and width [default: the squarest that is no taller than wide]
    #[arg(long = "box", value_name = "RxC")]
    pub boxes: Option<Shape>,
    /// The alphabet in order, such as 0123456789ABCDEF [default: from the input]
    #[arg(long, value_name = "TEXT")]
    pub symbols: Option<Symbols>,
    /// Extra rules, comma-separated
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = one_of(Rule::ALL, Rule::name))]
    pub rules: Vec<Rule>,
    /// Jigsaw regions in place of boxes: a file, or one character for each cell
    #[arg(long, value_name = "MAP", value_parser = parse_regions, value_hint = ValueHint::FilePath)]
    pub regions: Option<Regions>,
    /// The rules that were read are the whole puzzle, so no answer is undecided
    #[arg(long)]
    pub as_read: bool,
}

fn parse_regions(argument: &str) -> Result<Regions, String> {
    let read = || -> Result<Regions> {
        if Path::new(argument).exists() {
            files::protect(Path::new(argument));
            return Ok(File::open(argument)
                .and_then(sudoku_sat::read_text)
                .context("cannot read the file")?
                .parse()?);
        }
        argument.parse().context("there is no such file, and it is not a map")
    };
    read().map_err(|error| format!("{error:#}"))
}

impl PuzzleArgs {
    pub fn add_to(&self, question: &mut Question) {
        (question.read, question.as_read) = (self.read_options(), self.as_read);
    }

    pub fn read_options(&self) -> ReadOptions {
        let mut options =
            self.rules.iter().copied().fold(ReadOptions::default(), ReadOptions::rule);
        if let Some(shape) = self.boxes {
            options = options.shape(shape);
        }
        if let Some(symbols) = self.symbols.clone() {
            options = options.symbols(symbols);
        }
        if let Some(regions) = self.regions.clone() {
            options = options.regions(regions);
        }
        options
    }
}

#[derive(Args)]
#[command(next_help_heading = "Engine")]
pub struct EngineArgs {
    /// How to write the puzzle as clauses [default: standard in files, the fastest otherwise]
    #[arg(long, value_parser = one_of(Encoding::ALL, Encoding::name))]
    encoding: Option<Encoding>,
    /// How to say that at most one literal of a group holds [default: as the encoding does]
    #[arg(long, value_name = "STYLE", value_parser = one_of(AtMostOne::ALL, AtMostOne::name))]
    at_most_one: Option<AtMostOne>,
    /// varisat, which is built in, or the name or path of a DIMACS solver
    #[arg(long, value_name = "NAME", default_value = "varisat", value_hint = ValueHint::CommandName)]
    solver: PathBuf,
    /// One more argument for the external solver; repeatable
    #[arg(long, value_name = "ARG", allow_hyphen_values = true)]
    solver_arg: Vec<OsString>,
    /// Give up on a puzzle after this long; fractions are allowed
    #[arg(long, value_name = "SECONDS", value_parser = as_in_question("timeout", |question| question.timeout))]
    timeout: Option<Duration>,
}

impl EngineArgs {
    pub fn question(&self, topic: Topic) -> Question {
        let mut question = Question::new(topic);
        question.encoding = self.encoding;
        question.at_most_one = self.at_most_one;
        question.timeout = self.timeout;
        question
    }

    pub fn solver(&self) -> Result<Solver> {
        let solver = Solver::new();
        if self.solver == Path::new("varisat") {
            ensure!(
                self.solver_arg.is_empty(),
                "--solver-arg is for an external solver: name one with --solver"
            );
            return Ok(solver);
        }
        shutdown::clean_up_on_signals();
        Ok(self.solver_arg.iter().fold(solver.external(&self.solver), Solver::external_arg))
    }
}

/// How clues are chosen for removal.
#[derive(Args)]
pub struct ThinningArgs {
    /// Remove clues only in sets that keep this symmetry
    #[arg(long, value_name = "S", default_value = "none", value_parser = one_of(Symmetry::ALL, Symmetry::name))]
    symmetry: Symmetry,
    /// The same seed gives the same puzzles [default: a random one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl ThinningArgs {
    pub fn add_to(&self, question: &mut Question) {
        question.symmetry = self.symmetry;
        question.seed = self.seed.unwrap_or_else(|| {
            let seed = rand::random::<u32>().into();
            stderr::note(&format!("using --seed {seed}"));
            seed
        });
    }
}
