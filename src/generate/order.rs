//! What a new puzzle has to be: of a level, or with so many givens.

use std::ops::RangeInclusive;

use super::Invention;
use crate::{Level, Minimum, Symmetry};

/// What [`Solver::generate_to_order`](crate::Solver::generate_to_order) is to make. The default is any minimal puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub(crate) symmetry: Symmetry,
    pub(crate) level: Option<Level>,
    pub(crate) clues: Option<RangeInclusive<usize>>,
    pub(crate) keeps_givens: bool,
    pub(crate) invention: Invention,
}

impl Order {
    /// The givens follow this pattern.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// It has this level. Unless the givens are ordered too, an easy one has from four ninths to
    /// half of its cells given, which in a 9x9 is 36 to 40.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// It has this many givens.
    #[must_use]
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self { clues: Some(clues), ..self }
    }

    /// It has the givens and pencilmarks of the puzzle that brings the rules.
    #[must_use]
    pub fn keep_givens(self) -> Self {
        Self { keeps_givens: true, ..self }
    }

    /// It gets clues of these kinds, and as few givens as they and its level allow.
    #[must_use]
    pub fn invent(self, invention: Invention) -> Self {
        Self { invention, ..self }
    }

    /// One seed must not give the same solution at two levels, or for two kinds of puzzle.
    pub(super) fn stream(&self) -> u64 {
        let names = self.level.map(Level::name).into_iter().chain(self.invention.chosen());
        let letters = names.flat_map(str::bytes);
        letters.fold(0, |stream, letter| stream.wrapping_mul(31).wrapping_add(letter.into()))
    }

    /// How many givens are wanted, if that matters.
    pub(super) fn givens(&self, cells: usize) -> Option<RangeInclusive<usize>> {
        let is_roomy = self.level == Some(Level::Easy) && self.invention.kinds().is_empty();
        let clues = self.clues.clone().or(is_roomy.then(|| (4 * cells).div_ceil(9)..=cells / 2))?;
        Some(*clues.start()..=cells.min(*clues.end()))
    }
}

/// The result of [`Solver::generate_to_order`](crate::Solver::generate_to_order).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Ordered {
    /// No grid meets the rules.
    Unsolvable,
    /// A unique puzzle as it was ordered.
    Made(Box<Minimum>),
    /// Bounded work found none. There may be none.
    NotFound,
}
