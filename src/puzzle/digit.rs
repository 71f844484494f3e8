//! Digits and sets of them.

use std::{array, fmt, iter, num::NonZeroU8, ops};

/// The largest digit of the largest grid.
pub(super) const MAX_DIGIT: usize = 144;

/// The value of a cell, from 1 to the size of the grid, whatever symbol stands for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit with this value, if it is from 1 to 144.
    pub fn new(value: usize) -> Option<Self> {
        (1..=MAX_DIGIT).contains(&value).then(|| Self::from_index(value - 1))
    }

    /// The value, counting from one.
    pub fn value(self) -> usize {
        self.0.get().into()
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    pub(crate) fn index(self) -> usize {
        self.value() - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

const WORD: usize = u64::BITS as usize;

/// A set of digits, such as the pencilmarks of a cell. Build one with `collect`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct DigitSet([u64; MAX_DIGIT.div_ceil(WORD)]);

impl DigitSet {
    pub(crate) fn only(digit: Digit) -> Self {
        let bit = 1 << (digit.index() % WORD);
        Self(array::from_fn(|word| if word == digit.index() / WORD { bit } else { 0 }))
    }

    /// The digits from 1 to `count`.
    pub(crate) fn lowest(count: usize) -> Self {
        let bits = |word| count.saturating_sub(word * WORD) as u32;
        Self(array::from_fn(|word| !u64::MAX.unbounded_shl(bits(word))))
    }

    /// Whether the digit is in the set.
    pub fn contains(self, digit: Digit) -> bool {
        self.0[digit.index() / WORD] >> (digit.index() % WORD) & 1 == 1
    }

    /// The number of digits in the set.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether the set has no digit.
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The digits in ascending order.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        let ([mut word, mut next, mut last], mut base) = (self.0, 0);
        iter::from_fn(move || {
            while word == 0 {
                if next | last == 0 {
                    return None;
                }
                (word, next, last, base) = (next, last, 0, base + WORD);
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Digit::from_index(base + bit))
        })
    }

    pub(crate) fn insert(&mut self, digit: Digit) {
        self.0[digit.index() / WORD] |= 1 << (digit.index() % WORD);
    }

    pub(crate) fn remove(&mut self, digit: Digit) {
        self.0[digit.index() / WORD] &= !(1 << (digit.index() % WORD));
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    pub(crate) fn union_of(sets: impl IntoIterator<Item = Self>) -> Self {
        sets.into_iter().fold(Self::default(), Self::union)
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// The digit, if there is exactly one.
    pub(crate) fn single(self) -> Option<Digit> {
        let mut digits = self.iter();
        digits.next().filter(|_| digits.next().is_none())
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        let mut set = Self::default();
        for digit in digits {
            set.insert(digit);
        }
        set
    }
}

/// The digits of the first set that are not in the second.
impl ops::Sub for DigitSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Digit::value)).finish()
    }
}
