//! Every solution, one blocking clause at a time.

use std::{fmt, iter::FusedIterator};

use crate::{
    Error, Grid, Puzzle,
    search::{Context, Cube, CubeSession, Trial},
};

/// The result of [`Solver::count`](crate::Solver::count).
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

pub(crate) fn solutions(context: &Context, puzzle: &Puzzle) -> Solutions {
    Solutions { context: context.clone(), current: None, waiting: vec![Cube::whole(puzzle, 1)] }
}

pub(crate) fn count(context: &Context, puzzle: &Puzzle, limit: u64) -> Result<Count, Error> {
    let mut count = 0;
    if limit > 0 {
        context.find(Cube::whole(puzzle, limit), &mut |_| count += 1)?;
    }
    Ok(if count < limit { Count::Exactly(count) } else { Count::AtLeast(limit) })
}

/// The iterator returned by [`Solver::solutions`](crate::Solver::solutions). It stays on the thread that made it.
pub struct Solutions {
    context: Context,
    current: Option<(Cube<'static>, CubeSession)>,
    waiting: Vec<Cube<'static>>,
}

impl Solutions {
    fn advance(&mut self) -> Result<Option<Grid>, Error> {
        loop {
            let Some((mut cube, mut session)) = self.current.take() else {
                let Some(cube) = self.waiting.pop() else { return Ok(None) };
                let session = cube.load(&self.context, 1)?;
                self.current = Some((cube, session));
                continue;
            };

            match session.next(&cube, &self.context)? {
                Trial::Solved(solution) => {
                    cube.known.push(solution.clone());
                    self.current = Some((cube, session));
                    return Ok(Some(solution));
                }
                Trial::Unsolvable => {}
                // Searching the same cubes again for each further solution would be quadratic.
                Trial::Unknown if !cube.known.is_empty() => {
                    let cubes = Cube { wanted: u64::MAX, ..cube }.divided(&self.context)?;
                    self.waiting.extend(cubes.into_iter().map(|cube| Cube { wanted: 1, ..cube }));
                }
                Trial::Unknown => {
                    let mut solution = None;
                    self.context.restart(cube.clone(), &mut |grid| solution = Some(grid))?;
                    if let Some(solution) = solution {
                        cube.known.push(solution.clone());
                        self.waiting.push(cube);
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
