//! Signs that a grid was misread.

use super::{Draft, ReadError, Token, board::choice::MOST_SLIPS, is_square};
use crate::{Flaw, Puzzle, Shape};

/// The size that a larger grid is more likely a misreading of, if its digits stop there.
const USUAL_SIZE: usize = 9;

const OVERLAPPING: &str = "if its grids overlap, name the board with --board; put grids that stand side by side one below the other";
const READ_AS_LARGE: &str = "its digits stop at 9, and it was read as a larger grid all the same; state the boxes, or the board with --board, to settle it";
const SIDE_BY_SIDE: &str = "put grids that stand side by side one below the other, and remove margins; if the size is right, state the boxes, or the board with --board";

impl Draft {
    /// Margins, stray text and grids side by side all make a large grid whose digits are small.
    pub fn doubt_about_size(&self, puzzle: &Puzzle) -> Result<Option<&'static str>, ReadError> {
        let size = puzzle.shape().size();
        if size <= USUAL_SIZE || self.variant.board.is_some() || self.cells.len() != size * size {
            return Ok(None);
        }
        // Where 0 is taken for a digit, the symbol 9 is the tenth.
        let givens = self.cells.iter().filter(|token| !token.may_be_blank());
        let is_low = |token: &Token| token.rough_value().is_some_and(|value| value <= USUAL_SIZE);
        let high = givens.clone().filter(|token| !is_low(token)).take(MOST_SLIPS + 1).count();
        if high > MOST_SLIPS || givens.clone().next().is_none() {
            return Ok(None);
        }
        let has_clash = matches!(puzzle.flaw(), Some(Flaw::Givens(_)));
        // So many givens would show a higher digit. Only a 10x10 can be unique without one.
        let is_dense = size > USUAL_SIZE + 1 && givens.count() > 3 * size;
        if high > 0 && !(has_clash && is_dense && self.variant.size().is_none()) {
            return Ok(None);
        }
        let error = self.at.error(format!(
            "this makes a {size}x{size} grid whose digits stop at 9, so it is probably something else"
        ));
        // We write such lines and frames ourselves, and sparse grids of square sizes are common.
        let is_likely = self.is_one_line || self.extras.drawn_boxes.is_some() || is_square(size);
        match self.variant.size() {
            Some(_) if !is_dense || is_square(size) || !has_clash => Ok(None),
            _ if !has_clash && is_likely => {
                Ok(self.extras.drawn_boxes.is_none().then_some(READ_AS_LARGE))
            }
            _ if is_dense => Err(error.with_hint(OVERLAPPING)),
            _ => Err(error.with_hint(SIDE_BY_SIDE)),
        }
    }

    pub fn doubt_about_margin(&self, shape: Shape) -> Option<&'static str> {
        let mut first_column = self.cells.iter().step_by(shape.size());
        let is_unwritten =
            shape.is_ordinary() && !self.is_one_line && first_column.all(Token::is_empty);
        (is_unwritten && self.cells.iter().any(|cell| !cell.is_empty()))
            .then_some("every row starts with an empty cell; that was read as a blank first column, not as an indent or a margin")
    }
}
