//! Greater-than signs.

use super::*;

pub(crate) static GREATER_THAN: Kind = Kind {
    name: "greater-than",
    noun: "greater-than sign",
    sentence: "A sign between two cells points at the smaller digit.",
    cues: "inequalit, smaller|lower|greater|larger|higher",
    form: Form(Numbers::None, Cells::Pair),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        digits.clash(c.links(1), "the sign between them points the other way", |a, b| a <= b)
    },
    means: |c, _, meaning| meaning.relate(c.links(1), |a, b| a > b),
    marks: |c, _| c.links(1).map(Mark::Greater).collect(),
};
