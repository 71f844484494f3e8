//! A puzzle that is made harder step by step, and stays unique and within its level.

use crate::{
    Error, Grid, Level, Order, Puzzle,
    encoding::SideConstraint,
    hint::grade_up_to,
    search::{Context, Cube, Sifted, Trial, policy, sift},
};

pub(super) struct Draft<'a> {
    context: &'a Context,
    pub puzzle: Puzzle,
    solution: &'a Grid,
    pub wanted: Option<Level>,
    /// Its level, if that has been found.
    level: Option<Level>,
}

impl<'a> Draft<'a> {
    /// The puzzle has to be unique.
    pub fn new(context: &'a Context, puzzle: Puzzle, solution: &'a Grid, order: &Order) -> Self {
        Self { context, puzzle, solution, wanted: order.level, level: None }
    }

    /// Takes each of the steps that leaves the puzzle fair. A step that `take` declines passes too.
    pub fn loosen<T: Clone>(
        &mut self,
        steps: &[T],
        take: impl Fn(&Puzzle, &T) -> Option<Puzzle>,
    ) -> Result<Sifted<T>, Error> {
        // Half of a run that failed is often the same puzzle, since most steps are declined.
        let mut last: Option<(Puzzle, Option<bool>)> = None;
        let sifted = sift(steps, |steps| {
            let looser = steps.iter().fold(None, |so_far: Option<Puzzle>, step| {
                take(so_far.as_ref().unwrap_or(&self.puzzle), step).or(so_far)
            });
            let Some(looser) = looser else { return Ok(Some(true)) };
            if last.as_ref().is_none_or(|(tried, _)| *tried != looser) {
                last = Some((looser.clone(), self.adopt(looser)?));
            }
            Ok(last.as_ref().and_then(|&(_, is_fair)| is_fair))
        })?;
        self.context.limits.check()?;
        Ok(sifted)
    }

    /// Whether the puzzle is fair, and so takes this one's place. It is `None` if that took too long to tell.
    fn adopt(&mut self, puzzle: Puzzle) -> Result<Option<bool>, Error> {
        let is_unique = self.is_unique(&puzzle)?;
        if is_unique != Some(true) {
            return Ok(is_unique);
        }
        let mut level = None;
        if let Some(wanted) = self.wanted.filter(|&wanted| wanted < Level::Extreme) {
            let bounded = self.context.within(policy::draft_grade_budget(puzzle.shape()));
            let grade = grade_up_to(&bounded, &puzzle, self.solution, wanted)?;
            if grade.level > wanted {
                return Ok(Some(false));
            }
            level = Some(grade.level);
        }
        (self.puzzle, self.level) = (puzzle, level);
        Ok(Some(true))
    }

    pub fn is_unique(&self, puzzle: &Puzzle) -> Result<Option<bool>, Error> {
        let side = Some(SideConstraint::NotThis(self.solution));
        let bounded = self.context.within(policy::DRAFT_CHECK_BUDGET);
        Ok(Trial::of(bounded.find_one(Cube { side, ..Cube::whole(puzzle, 1) }))?.is_unsolvable())
    }

    pub fn has_its_level(&mut self) -> Result<bool, Error> {
        if self.wanted.is_some() && self.level.is_none() {
            let grade = grade_up_to(self.context, &self.puzzle, self.solution, Level::Expert)?;
            self.level = Some(grade.level);
            self.context.limits.check()?;
        }
        Ok(self.level == self.wanted)
    }
}
