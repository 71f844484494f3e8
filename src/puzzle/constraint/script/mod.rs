//! The text in quotes with which a setter states a rule of their own.

mod formula;
mod machine;
mod regex;
mod weights;

pub(crate) use formula::Formula;
pub(crate) use machine::Machine;
pub(super) use regex::wanted_values;
pub(crate) use weights::Weights;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Language {
    Formula,
    Automaton,
    Regex,
    Weights,
}

pub(crate) struct Script {
    /// With single spaces between its words.
    pub source: String,
    pub compiled: Compiled,
}

pub(crate) enum Compiled {
    Formula(Formula),
    Machine(Machine),
    Weights(Weights),
}

impl Language {
    pub fn read(self, text: &str) -> Result<Script, String> {
        let source = text.split_whitespace().collect::<Vec<_>>().join(" ");
        let compiled = match self {
            Self::Formula => Compiled::Formula(source.parse()?),
            Self::Automaton => Compiled::Machine(source.parse()?),
            Self::Regex => Compiled::Machine(regex::compile(&source)?),
            Self::Weights => Compiled::Weights(source.parse()?),
        };
        Ok(Script { source, compiled })
    }

    /// What to tell someone who has left the text out.
    pub fn needed(self) -> &'static str {
        match self {
            Self::Formula => r#"it needs a formula in quotes, such as "a + b != 7""#,
            Self::Automaton => {
                r#"it needs states in quotes, such as "start s, accept t, s: 1 2 > t""#
            }
            Self::Regex => r#"it needs a regular expression in quotes, such as "1.*9""#,
            Self::Weights => r#"it needs weights and a total in quotes, such as "2 1 -1 = 10""#,
        }
    }
}

impl Script {
    /// `None` for an automaton that has no state to accept in.
    pub fn of(machine: Machine) -> Option<Self> {
        let source = machine.accepting.contains(&true).then(|| machine.to_string())?;
        Some(Self { source, compiled: Compiled::Machine(machine) })
    }
}

impl PartialEq for Script {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}
