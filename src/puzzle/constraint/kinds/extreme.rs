//! Minimum and maximum cells.

use super::*;

pub(crate) static MINIMUM: Kind = Kind {
    name: "minimum",
    noun: "minimum",
    sentence: "A grey cell with signs pointing in is smaller than the neighbours behind them.",
    cues: "minimum, lower|smaller|less adjacent|neighbo|orthogonal|surround",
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
    cues: "maximum, fortress, higher|larger|greater|bigger adjacent|neighbo|orthogonal|surround",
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
fn around(c: &Constraint, board: &Surroundings) -> Vec<[Cell; 2]> {
    let (own, alike) = (c.cells()[0], board.of_kind(c.kind));
    let neighbours = board.shape.neighbours(own);
    let is_unmarked =
        |other: &Cell| alike.binary_search_by_key(&Some(*other), Constraint::first).is_err();
    neighbours.filter(is_unmarked).map(|other| [own, other]).collect()
}

fn marks(c: &Constraint, signs: impl Iterator<Item = [Cell; 2]>) -> Vec<Mark> {
    signs.map(Mark::Greater).chain([Mark::Shade(c.cell_set(), "#dcdcdc")]).collect()
}
