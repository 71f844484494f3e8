//! Counts conflicts in the stream of proof steps that the built-in engine writes.
//!
//! The stream is numbers of varying length. Each step is a code, then some numbers and lists.

/// What follows a step's code.
#[derive(Clone, Copy)]
enum Field {
    Number,
    /// A count, and then this many numbers for each.
    List(u64),
}

const DERIVED_CLAUSE: [u64; 2] = [7, 8];

fn fields(code: u64) -> &'static [Field] {
    match code {
        0 | 2 => &[Field::Number; 2],
        1 | 3..=6 | 13 => &[Field::Number],
        7 | 8 | 17 => &[Field::List(1); 2],
        9 => &[Field::List(2)],
        10..=12 | 14..=16 => &[Field::List(1)],
        _ => &[],
    }
}

#[derive(Default)]
pub(super) struct Trace {
    /// The bytes so far of a number. Its first set bit says how many there are.
    number: u128,
    length: u32,
    code: u64,
    fields: &'static [Field],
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
        let Some((&field, rest)) = self.fields.split_first() else {
            (self.code, self.fields) = (number, fields(number));
            return false;
        };
        self.fields = rest;
        if let Field::List(width) = field {
            self.left = number * width;
        }
        // A derived clause lists its literals and then its reasons. With one reason, it is only an old clause cut shorter.
        let literals = std::mem::replace(&mut self.literals, number);
        DERIVED_CLAUSE.contains(&self.code) && rest.is_empty() && (literals == 0 || number != 1)
    }
}
