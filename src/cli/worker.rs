//! Answers one request of the server in a process of its own. Whatever stage its work is at, the
//! process can be ended, and its memory is bounded and then given back.

use std::{
    io::{self, Read, Write},
    path::PathBuf,
    process::Stdio,
    thread,
};

use anyhow::{Context, Result, ensure};
use sudoku_sat::{Outcome, Solver};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    process::Command,
};

use super::shutdown;

const MAX_MEMORY: u64 = 1536 << 20;
const MAX_REPLY: u64 = 128 << 20;

pub enum Reply {
    Records(Vec<u8>),
    /// The question is malformed, for this reason.
    Refused(String),
}

/// Has `program`, which is this one, answer. Dropping the future stops the work.
pub async fn ask(program: PathBuf, question: &[u8]) -> Result<Reply> {
    let mut command = Command::new(program);
    command.args(["serve", "--worker", &question.len().to_string()]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let child = command.spawn();
    let mut child = child.context("the server cannot start a process for this question")?;
    let pipes = child.stdin.take().zip(child.stdout.take());
    let (mut input, output) = pipes.context("it has no pipes")?;
    // The process is waited for even if nobody wants its answer any more.
    let status = tokio::spawn(async move { child.wait().await });
    input.write_all(question).await?;
    let mut reply = Vec::new();
    output.take(MAX_REPLY).read_to_end(&mut reply).await?;
    ensure!(
        (reply.len() as u64) < MAX_REPLY,
        "the answer is longer than {} MiB, which only the command line writes",
        MAX_REPLY >> 20
    );
    let refused = i32::from(shutdown::exit_status(Outcome::No));
    match status.await??.code() {
        Some(0) => Ok(Reply::Records(reply)),
        Some(code) if code == refused => Ok(Reply::Refused(String::from_utf8(reply)?)),
        _ => anyhow::bail!(
            "this question was given up, most likely because it needs more than {} MiB of memory; the command line has no such limit",
            MAX_MEMORY >> 20
        ),
    }
}

/// The other end: reads a question of this length, and writes its records or what is wrong with it.
pub fn answer(solver: &Solver, length: usize) -> Result<Outcome> {
    #[cfg(unix)]
    limit_memory();
    let mut question = vec![0; length];
    io::stdin().read_exact(&mut question)?;
    // The server holds the pipe open for as long as it wants the answer.
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        shutdown::exit(Outcome::Failure)
    });
    let respond = || anyhow::Ok(solver.respond(str::from_utf8(&question)?)?);
    let (text, outcome) = match respond() {
        Ok(records) => (records, Outcome::Yes),
        Err(cause) => (cause.to_string(), Outcome::No),
    };
    io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush())?;
    Ok(outcome)
}

#[cfg(unix)]
fn limit_memory() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    for (resource, most) in [(Resource::Data, MAX_MEMORY), (Resource::Core, 0)] {
        let limit = getrlimit(resource);
        let current = Some(limit.current.map_or(most, |current| current.min(most)));
        // Where the system has no such limit, only this process is at risk.
        let _ = setrlimit(resource, Rlimit { current, ..limit });
    }
}
