//! Windoku: box-sized windows, one cell in from the edge and one cell apart.

use super::*;

pub(crate) static WINDOKU: Kind = Kind {
    name: "windoku",
    noun: "windoku rule",
    sentence: "Digits do not repeat in a shaded window.",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Houses,
    breach: |_, board, digits| {
        (0..board.digit_count()).find_map(|window| {
            let cells =
                board.shape.cells().filter(|&cell| window_of(cell, board.shape) == Some(window));
            digits.repeat(cells, "the same digit twice in a window")
        })
    },
    means,
    marks: |_, board| {
        let cells = board.shape.cells().filter(|&cell| window_of(cell, board.shape).is_some());
        vec![Mark::Shade(cells.collect(), "#e4e4e4")]
    },
};

fn window_of(cell: Cell, shape: Shape) -> Option<usize> {
    let period = shape.box_width() + 1;
    let inside = |line: usize| (!line.is_multiple_of(period)).then_some(line / period);
    Some(inside(cell.row())? * shape.box_width() + inside(cell.column())?)
}

/// What the windows leave of the lines through them is a house too, and so is all the rest.
fn means(_: &Constraint, board: &Surroundings, meaning: &mut Meaning) {
    let crossing = |rows: &[usize], columns: &[usize]| -> Vec<Cell> {
        let row = |&row| columns.iter().map(move |&column| Cell::at(row, column));
        rows.iter().flat_map(row).collect()
    };
    let between: Vec<usize> =
        (0..board.shape.rows()).step_by(board.shape.box_width() + 1).collect();
    let spans: Vec<Vec<usize>> =
        between.windows(2).map(|ends| (ends[0] + 1..ends[1]).collect()).collect();
    for span in &spans {
        for columns in &spans {
            meaning.distinct(crossing(span, columns));
        }
        meaning.state(Primitive::ImpliedHouse(crossing(span, &between)));
        meaning.state(Primitive::ImpliedHouse(crossing(&between, span)));
    }
    meaning.state(Primitive::ImpliedHouse(crossing(&between, &between)));
}
