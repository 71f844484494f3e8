//! Where the puzzle lies in the array of cells, and which digits it has. The format states neither.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::Value as Json;

use crate::{
    Cell, Shape,
    puzzle::{Domain, Plan, Rectangle, Value},
    text::{
        drawn::Spot,
        import::json_values::{list, number, shown},
    },
};

pub(super) struct Frame {
    pub shape: Shape,
    pub digits: Domain,
    /// The place in the array of the board's top left corner. Setters add margins for outside clues.
    pub corner: Cell,
    /// The lists of places in the array that are regions of the board.
    pub regions: Vec<Vec<Cell>>,
    /// Smaller ones that lie on top of those.
    pub extras: Vec<Vec<Cell>>,
    /// Whether the regions leave no doubt about the board.
    pub is_evident: bool,
}

/// The items of a list. The dialect reads an empty list back as one empty object.
pub(super) fn items(json: &Json) -> Result<impl Iterator<Item = &Json>, String> {
    let is_nothing =
        |item: &Json| item.is_null() || item.as_object().is_some_and(|fields| fields.is_empty());
    Ok(list(json)?.iter().filter(move |item| !is_nothing(item)))
}

/// Those of the listed cells that the array has, each once and in order.
pub(super) fn places(json: &Json, array: Rectangle) -> Result<Vec<Cell>, String> {
    let mut places = BTreeSet::new();
    for pair in items(json)? {
        let malformed = || format!("{} is not a cell such as [0,1]", shown(pair));
        let [row, column] = list(pair)? else { return Err(malformed()) };
        if [row, column].iter().any(|line| line.as_i64().is_some_and(i64::is_negative)) {
            continue;
        }
        let (row, column) = number(row)?.zip(number(column)?).ok_or_else(malformed)?;
        places.extend(
            (row < array.rows() && column < array.columns()).then(|| Cell::at(row, column)),
        );
    }
    Ok(Vec::from_iter(places))
}

impl Frame {
    /// `values` has what is given or solved at each place.
    pub fn of(
        array: Rectangle,
        regions: Vec<Vec<Cell>>,
        values: &[(Cell, Value)],
        has_lines: bool,
    ) -> Result<Self, String> {
        // A margin may be a region too, or be cut into several.
        let covered = |(size, count): &(usize, usize)| (*count > 1, size * count, *size);
        let size = regions
            .iter()
            .map(Vec::len)
            .counts()
            .into_iter()
            .max_by_key(covered)
            .map_or(0, |(size, _)| size);
        let alike = Vec::from_iter(regions.iter().filter(|cells| cells.len() == size).cloned());
        let filled = BTreeSet::from_iter(alike.concat());
        let span = |line: fn(Cell) -> usize| {
            filled.iter().copied().map(line).minmax().into_option().unwrap_or_default()
        };
        let ((top, bottom), (left, right)) = (span(Cell::row), span(Cell::column));
        let around = Rectangle::new(Cell::at(top, left), bottom + 1 - top, right + 1 - left);
        let is_cropped = alike.len() > 1
            && filled.len() == around.places().count()
            && around.rows().max(around.columns()) <= size;
        let named = Plan::named().filter_map(|plan| plan.shape(None).ok()).find(|board| {
            let moved = |cell: Cell| around.at(cell.row(), cell.column());
            (board.rows(), board.columns()) == (around.rows(), around.columns())
                && size == board.digit_count()
                && board.cells().map(moved).eq(filled.iter().copied())
        });
        let is_extra = |cells: &Vec<Cell>| {
            cells.len() < size && cells.iter().all(|cell| filled.contains(cell))
        };
        let (area, regions, extras) = match is_cropped || named.is_some() {
            true => (around, alike, regions.into_iter().filter(is_extra).collect()),
            false => (array, regions, Vec::new()),
        };

        let values = Vec::from_iter(
            values.iter().filter(|(place, _)| area.contains(*place)).map(|&(_, value)| value),
        );
        let (longest, highest) =
            (area.rows().max(area.columns()), values.iter().copied().max().unwrap_or(0));
        let least = usize::from(!values.contains(&0));
        let needed = (highest + 1).saturating_sub(least);
        // Beyond 9x9, an array that its regions do not explain is seldom one grid.
        let is_explained = is_cropped
            || (!regions.is_empty() && regions.iter().all(|cells| cells.len() == longest));
        let is_large = longest > Shape::CLASSIC.size().max(needed);
        let is_raw = !has_lines || (is_large && !is_explained);
        let usual = if is_cropped {
            size
        } else if is_raw {
            longest.min(Shape::CLASSIC.size())
        } else {
            longest
        };
        let count = needed.max(usual).max(2);
        let shape = match named.filter(|board| board.digit_count() >= needed) {
            Some(board) => board,
            None => Plan::rectangle(area.rows(), area.columns(), count, is_raw)
                .shape(None)
                .map_err(|error| error.to_string())?,
        };
        let is_evident = shape.is_ordinary() && (is_cropped || regions.is_empty());
        let digits = Domain { base: least, least, most: least + shape.digit_count() - 1 };
        Ok(Self { shape, digits, corner: area.first, regions, extras, is_evident })
    }

    /// The cell of the board at a place in the array.
    pub fn cell(&self, place: Cell) -> Option<Cell> {
        self.shape.cell(
            place.row().checked_sub(self.corner.row())?,
            place.column().checked_sub(self.corner.column())?,
        )
    }

    pub fn cells(&self, places: &[Cell]) -> Option<Vec<Cell>> {
        places.iter().map(|&place| self.cell(place)).collect()
    }

    /// A spot in the array, as seen from the board.
    pub fn spot(&self, spot: Spot) -> Spot {
        spot - Spot::new(self.corner.row() as f64, self.corner.column() as f64)
    }
}
