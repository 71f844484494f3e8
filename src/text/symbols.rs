//! The alphabet in which a puzzle's digits are written.

use std::{str::FromStr, sync::Arc};

use itertools::Itertools;

use crate::{Digit, DigitSet, Puzzle, Shape};

const FROM_ONE: &str = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// How digits are written: a character for each, or as numbers.
///
/// The default is `1`-`9` and then `A`-`Z`, and numbers for grids too large for those. Parse any
/// other alphabet from its characters in order, such as `0123456789ABCDEF`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols(Style);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Style {
    #[default]
    Usual,
    Numbers,
    Listed(Arc<[char]>),
}

/// Text that is not an alphabet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not an alphabet: list 2 to 144 different letters or digits, in order")]
pub struct SymbolsError(String);

impl Symbols {
    /// Digits written as decimal numbers, with commas between them on a line.
    pub const NUMBERS: Self = Self(Style::Numbers);

    pub(super) fn listed(characters: impl IntoIterator<Item = char>) -> Self {
        Self(Style::Listed(characters.into_iter().collect()))
    }

    /// The alphabet of a puzzle whose digits run from 0.
    pub(crate) fn implied_by(puzzle: &Puzzle) -> Option<Self> {
        let symbols = || "0".chars().chain(FROM_ONE.chars()).take(puzzle.shape().digit_count());
        (puzzle.domains.lowest == 0).then(|| Self::listed(symbols()))
    }

    /// The usual alphabet as a list, for a grid in which nothing else shows it.
    pub(crate) fn usual(size: usize) -> Self {
        Self::listed(FROM_ONE.chars().take(size))
    }

    /// The grid size that this alphabet is for, unless it serves any size.
    pub fn size(&self) -> Option<usize> {
        self.list().map(<[char]>::len)
    }

    /// The characters, if this alphabet is for one size only.
    pub(super) fn list(&self) -> Option<&[char]> {
        match &self.0 {
            Style::Listed(characters) => Some(characters),
            _ => None,
        }
    }

    /// Whether digits can take more than one character at this size.
    pub(super) fn are_numbers(&self, size: usize) -> bool {
        match &self.0 {
            Style::Usual => size > FROM_ONE.len(),
            Style::Numbers => size > 9,
            Style::Listed(characters) => size > characters.len(),
        }
    }

    /// How a digit is written in a grid of this shape.
    pub fn spell(&self, digit: Digit, shape: Shape) -> String {
        let mut text = String::new();
        self.push(digit, shape.digit_count(), &mut text);
        text
    }

    pub(super) fn push(&self, digit: Digit, size: usize, text: &mut String) {
        match &self.0 {
            _ if self.are_numbers(size) => text.push_str(&digit.to_string()),
            Style::Listed(characters) => text.push(characters[digit.index()]),
            _ => text.push(FROM_ONE.as_bytes()[digit.index()].into()),
        }
    }

    /// How a cell with these candidates is written: run together, or as `1/5/12` in numbers.
    pub(super) fn spell_all(&self, digits: DigitSet, shape: Shape) -> String {
        let spelled: Vec<String> = digits.iter().map(|digit| self.spell(digit, shape)).collect();
        spelled.join(if self.are_numbers(shape.digit_count()) { "/" } else { "" })
    }

    /// The digit that a character stands for. Case matters only where the alphabet uses both.
    pub(super) fn digit(&self, symbol: char, size: usize) -> Option<Digit> {
        let index = match &self.0 {
            Style::Listed(characters) => {
                let exact = characters.iter().position(|&known| known == symbol);
                exact.or_else(|| {
                    characters.iter().position(|known| known.eq_ignore_ascii_case(&symbol))
                })?
            }
            _ => (symbol.to_digit(if self.are_numbers(size) { 10 } else { 36 })? as usize)
                .checked_sub(1)?,
        };
        (index < size).then(|| Digit::from_index(index))
    }
}

impl FromStr for Symbols {
    type Err = SymbolsError;

    fn from_str(text: &str) -> Result<Self, SymbolsError> {
        let characters: Vec<char> = text.chars().collect();
        if (Shape::FEWEST_DIGITS..=Shape::MAX_SIZE).contains(&characters.len())
            && text.chars().all(char::is_alphanumeric)
            && text.chars().all_unique()
        {
            Ok(Self::listed(characters))
        } else {
            Err(SymbolsError(text.to_owned()))
        }
    }
}
