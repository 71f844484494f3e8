//! Clones: two lists of cells that hold the same digits.

use crate::puzzle::{
    Cell,
    constraint::{Cells, Constraint, Form, Fpuzzles, Kind, Mark, Numbers},
};

pub(crate) static CLONE: Kind = Kind {
    name: "clone",
    noun: "clone",
    sentence: "Beige areas of the same shape hold the same digits in the same places.",
    form: Form(Numbers::None, Cells::Twins),
    fpuzzles: Fpuzzles::Key("clone"),
    breach: |c, _, digits| {
        digits.clash(twins(c), "different digits in cloned cells", |a, b| a != b)
    },
    means: |c, _, meaning| meaning.relate(twins(c), |a, b| a == b),
    marks: |c, _| vec![Mark::Shade(c.cell_set(), "#eadfc8")],
};

fn twins(c: &Constraint) -> impl Iterator<Item = [Cell; 2]> {
    c.groups()[0].iter().zip(&c.groups()[1]).map(|(&a, &b)| [a, b])
}
