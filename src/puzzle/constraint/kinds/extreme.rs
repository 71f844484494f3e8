//! Minimum and maximum cells.

use crate::puzzle::{
    Cell,
    constraint::{Board, Cells, Constraint, Form, Fpuzzles, Kind, Mark, Numbers},
};

pub(crate) static MINIMUM: Kind = Kind {
    name: "minimum",
    noun: "minimum",
    sentence: "A grey cell with signs pointing in is smaller than the neighbours behind them.",
    form: Form(Numbers::None, Cells::One),
    fpuzzles: Fpuzzles::Key("minimum"),
    breach: |c, board, digits| {
        digits.clash(around(c, board), "a minimum is not below its neighbour", |own, other| {
            own >= other
        })
    },
    means: |c, board, meaning| meaning.relate(around(c, board), |own, other| own < other),
    marks: |c, board| marks(c, around(c, board).into_iter().map(|[own, other]| [other, own])),
};

pub(crate) static MAXIMUM: Kind = Kind {
    name: "maximum",
    noun: "maximum",
    sentence: "A grey cell with signs pointing out is larger than the neighbours they point at.",
    form: Form(Numbers::None, Cells::One),
    fpuzzles: Fpuzzles::Key("maximum"),
    breach: |c, board, digits| {
        digits.clash(around(c, board), "a maximum is not above its neighbour", |own, other| {
            own <= other
        })
    },
    means: |c, board, meaning| meaning.relate(around(c, board), |own, other| own > other),
    marks: |c, board| marks(c, around(c, board).into_iter()),
};

/// The cell with each neighbour that is not marked in the same way.
fn around(c: &Constraint, board: &Board) -> Vec<[Cell; 2]> {
    let own = c.cells()[0];
    let neighbours = [(-1, 0), (0, -1), (0, 1), (1, 0)]
        .into_iter()
        .filter_map(|step| board.shape.step(own, step));
    neighbours
        .filter(|&other| !board.marked_by(&[c.kind]).any(|cells| cells == [other]))
        .map(|other| [own, other])
        .collect()
}

fn marks(c: &Constraint, signs: impl Iterator<Item = [Cell; 2]>) -> Vec<Mark> {
    signs.map(Mark::Greater).chain([Mark::Shade(c.cell_set(), "#dcdcdc")]).collect()
}
