//! The digits that each cell takes in some solution.

use super::context::Context;
use crate::{
    DigitSet, Error, Grid, Puzzle, Shape, encoding::SideConstraint, search::policy::MAX_SAMPLES,
};

/// The placements that some solution is known to make.
pub(crate) struct Seen {
    /// By cell.
    pub digits: Vec<DigitSet>,
    pub samples: Vec<Grid>,
}

impl Seen {
    pub fn nothing(shape: Shape) -> Self {
        Self { digits: vec![DigitSet::default(); shape.cell_count()], samples: Vec::new() }
    }

    pub fn record(&mut self, solution: Grid) {
        for ((_, digit), seen) in solution.iter().zip(&mut self.digits) {
            seen.insert(digit);
        }
        if self.samples.len() < MAX_SAMPLES {
            self.samples.push(solution);
        }
    }

    /// Asks for a solution with some new placement until there is none, so it never lists them all.
    pub fn complete(&mut self, context: &Context, puzzle: &Puzzle) -> Result<(), Error> {
        let mut session = context.session(puzzle)?;
        loop {
            session.require(SideConstraint::NotAllAmong(&self.digits));
            match session.solve(puzzle, &[])? {
                Some(solution) => self.record(solution),
                None => return Ok(()),
            }
        }
    }

    /// Lists further solutions as samples.
    pub fn top_up(&mut self, context: &Context, puzzle: &Puzzle) -> Result<(), Error> {
        let mut session = context.session(puzzle)?;
        for sample in &self.samples {
            session.block(sample);
        }
        while self.samples.len() < MAX_SAMPLES
            && let Some(solution) = session.next().transpose()?
        {
            self.record(solution);
        }
        Ok(())
    }
}
