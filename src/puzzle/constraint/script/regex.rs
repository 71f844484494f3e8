//! Regular expressions, in which a character stands for a value: `0` to `9`, and then `a` for 10.

use std::ops::RangeInclusive;

use regex_automata::{
    Anchored, MatchKind,
    dfa::{Automaton, StartKind, dense},
    nfa::thompson,
    util::{start, syntax},
};

use super::machine::{MAX_STATES, Machine};
use crate::puzzle::Value;

const SYMBOLS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyz";
/// What each stage of compiling may take, in bytes.
const MAX_MEMORY: Option<usize> = Some(4 << 20);

pub(super) fn compile(source: &str) -> Result<Machine, String> {
    let pattern = source.replace(' ', "");
    let is_stray = |c: &char| !c.is_ascii_alphanumeric() && !".[]^-()|*+?{},".contains(*c);
    if let Some(stray) = pattern.chars().find(is_stray) {
        return Err(format!("{stray:?} has no meaning in its regular expression"));
    }
    let is_outside_count =
        |piece: &str| piece.split('{').next().is_some_and(|own| own.contains(','));
    if pattern.split('}').any(is_outside_count) {
        return Err(
            "a comma belongs only in a count such as {2,4}; write digits side by side".to_owned()
        );
    }
    wanted_values(source)?;
    let limits = dense::Config::new().dfa_size_limit(MAX_MEMORY).determinize_size_limit(MAX_MEMORY);
    let dfa = dense::Builder::new()
        .configure(limits.start_kind(StartKind::Anchored).match_kind(MatchKind::All))
        .syntax(
            syntax::Config::new().unicode(false).utf8(false).case_insensitive(true).nest_limit(50),
        )
        .thompson(thompson::Config::new().utf8(false).nfa_size_limit(MAX_MEMORY))
        .build(&pattern)
        .map_err(|error| cause(&error))?;
    let start = dfa.start_state(&start::Config::new().anchored(Anchored::Yes));
    let next = |&state: &_, value: Value| {
        Some(dfa.next_state(state, SYMBOLS[value])).filter(|&next| !dfa.is_dead_state(next))
    };
    let accepts = |&state: &_| dfa.is_match_state(dfa.next_eoi_state(state));
    Machine::explore(start, 0..=SYMBOLS.len() - 1, next, accepts)
}

/// The values and the ranges of them that a pattern asks for. Fails on a sign that would be taken
/// for a character, which no digit could match.
pub(crate) fn wanted_values(source: &str) -> Result<Vec<RangeInclusive<Value>>, String> {
    let pattern = source.replace(' ', "");
    let value = |c: char| c.to_digit(36).map(|value| value as Value);
    let stray = |c| {
        format!(
            "{c:?} has no meaning at its place in the regular expression; a range is written [1-4]"
        )
    };
    let (mut chars, mut wanted) = (pattern.trim_start_matches('^').chars().peekable(), Vec::new());
    while let Some(c) = chars.next() {
        match c {
            '{' => _ = chars.find(|&c| c == '}'),
            '[' => {
                let is_negated = chars.next_if_eq(&'^').is_some();
                while let Some(c) = chars.next().filter(|&c| c != ']') {
                    let Some(least) = value(c) else {
                        if c == '|' { continue } else { return Err(stray(c)) }
                    };
                    let most = match chars.next_if_eq(&'-') {
                        Some(dash) => chars.next().and_then(value).ok_or_else(|| stray(dash))?,
                        None => least,
                    };
                    wanted.extend((!is_negated).then_some(least..=most));
                }
            }
            '-' | '^' | ']' | '}' => return Err(stray(c)),
            _ => wanted.extend(value(c).map(|value| value..=value)),
        }
    }
    Ok(wanted)
}

fn cause(error: &dense::BuildError) -> String {
    let sources =
        std::iter::successors(Some(error as &dyn std::error::Error), |error| error.source());
    // A syntax error draws the pattern, and says what is wrong on its last line.
    let innermost = sources.last().map(ToString::to_string).unwrap_or_default();
    match innermost.rsplit_once("\nerror: ") {
        Some((_, cause)) => format!("its regular expression cannot be read: {cause}"),
        None => format!(
            "its regular expression is too large: an automaton has at most {MAX_STATES} states"
        ),
    }
}
