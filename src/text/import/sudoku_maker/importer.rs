//! How the elements number the grid's cells, edges, corners and digits.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::Value as Json;

use super::{Builder, Cell, Domain, Shape, Value, list, number, shown};

pub(super) type Importer<'a> = Builder<SudokuMaker<'a>>;

pub(super) struct SudokuMaker<'a> {
    pub digits: Domain,
    /// In the first version, a 0 stands for no digit and for no clue.
    pub is_first_version: bool,
    /// The items of its list of constraints that are not switched off.
    pub elements: Vec<&'a Json>,
}

/// A field that has to hold a whole number.
pub(super) fn whole(json: &Json) -> Result<usize, String> {
    number(json)?.ok_or_else(|| "a number is missing".to_owned())
}

pub(super) fn type_of(element: &Json) -> Option<u64> {
    Some(number(&element["type"]).ok()?? as u64)
}

/// Whether a field holds -1, however a script has written it.
pub(super) fn is_minus_one(json: &Json) -> bool {
    json.as_f64().or_else(|| json.as_str()?.trim().parse().ok()) == Some(-1.0)
}

/// The pairs of digits that can be taken from two different groups, one after the other.
pub(super) fn pairs_of_different(groups: &[Vec<Value>]) -> Vec<Value> {
    let others = groups.iter().permutations(2);
    let pairs = others.flat_map(|two| two[0].iter().cartesian_product(two[1]));
    BTreeSet::from_iter(pairs).into_iter().flat_map(|(&a, &b)| [a, b]).collect()
}

impl<'a> Importer<'a> {
    pub fn of_type(&self, wanted: u64) -> Vec<&'a Json> {
        let elements = self.source.elements.iter().copied();
        elements.filter(|element| type_of(element) == Some(wanted)).collect()
    }

    pub fn cell(&self, id: &Json) -> Result<Cell, String> {
        let (index, size) = (whole(id)?, self.shape.columns());
        let cell = self.shape.cell(index / size, index % size);
        cell.ok_or_else(|| format!("there is no cell {}", shown(id)))
    }

    pub fn cells(&self, ids: &Json) -> Result<Vec<Cell>, String> {
        list(ids)?.iter().map(|id| self.cell(id)).collect()
    }

    /// The lists of cells that are not empty.
    pub fn lists(&self, lists: &Json) -> Result<Vec<Vec<Cell>>, String> {
        let filled =
            list(lists)?.iter().filter(|ids| ids.as_array().is_none_or(|ids| !ids.is_empty()));
        filled.map(|ids| self.cells(ids)).collect()
    }

    /// The two cells on either side of an edge, in reading order.
    pub fn edge(&self, id: &Json) -> Result<[Cell; 2], String> {
        let (index, size) = (whole(id)?, self.shape.columns());
        let (row, place) = (index / (2 * size), index % (2 * size));
        let cell = |row, column| self.shape.cell(row, column);
        let cells = || match place.checked_sub(size) {
            Some(column) => Some([cell(row, column)?, cell(row + 1, column)?]),
            None => Some([cell(row, place.checked_sub(1)?)?, cell(row, place)?]),
        };
        cells().ok_or_else(|| format!("there is no edge {}", shown(id)))
    }

    /// The cells around a corner.
    pub fn corner(&self, id: &Json) -> Result<Vec<Cell>, String> {
        let (index, across) = (whole(id)?, self.shape.columns() + 1);
        let (y, x) = (index / across, index % across);
        let cell = |(up, left)| self.shape.cell(y.checked_sub(up)?, x.checked_sub(left)?);
        Ok([(1, 1), (1, 0), (0, 1), (0, 0)].into_iter().filter_map(cell).collect())
    }

    /// The digits of each mask, in which bit d stands for the digit d.
    pub fn groups(&self, masks: &Json) -> Result<Vec<Vec<Value>>, String> {
        let values = || self.source.digits.values();
        let digits =
            |mask: usize| values().filter(|&d| mask.unbounded_shr(d as u32) & 1 == 1).collect();
        list(masks)?.iter().take(Shape::MAX_SIZE).map(|mask| whole(mask).map(digits)).collect()
    }
}
