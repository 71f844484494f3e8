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
        for piece in &pieces[1..] {
            meaning.sum(piece, &pieces[0], 0);
        }
    },
    marks: |c, _| vec![Mark::Line(c.cells().to_vec(), "#8fd3f5")],
};

fn pieces(c: &Constraint, board: &Board) -> Vec<Vec<Cell>> {
    let share_a_region = |a: &Cell, b: &Cell| board.region_of(*a) == board.region_of(*b);
    let mut cells = c.cells().to_vec();
    // A loop is read from a border on, so that the place where it closes cuts no piece.
    if let Some(around) = c.closed_loop() {
        let border = around.iter().position(|cell| !share_a_region(cell, &around[0])).unwrap_or(0);
        cells = [&around[border..], &around[..border]].concat();
    }
    cells.chunk_by(share_a_region).map(<[Cell]>::to_vec).collect()
}
