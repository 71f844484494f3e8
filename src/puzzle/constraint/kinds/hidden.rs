//! Hidden cells: unknowns that other constraints can name, and that are no part of the solution.

use super::*;

pub(crate) static HIDDEN: Kind = Kind {
    name: "hidden",
    noun: "hidden area",
    sentence: "Hidden cells each hold a number from their range, and are no part of the solution.",
    cues: "",
    form: Form(Numbers::Range, Cells::Area),
    fpuzzles: Fpuzzles::None,
    // A declaration restricts nothing: the puzzle takes its cells and their range from it.
    breach: |_, _, _| None,
    means: |_, _, _| {},
    marks: |_, _| Vec::new(),
};
