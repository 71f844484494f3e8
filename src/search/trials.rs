//! Many questions about one set of rules, each with different clues.

use super::{context::Context, divide::part::Part, policy::LARGEST_SMALL, solving::Search};
use crate::{
    Cell, Error, Grid, Puzzle, Shape,
    encoding::Demand,
    error::{Halt, within_effort},
    puzzle::StatementId,
    sat::{Effort, Work, seconds},
};

/// For variants and large grids, all the questions of one stage get about this long.
const STAGE: Work = seconds(15.0);
/// A large grid has many clues, most of them quick to decide. A 9x9 variant has few, some slow.
const LARGE_QUESTION: Work = seconds(0.2);
const SMALL_QUESTION: Work = seconds(2.0);
const HURRIED_QUESTION: Work = seconds(0.02);
/// A question that takes the shared engine longer goes to a formula of its own.
const SHARED_QUESTION: Work = seconds(0.05);
/// After this many such questions, all do.
const MAX_SHARED_ENGINES: usize = 4;

pub(crate) enum Outcome {
    Solved(Grid),
    Unsolvable,
    /// The effort ran out.
    Unknown,
}

impl Outcome {
    pub fn is_unsolvable(&self) -> Option<bool> {
        match self {
            Self::Solved(_) => Some(false),
            Self::Unsolvable => Some(true),
            Self::Unknown => None,
        }
    }
}

/// What may be missing from the puzzles that are tried.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Varying {
    Cells,
    CellsAndConstraints,
}

pub(crate) struct Trials {
    context: Context,
    rules: Puzzle,
    varying: Varying,
    /// An engine that holds the rules alone. Clues and constraints are switched on by assumptions.
    shared: Option<Search>,
    /// How many more of those may be loaded. Large grids get none, because their rules alone are a
    /// far larger formula than any puzzle's.
    engines_left: usize,
    for_question: Effort,
    /// The work for a question that gets a formula of its own.
    patience: Work,
    for_stage: Effort,
}

impl Context {
    /// This context, with the effort for one stage of work if the puzzle calls for a bound.
    pub(crate) fn stage(&self, puzzle: &Puzzle) -> Self {
        if is_bounded(puzzle) { self.within(STAGE) } else { self.clone() }
    }
}

/// Classic rules on a small grid ask no question that takes long.
fn is_bounded(puzzle: &Puzzle) -> bool {
    puzzle.shape().size() > LARGEST_SMALL || !puzzle.is_classic()
}

fn is_large(puzzle: &Puzzle) -> bool {
    puzzle.shape().size() > Shape::CLASSIC.size()
}

impl Trials {
    pub fn new(context: &Context, puzzle: &Puzzle, varying: Varying) -> Self {
        let (for_question, for_stage) = (Effort::of(SHARED_QUESTION), Effort::of(STAGE));
        let context = if is_bounded(puzzle) {
            context.under(context.limits.with(for_stage.clone()))
        } else {
            context.clone()
        };
        let engines_left =
            if puzzle.shape().size() > LARGEST_SMALL { 0 } else { MAX_SHARED_ENGINES };
        Self {
            context,
            rules: puzzle.blanked(),
            varying,
            shared: None,
            engines_left,
            for_question,
            patience: if is_large(puzzle) { LARGE_QUESTION } else { SMALL_QUESTION },
            for_stage,
        }
    }

    /// Renews the effort, so that one hard stage does not starve the next.
    pub fn next_stage(&mut self) {
        self.for_stage.renew(STAGE);
    }

    /// Gives later questions on a large grid less work, down to a floor.
    pub fn hurry(&mut self) {
        if is_large(&self.rules) {
            self.patience = (self.patience / 8 * 7).max(HURRIED_QUESTION);
        }
    }

    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Outcome, Error> {
        self.ask(puzzle, None)
    }

    /// Looks for a solution that differs from `known` in one of `cells`.
    pub fn differ(
        &mut self,
        puzzle: &Puzzle,
        known: &Grid,
        cells: &[Cell],
    ) -> Result<Outcome, Error> {
        self.ask(puzzle, Some(Demand::DiffersIn(known, cells)))
    }

    /// Whether a unique puzzle stays so without the clues in these cells.
    pub fn can_spare(
        &mut self,
        puzzle: &Puzzle,
        solution: &Grid,
        cells: &[Cell],
    ) -> Result<Option<bool>, Error> {
        // A new solution has to break one of the removed clues, or it would have been one before.
        Ok(self.differ(&puzzle.without(cells), solution, cells)?.is_unsolvable())
    }

    /// After `solve` found `puzzle` unsolvable: what the engine blames, perhaps wrongly.
    pub fn blamed(&self, puzzle: &Puzzle) -> Option<(Vec<Cell>, Vec<StatementId>)> {
        self.shared.as_ref()?.blamed(puzzle)
    }

    fn ask(&mut self, puzzle: &Puzzle, demand: Option<Demand>) -> Result<Outcome, Error> {
        let answer = match self.ask_shared(puzzle, demand) {
            Err(Halt::OutOfEffort | Halt::Error(Error::TooLarge { .. })) => self
                .context
                .within(self.patience)
                .find_one(Part { demand, ..Part::whole(puzzle, 1) }),
            answer => answer,
        };
        Ok(match within_effort(answer) {
            Ok(Some(Some(solution))) => Outcome::Solved(solution),
            Ok(Some(None)) => Outcome::Unsolvable,
            Ok(None) | Err(Error::TooLarge { .. }) => Outcome::Unknown,
            Err(error) => return Err(error),
        })
    }

    fn ask_shared(
        &mut self,
        puzzle: &Puzzle,
        demand: Option<Demand>,
    ) -> Result<Option<Grid>, Halt> {
        self.for_question.renew(Work::MAX);
        let mut search = self.shared.take().map_or_else(|| self.load_shared(), Ok)?;
        self.for_question.renew(SHARED_QUESTION);
        // An engine that has been stopped cannot be used again.
        let answer = search.solve_as(puzzle, demand)?;
        self.shared = Some(search);
        Ok(answer)
    }

    fn load_shared(&mut self) -> Result<Search, Halt> {
        self.engines_left = self.engines_left.checked_sub(1).ok_or(Halt::OutOfEffort)?;
        let mut context = self.context.clone();
        context.limits.efforts.extend(is_bounded(&self.rules).then(|| self.for_question.clone()));
        let encoded = context.encode(&self.rules, self.varying == Varying::CellsAndConstraints)?;
        context.load(self.rules.clone().into(), &self.rules, encoded, None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Solver;

    #[test]
    fn hurrying_stops_at_the_floor_and_spares_small_grids() {
        for (size, least) in [(9, SMALL_QUESTION), (12, HURRIED_QUESTION)] {
            let puzzle = Puzzle::empty(Shape::new(size).unwrap());
            let mut trials = Trials::new(&Solver::new().start(), &puzzle, Varying::Cells);
            (0..100).for_each(|_| trials.hurry());
            assert_eq!(trials.patience, least);
        }
    }
}
