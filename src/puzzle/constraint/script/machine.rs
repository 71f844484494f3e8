//! Automata as data: `start even, accept even, even: 1 3 > odd, odd: 1 3 > even, …`.

use std::{fmt, hash::Hash, ops::RangeInclusive, str::FromStr};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::puzzle::{MAX_HIDDEN_VALUE, Value};

pub(super) const MAX_STATES: usize = 20_000;
const MAX_MOVES: usize = 2_000_000;

/// It accepts a list of values if some way through its states does. States are numbered from 0.
#[derive(Default)]
pub(crate) struct Machine {
    pub starts: Vec<usize>,
    pub accepting: Vec<bool>,
    /// For each state, the values that it can read and the states that they lead to, in order.
    pub moves: Vec<Vec<(Value, usize)>>,
}

impl Machine {
    /// The automaton of all that can be reached from `starts`, whatever the states are made of.
    pub fn explore<S: Clone + Eq + Hash, Next: IntoIterator<Item = S>>(
        starts: impl IntoIterator<Item = S>,
        values: RangeInclusive<Value>,
        next: impl Fn(&S, Value) -> Next,
        accepts: impl Fn(&S) -> bool,
    ) -> Result<Self, String> {
        let (mut machine, mut numbers, mut states) =
            (Self::default(), FxHashMap::default(), Vec::new());
        let mut number = |state: S, states: &mut Vec<S>| {
            *numbers.entry(state).or_insert_with_key(|state| {
                states.push(state.clone());
                states.len() - 1
            })
        };
        machine.starts = starts.into_iter().map(|state| number(state, &mut states)).collect();
        let mut count = 0;
        while let Some(state) = states.get(machine.moves.len()).cloned() {
            let mut moves = Vec::new();
            for value in values.clone() {
                moves.extend(
                    next(&state, value).into_iter().map(|to| (value, number(to, &mut states))),
                );
            }
            count += moves.len();
            within_limits(states.len(), count)?;
            machine.moves.push(moves);
            machine.accepting.push(accepts(&state));
        }
        Ok(machine)
    }

    pub fn targets(&self, state: usize, value: Value) -> impl Iterator<Item = usize> {
        let moves = &self.moves[state];
        let from_value = &moves[moves.partition_point(|&(own, _)| own < value)..];
        from_value.iter().take_while(move |&&(own, _)| own == value).map(|&(_, to)| to)
    }

    /// Whether it accepts some list, of any length, of values in this range.
    pub fn accepts_any(&self, values: &RangeInclusive<Value>) -> bool {
        let (mut is_seen, mut open) = (vec![false; self.moves.len()], self.starts.clone());
        while let Some(state) = open.pop() {
            if self.accepting[state] {
                return true;
            }
            if !std::mem::replace(&mut is_seen[state], true) {
                let moves = self.moves[state].iter().filter(|(value, _)| values.contains(value));
                open.extend(moves.map(|&(_, to)| to));
            }
        }
        false
    }

    pub fn accepts(&self, values: &[Value]) -> bool {
        let mut states = self.starts.clone();
        for &value in values {
            let next = states.iter().flat_map(|&state| self.targets(state, value));
            states = next.sorted_unstable().dedup().collect();
        }
        states.iter().any(|&state| self.accepting[state])
    }
}

fn within_limits(states: usize, moves: usize) -> Result<(), String> {
    if states > MAX_STATES || moves > MAX_MOVES {
        return Err(format!("an automaton has at most {MAX_STATES} states and {MAX_MOVES} moves"));
    }
    Ok(())
}

impl FromStr for Machine {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (mut starts, mut accepting, mut moves) = (Vec::new(), Vec::new(), Vec::new());
        let mut numbers: FxHashMap<&str, usize> = FxHashMap::default();
        for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let malformed = || {
                format!(
                    "\"{item:.40}\" is not like \"start s\", \"accept s t\" or \"s: 1 3-5 > t\""
                )
            };
            let mut state = |name| {
                let (name, count): (&str, _) = (str::trim(name), numbers.len());
                let is_name = !name.is_empty()
                    && name.chars().all(|c| c.is_alphanumeric() || "_-".contains(c));
                is_name.then(|| *numbers.entry(name).or_insert(count)).ok_or_else(malformed)
            };
            let arrow =
                item.split_once(':').and_then(|(from, rest)| Some((from, rest.split_once('>')?)));
            if let Some((from, (values, to))) = arrow {
                let (from, to) = (state(from)?, state(to)?);
                for word in values.split_whitespace() {
                    moves.extend(range(word).ok_or_else(malformed)?.map(|value| (from, value, to)));
                    within_limits(0, moves.len())?;
                }
            } else {
                let mut words = item.split(' ');
                let list = match words.next() {
                    Some("start") => &mut starts,
                    Some("accept") => &mut accepting,
                    _ => return Err(malformed()),
                };
                list.extend(words.map(state).collect::<Result<Vec<_>, _>>()?);
            }
            within_limits(numbers.len(), 0)?;
        }
        if starts.is_empty() || accepting.is_empty() {
            return Err("its automaton needs a state to start in, and one to accept".to_owned());
        }
        let entered = starts.iter().chain(moves.iter().map(|(_, _, to)| to));
        if FxHashSet::from_iter(entered).is_disjoint(&accepting.iter().collect()) {
            let cause = "no move of its automaton leads to a state that accepts";
            return Err(format!("{cause}; is a name mistyped?"));
        }
        let (states, accepting) = (numbers.len(), FxHashSet::from_iter(accepting));
        let accepting = (0..states).map(|state| accepting.contains(&state)).collect();
        let mut machine = Self { starts, accepting, moves: vec![Vec::new(); states] };
        for (from, value, to) in moves.into_iter().sorted_unstable().dedup() {
            machine.moves[from].push((value, to));
        }
        Ok(machine)
    }
}

/// `3`, or `3-5`.
fn range(word: &str) -> Option<RangeInclusive<Value>> {
    let (least, most) = word.split_once('-').unwrap_or((word, word));
    let (least, most) = (least.parse().ok()?, most.parse().ok()?);
    (least <= most && most <= MAX_HIDDEN_VALUE).then_some(least..=most)
}

/// It has to have a state that starts and one that accepts, or it would not read back.
impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("start")?;
        self.starts.iter().try_for_each(|state| write!(f, " s{state}"))?;
        f.write_str(", accept")?;
        let mut accepting = (0..self.accepting.len()).filter(|&state| self.accepting[state]);
        accepting.try_for_each(|state| write!(f, " s{state}"))?;
        for (from, moves) in self.moves.iter().enumerate() {
            let by_target = moves.iter().map(|&(value, to)| (to, value)).into_group_map();
            for (to, values) in by_target.into_iter().sorted() {
                write!(f, ", s{from}:")?;
                for run in values.chunk_by(|a, b| a + 1 == *b) {
                    match run {
                        [least, _, .., most] => write!(f, " {least}-{most}")?,
                        _ => run.iter().try_for_each(|value| write!(f, " {value}"))?,
                    }
                }
                write!(f, " > s{to}")?;
            }
        }
        Ok(())
    }
}
