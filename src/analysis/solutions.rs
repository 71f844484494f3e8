//! Every solution, one blocking clause at a time.

use std::{fmt, iter::FusedIterator};

use super::{
    Solver,
    search::{Context, Search},
};
use crate::{Cell, Digit, Error, Grid, Puzzle, error::Halt};

/// Blocking clauses slow an engine down, so at this many the work is split between two fresh ones.
const MAX_BLOCKED: usize = 256;

/// The result of [`Solver::count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// There are this many solutions and no more.
    Exactly(u64),
    /// Counting stopped at this limit.
    AtLeast(u64),
}

/// Shows `288` or `>=10000`.
impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exactly(count) => write!(f, "{count}"),
            Self::AtLeast(count) => write!(f, ">={count}"),
        }
    }
}

impl Solver {
    /// Every solution once, each found only when it is asked for.
    ///
    /// A timeout runs from this call and covers the whole iteration. An error is the last item.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions {
        let whole = Part { puzzle: puzzle.clone(), found: Vec::new() };
        Solutions { context: self.start(), current: None, waiting: vec![whole] }
    }

    /// Counts solutions, stopping when there are `limit`.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<Count, Error> {
        let mut solutions = self.solutions(puzzle);
        for count in 0..limit {
            if solutions.next().transpose()?.is_none() {
                return Ok(Count::Exactly(count));
            }
        }
        Ok(Count::AtLeast(limit))
    }
}

/// The iterator returned by [`Solver::solutions`]. It stays on the thread that made it.
pub struct Solutions {
    context: Context,
    current: Option<(Part, Search)>,
    waiting: Vec<Part>,
}

/// A narrowing of the puzzle, with those of its solutions that have already been returned.
struct Part {
    puzzle: Puzzle,
    found: Vec<Grid>,
}

impl Part {
    /// The solutions with, and those without, the placement that divides the known ones most evenly.
    fn split(self) -> [Self; 2] {
        let (cell, digit) = self.most_even_placement();
        let (mut with, mut without) = (self.puzzle.clone(), self.puzzle);
        let mut others = without.allowed(cell);
        others.remove(digit);
        with.give(cell, digit);
        without.restrict(cell, others);
        let (found_with, found_without) =
            self.found.into_iter().partition(|grid| grid[cell] == digit);
        [Self { puzzle: without, found: found_without }, Self { puzzle: with, found: found_with }]
    }

    fn most_even_placement(&self) -> (Cell, Digit) {
        let imbalance = |&(cell, digit): &(Cell, Digit)| {
            let agreeing = self.found.iter().filter(|grid| grid[cell] == digit).count();
            self.found.len().abs_diff(2 * agreeing)
        };
        self.found[0].iter().min_by_key(imbalance).expect("a grid has cells")
    }
}

impl Solutions {
    fn advance(&mut self) -> Result<Option<Grid>, Halt> {
        loop {
            let Some((mut part, mut search)) = self.current.take() else {
                let Some(part) = self.waiting.pop() else {
                    return Ok(None);
                };
                let mut search = self.context.search(&part.puzzle)?;
                part.found.iter().for_each(|grid| search.block(grid));
                self.current = Some((part, search));
                continue;
            };
            if part.found.len() >= MAX_BLOCKED {
                self.waiting.extend(part.split());
                continue;
            }
            let solution =
                if part.found.is_empty() { search.first()? } else { search.solve(&[])? };
            if let Some(solution) = solution {
                search.block(&solution);
                part.found.push(solution.clone());
                self.current = Some((part, search));
                return Ok(Some(solution));
            }
        }
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().inspect_err(|_| self.waiting.clear()).map_err(Error::from).transpose()
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
