//! Region-sum lines.

use super::*;

pub(crate) static REGION_SUM: Kind = Kind {
    name: "region-sum",
    noun: "region-sum line",
    sentence: "Box borders cut a blue line into pieces that have the same sum.",
    cues: "region+sum, equal+sum, box|boxes|region same|equal sum|total, box|boxes|region sum+to+n, border divid|split|cut segment|section",
    form: Form(Numbers::None, Cells::Line),
    fpuzzles: Fpuzzles::Key("regionsumline"),
    breach: |c, board, digits| c.broken_unless(digits.have_one_sum(&pieces(c, board))),
    means: |c, board, meaning| meaning.equal_sums(pieces(c, board)),
    marks: |c, _| c.line("#8fd3f5"),
};

fn pieces(c: &Constraint, board: &Surroundings) -> Vec<Vec<Cell>> {
    let share_a_region = |a: &Cell, b: &Cell| board.region_of(*a) == board.region_of(*b);
    let mut cells = c.cells().to_vec();
    // A loop is read from a border on, so that the place where it closes cuts no piece.
    if let Some(around) = c.closed_loop() {
        let border = around.iter().position(|cell| !share_a_region(cell, &around[0])).unwrap_or(0);
        cells = [&around[border..], &around[..border]].concat();
    }
    cells.chunk_by(share_a_region).map(<[Cell]>::to_vec).collect()
}
