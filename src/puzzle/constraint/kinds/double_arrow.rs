//! Double arrows.

use super::*;

pub(crate) static DOUBLE_ARROW: Kind = Kind {
    name: "double-arrow",
    noun: "double arrow",
    sentence: "Digits on a brown line add up to the sum of the circles at its ends.",
    cues: "double+arrow, sum|total line circle equal|same -between+circle -product",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("doublearrow"),
    breach: |c, _, digits| {
        let (ends, inner) = c.ends()?;
        c.broken_unless(digits.sum(&ends)? == digits.sum(inner)?)
    },
    means: |c, _, meaning| {
        if let Some((ends, inner)) = c.ends() {
            meaning.sum(&ends, inner, 0);
        }
    },
    marks: |c, _| c.end_rings().chain(c.line("#cdb59a")).collect(),
};
