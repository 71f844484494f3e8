//! Palindromes.

use super::*;

pub(crate) static PALINDROME: Kind = Kind {
    name: "palindrome",
    noun: "palindrome",
    sentence: "A grey line without a bulb reads the same from both ends.",
    cues: "palindrom, read same|backward",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("palindrome"),
    breach: |c, _, digits| {
        let line = digits.all(c.cells())?;
        c.broken_unless(line.iter().eq(line.iter().rev()))
    },
    means: |c, _, meaning| meaning.relate(c.mirrored(), |a, b| a == b),
    marks: |c, _| c.line("#bdbdbd"),
};
