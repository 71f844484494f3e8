//! The long diagonals, together or alone.

use super::*;

pub(crate) static DIAGONAL: Kind = Kind {
    name: "diagonal",
    noun: "diagonal rule",
    sentence: "Digits do not repeat on either long diagonal.",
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
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Key("diagonal+"),
    breach: |_, board, digits| {
        let is_on = |cell: &Cell| cell.row() + cell.column() + 1 == board.shape.columns();
        digits.repeat(board.shape.cells().filter(is_on), REASON)
    },
    means: |_, board, meaning| {
        meaning.distinct(board.shape.ray(Cell::at(0, board.shape.columns() - 1), (1, -1)))
    },
    marks: |_, board| {
        vec![Mark::Diagonal([
            Cell::at(0, board.shape.columns() - 1),
            Cell::at(board.shape.rows() - 1, 0),
        ])]
    },
};

pub(crate) static FALLING_DIAGONAL: Kind = Kind {
    name: "falling-diagonal",
    noun: "falling diagonal",
    sentence: "Digits do not repeat on the falling diagonal.",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Key("diagonal-"),
    breach: |_, board, digits| {
        digits.repeat(board.shape.cells().filter(|cell| cell.row() == cell.column()), REASON)
    },
    means: |_, board, meaning| meaning.distinct(board.shape.ray(Cell::at(0, 0), (1, 1))),
    marks: |_, board| {
        vec![Mark::Diagonal([
            Cell::at(0, 0),
            Cell::at(board.shape.rows() - 1, board.shape.columns() - 1),
        ])]
    },
};

const REASON: &str = "the same digit twice on a diagonal";
