//! Windoku: box-sized windows, one cell in from the edge and one cell apart.

use itertools::iproduct;

use super::*;

pub(crate) static WINDOKU: Kind = Kind {
    name: "windoku",
    noun: "windoku rule",
    sentence: "Digits do not repeat in a shaded window.",
    cues: "",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Houses,
    breach: |_, board, digits| {
        windows(board.shape)
            .find_map(|cells| digits.repeat(cells, "the same digit twice in a window"))
    },
    means,
    marks: |_, board| {
        vec![Mark::Shade(windows(board.shape).flatten().sorted().dedup().collect(), "#e4e4e4")]
    },
};

fn windows(shape: Shape) -> impl Iterator<Item = Vec<Cell>> {
    let side = shape.box_width();
    let starts = (0..side - 1).map(move |window| 1 + window * (side + 1));
    iproduct!(shape.grids(), starts.clone(), starts).map(move |(grid, row, column)| {
        shape.cells_in(Rectangle::new(grid.at(row, column), side, side)).collect()
    })
}

/// What the windows leave of the full lines through them is a house too, and so is all the rest.
fn means(_: &Constraint, board: &Surroundings, meaning: &mut Meaning) {
    let (shape, side) = (board.shape, board.shape.box_width());
    let between: Vec<usize> = (0..side * side).step_by(side + 1).collect();
    let spans: Vec<Vec<usize>> =
        between.windows(2).map(|ends| (ends[0] + 1..ends[1]).collect()).collect();
    for grid in shape.grids() {
        let crossing = |rows: &[usize], columns: &[usize]| -> Vec<Cell> {
            let places = iproduct!(rows, columns).map(|(&row, &column)| grid.at(row, column));
            places.filter(|&cell| shape.contains(cell)).collect()
        };
        for (rows, columns) in iproduct!(&spans, &spans) {
            meaning.distinct(crossing(rows, columns));
        }
        if shape.cells_in(grid).count() == board.digit_count().pow(2) {
            for span in &spans {
                meaning.state(Primitive::ImpliedHouse(crossing(span, &between)));
                meaning.state(Primitive::ImpliedHouse(crossing(&between, span)));
            }
            meaning.state(Primitive::ImpliedHouse(crossing(&between, &between)));
        }
    }
}
