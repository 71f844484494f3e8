//! Literals.

use std::ops::Not;

/// A variable or its negation, which `!` gives. Variables count from 1, as in DIMACS.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lit(u32);

impl Lit {
    /// It always holds, so a clause that has it is dropped. Its variable is 0.
    pub const TRUE: Self = Self(0);
    /// It never holds, so it is dropped from a clause.
    pub const FALSE: Self = Self(1);

    /// The positive literal of the variable with this DIMACS number.
    pub(crate) fn positive(variable: usize) -> Self {
        Self((variable as u32) << 1)
    }

    /// The literal that DIMACS writes as this number, which is negative for a negation.
    /// There is none for 0, which ends a clause there.
    pub fn from_dimacs(number: i32) -> Option<Self> {
        let variable = number.checked_abs().filter(|&variable| variable > 0)?;
        let lit = Self::positive(variable as usize);
        Some(if number < 0 { !lit } else { lit })
    }

    /// Its number in DIMACS.
    pub fn to_dimacs(self) -> i32 {
        let variable = self.variable() as i32;
        if self.is_negated() { -variable } else { variable }
    }

    /// The number of its variable.
    pub fn variable(self) -> usize {
        (self.0 >> 1) as usize
    }

    /// Whether it says that its variable is false.
    pub fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    /// Whether it is [`TRUE`](Self::TRUE) or [`FALSE`](Self::FALSE).
    pub fn is_constant(self) -> bool {
        self.variable() == 0
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
