//! Finds the shortest easy way to the next digit.

use itertools::Itertools;

use super::{
    Aim, Candidate, Effort, FactId, Inference, Position, Reason, Reasoner, Technique, Tutor,
    pruning,
};
use crate::{
    Cell, Error,
    error::within_budget,
    puzzle::Primitive,
    sat::Budget,
    search::policy::{COMPARED_DIGITS, MOST_FACTS_ON_UNKNOWNS, UNKNOWNS_BUDGET},
};

/// The easiest things that follow in a position.
enum Outlook {
    /// Digits to place or unknowns to settle, the easiest first.
    Goals(Vec<Inference>),
    /// Removals that are quick to find again.
    Removals(Vec<Inference>),
    /// A removal that took a search through all the facts.
    Searched(Inference),
    Nothing,
}

/// Removals, and the step that they lead to.
#[derive(Default)]
pub(super) struct Plan {
    pub removals: Vec<Inference>,
    pub goal: Option<Inference>,
}

impl Tutor {
    /// Looks ahead as far as a digit. A plan for part of a `path` also ends with any removal that took
    /// a search, which would be a pity to lose. After an error, the plan has what was found.
    pub fn plan(&mut self, start: &Position, is_path: bool, plan: &mut Plan) -> Result<(), Error> {
        if !start.rules.has_unknowns() {
            return self.look_ahead(start, is_path, plan);
        }
        // Lemmas do not say all that their rules do, so where they give no short reason a digit is given away.
        self.limits.budgets.push(Budget::of(UNKNOWNS_BUDGET));
        let outcome = within_budget(self.look_ahead(start, false, plan));
        self.limits.budgets.pop();
        if outcome?.is_none() {
            self.limits.check()?;
            *plan = Plan::default();
            if self.wrong_candidates(start).iter().all(|(cell, _)| cell.is_hidden()) {
                return Ok(());
            }
            let target = self.nearest_certain(start).ok_or(Error::OutOfBudget)?;
            let reason = Reason { target, facts: start.open_facts() };
            let goal = Inference { reason, removes: Vec::new(), places: Some(target) };
            (*plan, self.was_cut_short) = (Plan { removals: Vec::new(), goal: Some(goal) }, true);
        }
        Ok(())
    }

    fn look_ahead(&mut self, from: &Position, is_path: bool, plan: &mut Plan) -> Result<(), Error> {
        let mut ahead = from.clone();
        let mut goals = loop {
            let removals = match self.outlook(&ahead)? {
                Outlook::Goals(digits) => break digits,
                Outlook::Searched(removal) if is_path || removal.is_goal() => break vec![removal],
                Outlook::Searched(removal) => vec![removal],
                Outlook::Removals(removals) => removals,
                Outlook::Nothing => return Ok(()),
            };
            for mut removal in removals {
                removal.removes.retain(|&candidate| ahead.has(candidate));
                removal.apply(&mut ahead);
                plan.removals.extend((!removal.removes.is_empty()).then_some(removal));
            }
        };
        let all = plan.removals.clone();
        goals.sort_by_cached_key(|goal| {
            let own = from.candidates_of(goal.reason.facts[0]);
            all.iter().filter(|step| step.removes.iter().any(|gone| own.contains(gone))).count()
        });
        for goal in goals.into_iter().take(COMPARED_DIGITS) {
            let removals = pruning::needed(from, &all, &goal, &self.limits)?;
            if plan.goal.is_none() || removals.len() < plan.removals.len() {
                *plan = Plan { removals, goal: Some(goal) };
            }
            if plan.removals.len() <= 1 {
                break;
            }
        }
        Ok(())
    }

    /// The digits that can be placed with no removal first, the easiest first.
    pub fn digits(&mut self, position: &Position) -> Result<Vec<Inference>, Error> {
        let mut digits = Vec::new();
        for single in position.singles().into_iter().sorted_unstable() {
            digits.push(Inference::placing(single.fact, single.candidate));
        }
        let is_placing = |reading: &Inference| reading.places.is_some();
        digits.extend(self.readings(position, Effort::Glance)?.into_iter().filter(is_placing));
        if digits.is_empty() {
            digits.extend(self.readings(position, Effort::Working)?.into_iter().filter(is_placing));
        }
        // Nothing is easier than to finish a clue, unless that means to go through its cases again.
        digits.sort_by_key(|digit| {
            let fact = digit.reason.facts[0];
            let is_listed = matches!(
                position.rules.primitives(fact),
                [Primitive::Automaton(_) | Primitive::PartSum(_)]
            );
            is_listed || !matches!(fact, FactId::Part(..)) || position.open_cells(fact).count() > 1
        });
        Ok(digits.into_iter().unique_by(|digit| digit.places).collect())
    }

    fn outlook(&mut self, position: &Position) -> Result<Outlook, Error> {
        let digits = self.digits(position)?;
        if !digits.is_empty() {
            return Ok(Outlook::Goals(digits));
        }
        let mut found = self.readings(position, Effort::Glance)?;
        found.extend(self.readings(position, Effort::Working)?);
        for effort in [Effort::Tracing, Effort::Facts(1), Effort::Facts(2)] {
            if found.is_empty() {
                found = self.readings(position, effort)?;
            }
        }
        let (digits, removals): (Vec<_>, Vec<_>) = found.into_iter().partition(Inference::is_goal);
        Ok(match (digits.is_empty(), removals.is_empty()) {
            (false, _) => Outlook::Goals(digits),
            (true, false) => Outlook::Removals(removals),
            (true, true) => self.search(position)?.map_or(Outlook::Nothing, Outlook::Searched),
        })
    }

    /// A rule on unknowns also says that its cells hold digits. Where no more of it is needed, they stand in for it.
    fn without_bystanders(&self, position: &Position, mut reason: Reason) -> Result<Reason, Error> {
        for part in
            reason.facts.clone().into_iter().filter(|fact| matches!(fact, FactId::HiddenPart(..)))
        {
            let cells =
                position.open_cells(part).filter(|cell| !cell.is_hidden()).map(FactId::Cell);
            let others = reason.facts.iter().copied().filter(|&other| other != part);
            let plainer = Reason { facts: others.chain(cells).unique().collect(), ..reason };
            reason = plainer.confirmed(position, usize::MAX, &self.limits)?.unwrap_or(reason);
        }
        Ok(reason)
    }

    /// The simplest reason, and all that its facts remove.
    fn search(&mut self, position: &Position) -> Result<Option<Inference>, Error> {
        let Some(reason) = self.reason(position, Aim::Simplest)? else { return Ok(None) };
        if position.rules.has_unknowns() && reason.facts.len() > MOST_FACTS_ON_UNKNOWNS {
            return Err(Error::OutOfBudget);
        }
        let reason = self.without_bystanders(position, reason)?;
        let members: Vec<Candidate> = position.candidates_of_all(&reason.facts).collect();
        let mut nearby = self.wrong_candidates(position);
        nearby.retain(|&other| {
            other == reason.target
                || members
                    .iter()
                    .any(|&own| own == other || position.exclude_each_other(own, other))
        });
        // A subset can also point beyond its house, and so can a clue. That is another step's story.
        let cells: Vec<Cell> = members.iter().map(|&(cell, _)| cell).collect();
        let is_global = reason.facts.iter().any(|&fact| position.rules.is_global(fact));
        let (technique, target) = (Technique::of(position, &reason), reason.target);
        nearby.retain(|&(cell, digit)| match technique {
            _ if (cell, digit) == target => true,
            // A rule for the whole grid removes too much to tell at once.
            _ if is_global => digit == target.1 || cell == target.0,
            Technique::Naked(_) => position.house_around(&[&cells[..], &[cell]].concat()).is_some(),
            Technique::Hidden(_) => cells.contains(&cell),
            Technique::Constraint if cells.contains(&target.0) => cells.contains(&cell),
            Technique::Constraint => digit == target.1 && !cells.contains(&cell),
            _ => true,
        });
        let mut reasoner = Reasoner::new(position, &reason.facts, &nearby, &self.limits)?;
        let removes = reasoner.ruled_out(&nearby, &reason.facts)?;
        Ok(Some(Inference { reason, removes, places: None }))
    }
}
