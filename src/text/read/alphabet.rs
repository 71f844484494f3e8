//! Works out which alphabet a puzzle is written in, and reads its cells by it.

use super::{Draft, NO_CANDIDATES, ReadError, Text, Token, token::is_blank_mark};
use crate::{Digit, DigitSet, text::Symbols};

const ZERO_AS_DIGIT: &str = "0 was read as a digit, because dots are the blanks and the highest digit is missing; state the symbols to settle it";

pub(super) struct Alphabet {
    pub symbols: Symbols,
    size: usize,
    /// Where `0` may be a symbol, it cannot share the job of blank with another mark.
    rejects_zero: bool,
    is_on_board: bool,
    pub note: Option<&'static str>,
}

impl Alphabet {
    pub fn of(draft: &Draft, size: usize) -> Self {
        let (symbols, is_on_board) = (Symbols::default(), draft.variant.board.is_some());
        let usual = Self { symbols, size, rejects_zero: false, is_on_board, note: None };
        match &draft.variant.symbols {
            Some(symbols) => Self { symbols: symbols.clone(), ..usual },
            None if size <= 9 => usual.small(draft),
            None => usual.guessed(draft),
        }
    }

    /// Up to 9x9 it takes all of the cells to show another alphabet.
    fn small(self, draft: &Draft) -> Self {
        let count = |is_wanted: &dyn Fn(char) -> bool| {
            let is_counted = |token: &&Token| matches!(token.text, Text::Char(c) if is_wanted(c));
            draft.cells.iter().filter(is_counted).count()
        };
        let top = char::from(b'0' + self.size as u8);
        if draft.cells.iter().any(|token| token.text == Text::Char(top)) {
            return self;
        }
        if count(&|c| c.is_ascii_digit()) == 0 {
            let has_letter_from =
                |first: char| count(&|c| (first..).take(self.size).any(|letter| letter == c)) > 0;
            let first = ['A', 'a'].into_iter().find(|&first| has_letter_from(first));
            let first = first.filter(|_| count(&char::is_alphabetic) > 1);
            let symbols = first.map(|first| Symbols::listed((first..).take(self.size)));
            return Self { symbols: symbols.unwrap_or_default(), ..self };
        }
        let (zeros, dots) = (count(&|c| c == '0'), count(&|c| c == '.'));
        if (1..=draft.cells.len() / self.size).contains(&zeros) && dots > self.size {
            let symbols = Symbols::listed(('0'..).take(self.size));
            return Self { symbols, note: Some(ZERO_AS_DIGIT), ..self };
        }
        self
    }

    fn guessed(self, draft: &Draft) -> Self {
        let size = self.size;
        let (mut used, mut zeros, mut has_words, mut has_marks) = (Vec::new(), 0, false, false);
        for token in &draft.cells {
            match &token.text {
                Text::Char('0') => zeros += 1,
                Text::Char(c) if !is_blank_mark(*c) => used.push(*c),
                Text::Word(word) if !token.may_be_blank() => {
                    has_words = true;
                    zeros += word.matches('0').count();
                    used.extend(word.chars().filter(|&c| c != '0'));
                }
                _ => has_marks = true,
            }
        }
        // `x` is a symbol only in an alphabet long enough to reach it, and then it is not the commonest.
        let crosses = used.iter().filter(|c| c.eq_ignore_ascii_case(&'x')).count();
        if size < 24 || (crosses > size && !has_words && draft.cells.len() == size * size) {
            has_marks |= crosses > 0;
            used.retain(|c| !c.eq_ignore_ascii_case(&'x'));
        }
        let letters = used.iter().filter(|c| c.is_ascii_alphabetic()).count();
        let numerals = used.iter().filter(|c| c.is_ascii_digit()).count();
        let words = draft.cells.iter().filter(|token| token.is_word());
        let long_numbers = words.filter_map(Token::rough_value).count();
        let shows_numbers = has_words || draft.prefers_numbers || draft.extras.have_numbers();
        if size > 36 || (letters <= long_numbers / 8 && shows_numbers) {
            return Self { symbols: Symbols::NUMBERS, ..self };
        }

        let is_lowercase = 2 * used.iter().filter(|c| c.is_ascii_lowercase()).count() > letters;
        let in_case = |c: char| if is_lowercase { c } else { c.to_ascii_uppercase() };
        let from = |first: u32| {
            let symbols = (first..).take(size).filter_map(|value| char::from_digit(value, 36));
            Symbols::listed(symbols.map(in_case))
        };
        let has_top_symbol = used.iter().any(|c| c.to_digit(36) == Some(size as u32));
        // A blank `0` stands for every missing top symbol and more, so it outnumbers any digit.
        let zero_is_symbol = zeros > 0
            && !has_top_symbol
            && (has_marks || has_words || (zeros <= size && used.len() + zeros == size * size));
        let fit_from_zero = || used.iter().all(|c| c.to_digit(36) < Some(size as u32));
        let starts_at_zero = zero_is_symbol && numerals == 0 && fit_from_zero();
        let symbols = if letters > 8 * numerals && size <= 26 && !starts_at_zero {
            from(10)
        } else if zero_is_symbol {
            from(0)
        } else if is_lowercase && size < 36 {
            from(1)
        } else {
            Symbols::default()
        };
        Self { symbols, rejects_zero: has_marks && zeros <= size, ..self }
    }

    /// The digits that a cell allows, or `None` for a blank.
    #[inline]
    pub fn read(&self, token: &Token) -> Result<Option<DigitSet>, ReadError> {
        let digits = match &token.text {
            Text::Char(c) => match self.symbols.digit(*c, self.size) {
                Some(digit) => Some(DigitSet::only(digit)),
                None if *c == NO_CANDIDATES => Some(DigitSet::default()),
                None if *c == '0' && self.rejects_zero => None,
                None if token.may_be_blank() => return Ok(None),
                None => None,
            },
            Text::Word(word) if !token.may_be_blank() => self.read_word(word),
            _ => return Ok(None),
        };
        digits.map(Some).ok_or_else(|| self.stray(token))
    }

    fn read_word(&self, word: &str) -> Option<DigitSet> {
        let is_padded = word.starts_with('0') && self.symbols.list().is_none();
        let digits: Vec<Digit> = if self.symbols.are_numbers(self.size) || is_padded {
            let digit =
                |number: &str| Digit::new(number.parse().ok().filter(|&value| value <= self.size)?);
            word.split('/').map(digit).collect::<Option<_>>()?
        } else {
            word.chars().map(|c| self.symbols.digit(c, self.size)).collect::<Option<_>>()?
        };
        Some(digits.iter().copied().collect::<DigitSet>()).filter(|set| set.len() == digits.len())
    }

    fn stray(&self, token: &Token) -> ReadError {
        let size = self.size;
        let mut range = String::new();
        self.symbols.push(Digit::from_index(0), size, &mut range);
        range.push_str(" to ");
        self.symbols.push(Digit::from_index(size - 1), size, &mut range);
        let puzzle = if self.is_on_board {
            "this board".to_owned()
        } else {
            format!("a {size}x{size} puzzle")
        };
        let fault = format!("is not a cell of {puzzle}, whose symbols run from {range}");
        let hint = "write a blank as a dot; for another alphabet, state the symbols";
        token.error(&fault).with_hint(hint)
    }
}
