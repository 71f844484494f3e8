//! The commands and their options, as `--help` shows them.
//!
//! An option of the library's [`Question`] has only its name and its help here. The question reads
//! its value, just as it does from JSON.

use std::{
    ffi::OsString,
    fs::File,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{
    Arg, ArgAction, Command, ValueHint,
    builder::{PossibleValuesParser, TypedValueParser},
    value_parser,
};
use sudoku_sat::{AtMostOne, Encoding, Format, Level, Question, Rule, Symmetry, Topic};

use super::files;

type Word = &'static str;

pub const BUILT_IN_SOLVER: &str = "varisat";
const MOST_PER_PAGE: i64 = 24;
const AFTER_HELP: &str = "\
An INPUT is a file, - for standard input, or a puzzle or link typed as the argument.

Exit status:
  0  every puzzle got a yes, or the command asks no yes/no question
  1  a no: no solution, not unique, or a wrong entry
  2  bad usage, unreadable input, a failed write or a failed solver
  3  out of time, or undecided because some rules were not read";

pub fn tool() -> Command {
    let commands = [
        solve().about("Print a solution"),
        check().about("Say whether there is exactly one solution"),
        count().about("Count solutions"),
        verify().about("Judge a player's entries or a claimed solution"),
        hint().about("Give the steps up to the next digit, with their reasons"),
        searching("grade", []).about("Say how hard a puzzle is"),
        convert().about("Print the puzzles as they were read"),
        encode().about("Write a puzzle as DIMACS, for any SAT solver"),
        decode().about("Turn a SAT solver's answer into a grid"),
        searching("explain", [])
            .about("Say why a puzzle is unsolvable or ambiguous, and what to change"),
        searching("minimize", thinning()).about("Remove clues that are not needed"),
        generate().about("Make unique puzzles: minimal ones, or to order"),
        serve().about("Open the workbench in a browser: paste, play, set and see why"),
        completions().about("Print shell completions"),
    ];
    Command::new("sudoku-sat")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Solve, check, explain, grade and generate Sudoku puzzles with a SAT engine")
        .after_help(AFTER_HELP)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(commands)
}

fn solve() -> Command {
    let all = flag("all").help("Print every solution, as it is found");
    let limit = setting("limit", "N").help("With --all, stop after this many [default: no limit]");
    let smallest = flag("smallest").help("Print the lexicographically smallest solution");
    searching("solve", [all, limit.requires("all"), smallest.conflicts_with("all"), stats()])
}

fn check() -> Command {
    let help = "Write evidence that others can verify; several puzzles get DIR/1, DIR/2 and so on";
    searching("check", [folder("certificate").help(help), stats()])
}

fn count() -> Command {
    let limit = setting("limit", "N").default_value("10000").help("Stop counting at this many");
    let estimate = flag("estimate").help("Past the limit, estimate the number with a 95% interval");
    let seed = setting("seed", "N")
        .help("With --estimate, the same seed gives the same estimate [default: 0]");
    searching("count", [limit, estimate, seed.requires("estimate"), stats()])
}

fn verify() -> Command {
    let column = setting("entries-column", "NAME").help("The column or key that holds the grids to judge [default: entries, prediction, response, completion, attempt, output, answer, or else solution]");
    let complete = flag("complete").help("Count an unfinished grid as a no");
    searching("verify", [entries(), column.conflicts_with("entries"), complete])
}

fn hint() -> Command {
    searching("hint", [flag("all").help("Give the whole path to the solution"), entries()])
}

fn convert() -> Command {
    let canonical = "Print one form for all classic puzzles that differ only by symmetry";
    let timeout = "With --format html, leave out a level that takes this long to find";
    let own = [flag("canonical").help(canonical), setting("timeout", "SECONDS").help(timeout)];
    batch("convert", own)
}

fn encode() -> Command {
    let own = [
        inputs().help("A file, - for standard input, or a puzzle or link typed as the argument; several need --out-dir [default: -]"),
        path("output", "FILE").short('o').help("Write to this file, whole or not at all"),
        folder("out-dir").conflicts_with("output").help("Write a numbered file for each puzzle here"),
        flag("uniqueness").help("Block one solution, so that UNSAT means there is no other"),
    ];
    Command::new("encode").args(own).args(puzzle()).args(engine())
}

fn decode() -> Command {
    let answer = Arg::new("answer").value_name("ANSWER").default_value("-");
    let answer = answer.value_parser(value_parser!(PathBuf));
    let cnf = path("cnf", "FILE").conflicts_with_all(["board", "box", "rules", "regions"]);
    let own = [
        answer.help("The solver's output or result file, or - for standard input"),
        cnf.help("The formula that `encode` wrote [default: assume the standard numbering]"),
        format().default_value("grid").help("How to print the grid"),
    ];
    Command::new("decode").args(own).args(puzzle())
}

fn generate() -> Command {
    let input = Arg::new("input").value_name("INPUT").value_parser(value_parser!(OsString));
    let count = option("count", "N").value_parser(value_parser!(u64));
    let levels = list("level", "LEVELS", Level::ALL, Level::name);
    let own = [
        input.value_hint(ValueHint::FilePath).help("A file or link with the constraints to add givens to [default: only what the options say]"),
        count.default_value("1").help("How many puzzles to make of each level"),
        setting("size", "N").help("The number of rows of each grid, from 4 to 144 [default: 9]"),
        levels.help("Puzzles of each of these grades, comma-separated; an easy 9x9 gets 36 to 40 givens"),
        setting("clues", "N|MIN-MAX").help("Only puzzles with this many givens"),
        setting("invent", "KINDS").help("Make up clues of these kinds, comma-separated: cage for a killer, regions for a jigsaw, or thermo, arrow, dots, xv, renban, whisper, sandwich and others"),
        flag("keep-givens").requires("input").help("Build on the input's givens and pencilmarks"),
    ];
    Command::new("generate").args(own).args(thinning()).args(output()).args(puzzle()).args(engine())
}

fn serve() -> Command {
    let worker = option("worker", "WORKER").value_parser(value_parser!(usize)).hide(true);
    Command::new("serve").args([
        option("port", "N").value_parser(value_parser!(u16)).help("The port on 127.0.0.1, where 0 picks a free one [default: 8729, or a free one if that is taken]"),
        switch("no-open").help("Only print the address, and open no browser"),
        worker.help("Answer one request of this many bytes, for the server"),
    ])
}

fn completions() -> Command {
    let shell = Arg::new("shell").value_name("SHELL").help("The shell to complete for");
    let shell = shell.required(true).value_parser(value_parser!(clap_complete::Shell));
    Command::new("completions").arg(shell)
}

/// A command that prints something for each puzzle of its input.
fn batch(name: Word, own: impl IntoIterator<Item = Arg>) -> Command {
    let help = "Files, - for standard input, or puzzles and links typed as arguments [default: -]";
    Command::new(name).args(own).arg(inputs().help(help)).args(output()).args(puzzle())
}

/// One that asks the engine about each.
fn searching(name: Word, own: impl IntoIterator<Item = Arg>) -> Command {
    batch(name, own).args(engine())
}

fn output() -> [Arg; 6] {
    let per_page = option("per-page", "N").value_parser(value_parser!(u8).range(1..=MOST_PER_PAGE));
    let threads = option("threads", "N").value_parser(value_parser!(NonZeroUsize));
    let options = [
        format().help("count has no svg or html, and only convert, minimize and generate have fpuzzles [default: grid, but line when piping puzzles that came one to a line]"),
        folder("out-dir").help("With --format svg, write a numbered file for each puzzle here"),
        option("title", "TEXT").help("With --format html, the book's heading [default: Sudoku]"),
        per_page.help("With --format html, how many puzzles share a page [default: 6, or fewer that need more room]"),
        flag("answers").help("With --format html, add the answers at the back, as generate always does"),
        threads.help("How many threads share the puzzles, and the parts of a hard one [default: every core]"),
    ];
    options.map(|option| option.help_heading("Output"))
}

fn puzzle() -> [Arg; 6] {
    let map = |text: &str| map_in(text).map_err(|error| format!("{error:#}"));
    let regions = option("regions", "MAP").value_hint(ValueHint::FilePath).value_parser(map);
    let options = [
        setting("board", "BOARD").help("samurai, butterfly, flower, windmill, sohei, twin, gattai-8, shogun or sumo; the corners of overlapping grids, as r1c1,r7c7; or a size, as 6x8. Add digits N, holes CELLS or raw [default: from the input]"),
        setting("box", "RxC")
            .help("Box height and width [default: the squarest that is no taller than wide]"),
        setting("symbols", "TEXT")
            .help("The alphabet in order, such as 0123456789ABCDEF [default: from the input]"),
        list("rules", "LIST", Rule::ALL, Rule::name).help("Extra rules, comma-separated"),
        regions.help("Jigsaw regions in place of boxes: a file, or one character for each cell"),
        flag("as-read")
            .help("The rules that were read are the whole puzzle, so no answer is undecided"),
    ];
    options.map(|option| option.help_heading("Puzzle"))
}

fn engine() -> [Arg; 5] {
    let encoding = choice("encoding", "ENCODING", Encoding::ALL, Encoding::name);
    let at_most_one = choice("at-most-one", "STYLE", AtMostOne::ALL, AtMostOne::name);
    let solver = path("solver", "NAME").value_hint(ValueHint::CommandName);
    let argument = option("solver-arg", "ARG").value_parser(value_parser!(OsString));
    let argument = argument.action(ArgAction::Append).allow_hyphen_values(true);
    let options = [
        encoding.help("How to write the puzzle as clauses [default: standard in files, the fastest otherwise]"),
        at_most_one.help("How to say that at most one literal of a group holds [default: as the encoding does]"),
        solver.default_value(BUILT_IN_SOLVER).help("varisat, which is built in, or the name or path of a DIMACS solver"),
        argument.help("One more argument for the external solver; repeatable"),
        setting("timeout", "SECONDS").help("Give up on a puzzle after this long; fractions are allowed"),
    ];
    options.map(|option| option.help_heading("Engine"))
}

/// How clues are chosen for removal.
fn thinning() -> [Arg; 2] {
    let symmetry = choice("symmetry", "S", Symmetry::ALL, Symmetry::name).default_value("none");
    let symmetry = symmetry.help("Remove clues only in sets that keep this symmetry");
    let seed = "The same seed gives the same puzzles [default: a random one, which is reported]";
    [symmetry, setting("seed", "N").help(seed)]
}

fn inputs() -> Arg {
    let inputs = Arg::new("inputs").value_name("INPUT").value_hint(ValueHint::FilePath);
    inputs.num_args(1..).action(ArgAction::Append).value_parser(value_parser!(OsString))
}

fn entries() -> Arg {
    let entries = option("entries", "GRID").value_parser(value_parser!(OsString));
    entries.value_hint(ValueHint::FilePath).help("The player's grid, or placements and removals such as 'r9c9=9,r1c2<>4': a file, or typed [default: what the input holds]")
}

fn format() -> Arg {
    choice("format", "FORMAT", Format::ALL, Format::name)
}

fn stats() -> Arg {
    let help =
        "Report what the formula and the search cost: in JSON, and summed up on standard error";
    flag("stats").help(help)
}

fn option(name: Word, value_name: Word) -> Arg {
    Arg::new(name).long(name).value_name(value_name)
}

fn switch(name: Word) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue)
}

fn path(name: Word, value_name: Word) -> Arg {
    option(name, value_name).value_parser(value_parser!(PathBuf))
}

fn folder(name: Word) -> Arg {
    path(name, "DIR").value_hint(ValueHint::DirPath)
}

/// The value of one of the question's options, as it was typed.
#[derive(Clone)]
pub struct Setting(pub String);

impl Setting {
    /// Tries the value out, so that a bad one is an error of usage.
    fn checked(name: &str, text: &str) -> Result<Self> {
        Question::new(Topic::Solve).set(name, text)?;
        Ok(Self(text.to_owned()))
    }
}

fn setting(name: Word, value_name: Word) -> Arg {
    option(name, value_name).value_parser(move |text: &str| Setting::checked(name, text))
}

fn flag(name: Word) -> Arg {
    switch(name).value_parser(move |text: &str| Setting::checked(name, text))
}

/// A setting whose values are listed in help and completions.
fn choice<T: Copy>(name: Word, value_name: Word, all: &[T], spell: fn(T) -> Word) -> Arg {
    let names = PossibleValuesParser::new(all.iter().copied().map(spell));
    option(name, value_name).value_parser(names.map(Setting))
}

fn list<T: Copy>(name: Word, value_name: Word, all: &[T], spell: fn(T) -> Word) -> Arg {
    choice(name, value_name, all, spell).action(ArgAction::Append).value_delimiter(',')
}

fn map_in(argument: &str) -> Result<Setting> {
    if !Path::new(argument).exists() {
        return Setting::checked("regions", argument)
            .context("there is no such file, and it is not a map");
    }
    files::protect(Path::new(argument));
    let text = File::open(argument).and_then(sudoku_sat::read_text);
    Setting::checked("regions", &text.context("cannot read the file")?)
}
