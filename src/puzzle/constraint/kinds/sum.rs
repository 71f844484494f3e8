//! Sums whose digits may repeat: over any cells, or along a diagonal from outside.

use crate::puzzle::{
    Violation,
    constraint::{Board, Cells, Constraint, Digits, Form, Fpuzzles, Kind, Mark, Meaning, Numbers},
};

pub(crate) static SUM: Kind = Kind {
    name: "sum",
    noun: "sum",
    sentence: "Digits in an outline marked Σ add up to its number, and may repeat.",
    form: Form(Numbers::Total, Cells::Bag),
    fpuzzles: Fpuzzles::ReadOnly("sum"),
    breach,
    means,
    marks: |c, _| {
        let repeats = c.cells().chunk_by(|a, b| a == b).filter(|run| run.len() > 1);
        let tags = repeats.map(|run| Mark::Tag(run[0], format!("×{}", run.len())));
        tags.chain([Mark::Outline(c.cell_set(), format!("Σ{}", c.label()))]).collect()
    },
};

pub(crate) static LITTLE_KILLER: Kind = Kind {
    name: "little-killer",
    noun: "little killer",
    sentence: "A number with an arrow is the sum of the diagonal that it points along, where digits may repeat.",
    form: Form(Numbers::Total, Cells::Diagonal),
    fpuzzles: Fpuzzles::Key("littlekillersum"),
    breach,
    means,
    marks: |c, _| vec![Mark::Outside(c.label())],
};

fn breach(c: &Constraint, board: &Board, digits: &Digits) -> Option<Violation> {
    c.broken_unless(digits.sum(c.cells())? == c.number(board))
}

fn means(c: &Constraint, board: &Board, meaning: &mut Meaning) {
    meaning.sum(c.cells(), &[], c.number(board));
}
