//! Sudoku as a SAT formula, as the textbooks write it. This is what `--encoding standard` runs.
//!
//! There is a variable for each digit in each cell: 81 × 9 = 729 on a classic board. Below,
//! `r1c2=5` is the variable that says that row 1, column 2 holds a 5. The formula is
//! three families of clauses:
//!
//! | Family | At least one | At most one | On a classic board |
//! |---|---|---|---|
//! | [`cells`] | `r1c1=1 ∨ … ∨ r1c1=9` | `¬r1c1=1 ∨ ¬r1c1=2` | 81 × (1 + 36) = 2,997 |
//! | [`houses`] | `r1c1=5 ∨ … ∨ r1c9=5` | `¬r1c1=5 ∨ ¬r1c2=5` | 27 × 9 × (1 + 36) = 8,991 |
//! | [`givens`] | `r1c3=7` | | one for each |
//!
//! "At most one of nine" takes a clause for each of the 36 pairs. [`AtMostOne`] has other ways to
//! say it, with fewer clauses and some helper variables.
//!
//! The formula's models are the puzzle's solutions. Nothing here says how to find one: that is the
//! engine's work. [`decode`](super::decode) reads the grid out of a model.

use crate::{
    puzzle::{Board, Cell, Digit, Puzzle},
    sat::{AtMostOne, Cnf, Grouping, Lit},
};

/// The choices that leave the models as they are.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub at_most_one: AtMostOne,
    /// If each cell holds a digit and no full house repeats one, then no cell holds two and each
    /// house holds them all. `--encoding minimal` leaves those clauses out. The engine then has
    /// to discover them, which is far slower.
    pub is_minimal: bool,
}

/// The variable for "`cell` holds `digit`". On a classic board, r1c1 has the variables 1 to 9,
/// r1c2 has 10 to 18, and r9c9 has 721 to 729.
pub(super) fn variable(board: &Board, cell: Cell, digit: Digit) -> Lit {
    Lit::positive(board.shape.index(cell) * board.digit_count() + digit.value())
}

/// Each cell holds at least one digit, and at most one.
pub(super) fn cells(cnf: &mut Cnf, board: &Board, style: Style) {
    for cell in board.cells() {
        let digits: Vec<Lit> = board.digits().map(|digit| variable(board, cell, digit)).collect();
        cnf.add(digits.iter().copied());
        if !style.is_minimal {
            cnf.at_most_one(&digits, Grouping::Always(style.at_most_one));
        }
    }
}

/// Each row, column and box holds each digit at least once, and at most once.
pub(super) fn houses(cnf: &mut Cnf, board: &Board, style: Style) {
    for house in board.houses() {
        for digit in board.digits() {
            let places: Vec<Lit> =
                house.cells.iter().map(|&cell| variable(board, cell, digit)).collect();
            if board.is_full(house) && !style.is_minimal {
                cnf.add(places.iter().copied());
            }
            cnf.at_most_one(&places, Grouping::Always(style.at_most_one));
        }
    }
}

/// A given is a clause of one literal. Pencilmarks have one against each digit that they leave out.
pub(super) fn givens(cnf: &mut Cnf, puzzle: &Puzzle) {
    let board = &puzzle.board;
    for cell in board.cells() {
        if let Some(digit) = puzzle.given(cell) {
            cnf.add([variable(board, cell, digit)]);
        } else {
            for digit in board.digits().filter(|&digit| !puzzle.allowed(cell).contains(digit)) {
                cnf.add([!variable(board, cell, digit)]);
            }
        }
    }
}
