//! What options say about a puzzle that is not being read.

use std::borrow::Cow;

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

    /// The entry with these rules and regions, in case it was read without them.
    pub(crate) fn applied_to<'a>(&self, entry: &'a Entry) -> Result<Cow<'a, Entry>, String> {
        let (known, puzzle) = (&self.known, &entry.puzzle);
        if known.boxes.is_some_and(|boxes| boxes != puzzle.shape())
            || known.regions.as_ref().zip(puzzle.regions()).is_some_and(|(a, b)| a != b)
        {
            return Err("the puzzle has other boxes or regions than the question states".to_owned());
        }
        let mut entry = Cow::Borrowed(entry);
        let lacks_regions = known.regions.is_some() && puzzle.regions().is_none();
        if lacks_regions || known.rules.iter().any(|rule| !puzzle.rules().contains(rule)) {
            known.apply(&mut entry.to_mut().puzzle).map_err(|error| error.to_string())?;
        }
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
