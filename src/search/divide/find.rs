//! Finds solutions with one engine, and divides the search if that takes too long.

use std::ops::ControlFlow::{Break, Continue};

use super::{
    mirrors,
    part::{Attempt, MAX_BLOCKED, Part},
    schedule,
};
use crate::{
    Cancel, Grid, Meter, Puzzle,
    encoding::symmetry,
    error::Halt,
    sat::{Effort, Limits, Work},
    search::{Context, policy},
};

type Each<'a> = &'a mut (dyn FnMut(Grid) + Send);

/// An outcome whose cost has not been charged yet, because it may never be needed.
struct Unpaid<T> {
    outcome: Result<T, Halt>,
    work: Work,
    meter: Option<Meter>,
}

impl Context {
    /// Any one solution.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Halt> {
        self.find_one(Part::whole(puzzle, 1))
    }

    pub fn find_one(&self, part: Part) -> Result<Option<Grid>, Halt> {
        let mut solution = None;
        self.find(part, &mut |grid| solution = Some(grid))?;
        Ok(solution)
    }

    /// Hands over as many solutions as are wanted, or all there are, always in the same order.
    pub fn find(&self, whole: Part, each: Each) -> Result<(), Halt> {
        let Attempt { found, rest } = whole.attempt(self, 1)?;
        found.into_iter().for_each(&mut *each);
        let Some(mut rest) = rest else { return Ok(()) };
        // Relabellings and mirror images can be skipped only while a single solution is wanted.
        let has_images = || {
            symmetry::free_digits(&rest.narrowed()).len() > 1 || mirrors::apply_to(&rest.narrowed())
        };
        if rest.wanted > 1 && rest.is_untouched() && has_images() {
            self.persist(Part { wanted: 1, ..rest.clone() }, &mut |grid| rest.known.push(grid))?;
            let Some(first) = rest.known.first() else { return Ok(()) };
            each(first.clone());
            return self.find(Part { wanted: rest.wanted - 1, ..rest }, each);
        }
        self.persist(rest, each)
    }

    /// Goes on where one engine has stopped short.
    pub fn persist(&self, rest: Part, each: Each) -> Result<(), Halt> {
        if rest.known.len() < MAX_BLOCKED
            && let Some(Attempt { found, rest }) = self.in_other_orders(&rest)?
        {
            found.into_iter().for_each(&mut *each);
            return rest.map_or(Ok(()), |rest| self.persist(rest, each));
        }
        self.in_parts(rest, each)
    }

    /// The time to find a solution swings widely with the order of the variables, so fresh starts
    /// can beat one long run. This is the first that gets anywhere.
    fn in_other_orders<'a>(&self, part: &Part<'a>) -> Result<Option<Attempt<'a>>, Halt> {
        let work = |(seed, patience): (u64, Work), cancel: &Cancel| {
            let shuffle = Some(part.shuffle.unwrap_or(0).wrapping_add(seed));
            self.on_credit(cancel, |context| {
                Part { shuffle, ..part.clone() }.attempt(context, patience)
            })
        };
        let take = |unpaid| match self.pay(unpaid) {
            Ok(Attempt { found, rest: Some(_) }) if found.is_empty() => Continue(Vec::new()),
            outcome => Break(outcome),
        };
        let retries = (1..).zip(policy::retries(&part.puzzle)).collect();
        schedule::run(self.solver.pool.as_ref(), retries, work, take).transpose()
    }

    fn in_parts<'a>(&self, whole: Part<'a>, each: Each) -> Result<(), Halt> {
        let mut wanted = whole.wanted;
        let work = |part: Part<'a>, cancel: &Cancel| {
            self.on_credit(cancel, |context| {
                let Attempt { found, rest } = part.attempt(context, 1)?;
                Ok((found, rest.map(|rest| rest.divided(context)).transpose()?.unwrap_or_default()))
            })
        };
        let take = |unpaid| match self.pay::<(Vec<Grid>, Vec<Part<'a>>)>(unpaid) {
            Ok((found, parts)) => {
                for grid in found.into_iter().take(wanted.try_into().unwrap_or(usize::MAX)) {
                    wanted -= 1;
                    each(grid);
                }
                if wanted == 0 { Break(Ok(())) } else { Continue(parts) }
            }
            Err(halt) => Break(Err(halt)),
        };
        schedule::run(self.solver.pool.as_ref(), whole.divided(self)?, work, take).unwrap_or(Ok(()))
    }

    /// Works with efforts and a meter of its own, so that its outcome does not depend on other threads.
    fn on_credit<T>(
        &self,
        cancel: &Cancel,
        task: impl FnOnce(&Self) -> Result<T, Halt>,
    ) -> Unpaid<T> {
        let (effort, meter) =
            (Effort::of(Work::MAX), self.limits.meter.as_ref().map(|_| Meter::new()));
        let cancels = self.limits.cancels.iter().chain([cancel]).cloned().collect();
        let limits =
            Limits { efforts: vec![effort.clone()], cancels, meter: meter.clone(), ..self.limits };
        Unpaid { outcome: task(&self.under(limits)), work: Work::MAX - effort.left(), meter }
    }

    fn pay<T>(&self, unpaid: Unpaid<T>) -> Result<T, Halt> {
        self.limits.meter.iter().zip(unpaid.meter).for_each(|(meter, own)| meter.add(own.stats()));
        self.limits.charge(unpaid.work as usize)?;
        unpaid.outcome
    }
}
