//! A collection of sets of the digits 1 to 9, with a bit for each of the 512.

use std::array;

use crate::puzzle::{Digit, DigitSet};

const COUNT: usize = 9;
const WORDS: usize = (1 << COUNT) / 64;
/// For each of the first six digits, the bits of a word whose sets lack it. The others pick the word.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct DigitSets([u64; WORDS]);

impl DigitSets {
    pub const NONE: Self = Self([0; WORDS]);
    /// Only the set that has no digit.
    pub const EMPTY_SET: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    /// The digits that its sets can have.
    pub fn digits() -> DigitSet {
        DigitSet::lowest(COUNT)
    }

    pub fn iter(self) -> impl Iterator<Item = DigitSet> {
        let members = (0..1 << COUNT).filter(move |bits| self.0[bits / 64] >> (bits % 64) & 1 == 1);
        members.map(|bits| {
            Self::digits().iter().filter(|digit| bits >> digit.index() & 1 == 1).collect()
        })
    }

    pub fn add(&mut self, other: Self) {
        *self = Self(array::from_fn(|word| self.0[word] | other.0[word]));
    }

    pub fn within(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    /// The sets that lack the digit, with it added.
    pub fn with(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        let words = step / 64;
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => self.0.map(|word| (word & lacking) << step),
            None => array::from_fn(|word| if word & words == 0 { 0 } else { self.0[word - words] }),
        })
    }

    /// The sets that have the digit, with it taken out.
    pub fn without(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        let words = step / 64;
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => self.0.map(|word| word >> step & lacking),
            None => array::from_fn(|word| if word & words == 0 { self.0[word + words] } else { 0 }),
        })
    }
}
