//! Lines on which any three cells in a row come from three different classes of digits.

use super::*;

pub(crate) static ENTROPIC: Kind = Kind {
    name: "entropic",
    noun: "entropic line",
    sentence: "Any three cells in a row on an orange line hold a low, a middle and a high digit.",
    cues: "entrop, low high mid|middle|medium, 123 456 789, 1+2+3 4+5+6 7+8+9",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("entropicline"),
    breach: |c, board, digits| breach(c, digits, |value| band(value, board)),
    means: |c, board, meaning| means(c, meaning, |value| band(value, board)),
    marks: |c, _| c.line("#ffc9a0"),
};

pub(crate) static MODULAR: Kind = Kind {
    name: "modular",
    noun: "modular line",
    sentence: "Any three cells in a row on a teal line leave different remainders when divided by 3.",
    cues: "modul, remainder, 147 258 369, 1+4+7",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("modularline"),
    breach: |c, _, digits| breach(c, digits, |value| value % 3),
    means: |c, _, meaning| means(c, meaning, |value| value % 3),
    marks: |c, _| c.line("#7fd0c4"),
};

/// Low, middle or high. The outer bands are equal in size, and the middle is within one of them.
fn band(value: Value, board: &Surroundings) -> usize {
    let (rank, size) = (value + 1 - board.domains.lowest, board.digit_count());
    let outer = (size + 1) / 3;
    usize::from(rank > outer) + usize::from(rank > size - outer)
}

fn breach(c: &Constraint, digits: &Digits, class: impl Fn(Value) -> usize) -> Option<Violation> {
    let near = c.links(1).chain(c.links(2));
    digits.clash(near, "digits of one class too close on a line", |a, b| class(a) == class(b))
}

fn means(c: &Constraint, meaning: &mut Meaning, class: impl Fn(Value) -> usize) {
    meaning.relate(c.links(1).chain(c.links(2)), |a, b| class(a) != class(b));
    // It follows that the classes repeat.
    meaning.relate(c.links(3), |a, b| class(a) == class(b));
}
