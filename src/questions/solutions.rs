//! Every solution, one blocking clause at a time.

use std::{fmt, iter::FusedIterator};

use crate::{
    Error, Grid, Puzzle, Solver,
    search::{Context, Cube, Loaded, Trial},
};

/// The result of [`Solver::count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
        Solutions { context: self.start(), current: None, waiting: vec![Cube::whole(puzzle, 1)] }
    }

    /// Counts solutions, stopping when there are `limit`.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<Count, Error> {
        let mut count = 0;
        if limit > 0 {
            self.start().find(Cube::whole(puzzle, limit), &mut |_| count += 1)?;
        }
        Ok(if count < limit { Count::Exactly(count) } else { Count::AtLeast(limit) })
    }
}

/// The iterator returned by [`Solver::solutions`]. It stays on the thread that made it.
pub struct Solutions {
    context: Context,
    current: Option<(Cube<'static>, Loaded)>,
    waiting: Vec<Cube<'static>>,
}

impl Solutions {
    fn advance(&mut self) -> Result<Option<Grid>, Error> {
        loop {
            let Some((mut part, mut loaded)) = self.current.take() else {
                let Some(part) = self.waiting.pop() else {
                    return Ok(None);
                };
                let loaded = part.load(&self.context, 1)?;
                self.current = Some((part, loaded));
                continue;
            };

            match loaded.next(&part, &self.context)? {
                Trial::Solved(solution) => {
                    part.known.push(solution.clone());
                    self.current = Some((part, loaded));
                    return Ok(Some(solution));
                }
                Trial::Unsolvable => {}
                // Searching the same parts again for each further solution would be quadratic.
                Trial::Unknown if !part.known.is_empty() => {
                    let parts = Cube { wanted: u64::MAX, ..part }.divided(&self.context)?;
                    self.waiting.extend(parts.into_iter().map(|part| Cube { wanted: 1, ..part }));
                }
                Trial::Unknown => {
                    let mut solution = None;
                    self.context.persist(part.clone(), &mut |grid| solution = Some(grid))?;
                    if let Some(solution) = solution {
                        part.known.push(solution.clone());
                        self.waiting.push(part);
                        return Ok(Some(solution));
                    }
                }
            }
        }
    }
}

impl Iterator for Solutions {
    type Item = Result<Grid, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.advance().inspect_err(|_| self.waiting.clear()).transpose()
    }
}

impl FusedIterator for Solutions {}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Solutions").finish_non_exhaustive()
    }
}
