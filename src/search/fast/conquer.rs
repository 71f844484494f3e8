//! Finds solutions with one engine, and divides the search if that takes too long.

use std::ops::ControlFlow::{Break, Continue};

use super::{
    cube::{Attempt, Cube},
    schedule,
};
use crate::{
    Cancel, Error, Grid, Meter, Puzzle,
    encoding::implied::symmetry,
    sat::{Budget, Limits, Work},
    search::{Context, policy},
};

type Each<'a> = &'a mut (dyn FnMut(Grid) + Send);

/// The outcome of work done ahead of its turn. It is charged to the question only if it is used.
struct Speculation<T> {
    outcome: Result<T, Error>,
    work: Work,
    meter: Option<Meter>,
}

impl Context {
    /// Any one solution.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Error> {
        self.find_one(Cube::whole(puzzle, 1))
    }

    pub fn find_one(&self, part: Cube) -> Result<Option<Grid>, Error> {
        let mut solution = None;
        self.find(part, &mut |grid| solution = Some(grid))?;
        Ok(solution)
    }

    /// Hands over as many solutions as are wanted, or all there are, always in the same order.
    pub fn find(&self, whole: Cube, each: Each) -> Result<(), Error> {
        let Attempt { found, rest } = whole.attempt(self, 1)?;
        for grid in found {
            each(grid);
        }
        let Some(mut rest) = rest else { return Ok(()) };
        // Relabellings can be skipped only while a single solution is wanted.
        let has_images = || symmetry::free_digits(&rest.narrowed()).len() > 1;
        if rest.wanted > 1 && rest.is_untouched() && has_images() {
            self.persist(Cube { wanted: 1, ..rest.clone() }, &mut |grid| rest.known.push(grid))?;
            let Some(first) = rest.known.first() else { return Ok(()) };
            each(first.clone());
            return self.find(Cube { wanted: rest.wanted - 1, ..rest }, each);
        }
        self.persist(rest, each)
    }

    /// Goes on where one engine has stopped short.
    pub fn persist(&self, rest: Cube, each: Each) -> Result<(), Error> {
        if rest.known.len() < policy::MAX_BLOCKED
            && let Some(Attempt { found, rest }) = self.with_restarts(&rest)?
        {
            for grid in found {
                each(grid);
            }
            return rest.map_or(Ok(()), |rest| self.persist(rest, each));
        }
        self.in_parts(rest, each)
    }

    /// The time to find a solution swings widely with the order of the variables, so restarts
    /// can beat one long run. This is the first that gets anywhere.
    fn with_restarts<'a>(&self, part: &Cube<'a>) -> Result<Option<Attempt<'a>>, Error> {
        let work = |(seed, factor): (u64, Work), cancel: &Cancel| {
            let shuffle = Some(part.shuffle.unwrap_or(0).wrapping_add(seed));
            self.speculate(cancel, |context| {
                Cube { shuffle, ..part.clone() }.attempt(context, factor)
            })
        };
        let take = |speculation| match self.adopt(speculation) {
            Ok(Attempt { found, rest: Some(_) }) if found.is_empty() => Continue(Vec::new()),
            outcome => Break(outcome),
        };
        let restarts = (1..).zip(policy::restarts(&part.puzzle)).collect();
        schedule::run(self.solver.pool.as_ref(), restarts, work, take).transpose()
    }

    fn in_parts<'a>(&self, whole: Cube<'a>, each: Each) -> Result<(), Error> {
        let mut wanted = whole.wanted;
        let work = |part: Cube<'a>, cancel: &Cancel| {
            self.speculate(cancel, |context| {
                let Attempt { found, rest } = part.attempt(context, 1)?;
                Ok((found, rest.map(|rest| rest.divided(context)).transpose()?.unwrap_or_default()))
            })
        };
        let take = |speculation| match self.adopt::<(Vec<Grid>, Vec<Cube<'a>>)>(speculation) {
            Ok((found, parts)) => {
                for grid in found.into_iter().take(wanted.try_into().unwrap_or(usize::MAX)) {
                    wanted -= 1;
                    each(grid);
                }
                if wanted == 0 { Break(Ok(())) } else { Continue(parts) }
            }
            Err(error) => Break(Err(error)),
        };
        schedule::run(self.solver.pool.as_ref(), whole.divided(self)?, work, take).unwrap_or(Ok(()))
    }

    /// Works with a budget and a meter of its own, so that its outcome does not depend on other threads.
    fn speculate<T>(
        &self,
        cancel: &Cancel,
        task: impl FnOnce(&Self) -> Result<T, Error>,
    ) -> Speculation<T> {
        let (budget, meter) =
            (Budget::of(Work::MAX), self.limits.meter.as_ref().map(|_| Meter::new()));
        let cancels = self.limits.cancels.iter().chain([cancel]).cloned().collect();
        let limits =
            Limits { budgets: vec![budget.clone()], cancels, meter: meter.clone(), ..self.limits };
        Speculation { outcome: task(&self.under(limits)), work: Work::MAX - budget.left(), meter }
    }

    fn adopt<T>(&self, speculation: Speculation<T>) -> Result<T, Error> {
        if let (Some(meter), Some(own)) = (&self.limits.meter, speculation.meter) {
            meter.add(own.stats());
        }
        self.limits.charge(speculation.work as usize)?;
        speculation.outcome
    }
}
