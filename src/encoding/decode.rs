//! From a model back to a grid.
//!
//! A model gives each variable a truth value. Of the nine variables of a cell, the clauses let just
//! one be true, and that one names the cell's digit. Helper variables are passed over.

use super::Placements;
use crate::{
    puzzle::{Cell, Digit, Filling, Grid, Layer, Puzzle},
    sat::Model,
};

/// A model puts no digit, or several, in this cell. Only a faulty solver gives such a model.
#[derive(Debug, thiserror::Error)]
#[error("it does not put exactly one digit in {0}")]
pub(crate) struct NotOneDigit(Cell);

pub(crate) fn decode(
    model: &Model,
    placements: &Placements,
    puzzle: &Puzzle,
) -> Result<Grid, NotOneDigit> {
    let hidden = hidden_values(model, placements, puzzle)?;
    let grid = Grid::try_from_fn(puzzle.shape(), |cell| digit_in(cell, model, placements))?;
    Ok(grid.with_filling(hidden))
}

fn digit_in(cell: Cell, model: &Model, placements: &Placements) -> Result<Digit, NotOneDigit> {
    let mut placed = placements.in_cell(cell).filter(|&(_, lit)| model.holds_by_default(lit));
    match (placed.next(), placed.next()) {
        (Some((digit, _)), None) => Ok(digit),
        _ => Err(NotOneDigit(cell)),
    }
}

/// Some variants have cells beside the grid, such as shades, or regions that have to be found.
fn hidden_values(
    model: &Model,
    placements: &Placements,
    puzzle: &Puzzle,
) -> Result<Filling, NotOneDigit> {
    let mut values = Filling::new();
    for cell in placements.hidden_cells() {
        values.insert(cell, puzzle.domains.of(cell).value(digit_in(cell, model, placements)?));
    }
    if !placements.partners.is_empty() {
        for (cell, region) in placements.partners.regions(model) {
            values.insert(cell.on(Layer::REGION), puzzle.domains.lowest + region);
        }
    }
    Ok(values)
}
