//! Cube and conquer. One session goes first. If it takes too long, the search is restarted in other
//! orders, and then divided into cubes that each get a session of their own.

use std::{collections::VecDeque, ops::ControlFlow};

use super::cube::{Attempt, Cube};
use crate::{
    Error, Grid, Meter,
    encoding::implied::symmetry,
    parallel::{self, Turn, Weighed},
    sat::{Budget, Limits, Work},
    search::{
        Context,
        policy::{self, CUBES_AT_ONCE, LONGEST_CUBE_QUEUE},
    },
};

type Each<'a> = &'a mut (dyn FnMut(Grid) + Send);

/// Work that was done ahead of its turn, and what it cost.
struct Speculation<R> {
    result: Result<R, Error>,
    work: Work,
    meter: Option<Meter>,
}

/// There are never more than [`CUBES_AT_ONCE`], so none has to be held back.
impl<R> Weighed for Speculation<R> {
    fn bytes(&self) -> usize {
        0
    }
}

impl Context {
    pub fn find_one(&self, cube: Cube) -> Result<Option<Grid>, Error> {
        let mut solution = None;
        self.find(cube, &mut |grid| solution = Some(grid))?;
        Ok(solution)
    }

    /// Hands over as many solutions as are wanted, or all there are, always in the same order.
    pub fn find(&self, whole: Cube, each: Each) -> Result<(), Error> {
        let Attempt { found, rest } = whole.attempt(self, 1)?;
        found.into_iter().for_each(&mut *each);
        let Some(mut rest) = rest else { return Ok(()) };
        // Relabellings can be skipped only while a single solution is wanted, so that one goes first.
        let has_relabellings = || symmetry::free_digits(&rest.narrowed()).len() > 1;
        if rest.wanted > 1 && rest.is_untouched() && has_relabellings() {
            self.restart(Cube { wanted: 1, ..rest.clone() }, &mut |grid| rest.known.push(grid))?;
            let Some(first) = rest.known.first() else { return Ok(()) };
            each(first.clone());
            return self.find(Cube { wanted: rest.wanted - 1, ..rest }, each);
        }
        self.restart(rest, each)
    }

    /// Goes on where a session has stopped short. The time to find a solution swings widely with
    /// the order of the variables, so restarts can beat one long run.
    pub fn restart(&self, cube: Cube, each: Each) -> Result<(), Error> {
        let is_stuck = cube.known.len() < policy::MAX_BLOCKED;
        let restarts = (1..).zip(policy::restarts(&cube.puzzle)).filter(|_| is_stuck);
        let attempt = |(seed, factor): (u64, Work), context: &Self| {
            let shuffle = Some(cube.shuffle.unwrap_or(0).wrapping_add(seed));
            Cube { shuffle, ..cube.clone() }.attempt(context, factor)
        };
        let progress = self.first_of(restarts, attempt, |attempt| {
            (!attempt.found.is_empty() || attempt.rest.is_none()).then_some(attempt)
        })?;
        let Some(Attempt { found, rest }) = progress else { return self.conquer(cube, each) };
        found.into_iter().for_each(&mut *each);
        rest.map_or(Ok(()), |rest| self.restart(rest, each))
    }

    /// Searches cube after cube. One that takes too long is divided in turn.
    fn conquer<'a>(&self, whole: Cube<'a>, each: Each) -> Result<(), Error> {
        let (mut wanted, mut queue) = (whole.wanted, VecDeque::from(whole.divided(self)?));
        let search = |cube: Cube<'a>, context: &Self| {
            let Attempt { found, rest } = cube.attempt(context, 1)?;
            Ok((found, rest.map_or(Ok(Vec::new()), |rest| rest.divided(context))?))
        };
        while wanted > 0 && !queue.is_empty() {
            let next = Vec::from_iter(queue.drain(..queue.len().min(CUBES_AT_ONCE)));
            self.first_of(next.into_iter(), search, |(found, smaller)| {
                for grid in found.into_iter().take(wanted.try_into().unwrap_or(usize::MAX)) {
                    wanted -= 1;
                    each(grid);
                }
                if queue.len() < LONGEST_CUBE_QUEUE {
                    queue.extend(smaller);
                } else {
                    smaller.into_iter().rev().for_each(|cube| queue.push_front(cube));
                }
                (wanted == 0).then_some(())
            })?;
        }
        Ok(())
    }

    /// Does `work` on each task, until `take` makes something of a result. Idle threads work ahead,
    /// each on a budget and a meter of its own. A task is charged only when its result is taken, so
    /// nothing depends on how many threads there are.
    pub fn first_of<T, R: Send, B: Send>(
        &self,
        tasks: impl Iterator<Item = T> + Send,
        work: impl Fn(T, &Self) -> Result<R, Error> + Sync,
        mut take: impl FnMut(R) -> Option<B> + Send,
    ) -> Result<Option<B>, Error> {
        let work_ahead = |task, turn: &mut Turn<_>| {
            let budget = Budget::of(Work::MAX);
            let meter = self.limits.meter.as_ref().map(|_| Meter::new());
            let limits = Limits {
                // Counting work slows an engine, so it is done only where it is charged.
                budgets: Vec::from_iter(self.limits.budgets.first().map(|_| budget.clone())),
                meter: meter.clone(),
                ..self.limits.until(turn.ended())
            };
            let result = work(task, &self.under(limits));
            turn.push(Speculation { result, work: Work::MAX - budget.left(), meter });
        };
        let mut outcome = Ok(None);
        parallel::in_order_on(
            self.settings.threads.as_ref(),
            tasks,
            work_ahead,
            |Speculation { result, work, meter: own }| {
                if let (Some(meter), Some(own)) = (&self.limits.meter, own) {
                    meter.add(own.stats());
                }
                outcome = self
                    .limits
                    .charge(work as usize)
                    .map_err(Error::from)
                    .and(result)
                    .map(&mut take);
                if matches!(outcome, Ok(None)) {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            },
        );
        outcome
    }
}
