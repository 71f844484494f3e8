//! Counts conflicts in the stream of proof steps that the built-in engine writes.
//!
//! The stream is numbers of varying length. Each step is a code, then some numbers and lists.

use Operand::{List, Number};

/// What follows a step's code.
#[derive(Clone, Copy)]
enum Operand {
    Number,
    /// A count, and then this many numbers for each.
    List(u64),
}

/// What follows each code, by its number.
const STEPS: [&[Operand]; 18] = [
    &[Number, Number],   // name a variable of the solver
    &[Number],           // drop that name
    &[Number, Number],   // name a variable of the user
    &[Number],           // drop that name
    &[Number],           // delete a variable
    &[Number],           // sample a variable
    &[Number],           // make it a witness
    &[List(1), List(1)], // derive a redundant clause
    &[List(1), List(1)], // derive an irredundant clause
    &[List(2)],          // unit clauses
    &[List(1)],          // delete a redundant clause
    &[List(1)],          // delete a simplified clause
    &[List(1)],          // delete a satisfied clause
    &[Number],           // change the width of hashes
    &[List(1)],          // a model
    &[List(1)],          // add a clause
    &[List(1)],          // assumptions
    &[List(1), List(1)], // failed assumptions
];
const DERIVED_CLAUSE: [u64; 2] = [7, 8];

#[derive(Default)]
pub(super) struct Trace {
    /// The bytes so far of a number. Its first set bit says how many there are.
    number: u128,
    length: u32,
    code: u64,
    operands: &'static [Operand],
    /// How many numbers are left of the current list.
    left: u64,
    literals: u64,
}

impl Trace {
    /// The conflicts in the next part of the stream.
    pub fn conflicts_in(&mut self, bytes: &[u8]) -> u64 {
        let mut conflicts = 0;
        for &byte in bytes {
            self.number |= u128::from(byte) << (8 * self.length);
            self.length += 1;
            if self.length == (self.number | 1 << 9).trailing_zeros() + 1 {
                let number = std::mem::take(&mut self.number) >> std::mem::take(&mut self.length);
                conflicts += u64::from(self.ends_conflict(number as u64));
            }
        }
        conflicts
    }

    fn ends_conflict(&mut self, number: u64) -> bool {
        if self.left > 0 {
            self.left -= 1;
            return false;
        }
        let Some((&operand, rest)) = self.operands.split_first() else {
            self.code = number;
            self.operands = STEPS.get(number as usize).copied().unwrap_or_default();
            return false;
        };
        self.operands = rest;
        if let List(width) = operand {
            self.left = number * width;
        }
        // A derived clause lists its literals and then its reasons. With one reason, it is only an old clause cut shorter.
        let literals = std::mem::replace(&mut self.literals, number);
        DERIVED_CLAUSE.contains(&self.code) && rest.is_empty() && (literals == 0 || number != 1)
    }
}
