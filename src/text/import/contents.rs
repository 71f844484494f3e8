//! A puzzle as another program's format states it: in numbers, with no cells to read as text.

use std::collections::BTreeMap;

use crate::{
    About, Cell, DigitSet, Entries, Regions, Shape,
    puzzle::{Value, constraint::Allowance},
    text::variant::Variant,
};

pub(super) const NOT_SQUARE: &str =
    "only a grid of N rows and N columns with N digits can be solved";

#[derive(Default)]
pub(in crate::text) struct Contents {
    /// It always has boxes, which give the size.
    pub variant: Variant,
    pub clues: Vec<(Cell, DigitSet)>,
    pub entries: Entries,
    pub about: About,
    pub notes: Vec<String>,
}

impl Contents {
    pub fn within(allowance: Allowance) -> Self {
        Self { variant: Variant::within(allowance), ..Self::default() }
    }

    /// Regions that are rectangles in rows are boxes. Others stand in for the boxes of `shape`.
    pub fn set_regions(&mut self, regions: Regions, shape: Shape) {
        let size = shape.size();
        let mut rectangles =
            (1..=size).filter_map(|height| Shape::with_boxes(height, size / height).ok());
        let boxes = rectangles.find(|boxes| {
            boxes.size() == size
                && shape.cells().all(|cell| boxes.box_of(cell) == regions.region_of(cell))
        });
        (self.variant.boxes, self.variant.regions) =
            (boxes.or(Some(shape)), boxes.is_none().then_some(regions));
    }
}

/// The cells that share a label, for each label.
pub(super) fn by_label(
    cells: impl IntoIterator<Item = (Cell, usize)>,
) -> impl Iterator<Item = Vec<Cell>> {
    let mut classes: BTreeMap<usize, Vec<Cell>> = BTreeMap::new();
    for (cell, label) in cells {
        classes.entry(label).or_default().push(cell);
    }
    classes.into_values()
}

/// A look-and-say clue: each count with the digit that it counts, as in `2104`.
pub(super) fn look_and_say(text: &str) -> Option<Vec<[Value; 2]>> {
    let digits: Vec<Value> =
        text.chars().map(|c| Some(c.to_digit(10)? as Value)).collect::<Option<_>>()?;
    let (pairs, rest) = digits.as_chunks();
    rest.is_empty().then(|| pairs.to_vec())
}
