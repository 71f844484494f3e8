//! The puzzle that options alone describe.

use super::{Entry, ReadOptions};
use crate::{Puzzle, PuzzleError, Regions, Shape};

impl ReadOptions {
    /// A puzzle with these rules and no clues. Without a `size`, it is as the options imply, or 9x9.
    pub fn empty_entry(&self, size: Option<usize>) -> Result<Entry, PuzzleError> {
        let symbols = self.known.symbols.clone().unwrap_or_default();
        let mut sizes = size.into_iter().chain(symbols.size());
        let shape = match self.stated_shape() {
            Some(shape) => shape,
            None => sizes.next().map_or(Ok(Shape::CLASSIC), Shape::new)?,
        };
        if let Some(other) = sizes.find(|&size| size != shape.size()) {
            return Err(PuzzleError::SizesDiffer(other, shape.size()));
        }
        let mut entry = Entry::from(Puzzle::empty(shape));
        self.known.apply(&mut entry.puzzle)?;
        entry.symbols = symbols;
        Ok(entry)
    }

    pub(crate) fn set(&mut self, field: &str, text: &str) -> Result<(), String> {
        self.known.set(field, text)
    }

    pub(crate) fn stated_shape(&self) -> Option<Shape> {
        self.known.boxes.or(self.known.regions.as_ref().map(Regions::shape))
    }

    pub(crate) fn has_rules(&self) -> bool {
        !self.known.rules.is_empty()
    }
}
