//! Reads what SAT solvers print.

use super::{Lit, Model, dimacs::parse_lit};

const SEVERAL_MODELS: &str =
    "the answer holds several models, and a second starts here: give one at a time";

#[derive(Debug)]
pub(crate) enum Response {
    /// Without a closing zero the model may be cut short, which only its formula can tell.
    Satisfiable {
        model: Model,
        is_closed: bool,
    },
    Unsatisfiable,
    GaveUp,
}

#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Satisfiable,
    Unsatisfiable,
    GaveUp,
}

impl Claim {
    fn of(line: &str) -> Option<Self> {
        match line.strip_prefix("s ").unwrap_or(line).trim() {
            "SATISFIABLE" | "SAT" | "sat" => Some(Self::Satisfiable),
            "UNSATISFIABLE" | "UNSAT" | "unsat" => Some(Self::Unsatisfiable),
            "UNKNOWN" | "c UNKNOWN" | "unknown" => Some(Self::GaveUp),
            "INDETERMINATE" | "INDET" | "timeout" => Some(Self::GaveUp),
            _ => None,
        }
    }
}

/// The literals of a model, as far as they have been read.
struct Values {
    model: Model,
    started: bool,
    closed: bool,
}

impl Values {
    fn read(&mut self, words: &str) -> Result<(), String> {
        for word in words.split_whitespace() {
            self.started = true;
            match parse_lit(word)? {
                _ if self.closed => return Err(SEVERAL_MODELS.to_owned()),
                Some(lit) if self.model.holds(!lit) => {
                    return Err(format!("variable {} is both true and false", lit.variable()));
                }
                Some(lit) => self.model.assign(lit),
                None => self.closed = true,
            }
        }
        Ok(())
    }
}

/// The part of a line that lists literals: after a `v`, or all of it in a result file.
fn literals_of(line: &str) -> Option<&str> {
    let unsigned = line.strip_prefix('-').unwrap_or(line);
    line.strip_prefix("v ").or(unsigned.starts_with(|c: char| c.is_ascii_digit()).then_some(line))
}

impl Response {
    /// Reads competition `s` and `v` lines, or a minisat or glucose result file.
    ///
    /// Other lines are a solver's chatter. An error names the line and the cause.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut claim = None;
        let mut values = Values { model: Model::unassigned(0), started: false, closed: false };
        for (line, number) in text.lines().map(str::trim).zip(1..) {
            if let Some(stated) = Claim::of(line) {
                match claim.replace(stated) {
                    Some(earlier) if earlier != stated => {
                        return Err(format!("line {number}: this contradicts an earlier verdict"));
                    }
                    // A model with no closing zero ends where the next verdict stands.
                    Some(_) => values.closed |= values.started,
                    None => {}
                }
            } else if let Some(words) = literals_of(line) {
                values.read(words).map_err(|cause| format!("line {number}: {cause}"))?;
            } else if line.starts_with("p cnf") {
                return Err(format!("line {number}: this is a formula, not a solver's answer"));
            }
        }
        let cause = match claim {
            Some(Claim::GaveUp) => return Ok(Self::GaveUp),
            Some(Claim::Unsatisfiable) if !values.started => return Ok(Self::Unsatisfiable),
            Some(Claim::Unsatisfiable) => "it says unsatisfiable and yet gives a model",
            None if !values.started => "it has neither a verdict nor a model",
            // z3 prints no model for a formula without variables, and no closing zero for any.
            _ => return Ok(Self::Satisfiable { model: values.model, is_closed: values.closed }),
        };
        Err(cause.to_owned())
    }
}

/// Why a model with no closing zero is not whole, if it stops before the `last` variable it needs.
pub(crate) fn cut_short(model: &Model, last: usize) -> Option<&'static str> {
    match model.lits().last().map_or(0, Lit::variable) {
        reached if reached >= last => None,
        0 => Some(
            "it says satisfiable but gives no model (minisat and glucose write theirs to a result file)",
        ),
        _ => Some("the model is cut short: it has no closing 0"),
    }
}
