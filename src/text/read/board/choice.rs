//! Which board some cells are on, and which of them are only its gaps.

use std::sync::LazyLock;

use itertools::Itertools;

use crate::text::read::{Draft, Item, Place, ReadError, Text, Token, Variant, is_square};
use crate::{Cell, Shape, puzzle::Plan};

/// The cells of a board in reading order, with or without a token for each gap.
pub type Reading = (Shape, Vec<Token>);

pub const STATE_THE_BOARD: &str = "say which board it is with --board, or under [board]";
const OR_ORDINARY: &str =
    "say which board it is with --board, or give an ordinary grid's boxes with --box";
const MAY_BE_MIRRORED: &str = "nothing shows on which side its gaps lie, so it was read the usual way round; --board settles it";
/// No board of 9x9 grids has fewer cells.
pub const FEWEST_ON_A_BOARD: usize = 144;

/// So many symbols of a board, or of a row, may be mistyped.
pub const MOST_SLIPS: usize = 2;

/// The board that is stated, or else each that has a name, and then their mirror images.
pub fn candidates(known: &Variant) -> Vec<Shape> {
    if let Some(stated) = known.board_shape() {
        return stated.into_iter().filter(|shape| !shape.is_ordinary()).collect();
    }
    static USUAL: LazyLock<Vec<Shape>> = LazyLock::new(|| named_boards(None));
    let boxes = known.boxes.or_else(|| Shape::new(known.size()?).ok());
    if boxes.is_none() { USUAL.clone() } else { named_boards(boxes) }
}

fn named_boards(boxes: Option<Shape>) -> Vec<Shape> {
    let named = Plan::named().filter_map(|plan| plan.shape(boxes).ok()).collect_vec();
    let mirrored = |shape: &Shape| {
        let corner =
            |first: Cell, last: Cell| Cell::at(first.row(), shape.columns() - 1 - last.column());
        Plan::of_corners(shape.grids().map(|grid| corner(grid.first, grid.last))).shape(boxes).ok()
    };
    let mut all = named.clone();
    all.extend(named.iter().filter_map(mirrored).filter(|shape| !named.contains(shape)));
    all
}

/// Whether so many tokens are the board's cells, with or without its gaps.
pub fn has_count(shape: Shape, count: usize) -> bool {
    count == shape.cell_count() || count == shape.rows() * shape.columns()
}

/// Fails unless the token suits its place: no digit in a gap, and no gap's mark in a cell.
pub fn check_place(token: &Token, place: Cell, shape: Shape) -> Result<(), ReadError> {
    match shape.contains(place) {
        true if token.is_gap() => {
            Err(token.error(&format!("marks a gap, and the board has a cell at {place}")))
        }
        false if !token.is_gap() && !token.may_be_blank() => {
            Err(token.error(&format!("stands at {place}, where the board has no cell")))
        }
        _ => Ok(()),
    }
}

/// The tokens of the board's own cells. Any number but that of all its places is left as it is.
pub fn without_gaps(tokens: &[Token], shape: Shape) -> Result<Vec<Token>, ReadError> {
    if tokens.len() != shape.rows() * shape.columns() || shape.is_ordinary() {
        return Ok(tokens.to_vec());
    }
    let places = shape.bounds().places().zip(tokens);
    places.clone().try_for_each(|(place, token)| check_place(token, place, shape))?;
    Ok(places.filter(|&(place, _)| shape.contains(place)).map(|(_, token)| token.clone()).collect())
}

/// How many of the tokens are nothing that a cell or a gap can be.
pub fn strays(tokens: &[Token], shape: Shape, known: &Variant) -> usize {
    let size = shape.size().max(Shape::CLASSIC.size());
    tokens.iter().filter(|token| !token.is_gap() && !token.may_be_cell(size, known)).count()
}

/// Whether the gaps are written otherwise than any cell.
pub fn shows_gaps(shape: Shape, tokens: &[Token]) -> bool {
    let places = shape.bounds().places().zip(tokens.iter().map(|token| &token.text));
    let (cells, gaps): (Vec<_>, Vec<_>) = places.partition(|&(place, _)| shape.contains(place));
    let mut marks = gaps.iter().map(|gap| gap.1).dedup();
    tokens.len() > shape.cell_count() && marks.all(|mark| cells.iter().all(|cell| cell.1 != mark))
}

/// Whether there are so many digits that they do not miss the gaps, or the high digits, by chance.
pub fn is_dense(tokens: &[Token]) -> bool {
    tokens.iter().filter_map(Token::rough_value).count() > 2 * tokens.len().isqrt()
}

/// Whether two givens clash. On the wrong board, some nearly always do.
fn has_clash(shape: Shape, cells: &[Token]) -> bool {
    shape.grids().any(|grid| {
        let givens = shape.cells().zip(cells).filter(|&(cell, _)| grid.contains(cell));
        let givens = givens.filter(|(_, token)| !token.is_word() && !token.may_be_blank());
        let claims = givens.flat_map(|(cell, token)| {
            let houses = [cell.row(), cell.column(), shape.box_of(cell)].into_iter().enumerate();
            houses.map(|house| (house, token.rough_value()))
        });
        !claims.sorted_unstable().tuple_windows().all(|(a, b)| a != b)
    })
}

impl Draft {
    /// Finds the board of cells that came as one run or as a square, and drops its gaps.
    pub fn settle_board(mut self) -> Item {
        let count = self.cells.len();
        if let Some(shape) = self.variant.board_shape() {
            self.cells = without_gaps(&self.cells, shape.map_err(|error| self.at.error(error))?)?;
            return Ok(self);
        }
        let is_ordinary = |size: usize| count == size.pow(2) || count == size.pow(3);
        if self.variant.size().map_or(count < FEWEST_ON_A_BOARD, is_ordinary) {
            return Ok(self);
        }
        let boards = candidates(&self.variant).into_iter().filter(|&shape| has_count(shape, count));
        let readings = boards.map(|shape| (shape, self.cells.clone())).collect();
        Ok(self.on_one_of(readings, &self.variant)?.unwrap_or(self))
    }

    /// The same puzzle on the one board that the readings bear out, unless it is an ordinary grid.
    pub fn on_one_of(
        &self,
        readings: Vec<Reading>,
        known: &Variant,
    ) -> Result<Option<Self>, ReadError> {
        let is_stated = known.board.is_some();
        let is_crowded = readings.first().is_some_and(|(_, tokens)| is_dense(tokens));
        let (mut possible, mut is_outlined) = (Vec::new(), is_stated);
        for (shape, tokens) in &readings {
            let Ok(cells) = without_gaps(tokens, *shape) else { continue };
            let is_digit = |token: &Token| match (&token.text, &known.symbols) {
                (&Text::Char(c), Some(symbols)) if symbols.digit(c, shape.size()).is_some() => true,
                _ if token.is_word() => {
                    token.may_be_cell(shape.size(), known) && !self.prefers_numbers
                }
                _ => token.rough_value().is_some_and(|value| value <= shape.size()),
            };
            let has_gaps = cells.len() < tokens.len();
            let mut high = cells.iter().filter(|token| !token.may_be_blank() && !is_digit(token));
            let are_low = high.nth(if has_gaps { MOST_SLIPS } else { 0 }).is_none();
            let is_evident = !has_gaps || is_crowded || !is_square(tokens.len());
            if is_stated || shows_gaps(*shape, tokens) || (are_low && is_evident) {
                is_outlined |= has_gaps;
                possible.push((*shape, cells));
            }
        }
        let Some((_, cells)) = possible.first() else { return Ok(None) };
        let clean =
            possible.iter().filter(|(shape, cells)| !has_clash(*shape, cells)).collect_vec();
        let ordinary = Shape::new(cells.len().isqrt()).ok();
        if let Some(ordinary) = ordinary.filter(|_| !is_outlined && is_square(cells.len())) {
            let may_be = known.size().is_none()
                && !has_clash(self.extras.drawn_boxes.unwrap_or(ordinary), cells);
            // We write such grids ourselves, in frames, pictures and formulas.
            let is_ours = self.extras.drawn_boxes.is_some() || self.is_shown_as_grid;
            if clean.is_empty() || (may_be && (is_ours || !is_crowded)) {
                return Ok(None);
            } else if may_be {
                let rival = format!("an ordinary {0}x{0}", ordinary.size());
                return Err(undecided(self.at, clean, Some(rival)).with_hint(OR_ORDINARY));
            }
        }
        if clean.is_empty() && !is_outlined {
            let error = undecided(self.at, &possible, None).prefixed("but for givens that clash, ");
            return Err(error.with_hint(STATE_THE_BOARD));
        }
        let left = if clean.is_empty() { possible.iter().collect() } else { clean };
        let is_named = |(shape, _): &&Reading| shape.plan().is_some_and(|plan| plan.has_name());
        let (shape, cells) = match (&left[..], left.iter().copied().filter(is_named).exactly_one())
        {
            (&[only], _) | (_, Ok(only)) => only,
            _ => return Err(undecided(self.at, left, None).with_hint(STATE_THE_BOARD)),
        };
        let mut draft = Self { cells: cells.clone(), ..self.clone() };
        draft.variant.set_shape(*shape);
        Ok(Some(draft.noting((left.len() > 1).then_some(MAY_BE_MIRRORED))))
    }
}

fn undecided<'a>(
    at: Place,
    readings: impl IntoIterator<Item = &'a Reading>,
    rival: Option<String>,
) -> ReadError {
    let plans = readings.into_iter().filter_map(|(shape, _)| shape.plan());
    let (named, others): (Vec<_>, Vec<_>) = plans.partition(Plan::has_name);
    let names = if named.is_empty() { others } else { named };
    let mut boards = names.iter().map(|plan| format!("a {plan}")).chain(rival);
    at.error(format!("this could be {}", boards.join(" or ")))
}
