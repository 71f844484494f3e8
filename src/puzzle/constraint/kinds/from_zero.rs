//! Grids whose digits run from 0.

use super::*;

pub(crate) static FROM_ZERO: Kind = Kind {
    name: "from-zero",
    noun: "rule that digits run from 0",
    sentence: "The digits run from 0.",
    cues: "",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::None,
    // A declaration restricts nothing: it changes the values that other rules see.
    breach: |_, _, _| None,
    means: |_, _, _| {},
    marks: |_, _| Vec::new(),
};
