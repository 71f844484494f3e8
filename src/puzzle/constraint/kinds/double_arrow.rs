//! Double arrows.

use super::*;

pub(crate) static DOUBLE_ARROW: Kind = Kind {
    name: "double-arrow",
    noun: "double arrow",
    sentence: "Digits on a brown line add up to the sum of the circles at its ends.",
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
    marks: |c, _| {
        c.end_cells()
            .map(|cell| Mark::Ring(vec![cell]))
            .chain([Mark::Line(c.cells().to_vec(), "#cdb59a")])
            .collect()
    },
};
