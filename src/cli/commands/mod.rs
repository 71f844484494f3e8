//! Which command to run. Those that do more than put a question to each puzzle have a file each.

mod certify;
mod decode;
mod encode;
mod generate;
mod serve;

use std::{ffi::OsString, path::PathBuf};

use anyhow::{Context, Result};
use sudoku_sat::{Outcome, Topic};

use super::{Arguments, Run, grammar, output, shutdown, stderr, worker};

/// `script` is what starts the tool, if the running program is only an interpreter.
pub fn run(typed: Vec<OsString>, script: Option<PathBuf>) -> Outcome {
    dispatch(&Arguments::parse(typed), script).unwrap_or_else(|error| {
        shutdown::halt_if_ending();
        stderr::error(&format!("{error:#}"));
        Outcome::Failure
    })
}

fn dispatch(args: &Arguments, script: Option<PathBuf>) -> Result<Outcome> {
    match args.command.as_str() {
        "check" if let Some(folder) = args.get("certificate") => certify::run(args, folder),
        "encode" => encode::run(args),
        "decode" => decode::run(args),
        "generate" => generate::run(args),
        "serve" if let Some(length) = args.get("worker") => worker::answer(&args.solver()?, length),
        "serve" => serve::run(script, args.get("port"), !args.has("no-open")),
        "completions" => Ok(completions(args.get("shell").context("name a shell")?)),
        // The others only put the question of their name to each puzzle.
        name => {
            let topic = Topic::ALL.iter().find(|topic| topic.name() == name);
            let mut run = Run::new(*topic.context("there is no such command")?, args)?;
            if run.question.topic == Topic::Minimize {
                run.choose_seed(args);
            }
            run.answer(run.items(), |report, _, copy, sink| {
                run.print(report, sink.index() + 1, copy, sink)
            })
        }
    }
}

fn completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar::tool(), "sudoku-sat", &mut script);
    output::write_or_exit(Outcome::Yes, |out| out.write_all(&script));
    Outcome::Yes
}
