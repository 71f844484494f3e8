//! Entries that name their cells, as `r9c9=9,r1c2<>4` does.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Entry, before, wordless::without_tags};
use crate::{
    Cell, Digit, DigitSet, Entries, Puzzle,
    puzzle::{APART, TOGETHER},
};

/// What can follow the cell that a placement starts with.
const SIGNS: [&str; 5] = ["<>", "=", ":", "|", "~"];
/// How a sentence says that a cell holds a digit.
const HOLDS: [&str; 6] = ["=>", "=", ":", "->", "→", "is "];

/// Whether the text starts with a placement, and has neither words nor markup.
pub(super) fn is_list(text: &str) -> bool {
    let is_word = |word: &str| {
        let word = word.trim_matches(|c: char| c.is_ascii_punctuation());
        word.len() > 1 && word.chars().all(char::is_alphabetic)
    };
    parts(text).is_some_and(|(name, ..)| Cell::read(name.trim()).is_ok())
        && !text.contains(|c: char| {
            "/*`".contains(c) || !(c.is_ascii() || c.is_alphanumeric() || c.is_whitespace())
        })
        && !HOLDS.iter().any(|sign| sign.len() > 1 && text.contains(sign))
        && !tightened(text).split_whitespace().any(is_word)
}

/// The placements in prose, and a note if some were passed over. Reasoning tries out digits that it
/// does not mean, so only the last part that tags or fences set off is read.
pub(super) fn among_words(
    text: &str,
    entry: &Entry,
) -> Result<Option<(Entries, Option<String>)>, String> {
    let text = without_tags(&text.replace("\\n", "\n"), "```");
    let parts = text.split("```").map(|part| stated(part, entry));
    let mut parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
    let Some(last) = parts.pop() else { return Ok(None) };
    let digits = BTreeMap::from_iter(last.iter().copied());
    let is_overruled = |(cell, symbol): &_| digits.get(cell) != Some(symbol);
    let note = "the answer has several sets of placements, and the last was taken";
    let note = parts.iter().chain([&last]).flatten().any(is_overruled).then(|| note.to_owned());
    let list = digits.iter().map(|(cell, symbol)| format!("{cell}={symbol}")).join(",");
    Ok(Some((read(&list, entry)?, note)))
}

/// Each cell that is said to hold one digit, with its symbol. A sum or a list of candidates says less.
fn stated<'a>(text: &'a str, entry: &Entry) -> Vec<(Cell, &'a str)> {
    let is_filler = |c: char| " *`\"'${}()".contains(c);
    let first_word = |text: &'a str| {
        let text = text.trim_start_matches(is_filler);
        text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()))
    };
    let placement = |name: &'a str| {
        let (cell, above) = (name.parse::<Cell>().ok()?, before(name, text));
        let rest = text[above.len() + name.len()..].trim_start_matches(is_filler);
        let (symbol, rest) = first_word(HOLDS.iter().find_map(|sign| rest.strip_prefix(sign))?);
        let is_number = |word: &str| word.parse::<usize>().is_ok();
        // In `r1c1=4, 2) r1c2=5`, the 2 only counts the steps.
        let has_more =
            rest.trim_start_matches(' ').strip_prefix([',', '/']).map(first_word).is_some_and(
                |(next, rest)| {
                    let is_step = rest
                        .strip_prefix([')', '.'])
                        .is_some_and(|rest| first_word(rest).0.parse::<Cell>().is_ok());
                    is_number(next) && !is_step
                },
            );
        let is_sum = above.trim_end_matches(is_filler).ends_with('+');
        let is_one_digit = !has_more && !is_sum && first_word(rest).0 != "or";
        let is_digit = is_number(symbol) || digit_named(symbol, cell, entry).is_some();
        (is_one_digit && is_digit).then_some((cell, symbol))
    };
    text.split(|c: char| !c.is_alphanumeric()).filter_map(placement).collect()
}

/// A cell, a sign, and what follows it.
fn parts(word: &str) -> Option<(&str, &'static str, &str)> {
    let found = SIGNS.iter().filter_map(|&sign| Some((word.find(sign)?, sign)));
    found.min().map(|(at, sign)| (&word[..at], sign, &word[at + sign.len()..]))
}

fn tightened(text: &str) -> String {
    SIGNS.iter().fold(text.to_owned(), |text, sign| text.split(sign).map(str::trim).join(sign))
}

pub(super) fn read(text: &str, entry: &Entry) -> Result<Entries, String> {
    let (puzzle, mut entries) = (&entry.puzzle, Entries::default());
    let tight = tightened(text);
    let words = tight
        .trim_end()
        .trim_end_matches('.')
        .split(|c: char| c.is_whitespace() || ",;".contains(c));
    for word in words.filter(|word| !word.is_empty()) {
        let (name, sign, rest) =
            parts(word).ok_or_else(|| format!("{word:?} is not a placement such as r1c2=4"))?;
        let mut cell = cell_named(name, puzzle)?;
        let digit = match sign {
            "|" | "~" => {
                let other = cell_named(rest, puzzle)?;
                let is_pair = other != cell && !other.is_hidden() && !cell.is_hidden();
                if !is_pair || !puzzle.domains.has_unknown_regions() {
                    return Err(format!("{word} needs two cells whose regions are unknown"));
                }
                cell = Cell::pair(cell, other);
                if sign == "|" { APART } else { TOGETHER }
            }
            _ => digit_named(rest, cell, entry)
                .ok_or_else(|| format!("{rest:?} in {cell} is not a digit of this puzzle"))?,
        };
        if matches!(sign, "=" | ":") && !cell.is_hidden() {
            if entries.digit(cell).is_some_and(|other| other != digit) {
                return Err(format!("{cell} has two digits"));
            }
            entries.enter(cell, digit);
            continue;
        }
        let before = entries.marks(cell).unwrap_or(puzzle.domains.of(cell).digits());
        let own = DigitSet::only(digit);
        let left = if sign == "<>" { before - own } else { before.intersection(own) };
        if left.is_empty() {
            return Err(format!("after {word}, nothing is left for {cell}"));
        }
        entries.mark(cell, left);
    }
    Ok(entries)
}

fn cell_named(name: &str, puzzle: &Puzzle) -> Result<Cell, String> {
    match Cell::read(name)? {
        cell if cell.is_hidden() && !puzzle.domains.hidden.contains_key(&cell) => {
            Err(format!("the puzzle has no hidden cell {cell}"))
        }
        cell if !cell.is_hidden() && !puzzle.shape().contains(cell) => {
            Err(format!("{cell} is outside the grid"))
        }
        cell => Ok(cell),
    }
}

/// In the grid, the symbol may be in the puzzle's alphabet, or a number.
fn digit_named(symbol: &str, cell: Cell, entry: &Entry) -> Option<Digit> {
    let shape = entry.puzzle.shape();
    let digits = || shape.digits().filter(|_| !cell.is_hidden());
    let spelled = |digit| entry.symbols.spell(digit, shape);
    (digits().find(|&digit| spelled(digit) == symbol))
        .or_else(|| digits().find(|&digit| spelled(digit).eq_ignore_ascii_case(symbol)))
        .or_else(|| entry.puzzle.domains.of(cell).digit(symbol.parse().ok()?))
}
