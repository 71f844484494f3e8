//! Clones: two lists of cells that hold the same digits.

use super::*;

pub(crate) static CLONE: Kind = Kind {
    name: "clone",
    noun: "clone",
    sentence: "Shaded cells with the same tag are clones, and hold the same digit.",
    cues: "clone, same|identical position|order|arrangement|place",
    form: Form(Numbers::None, Cells::Twins),
    fpuzzles: Fpuzzles::Key("clone"),
    breach: |c, _, digits| {
        digits.clash(twins(c), "different digits in cloned cells", |a, b| a != b)
    },
    means: |c, _, meaning| meaning.relate(twins(c), |a, b| a == b),
    marks,
};

fn twins(c: &Constraint) -> impl Iterator<Item = [Cell; 2]> {
    c.groups()[0].iter().zip(&c.groups()[1]).map(|(&a, &b)| [a, b])
}

/// Each clone has a letter, and each of its pairs a number.
fn marks(c: &Constraint, board: &Surroundings) -> Vec<Mark> {
    let clones = board.of_kind(&CLONE);
    let before = clones.partition_point(|other| other.first() < c.first());
    let letter = match before + clones[before..].iter().take_while(|&other| other != c).count() {
        index @ ..26 => char::from(b'A' + index as u8).to_string(),
        index => format!("{}.", index + 1),
    };
    let mut marks = vec![Mark::Shade(c.cell_set(), "#eadfc8")];
    for (pair, number) in twins(c).zip(1..) {
        marks.extend(pair.map(|cell| Mark::Tag(cell, format!("{letter}{number}"))));
    }
    marks
}
