//! Extra regions.

use super::*;

pub(crate) static EXTRA_REGION: Kind = Kind {
    name: "extra-region",
    noun: "extra region",
    sentence: "Digits do not repeat in a grey region.",
    cues: "extra+region, windoku, region|area|shade|colo|highlight not+repeat -cage -line -row, region|area|cell contain 1 9 -row",
    form: Form(Numbers::None, Cells::Set),
    fpuzzles: Fpuzzles::Key("extraregion"),
    breach: |c, _, digits| {
        digits.repeat(c.named_cells(), "the same digit twice in an extra region")
    },
    means: |c, _, meaning| meaning.distinct(c.cell_set()),
    marks: |c, _| {
        vec![Mark::Shade(c.cell_set(), "#dcdcdc"), Mark::Outline(c.cell_set(), String::new())]
    },
};
