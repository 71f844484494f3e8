//! The steps up to the next digit, or to the end.

use std::cell::RefCell;

use super::{
    FactId, Inference, Position, Reasoner, Step, Telling, Tutor, lookahead::Plan, telling::Teller,
    within_bound,
};
use crate::{
    Cell, DigitSet, Drawing, Entries, Error, Symbols, Verdict, Verification,
    error::within_budget,
    puzzle::constraint::Primitive,
    questions::verify,
    search::{Context, Seen},
};

/// One step follows a line through no more pairs than this, so that it stays short.
const MOST_LINKS: usize = 3;

/// The result of [`Solver::hint`](crate::Solver::hint) and [`Solver::path`](crate::Solver::path).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Hint {
    /// How many solutions the puzzle has. Steps never assume that it has one.
    pub verdict: Verdict,
    /// The entries to take back, as [`Solver::verify`](crate::Solver::verify) finds them. If there are any, there are no steps.
    pub wrong: Vec<Cell>,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Whether the steps stop because nothing more follows, in a grid that is not yet full.
    pub is_exhausted: bool,
    /// If false, the bound on the work stopped the steps early.
    pub is_complete: bool,
    /// If false, some search was cut short, and a simpler step may exist.
    pub is_thorough: bool,
}

pub(crate) enum Walked {
    InTime(Hint),
    /// The steps that were found before the timeout.
    Late(Hint),
}

impl Walked {
    pub fn in_time(self) -> Result<Hint, Error> {
        match self {
            Self::InTime(hint) => Ok(hint),
            Self::Late(_) => Err(Error::Timeout),
        }
    }
}

/// The steps from the entries up to the next digit or, if `is_whole`, to the end.
pub(crate) fn steps(
    context: &Context,
    drawing: &Drawing,
    entries: &Entries,
    is_whole: bool,
) -> Result<Walked, Error> {
    let (mut puzzle, symbols) = (drawing.puzzle.clone(), &drawing.symbols);
    let verdict = context.check(&puzzle)?;
    let hint = Hint {
        verdict,
        wrong: Vec::new(),
        steps: Vec::new(),
        is_exhausted: false,
        is_complete: true,
        is_thorough: true,
    };
    let Some(known) = hint.verdict.solution() else { return Ok(Walked::InTime(hint)) };
    let (claims, mut seen) = (entries.claims(&puzzle), Seen::nothing(puzzle.shape()));
    let is_right =
        |&(cell, digits): &(Cell, DigitSet)| !cell.is_hidden() && digits.contains(known[cell]);
    let is_known = claims.iter().all(is_right);
    if !is_known && let Verification::Wrong(wrong) = verify(context, &puzzle, entries)? {
        return Ok(Walked::InTime(Hint { wrong, ..hint }));
    }
    for (cell, digit) in entries.digits() {
        puzzle.give(cell, digit);
    }
    let mut position = Position::of(&puzzle);
    for (cell, digits) in entries.claims(&puzzle) {
        position.narrow(cell, digits);
        // It cannot fail where the entries have been verified.
        drop(puzzle.assume(cell, digits));
    }
    if let Some(solution) = if is_known { Some(known.clone()) } else { context.solve(&puzzle)? } {
        seen.record(solution);
    }
    if !matches!(hint.verdict, Verdict::Unique(_))
        && within_budget(seen.complete(&context.stage(&puzzle), &puzzle))?.is_none()
    {
        return Ok(Walked::InTime(Hint { is_complete: false, ..hint }));
    }

    let tutor = Tutor::new(context, &position, seen);
    let mut walk = Walk { tutor, position, symbols, said: RefCell::default(), steps: Vec::new() };
    let has_ended = match within_bound(walk.go(is_whole)) {
        Err(Error::Timeout) => {
            return Ok(Walked::Late(Hint { steps: walk.steps, is_complete: false, ..hint }));
        }
        outcome => outcome?.is_some(),
    };
    let has_placed = !is_whole
        && walk
            .steps
            .last()
            .is_some_and(|step| !step.places.is_empty() || !step.settles.is_empty());
    Ok(Walked::InTime(Hint {
        is_exhausted: has_ended && !has_placed && !walk.position.is_solved(),
        steps: walk.steps,
        is_complete: has_ended,
        is_thorough: !walk.tutor.was_cut_short,
        ..hint
    }))
}

struct Walk<'a> {
    tutor: Tutor,
    position: Position,
    symbols: &'a Symbols,
    /// The rules that a step has said.
    said: RefCell<Vec<String>>,
    steps: Vec<Step>,
}

impl Walk<'_> {
    fn go(&mut self, is_whole: bool) -> Result<(), Error> {
        loop {
            self.tutor.limits.charge(self.position.shape().cell_count())?;
            let mut plan = Plan::default();
            let outcome = self.tutor.plan(&self.position, is_whole, &mut plan);
            if outcome.is_err() {
                // What has been found is worth telling, even if no digit came of it.
                self.tutor.wind_up();
                within_budget(self.follow(plan))?;
                return outcome;
            }
            let is_last = !is_whole || plan.goal.is_none();
            self.follow(plan)?;
            if is_last {
                return Ok(());
            }
        }
    }

    fn follow(&mut self, Plan { removals, goal }: Plan) -> Result<(), Error> {
        let has_goal = goal.is_some();
        let mut steps = joined(&self.position, removals.into_iter().chain(goal)).into_iter();
        while let Some(step) = steps.next() {
            // What has been removed so far may give a digit sooner than was planned.
            self.take(step)?;
            if has_goal
                && steps.len() > 1
                && let Some(digit) = self.tutor.digits(&self.position)?.into_iter().next()
            {
                return self.take(digit);
            }
        }
        Ok(())
    }

    /// Confirms a step in the position where it is told, and takes it.
    fn take(&mut self, mut step: Inference) -> Result<(), Error> {
        let (position, limits) = (&self.position, &self.tutor.limits);
        step.removes.retain(|&candidate| position.has(candidate));
        if step.is_given_away() {
            return self.add(step);
        }
        if step.places.is_some() || step.is_one_clue() {
            let says_something = step.places.is_some() || !step.removes.is_empty();
            return if says_something && step.follows(position, limits)? {
                self.add(step)
            } else {
                Ok(())
            };
        }
        let Some(&first) = step.removes.first() else { return Ok(()) };
        let Inference { mut reason, removes, .. } = step;
        if !removes.contains(&reason.target) {
            reason.target = first;
        }
        let fewer = reason.confirmed(position, usize::MAX, limits)?.unwrap_or(reason.clone());
        let mut reasoner = Reasoner::new(position, &reason.facts, &removes, limits)?;
        let removes = reasoner.ruled_out(&removes, &reason.facts)?;
        // If its first removal can do with fewer facts, the others that need more make a step of their own.
        let by_fewer = reasoner.ruled_out(&removes, &fewer.facts)?;
        let (now, later): (Vec<_>, Vec<_>) =
            removes.into_iter().partition(|candidate| by_fewer.contains(candidate));
        if !now.is_empty() {
            self.add(Inference { reason: fewer, removes: now, places: None })?;
        }
        Inference::removing(reason.facts, later).map_or(Ok(()), |rest| self.take(rest))
    }

    fn add(&mut self, mut step: Inference) -> Result<(), Error> {
        let earlier = self.said.borrow().len();
        let (position, limits) = (&self.position, &self.tutor.limits);
        let Telling { text, mut also_removes } =
            Teller { position, symbols: self.symbols, limits, said: &self.said }.tell(&step)?;
        let refuted = step.refuted(position);
        also_removes.retain(|&other| position.has(other) && !refuted.contains(&other));
        if !also_removes.is_empty() {
            let mut reasoner = Reasoner::new(position, &step.reason.facts, &also_removes, limits)?;
            step.removes.extend(reasoner.ruled_out(&also_removes, &step.reason.facts)?);
            step.removes.sort_unstable();
            step.removes.dedup();
        }
        self.steps.push(Step::new(position, &step, text, self.said.borrow()[earlier..].to_vec()));
        step.apply(&mut self.position);
        Ok(())
    }
}

/// The steps, with those joined into one that follow a line from pair to pair, or that take one
/// clue's digits from the cells around it.
fn joined(position: &Position, steps: impl Iterator<Item = Inference>) -> Vec<Inference> {
    let line_of = |step: &Inference| {
        let (rules, facts) = (&position.rules, &step.reason.facts);
        let FactId::Part(line, _) = facts[0] else { return None };
        let is_pair = matches!(rules.primitives(facts[0]), [Primitive::Related(..)]);
        let is_on_line = |(cell, _): &_| facts.iter().any(|&link| rules.scope(link).contains(cell));
        (is_pair && step.removes.iter().all(is_on_line)).then_some(line)
    };
    let is_beyond = |step: &Inference| {
        let is_own = |(cell, _): &_| position.rules.scope(step.reason.facts[0]).contains(cell);
        step.is_one_clue() && step.places.is_none() && !step.removes.iter().any(is_own)
    };
    let mut all: Vec<Inference> = Vec::new();
    for step in steps {
        let is_same_clue = |last: &Inference| last.reason.facts == step.reason.facts;
        let is_same_line = |last: &_| line_of(last).is_some() && line_of(last) == line_of(&step);
        match all.last_mut() {
            Some(last) if is_same_clue(last) && is_beyond(last) && is_beyond(&step) => {
                last.removes.extend(step.removes);
            }
            Some(last) if last.reason.facts.len() < MOST_LINKS && is_same_line(last) => {
                last.reason.facts.extend(step.reason.facts);
                last.removes.extend(step.removes);
                last.places = step.places;
            }
            _ => all.push(step),
        }
    }
    all
}
