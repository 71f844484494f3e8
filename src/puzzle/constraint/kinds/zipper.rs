//! Zipper lines.

use super::*;

pub(crate) static ZIPPER: Kind = Kind {
    name: "zipper",
    noun: "zipper line",
    sentence: "Digits equally far from the middle of a lilac line have one sum, which is the middle digit if there is one.",
    cues: "zipper, equal|same distance cent|middle, equidistant",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("zipperline"),
    breach: |c, _, digits| {
        let line = digits.all(c.cells())?;
        let last = line.len() - 1;
        let sum =
            |place: usize| line[place] + if 2 * place == last { 0 } else { line[last - place] };
        c.broken_unless((0..=last).all(|place| sum(place) == sum(0)))
    },
    means: |c, _, meaning| {
        let cells = c.cells();
        let middle = &cells[(cells.len() - 1) / 2..=cells.len() / 2];
        for pair in c.mirrored() {
            meaning.sum(&pair, middle, 0);
        }
    },
    marks: |c, _| c.line("#c5b8f5"),
};
