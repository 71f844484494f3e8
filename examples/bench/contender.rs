//! A program to be timed.

use std::{
    io::{Seek, Write},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};

pub struct Contender {
    pub name: String,
    words: Vec<String>,
}

impl Contender {
    /// This project's tool on one thread, unless `options` say otherwise.
    pub fn ours(command: &str, options: &str) -> Result<Self> {
        let threads = if options.contains("--threads") { "" } else { "--threads 1" };
        let mut contender = Self::peer(&format!("{command} --format line {threads} {options}"));
        contender.words.insert(0, build_tool()?);
        contender.name = if options.is_empty() { "default".to_owned() } else { options.to_owned() };
        Ok(contender)
    }

    pub fn peer(command: &str) -> Self {
        Self {
            name: command.to_owned(),
            words: command.split_whitespace().map(str::to_owned).collect(),
        }
    }

    /// The time from start to exit with `input` on standard input, and what was printed.
    pub fn run(&self, input: &str) -> Result<(Duration, String)> {
        let mut file = tempfile::tempfile()?;
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        let (program, arguments) = self.words.split_first().context("a peer command is empty")?;
        let start = Instant::now();
        let output = Command::new(program).args(arguments).stdin(file).output();
        let time = start.elapsed();
        let output = output.with_context(|| format!("cannot run {program}"))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(matches!(output.status.code(), Some(0 | 1)), "{} failed: {complaint}", self.name);
        Ok((time, String::from_utf8(output.stdout)?))
    }
}

/// Running an example does not build the tool, so this does, and returns its path.
fn build_tool() -> Result<String> {
    let output = Command::new(env!("CARGO"))
        .args(["build", "--quiet", "--release", "--bin", "sudoku-sat", "--message-format", "json"])
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .stderr(Stdio::inherit())
        .output()?;
    let messages =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
    let mut paths =
        messages.flatten().filter_map(|message| message["executable"].as_str().map(str::to_owned));
    paths.next().context("cannot build sudoku-sat")
}
