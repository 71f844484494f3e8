//! One question under way: its clock and its budget, and the engines that it loads.

use std::sync::Arc;

use web_time::Instant;

use super::{
    Settings,
    fast::guesses,
    policy::{self, Outlook},
    session::Session,
};
use crate::{
    Error, Puzzle, Stats,
    encoding::{self, Encoded, Recipe},
    parallel::Permit,
    sat::{Budget, External, Limits, Program, Tuning, Varisat, Work},
};

#[derive(Clone, Debug)]
pub(crate) struct Context {
    pub settings: Settings,
    pub limits: Limits,
    _permit: Option<Arc<Permit>>,
}

impl Settings {
    /// Starts the clock for one question.
    pub(crate) fn start(&self) -> Context {
        let _permit = self.threads.as_ref().map(|threads| Arc::new(threads.owner_permit()));
        let started = || match &self.clock {
            Some(clock) => *clock.get_or_init(Instant::now),
            None => Instant::now(),
        };
        let limits = Limits {
            deadline: self.timeout.and_then(|timeout| started().checked_add(timeout)),
            budgets: self.budget.iter().cloned().collect(),
            cancels: self.cancel.iter().cloned().collect(),
            meter: self.meter.clone(),
            ..Limits::default()
        };
        Context { settings: self.clone(), limits, _permit }
    }
}

impl Context {
    /// The same context, also stopping when it has done this much work.
    pub fn within(&self, work: Work) -> Self {
        self.under(self.limits.with(Budget::of(work)))
    }

    pub fn under(&self, limits: Limits) -> Self {
        Self { settings: self.settings.clone(), limits, _permit: self._permit.clone() }
    }

    /// The same context, where running out of time is like running out of budget, so results so far are kept.
    pub fn keeping_results(&self) -> Self {
        self.under(Limits { is_deadline_soft: true, ..self.limits.clone() })
    }

    pub fn session(&self, puzzle: &Puzzle) -> Result<Session, Error> {
        let encoded = self.encode(puzzle, false)?;
        self.load(Arc::new(puzzle.clone()), puzzle, encoded, None, Outlook::Open)
    }

    pub fn encode(&self, puzzle: &Puzzle, has_selectors: bool) -> Result<Encoded, Error> {
        let recipe = policy::recipe(&self.settings, puzzle, Outlook::Open);
        self.encode_by(puzzle, Recipe { has_selectors, ..recipe })
    }

    pub fn encode_by(&self, puzzle: &Puzzle, recipe: Recipe) -> Result<Encoded, Error> {
        // Encoding visits every placement, however few of them reach the engine.
        self.limits.charge(puzzle.shape().cell_count() * puzzle.shape().digit_count() / 16)?;
        let encoded = encoding::encode(puzzle, recipe, &self.limits)?;
        let (variables, clauses) = (encoded.cnf.variable_count(), encoded.cnf.clause_count());
        if let Some(meter) = &self.limits.meter {
            meter.add(Stats { variables, clauses, ..Stats::default() });
            meter.encoding.get_or_init(|| recipe.encoding.name());
        }
        Ok(encoded)
    }

    /// An engine for the formula of `narrowed`, which is `puzzle` or a cube of it. With a seed to
    /// `shuffle` by, it tries placements in a random order.
    pub fn load(
        &self,
        puzzle: Arc<Puzzle>,
        narrowed: &Puzzle,
        encoded: Encoded,
        shuffle: Option<u64>,
        outlook: Outlook,
    ) -> Result<Session, Error> {
        let Encoded { cnf, placements, .. } = encoded;
        if let Some(path) = self.settings.external.clone() {
            let program = Program { path, arguments: self.settings.external_args.clone() };
            let engine = Box::new(External::new(program, cnf, &self.limits));
            return Ok(Session { puzzle, placements, engine });
        }
        let guess = || guesses::for_puzzle(narrowed, &placements);
        let tuning = Tuning {
            pace: policy::pace(narrowed),
            avoid_sweeps: policy::avoids_sweeps(narrowed, outlook),
            shuffle,
            first_guesses: shuffle.is_none().then(guess).flatten(),
            is_brief: policy::is_plain_9x9(&puzzle) && self.settings.is_tuned(),
        };
        let engine = Box::new(Varisat::load(&cnf, &tuning, &self.limits)?);
        Ok(Session { puzzle, placements, engine })
    }
}
