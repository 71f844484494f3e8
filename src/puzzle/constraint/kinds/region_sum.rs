//! Region-sum lines.

use crate::puzzle::{
    Cell,
    constraint::{Board, Cells, Constraint, Form, Fpuzzles, Kind, Mark, Numbers, Value},
};

pub(crate) static REGION_SUM: Kind = Kind {
    name: "region-sum",
    noun: "region-sum line",
    sentence: "Box borders cut a blue line into pieces that have the same sum.",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("regionsumline"),
    breach: |c, board, digits| {
        let sums: Vec<Value> =
            pieces(c, board).iter().filter_map(|piece| digits.sum(piece)).collect();
        c.broken_unless(sums.iter().all(|&sum| sum == sums[0]))
    },
    means: |c, board, meaning| {
        let mut pieces = pieces(c, board);
        pieces.sort_by_key(|piece| piece.len());
        pieces[1..].iter().for_each(|piece| meaning.sum(piece, pieces[0], 0));
    },
    marks: |c, _| vec![Mark::Line(c.cells().to_vec(), "#8fd3f5")],
};

fn pieces<'a>(c: &'a Constraint, board: &Board) -> Vec<&'a [Cell]> {
    c.cells().chunk_by(|&a, &b| board.region_of(a) == board.region_of(b)).collect()
}
