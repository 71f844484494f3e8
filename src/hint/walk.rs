//! The steps up to the next digit, or to the end.

use super::{
    Step,
    position::{Candidate, Position},
    pruning::{self, Removal},
    reasons::{Reason, Reasoner},
    singles::Single,
    technique::Technique,
    tutor::{Aim, Tutor, within_bound},
};
use crate::{
    Cell, Entries, Error, Puzzle, Solver, Verdict, Verification,
    encoding::FactId,
    error::{Halt, within_budget},
    sat::Limits,
    search::Seen,
};

/// The result of [`Solver::hint`] and [`Solver::path`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Hint {
    /// How many solutions the puzzle has. Steps never assume that it has one.
    pub verdict: Verdict,
    /// The entries to take back, as [`Solver::verify`] finds them. If there are any, there are no steps.
    pub wrong: Vec<Cell>,
    /// Cells whose pencilmarks were set aside, because they leave out every digit that can stand there.
    pub set_aside: Vec<Cell>,
    /// The steps, in order.
    pub steps: Vec<Step>,
    /// Whether the steps stop because nothing more follows, in a grid that is not yet full.
    pub is_exhausted: bool,
    /// If false, the bound on the work stopped the steps early.
    pub is_complete: bool,
    /// If false, some search was cut short, and a simpler step may exist.
    pub is_thorough: bool,
}

/// Puts into words why a reason leads to its conclusions.
type Tell<'a> =
    &'a dyn Fn(&Position, &Limits, &Reason, Technique, &[Candidate]) -> Result<String, Halt>;

impl Solver {
    pub(crate) fn steps(
        &self,
        puzzle: &Puzzle,
        entries: &Entries,
        is_whole: bool,
        tell: Tell,
    ) -> Result<Hint, Error> {
        let (context, mut puzzle) = (self.start(), puzzle.clone());
        let verdict = context.check(&puzzle)?;
        let mut hint = Hint {
            verdict,
            wrong: Vec::new(),
            set_aside: Vec::new(),
            steps: Vec::new(),
            is_exhausted: false,
            is_complete: true,
            is_thorough: true,
        };
        let is_right =
            |solution: &crate::Grid| entries.digits().all(|(cell, digit)| solution[cell] == digit);
        match hint.verdict.solution() {
            None => return Ok(hint),
            Some(solution)
                if !is_right(solution)
                    && let Verification::Wrong(wrong) = context.verify(&puzzle, entries)? =>
            {
                return Ok(Hint { wrong, ..hint });
            }
            Some(_) => {
                for (cell, digit) in entries.digits() {
                    puzzle.give(cell, digit);
                }
            }
        }

        // Marks count only where some solution agrees with them, and with those before.
        let mut solution = hint.verdict.solution().filter(|solution| is_right(solution)).cloned();
        let mut position = Position::of(&puzzle);
        for (cell, marks) in entries
            .pencilmarks()
            .filter(|&(cell, _)| position.placed.given(cell).is_none())
            .collect::<Vec<_>>()
        {
            let mut marked = puzzle.clone();
            marked.narrow(cell, marks);
            if solution.as_ref().is_none_or(|solution| !marks.contains(solution[cell])) {
                let Some(agreeing) = context.solve(&marked)? else {
                    hint.set_aside.push(cell);
                    continue;
                };
                solution = Some(agreeing);
            }
            for digit in (position.at(cell) - marks).iter() {
                position.remove((cell, digit));
            }
            puzzle = marked;
        }
        let mut seen = Seen::nothing(puzzle.shape());
        if let Some(solution) = solution {
            seen.record(solution);
        }
        if !matches!(hint.verdict, Verdict::Unique(_))
            && within_budget(seen.complete(&context.stage(&puzzle), &puzzle))?.is_none()
        {
            return Ok(Hint { is_complete: false, ..hint });
        }

        let mut walk = Walk {
            tutor: Tutor::new(&context, &position, seen.digits),
            position,
            tell,
            steps: Vec::new(),
        };
        let has_ended =
            within_bound(if is_whole { walk.reach_the_end() } else { walk.reach_next_digit() })?;
        let has_placed = !is_whole && walk.steps.last().is_some_and(|step| !step.places.is_empty());
        let is_exhausted = has_ended.is_some() && !has_placed && !walk.position.is_solved();
        Ok(Hint {
            steps: walk.steps,
            is_exhausted,
            is_complete: has_ended.is_some(),
            is_thorough: !walk.tutor.was_cut_short,
            ..hint
        })
    }
}

struct Walk<'a> {
    tutor: Tutor,
    position: Position,
    tell: Tell<'a>,
    steps: Vec<Step>,
}

impl Walk<'_> {
    fn reach_the_end(&mut self) -> Result<(), Halt> {
        loop {
            self.tutor.limits.charge(self.position.shape().cell_count())?;
            if let Some(single) = self.position.singles().into_iter().min() {
                self.add_single(single)?;
                self.position.place(single.candidate);
            } else if let Some(removal) = next_removal(&mut self.tutor, &self.position)? {
                self.take(removal)?;
            } else {
                return Ok(());
            }
        }
    }

    fn reach_next_digit(&mut self) -> Result<(), Halt> {
        let (mut ahead, mut removals) = (self.position.clone(), Vec::new());
        let (single, outcome) = loop {
            if let Some(single) = ahead.singles().into_iter().min() {
                break (Some(single), Ok(()));
            }
            match next_removal(&mut self.tutor, &ahead) {
                Ok(Some(removal)) => {
                    for &candidate in &removal.1 {
                        ahead.remove(candidate);
                    }
                    removals.push(removal);
                }
                other => break (None, other.map(drop)),
            }
        };
        // What has been found is worth telling, even if the budget ran out before a digit.
        self.tutor.renew();
        if let Some(single) = single {
            removals = pruning::needed(&self.position, removals, single, &self.tutor.limits)?;
        }
        removals.into_iter().try_for_each(|removal| self.take(removal))?;
        if let Some(single) = single {
            self.add_single(single)?;
        }
        outcome
    }

    /// Confirms a removal in the position where it is told, and makes it.
    fn take(&mut self, (reason, removed): Removal) -> Result<(), Halt> {
        let limits = &self.tutor.limits;
        let fewer =
            reason.confirmed(&self.position, usize::MAX, limits)?.unwrap_or_else(|| reason.clone());
        let mut reasoner = Reasoner::new(&self.position, &reason.facts, &removed, limits)?;
        let removed = reasoner.ruled_out(&removed, &reason.facts)?;
        // If its first removal can do with fewer facts, the others that need more make a step of their own.
        let (now, later): (Vec<Candidate>, Vec<Candidate>) = {
            let by_fewer = reasoner.ruled_out(&removed, &fewer.facts)?;
            removed.into_iter().partition(|candidate| by_fewer.contains(candidate))
        };
        if !now.is_empty() {
            self.add(&fewer, Technique::of(&self.position, &fewer), now.clone())?;
            for candidate in now {
                self.position.remove(candidate);
            }
        }
        match later.first() {
            Some(&target) => self.take((Reason { target, ..reason }, later)),
            None => Ok(()),
        }
    }

    fn add_single(&mut self, Single { fact, candidate, .. }: Single) -> Result<(), Halt> {
        self.add(
            &Reason { target: candidate, facts: vec![fact] },
            Technique::of_single(fact),
            vec![candidate],
        )
    }

    fn add(
        &mut self,
        reason: &Reason,
        technique: Technique,
        conclusions: Vec<Candidate>,
    ) -> Result<(), Halt> {
        let text =
            (self.tell)(&self.position, &self.tutor.limits, reason, technique, &conclusions)?;
        self.steps.push(Step::new(&self.position, technique, &reason.facts, conclusions, text));
        Ok(())
    }
}

/// The simplest reason, and all that its facts remove.
fn next_removal(tutor: &mut Tutor, position: &Position) -> Result<Option<Removal>, Halt> {
    let Some(reason) = tutor.reason(position, Aim::Simplest)? else { return Ok(None) };
    let members: Vec<Candidate> =
        reason.facts.iter().flat_map(|&fact| position.candidates_of(fact)).collect();
    // A rule for the whole grid removes too much to tell at once, so it goes digit by digit.
    let is_global = reason
        .facts
        .iter()
        .any(|fact| matches!(fact, FactId::Constraint(id) if position.rules.is_global(*id)));
    let mut nearby = tutor.wrong_candidates(position);
    nearby.retain(|&other| {
        (!is_global || other.1 == reason.target.1)
            && members
                .iter()
                .any(|&member| member == other || position.exclude_each_other(member, other))
    });
    // A subset can also point beyond its house, which is another step's story.
    let cells: Vec<Cell> = members.iter().map(|&(cell, _)| cell).collect();
    let technique = Technique::of(position, &reason);
    nearby.retain(|&other| match technique {
        _ if other == reason.target => true,
        Technique::Naked(_) => position.house_around(&[&cells[..], &[other.0]].concat()).is_some(),
        Technique::Hidden(_) => cells.contains(&other.0),
        _ => true,
    });
    let removed = Reasoner::new(position, &reason.facts, &nearby, &tutor.limits)?
        .ruled_out(&nearby, &reason.facts)?;
    Ok(Some((reason, removed)))
}
