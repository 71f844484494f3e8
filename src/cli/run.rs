//! The commands, and which one to run.

use clap::{CommandFactory, Parser, Subcommand};

use super::{
    commands::{
        check, convert, count, decode, encode, explain, generate, grade, hint, minimize, solve,
        verify,
    },
    exit::Exit,
    input, output, shutdown, stderr,
};

const AFTER_HELP: &str = "\
An INPUT is a file, - for standard input, or a puzzle or f-puzzles link typed as the argument.

Exit status:
  0  every puzzle got a yes, or the command asks no yes/no question
  1  a no: no solution, not unique, or a wrong entry
  2  bad usage, unreadable input, a failed write or a failed solver
  3  out of time";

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
    Solve(solve::Args),
    /// Say whether there is exactly one solution
    Check(check::Args),
    /// Count solutions
    Count(count::Args),
    /// Judge a player's entries or a claimed solution
    Verify(verify::Args),
    /// Give the steps up to the next digit, with their reasons
    Hint(hint::Args),
    /// Say how hard a puzzle is
    Grade(grade::Args),
    /// Print the puzzles as they were read
    Convert(convert::Args),
    /// Write a puzzle as DIMACS, for any SAT solver
    Encode(encode::Args),
    /// Turn a SAT solver's answer into a grid
    Decode(decode::Args),
    /// Say why a puzzle is unsolvable or ambiguous, and what to change
    Explain(explain::Args),
    /// Remove clues that are not needed
    Minimize(minimize::Args),
    /// Make unique puzzles: minimal ones, or to order
    Generate(generate::Args),
    /// Print shell completions
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

pub fn run() -> Exit {
    let outcome = match Cli::parse_from(std::env::args_os().map(input::shield_leading_dash)).command
    {
        Command::Solve(args) => solve::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Count(args) => count::run(&args),
        Command::Verify(args) => verify::run(&args),
        Command::Hint(args) => hint::run(&args),
        Command::Grade(args) => grade::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Encode(args) => encode::run(&args),
        Command::Decode(args) => decode::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Minimize(args) => minimize::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Completions { shell } => Ok(completions(shell)),
    };
    outcome.unwrap_or_else(|error| {
        shutdown::halt_if_ending();
        stderr::error(&format!("{error:#}"));
        error.downcast_ref().map_or(Exit::Failure, Exit::for_error)
    })
}

fn completions(shell: clap_complete::Shell) -> Exit {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sudoku-sat", &mut script);
    output::write_or_exit(Exit::Yes, |out| out.write_all(&script));
    Exit::Yes
}
