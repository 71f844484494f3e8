//! Looks for the reason with the fewest facts.

use itertools::Itertools;

use super::{
    Candidate, Effort, FactId, Inference, Position, Readings, Reason, Reasoner, Technique,
    survey::{FactOrder, Survey},
};
use crate::{
    DigitSet, Error, Grid,
    error::within_budget,
    puzzle::{Layer, TOGETHER},
    sat::{Budget, Limits, Work},
    search::{Context, Seen, policy},
};

/// How good a reason has to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    Simplest,
    /// Any with no more facts than this will do, or else the simplest.
    Within(usize),
}

/// How the search for one unsatisfiable core ended.
enum Core {
    Found(Vec<FactId>),
    /// The facts that were offered do not rule the target out.
    Satisfiable,
    OutOfBudget,
}

pub(super) struct Tutor {
    /// By cell, the digits that some solution has there. Any other candidate has a reason to go.
    true_digits: Vec<DigitSet>,
    /// One solution. The values that it gives to unknowns have no reason to go, though others may not either.
    sample: Option<Grid>,
    pub limits: Limits,
    for_core: Option<Budget>,
    /// Reasons stay true as the position shrinks, so those of the last round are tried first.
    remembered: Vec<Reason>,
    readings: Readings,
    /// Whether some search was cut short, so that a simpler reason may have been missed.
    pub was_cut_short: bool,
}

impl Tutor {
    pub fn new(context: &Context, position: &Position, seen: Seen) -> Self {
        let is_bounded = !policy::is_plain_9x9(&position.placed);
        let mut limits = context.limits.clone();
        limits.budgets.extend(is_bounded.then(|| Budget::of(policy::PATH_BUDGET)));
        Self {
            true_digits: seen.digits,
            sample: seen.samples.into_iter().next(),
            limits,
            for_core: is_bounded.then(|| Budget::of(0)),
            remembered: Vec::new(),
            readings: Readings::default(),
            was_cut_short: false,
        }
    }

    /// Trades the limits, which have been reached, for a moment in which to tell what was found.
    pub fn wind_up(&mut self) {
        self.limits.deadline = None;
        self.limits.budgets = vec![Budget::of(policy::WINDING_UP_BUDGET)];
    }

    /// What follows from one clue or one house with this effort. A classic puzzle has no readings.
    pub fn readings(
        &mut self,
        position: &Position,
        effort: Effort,
    ) -> Result<Vec<Inference>, Error> {
        if !position.rules.has_constraints() {
            return Ok(Vec::new());
        }
        let is_one_fact = effort == Effort::Facts(1);
        let mut found = if is_one_fact { self.intersections(position)? } else { Vec::new() };
        found.extend(self.readings.at(position, effort, &self.limits)?);
        Ok(found)
    }

    /// What each digit of a house rules out by itself, by pointing or claiming.
    fn intersections(&self, position: &Position) -> Result<Vec<Inference>, Error> {
        let (wrong, mut found) = (self.wrong_candidates(position), Vec::new());
        for house in position.rules.full_houses() {
            for digit in position.shape().digits() {
                let facts = vec![FactId::Digit(digit, house)];
                let places = position.candidates_of(facts[0]);
                let sees_all = |&other: &Candidate| {
                    other.1 == digit
                        && places.iter().all(|&own| position.exclude_each_other(own, other))
                };
                let seeing: Vec<Candidate> = wrong.iter().copied().filter(sees_all).collect();
                if !places.is_empty() && !seeing.is_empty() {
                    let mut reasoner = Reasoner::new(position, &facts, &seeing, &self.limits)?;
                    let removes = reasoner.ruled_out(&seeing, &facts)?;
                    found.extend(Inference::removing(facts, removes));
                }
            }
        }
        Ok(found)
    }

    /// The digit that every solution has in the open cell with the fewest candidates.
    pub fn nearest_certain(&self, position: &Position) -> Option<Candidate> {
        let cells = position.shape().cells().zip(&self.true_digits);
        let open = cells.filter(|&(cell, _)| !position.at(cell).is_empty());
        let certain = open.filter_map(|(cell, digits)| Some((cell, digits.single()?)));
        certain.min_by_key(|&(cell, _)| position.at(cell).len())
    }

    pub fn wrong_candidates(&self, position: &Position) -> Vec<Candidate> {
        let is_true = |&(cell, digit): &Candidate| {
            let hidden = |cell| self.sample.as_ref()?.hidden(cell);
            match cell.as_pair() {
                _ if !cell.is_hidden() => {
                    self.true_digits[position.shape().index(cell)].contains(digit)
                }
                Some(pair) => {
                    pair.map(|own| hidden(own.on(Layer::REGION))).iter().all_equal()
                        == (digit == TOGETHER)
                }
                None => hidden(cell) == Some(position.placed.domains.of(cell).value(digit)),
            }
        };
        position.all().filter(|candidate| !is_true(candidate)).collect()
    }

    /// A confirmed reason, or `None` if no candidate is wrong.
    pub fn reason(&mut self, position: &Position, aim: Aim) -> Result<Option<Reason>, Error> {
        let mut targets = self.wrong_candidates(position);
        if targets.is_empty() {
            return Ok(None);
        }
        self.remembered.retain_mut(|reason| {
            reason.facts.retain(|&fact| position.is_open(fact));
            position.has(reason.target)
        });
        self.remembered.sort_by_key(|reason| reason.facts.len());
        let most = if let Aim::Within(most) = aim { most } else { 0 };
        for reason in self.remembered.iter().take_while(|reason| reason.facts.len() <= most) {
            if let Some(reason) = reason.confirmed(position, most, &self.limits)? {
                return Ok(Some(reason));
            }
        }
        let survey = Survey::of(position);
        targets.retain(|&(cell, _)| survey.has_fact_on(cell));
        targets.sort_by_cached_key(|&target| survey.promise(target));
        // The fact that a target leaves no candidate comes first, and needs no others.
        if survey.promise(*targets.first().ok_or(Error::OutOfBudget)?).0 == 0 {
            let facts = vec![survey.facts[survey.order(targets[0], FactOrder::Fewest)[0]]];
            return Reason { target: targets[0], facts }.confirmed(position, 1, &self.limits);
        }
        let enough = if aim == Aim::Simplest { 1 } else { most.max(2) };
        for budget in policy::CORE_BUDGETS {
            if let Some(reason) = self.round(&survey, &targets, aim, enough, budget)? {
                return Ok(Some(reason));
            }
        }
        Err(Error::OutOfBudget)
    }

    fn round(
        &mut self,
        survey: &Survey,
        targets: &[Candidate],
        aim: Aim,
        enough: usize,
        budget: Work,
    ) -> Result<Option<Reason>, Error> {
        let position = survey.position;
        let mut cores = std::mem::take(&mut self.remembered);
        let (mut reasoner, mut given_up, mut facts_left) = (None, 0, policy::MOST_CORE_FACTS);
        let mut views = vec![FactOrder::Fewest, FactOrder::Nearest];
        if aim == Aim::Simplest {
            views.extend([FactOrder::OneDigit, FactOrder::Cells, FactOrder::OwnHouses]);
        }
        let shuffles = (0..policy::CORE_SHUFFLES).map(FactOrder::Shuffled);
        let mut targets = targets.to_vec();
        'search: for view in views.into_iter().chain(shuffles) {
            if view == FactOrder::Shuffled(0) {
                // Further orders are tried only where a short reason is likely.
                targets.sort_by_cached_key(|&target| {
                    let own = cores.iter().filter(|core| core.target == target);
                    own.map(|core| core.facts.len()).min().unwrap_or(usize::MAX)
                });
                targets.truncate(policy::PROMISING);
            }
            for target in targets.clone() {
                if facts_left == 0 || given_up == policy::MOST_GIVEN_UP {
                    self.was_cut_short = true;
                    break 'search;
                }
                let reason = match self.core(&mut reasoner, survey, target, view, budget)? {
                    Core::Found(facts) => Reason { target, facts },
                    Core::Satisfiable => {
                        // What all the facts allow, no choice among them rules out.
                        targets.retain(|&other| other != target || view != FactOrder::Fewest);
                        continue;
                    }
                    Core::OutOfBudget => {
                        given_up += 1;
                        self.was_cut_short = true;
                        continue;
                    }
                };
                facts_left = facts_left.saturating_sub(reason.facts.len());
                if reason.facts.len() <= enough
                    && let Some(reason) = reason.confirmed(position, enough, &self.limits)?
                {
                    self.remembered = cores;
                    return Ok(Some(reason));
                }
                cores.push(reason);
            }
        }
        self.best(position, cores, aim, enough)
    }

    /// Asks which of the facts, assumed in this order, contradict the target.
    fn core(
        &self,
        reasoner: &mut Option<Reasoner>,
        survey: &Survey,
        target: Candidate,
        view: FactOrder,
        budget: Work,
    ) -> Result<Core, Error> {
        let load = || {
            let mut limits = self.limits.clone();
            if let Some(for_core) = &self.for_core {
                for_core.renew(Work::MAX);
                limits.budgets.push(for_core.clone());
            }
            Reasoner::new(survey.position, &survey.facts, &[], &limits)
        };
        let mut engine = reasoner.take().map_or_else(load, Ok)?;
        if let Some(for_core) = &self.for_core {
            for_core.renew(budget);
        }
        let core = within_budget(engine.core(target, &survey.order(target, view)))?;
        self.limits.check()?;
        // An engine that has been stopped cannot be used again.
        let Some(core) = core else { return Ok(Core::OutOfBudget) };
        *reasoner = Some(engine);
        Ok(core.map_or(Core::Satisfiable, Core::Found))
    }

    /// Shrinks the smallest cores, dropping each as soon as it cannot beat the best.
    fn best(
        &mut self,
        position: &Position,
        mut cores: Vec<Reason>,
        aim: Aim,
        enough: usize,
    ) -> Result<Option<Reason>, Error> {
        for core in &mut cores {
            core.facts.sort();
        }
        cores.sort_by(|a, b| (a.facts.len(), &a.facts).cmp(&(b.facts.len(), &b.facts)));
        cores.dedup_by(|a, b| a.facts == b.facts);
        let mut best: Option<((usize, Technique), Reason)> = None;
        let tried = if aim == Aim::Simplest { 2 * policy::PROMISING } else { policy::PROMISING };
        let mut facts_left = policy::MOST_CORE_FACTS / 10;
        for core in cores.iter_mut().take(tried) {
            let mut most = usize::MAX;
            if let Some(((size, _), _)) = best {
                // For a hint, an equal reason is better if it has a name.
                most = size - usize::from(aim != Aim::Simplest);
                let is_spent = facts_left < core.facts.len();
                self.was_cut_short |= is_spent;
                if is_spent || (aim != Aim::Simplest && most < enough) {
                    break;
                }
            }
            facts_left = facts_left.saturating_sub(core.facts.len());
            if let Some(reason) = core.confirmed(position, most, &self.limits)? {
                core.clone_from(&reason);
                let rank = (reason.facts.len(), Technique::of(position, &reason));
                best = best.filter(|(known, _)| *known <= rank).or(Some((rank, reason)));
            }
        }
        self.remembered = cores;
        Ok(best.map(|(_, reason)| reason))
    }
}

/// The answer, or `None` if the bound on the whole path was reached first.
pub(super) fn within_bound<T>(outcome: Result<T, Error>) -> Result<Option<T>, Error> {
    match outcome {
        Err(Error::TooLarge { .. }) => Ok(None),
        outcome => within_budget(outcome),
    }
}
