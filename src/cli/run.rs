//! The commands, and which one to run.

use clap::{
    CommandFactory, Parser, Subcommand,
    error::{ContextKind, ContextValue},
};

use sudoku_sat::{Outcome, Topic};

use super::{
    commands::{check, decode, encode, generate, questions, serve},
    input,
    options::SearchArgs,
    output, shutdown, stderr,
};

const AFTER_HELP: &str = "\
An INPUT is a file, - for standard input, or a puzzle or link typed as the argument.

Exit status:
  0  every puzzle got a yes, or the command asks no yes/no question
  1  a no: no solution, not unique, or a wrong entry
  2  bad usage, unreadable input, a failed write or a failed solver
  3  out of time, or undecided because some rules were not read";

/// Solve, check, explain, grade and generate Sudoku puzzles with a SAT engine
#[derive(Parser)]
#[command(name = "sudoku-sat", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Print a solution
    Solve(questions::Solve),
    /// Say whether there is exactly one solution
    Check(check::Args),
    /// Count solutions
    Count(questions::Count),
    /// Judge a player's entries or a claimed solution
    Verify(questions::Verify),
    /// Give the steps up to the next digit, with their reasons
    Hint(questions::Hint),
    /// Say how hard a puzzle is
    Grade(SearchArgs),
    /// Print the puzzles as they were read
    Convert(questions::Convert),
    /// Write a puzzle as DIMACS, for any SAT solver
    Encode(encode::Args),
    /// Turn a SAT solver's answer into a grid
    Decode(decode::Args),
    /// Say why a puzzle is unsolvable or ambiguous, and what to change
    Explain(SearchArgs),
    /// Remove clues that are not needed
    Minimize(questions::Minimize),
    /// Make unique puzzles: minimal ones, or to order
    Generate(generate::Args),
    /// Open the workbench in a browser: paste, play, set and see why
    Serve(serve::Args),
    /// Print shell completions
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

pub fn run() -> Outcome {
    let cli = Cli::try_parse_from(std::env::args_os().map(input::shield_leading_dash));
    let outcome = match cli.unwrap_or_else(|error| with_pointer(error).exit()).command {
        Command::Solve(args) => questions::solve(&args),
        Command::Check(args) => check::run(&args),
        Command::Count(args) => questions::count(&args),
        Command::Verify(args) => questions::verify(&args),
        Command::Hint(args) => questions::hint(&args),
        Command::Grade(args) => args.run(Topic::Grade).and_then(|run| run.answer()),
        Command::Convert(args) => questions::convert(&args),
        Command::Encode(args) => encode::run(&args),
        Command::Decode(args) => decode::run(&args),
        Command::Explain(args) => args.run(Topic::Explain).and_then(|run| run.answer()),
        Command::Minimize(args) => questions::minimize(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Serve(args) => serve::run(&args),
        Command::Completions { shell } => Ok(completions(shell)),
    };
    outcome.unwrap_or_else(|error| {
        shutdown::halt_if_ending();
        stderr::error(&format!("{error:#}"));
        Outcome::Failure
    })
}

/// Someone who names only a puzzle most likely wants it solved.
fn with_pointer(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(argument)) = error.get(ContextKind::InvalidSubcommand)
        && input::is_input(argument)
    {
        let argument = shlex::try_quote(argument.trim_start()).unwrap_or_default();
        let tip = format!("a command comes first, as in: sudoku-sat solve {argument}");
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sudoku-sat", &mut script);
    output::write_or_exit(Outcome::Yes, |out| out.write_all(&script));
    Outcome::Yes
}
