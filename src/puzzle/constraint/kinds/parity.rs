//! Odd and even cells.

use super::*;

pub(crate) static ODD: Kind = Kind {
    name: "odd",
    noun: "odd cell",
    sentence: "A grey circle holds an odd digit.",
    cues: "odd",
    form: Form(Numbers::None, Cells::One),
    fpuzzles: Fpuzzles::Key("odd"),
    breach: |c, _, digits| c.broken_unless(digits.sum(c.cells())? % 2 == 1),
    means: |c, _, meaning| meaning.allow(c.cells()[0], |value| !value.is_multiple_of(2)),
    marks: |c, _| vec![Mark::Token(Token::Disc("#d0d0d0"), c.cell_set(), String::new())],
};

pub(crate) static EVEN: Kind = Kind {
    name: "even",
    noun: "even cell",
    sentence: "A grey square holds an even digit.",
    cues: "even",
    form: Form(Numbers::None, Cells::One),
    fpuzzles: Fpuzzles::Key("even"),
    breach: |c, _, digits| c.broken_unless(digits.sum(c.cells())? % 2 == 0),
    means: |c, _, meaning| meaning.allow(c.cells()[0], |value| value.is_multiple_of(2)),
    marks: |c, _| vec![Mark::Token(Token::Square("#d0d0d0"), c.cell_set(), String::new())],
};
