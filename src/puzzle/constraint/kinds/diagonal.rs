//! The long diagonals of each grid, together or alone.

use super::*;

pub(crate) static DIAGONAL: Kind = Kind {
    name: "diagonal",
    noun: "diagonal rule",
    sentence: "Digits do not repeat on either long diagonal.",
    cues: "",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::As(&["diagonal+", "diagonal-"]),
    breach: |c, board, digits| {
        (FALLING_DIAGONAL.breach)(c, board, digits)
            .or_else(|| (RISING_DIAGONAL.breach)(c, board, digits))
    },
    means: |c, board, meaning| {
        (FALLING_DIAGONAL.means)(c, board, meaning);
        (RISING_DIAGONAL.means)(c, board, meaning);
    },
    marks: |c, board| {
        [&FALLING_DIAGONAL, &RISING_DIAGONAL]
            .iter()
            .flat_map(|kind| (kind.marks)(c, board))
            .collect()
    },
};

pub(crate) static RISING_DIAGONAL: Kind = Kind {
    name: "rising-diagonal",
    noun: "rising diagonal",
    sentence: "Digits do not repeat on the rising diagonal.",
    cues: "diagonal not+repeat, diagonal contain 1, diagonal different|unique",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Key("diagonal+"),
    breach: |_, board, digits| breach(board, digits, |grid, row| grid.columns() - 1 - row),
    means: |_, board, meaning| rising(board.shape).for_each(|cells| meaning.distinct(cells)),
    marks: |_, board| rising(board.shape).filter_map(mark).collect(),
};

pub(crate) static FALLING_DIAGONAL: Kind = Kind {
    name: "falling-diagonal",
    noun: "falling diagonal",
    sentence: "Digits do not repeat on the falling diagonal.",
    cues: "diagonal not+repeat, diagonal contain 1, diagonal different|unique",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Key("diagonal-"),
    breach: |_, board, digits| breach(board, digits, |_, row| row),
    means: |_, board, meaning| falling(board.shape).for_each(|cells| meaning.distinct(cells)),
    marks: |_, board| falling(board.shape).filter_map(mark).collect(),
};

fn breach(
    board: &Surroundings,
    digits: &Digits,
    column_in: fn(Rectangle, usize) -> usize,
) -> Option<Violation> {
    board.shape.grids().find_map(|grid| {
        let places = (0..grid.rows()).map(|row| grid.at(row, column_in(grid, row)));
        let cells = places.filter(|&cell| board.shape.contains(cell));
        digits.repeat(cells, "the same digit twice on a diagonal")
    })
}

fn rising(shape: Shape) -> impl Iterator<Item = Vec<Cell>> {
    shape.grids().map(move |grid| shape.across(grid, grid.at(0, grid.columns() - 1), (1, -1)))
}

fn falling(shape: Shape) -> impl Iterator<Item = Vec<Cell>> {
    shape.grids().map(move |grid| shape.across(grid, grid.first, (1, 1)))
}

fn mark(cells: Vec<Cell>) -> Option<Mark> {
    Some(Mark::Diagonal([*cells.first()?, *cells.last()?]))
}
