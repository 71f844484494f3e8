//! Puzzles made to order: of a level, or with so many givens.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};

use crate::{
    Error, Level, Minimum, Puzzle, Solver, Symmetry,
    error::within_budget,
    search::{
        Context,
        policy::{self, ORDER_BUDGET, ORDER_TRIES},
    },
};

/// What [`Solver::generate_to_order`] is to make. The default is any minimal puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub(crate) symmetry: Symmetry,
    pub(crate) level: Option<Level>,
    pub(crate) clues: Option<RangeInclusive<usize>>,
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
}

/// The result of [`Solver::generate_to_order`].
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

impl Solver {
    /// Like [`generate`](Self::generate), trying again until a puzzle meets the order. Givens are
    /// put back into a minimal puzzle where that helps.
    pub fn generate_to_order(
        &self,
        rules: &Puzzle,
        order: &Order,
        seed: u64,
    ) -> Result<Ordered, Error> {
        let (context, mut random) = (self.start(), ChaCha8Rng::seed_from_u64(seed));
        let cells = rules.shape().cell_count();
        let usual = if order.level == Some(Level::Easy) {
            (4 * cells).div_ceil(9)..=cells / 2
        } else {
            0..=cells
        };
        let clues = order.clues.clone().unwrap_or(usual);
        let clues = *clues.start()..=cells.min(*clues.end());
        let bounded = if policy::is_plain_9x9(&rules.blanked()) {
            context.clone()
        } else {
            context.within(ORDER_BUDGET)
        };
        for attempt in (0..ORDER_TRIES).take_while(|_| !clues.is_empty()) {
            // The first try has only the bounds of its own stages, so that a slow kind gets one at all.
            let context = if attempt == 0 { &context } else { &bounded };
            let Some(made) = within_budget(context.generate(rules, order.symmetry, &mut random))?
            else {
                break;
            };
            let Some(minimum) = made else { return Ok(Ordered::Unsolvable) };
            let fewest = if order.level == Some(Level::Easy) || order.clues.is_some() {
                random.random_range(clues.clone())
            } else {
                0
            };
            if let Some(met) =
                context.adjusted(minimum, order, fewest..=*clues.end(), &mut random)?
            {
                return Ok(Ordered::Made(Box::new(met)));
            }
        }
        Ok(Ordered::NotFound)
    }
}

impl Context {
    /// Puts givens back until there are enough, and the puzzle is no harder than was ordered.
    fn adjusted(
        &self,
        mut made: Minimum,
        order: &Order,
        clues: RangeInclusive<usize>,
        random: &mut ChaCha8Rng,
    ) -> Result<Option<Minimum>, Error> {
        let mut blanks = order.symmetry.orbits(made.puzzle.shape());
        blanks.retain(|orbit| made.puzzle.given(orbit[0]).is_none());
        blanks.shuffle(random);
        while made.puzzle.given_count() <= *clues.end() {
            if clues.contains(&made.puzzle.given_count()) {
                let Some(wanted) = order.level else { return Ok(Some(made)) };
                let grade = self.grade(&made.puzzle, &made.solution, wanted)?;
                if grade.level <= wanted {
                    return Ok((grade.level == wanted && grade.is_complete).then_some(made));
                }
            }
            let Some(orbit) = blanks.pop() else { break };
            for cell in orbit {
                made.puzzle.give(cell, made.solution[cell]);
            }
            (made.is_minimal, made.undecided) = (false, Vec::new());
        }
        Ok(None)
    }
}
