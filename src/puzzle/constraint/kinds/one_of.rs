//! Givens and pencilmarks as a constraint, for hidden cells and for alternatives.

use super::*;

pub(crate) static ONE_OF: Kind = Kind {
    name: "one-of",
    noun: "choice of digits",
    sentence: "Each cell of a one-of rule holds one of its numbers.",
    cues: "",
    form: Form(Numbers::Values(0), Cells::Area),
    fpuzzles: Fpuzzles::None,
    breach: |c, _, digits| {
        let mut found = c.cells().iter().filter_map(|&cell| digits.at(cell));
        c.broken_unless(found.all(|value| c.values().contains(&value)))
    },
    means: |c, _, meaning| {
        for &cell in c.cells() {
            meaning.allow(cell, |value| c.values().contains(&value));
        }
    },
    marks: |_, _| Vec::new(),
};
