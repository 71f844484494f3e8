//! What was typed after a command. The commands see clap only through this.

use std::{ffi::OsString, num::NonZeroUsize, path::PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::{
    ArgMatches,
    error::{ContextKind, ContextValue},
    parser::ValueSource,
};
use itertools::Itertools;
use sudoku_sat::{Cell, Question, Solver, Topic};

use super::{Source, grammar, input, shutdown};

pub struct Arguments {
    pub command: String,
    matches: ArgMatches,
}

impl Arguments {
    /// Ends the program if they ask for help, or are wrong.
    pub fn parse(typed: Vec<OsString>) -> Self {
        let typed = typed.into_iter().map(input::shield_leading_dash);
        let parsed = grammar::tool().try_get_matches_from(typed);
        let mut parsed = parsed.unwrap_or_else(|error| with_pointer(error).exit());
        let (command, matches) = parsed.remove_subcommand().unwrap_or_default();
        Self { command, matches }
    }

    /// The values of an option. There are none if the command has no such option of this type.
    pub fn all<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Vec<T> {
        self.matches.try_get_many(name).into_iter().flatten().flatten().cloned().collect()
    }

    pub fn get<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Option<T> {
        self.all(name).pop()
    }

    /// Whether the option was typed.
    pub fn has(&self, name: &str) -> bool {
        self.matches.ids().any(|id| id == name)
            && self.matches.value_source(name) == Some(ValueSource::CommandLine)
    }

    pub fn question(&self, topic: Topic) -> Result<Question> {
        let mut question = Question::new(topic);
        for name in self.matches.ids().map(clap::Id::as_str) {
            let settings: Vec<grammar::Setting> = self.all(name);
            if !settings.is_empty() {
                let value = settings.iter().map(|setting| &setting.0).join(",");
                // Every value has been tried out, but a format may not suit this topic.
                question.set(name, &value).map_err(|_| unsuitable_format(topic))?;
            }
        }
        if let Some(source) = self.get("entries").map(entries_in) {
            question.entries = Some(source.text()?);
            question.entries_source = Some(source.name());
        }
        Ok(question)
    }

    pub fn threads(&self) -> NonZeroUsize {
        let every_core = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.get("threads").unwrap_or_else(every_core)
    }

    pub fn solver(&self) -> Result<Solver> {
        let solver = Solver::new().threads(self.threads());
        let program = self.get::<PathBuf>("solver").filter(|name| name != grammar::BUILT_IN_SOLVER);
        let Some(program) = program else {
            let misuse = "--solver-arg is for an external solver: name one with --solver";
            ensure!(!self.has("solver-arg"), misuse);
            return Ok(solver);
        };
        shutdown::clean_up_on_signals();
        let arguments: Vec<OsString> = self.all("solver-arg");
        Ok(arguments.iter().fold(solver.external(program), Solver::external_arg))
    }
}

fn unsuitable_format(topic: Topic) -> anyhow::Error {
    let names = topic.formats().iter().join(" or ");
    anyhow!("this command has no such picture or link: use --format {names}")
}

/// Placements such as `r9c9=9` are too short to pass for a typed puzzle.
fn entries_in(argument: OsString) -> Source {
    let typed = argument.to_str().unwrap_or_default();
    let is_cell = |name: &str| {
        let place = name.rsplit('.').next().unwrap_or_default();
        name.starts_with('@') || place.parse::<Cell>().is_ok()
    };
    match typed.split_once(['=', '<', '|', '~']) {
        Some((name, _)) if is_cell(name.trim()) => Source::Typed(typed.to_owned()),
        _ => Source::of(&argument),
    }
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
