//! The packed arguments: tables of bits, automata, and regular expressions.

use std::ops::RangeInclusive;

use base64::{
    Engine,
    alphabet::URL_SAFE,
    engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig},
};
use percent_encoding::percent_decode_str;

use super::{Machine, Value};

const DAMAGED: &str = "its packed argument is damaged";

// How an automaton gives each state's moves: as a count and pairs, or as a bit for each symbol.
const LISTED_MOVES: usize = 0;
const MASKED_MOVES: usize = 1;

/// Six bits for each character, the lowest first.
pub(super) fn bits(key: &str) -> Result<Vec<bool>, String> {
    let sextets: Option<Vec<usize>> = key.chars().map(|c| URL_SAFE.as_str().find(c)).collect();
    let six = |sextet: usize| (0..6).map(move |place| sextet >> place & 1 == 1);
    Ok(sextets.ok_or(DAMAGED)?.into_iter().flat_map(six).collect())
}

fn bytes(code: &str) -> Result<Vec<u8>, String> {
    let lenient = GeneralPurposeConfig::new()
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent);
    GeneralPurpose::new(&URL_SAFE, lenient).decode(code).map_err(|_| DAMAGED.to_owned())
}

/// Fields of any width, the highest bit first.
struct Stream {
    bytes: Vec<u8>,
    read: usize,
}

impl Stream {
    fn left(&self) -> usize {
        8 * self.bytes.len() - self.read
    }

    fn take(&mut self, width: usize) -> Result<usize, String> {
        if width > self.left() {
            return Err("its automaton is cut short".to_owned());
        }
        self.read += width;
        let bit = |place: usize| usize::from(self.bytes[place / 8] >> (7 - place % 8) & 1);
        Ok((self.read - width..self.read).fold(0, |number, place| number << 1 | bit(place)))
    }
}

/// An automaton whose symbol 0 is the value `least`.
pub(super) fn nfa(code: &str, least: Value) -> Result<Machine, String> {
    let mut stream = Stream { bytes: bytes(code)?, read: 0 };
    if stream.left() == 0 {
        return Ok(Machine::default());
    }
    let (layout, state_width, symbols) =
        (stream.take(2)?, stream.take(4)? + 1, stream.take(4)? + 1);
    let (starts, finals) = (stream.take(state_width)?, stream.take(state_width)?);
    let mut accepting: Vec<bool> =
        (0..starts).map(|_| Ok(stream.take(1)? == 1)).collect::<Result<_, String>>()?;
    accepting.reverse();
    accepting.resize(starts + finals, true);
    let head_width = match layout {
        LISTED_MOVES => stream.take(4)?,
        MASKED_MOVES => symbols,
        _ => return Err(DAMAGED.to_owned()),
    };
    let mut moves: Vec<Vec<(usize, usize)>> = Vec::new();
    while head_width > 0 && stream.left() >= head_width {
        let (head, mut own) = (stream.take(head_width)?, Vec::new());
        if layout == LISTED_MOVES {
            let symbol_width = symbols.next_power_of_two().ilog2() as usize;
            for _ in 0..head {
                own.push((stream.take(symbol_width)?, stream.take(state_width)?));
            }
        } else {
            for symbol in (0..symbols).filter(|symbol| head >> symbol & 1 == 1) {
                own.push((symbol, stream.take(state_width)?));
            }
        }
        moves.push(own);
    }
    if stream.take(stream.left().min(16))? != 0 {
        return Err(DAMAGED.to_owned());
    }
    let next = |&state: &usize, value: Value| {
        let own = moves.get(state).into_iter().flatten();
        own.filter(move |&&(symbol, _)| least + symbol == value).map(|&(_, to)| to)
    };
    Machine::explore(0..starts, least..=least + symbols - 1, next, |&state| {
        accepting.get(state) == Some(&true)
    })
}

/// The pattern as our `regex` reads it. There `+?` is one sign, and here it is one upon another.
pub(super) fn pattern(code: &str, values: &RangeInclusive<Value>) -> Result<String, String> {
    let bytes = if code.contains('%') { percent_decode_str(code).collect() } else { bytes(code)? };
    let (mut pattern, mut opened, mut closer) = (String::new(), Vec::new(), None);
    // Where the last operand starts, and whether it has been repeated already.
    let mut operand: Option<(usize, bool)> = None;
    for c in String::from_utf8_lossy(&bytes).chars().filter(|c| !c.is_whitespace()) {
        let is_stray = c.is_alphanumeric()
            && c.to_digit(36).is_none_or(|value| !values.contains(&(value as Value)));
        if is_stray && closer != Some('}') {
            return Err(format!("{c:?} in its pattern is not one of the values"));
        }
        match (closer, c) {
            (Some(own), _) => closer = (c != own).then_some(own),
            (_, '*' | '+' | '?' | '{') => {
                let (start, is_repeated) = operand.ok_or("its pattern repeats nothing")?;
                if is_repeated {
                    pattern = format!("{}({})", &pattern[..start], &pattern[start..]);
                }
                (operand, closer) = (Some((start, true)), (c == '{').then_some('}'));
            }
            (_, '(' | '|') => {
                opened.extend((c == '(').then_some(pattern.len()));
                operand = None;
            }
            (_, ')') => operand = opened.pop().map(|start| (start, false)),
            _ => (operand, closer) = (Some((pattern.len(), false)), (c == '[').then_some(']')),
        }
        pattern.push(c);
    }
    Ok(pattern)
}
