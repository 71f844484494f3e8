//! X and V between two cells.

use super::*;

pub(crate) static X: Kind = Kind {
    name: "x",
    noun: "X",
    sentence: "Digits beside an X add up to 10.",
    cues: "x 10, xv",
    form: Form(Numbers::None, Cells::Pair),
    fpuzzles: Fpuzzles::Lettered("xv", "X"),
    breach: |c, _, digits| c.broken_unless(digits.sum(c.cells())? == 10),
    means: |c, _, meaning| meaning.sum(c.cells(), &[], 10),
    marks: |c, _| vec![Mark::Token(Token::Letter, c.cell_set(), "X".to_owned())],
};

pub(crate) static V: Kind = Kind {
    name: "v",
    noun: "V",
    sentence: "Digits beside a V add up to 5.",
    cues: "v 5, xv",
    form: Form(Numbers::None, Cells::Pair),
    fpuzzles: Fpuzzles::Lettered("xv", "V"),
    breach: |c, _, digits| c.broken_unless(digits.sum(c.cells())? == 5),
    means: |c, _, meaning| meaning.sum(c.cells(), &[], 5),
    marks: |c, _| vec![Mark::Token(Token::Letter, c.cell_set(), "V".to_owned())],
};
