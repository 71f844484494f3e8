//! Constraints that say which cells and values a puzzle has. They are never clues.

use super::{
    Board, Constraint, Layer, MAX_HIDDEN_CELLS, Puzzle, PuzzleError,
    constraint::kinds::{CHAOS, FROM_ZERO, HIDDEN},
};

/// Above this size there is no character for each digit, and numbers are written from 1.
const LARGEST_FROM_ZERO: usize = 36;
/// The clauses for unknown regions grow with the fifth power of the size.
const LARGEST_CHAOS: usize = 16;

impl Constraint {
    /// Whether it is a part of the game, as opposed to a clue that could be mistaken.
    pub(crate) fn is_rule(&self) -> bool {
        self.section.rule().is_some() || self.is_declaration()
    }

    pub(crate) fn is_declaration(&self) -> bool {
        self.is(&HIDDEN) || self.is(&FROM_ZERO) || self.is(&CHAOS)
    }
}

impl Puzzle {
    /// Gives the puzzle what a declaration says. After an error it is as it was.
    pub(super) fn declare(&mut self, declaration: &Constraint) -> Result<(), PuzzleError> {
        if declaration.is(&HIDDEN) {
            return self.declare_hidden(declaration);
        }
        let (mut changed, size) = (self.clone(), self.shape().size());
        let largest = if declaration.is(&CHAOS) { LARGEST_CHAOS } else { LARGEST_FROM_ZERO };
        if size > largest {
            return Err(declaration.fault(format!("it works up to size {largest}")));
        }
        if declaration.is(&CHAOS) {
            let (shape, cells) = (self.shape(), self.shape().cell_count());
            if shape.has_several_grids() || !cells.is_multiple_of(size) || cells > size * size {
                let problem =
                    format!("it needs one grid that makes up to {size} regions of {size} cells");
                return Err(declaration.fault(problem));
            }
            changed.board = Board::new(shape.without_boxes(), self.regions().cloned()).into();
            let numbers = self.shape().cells().map(|cell| (cell.on(Layer::REGION), [1, size]));
            changed.domains.hidden.extend(numbers);
        } else {
            changed.domains.lowest = 0;
        }
        changed.in_force().try_for_each(|(_, earlier)| earlier.fit(&changed.surroundings()))?;
        *self = changed;
        Ok(())
    }

    fn declare_hidden(&mut self, declaration: &Constraint) -> Result<(), PuzzleError> {
        let (hidden, cells) = (&mut self.domains.hidden, declaration.cells());
        let problem = if let Some(cell) = cells.iter().find(|cell| !cell.is_hidden()) {
            format!("{cell} is in the grid; a hidden cell looks like shade.{cell} or @total")
        } else if cells.iter().any(|cell| cell.is_region_number()) {
            "the name region is kept for the regions of chaos".to_owned()
        } else if let Some(cell) = cells.iter().find(|cell| hidden.contains_key(cell)) {
            format!("{cell} is declared twice")
        } else if hidden.len() + cells.len() > MAX_HIDDEN_CELLS {
            format!("a puzzle has at most {MAX_HIDDEN_CELLS} hidden cells")
        } else {
            let range = [declaration.values()[0], declaration.values()[1]];
            hidden.extend(cells.iter().map(|&cell| (cell, range)));
            return Ok(());
        };
        Err(declaration.fault(problem))
    }
}
