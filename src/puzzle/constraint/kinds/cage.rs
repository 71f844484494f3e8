//! Cages, with or without a sum.

use crate::puzzle::{
    Violation,
    constraint::{Cells, Form, Fpuzzles, Kind, Mark, Numbers},
};

pub(crate) static CAGE: Kind = Kind {
    name: "cage",
    noun: "cage",
    sentence: "Digits in a cage differ, and add up to its number if it has one.",
    form: Form(Numbers::MaybeTotal, Cells::Set),
    fpuzzles: Fpuzzles::Key("killercage"),
    breach: |c, _, digits| {
        let is_off_sum = || Some(digits.sum(c.cells())? != *c.values().first()?);
        digits
            .repeat(c.named_cells(), "the same digit twice in a cage")
            .or_else(|| is_off_sum()?.then(|| Violation::CageSum(c.cells()[0])))
    },
    means: |c, _, meaning| match c.values() {
        &[sum] => meaning.distinct_sum(c.cell_set(), sum),
        _ => meaning.distinct(c.cell_set()),
    },
    marks: |c, _| vec![Mark::Outline(c.cell_set(), c.label())],
};
