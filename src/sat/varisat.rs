//! The built-in engine. This is the only file that names varisat.

use std::{
    cell::RefCell,
    io::{self, Write},
    rc::Rc,
};

use rand::{SeedableRng, rngs::ChaCha8Rng, seq::SliceRandom};
use varisat::{ExtendFormula, ProofFormat, config::SolverConfigUpdate};

use super::{Cnf, Engine, Limits, Lit, Model, Stats, Stop, trace::Trace};

/// Loading a clause takes about as long as search that writes this many bytes of proof.
const WORK_PER_CLAUSE: usize = 1;
/// Handing over a model takes about this much for each variable.
const WORK_PER_VARIABLE: usize = 1;
const CLAUSES_BETWEEN_CHECKS: usize = 1 << 14;

/// How long a search to expect, which decides how soon the engine forgets what it has learned.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Pace {
    /// A few hundred conflicts at most: varisat's own settings.
    #[default]
    Short,
    /// Many thousands of conflicts in a small formula, which learned clauses would soon swamp.
    Long,
    /// The same, with many helper variables to get lost among, so it restarts more often.
    FrequentRestarts,
    /// Many thousands in a large formula, where activity and clauses stay useful for longer.
    LongAndLarge,
}

impl Pace {
    fn settings(self) -> Option<SolverConfigUpdate> {
        let (decay, conflicts_per_reduction, conflicts_per_restart) = match self {
            Self::Short => return None,
            Self::Long => (0.98, 500, 1000),
            Self::FrequentRestarts => (0.98, 500, 128),
            Self::LongAndLarge => (0.995, 2000, 256),
        };
        let mut settings = SolverConfigUpdate::new();
        settings.vsids_decay = Some(decay);
        settings.reduce_locals_interval = Some(conflicts_per_reduction);
        settings.reduce_mids_interval = Some(conflicts_per_reduction);
        settings.luby_restart_interval_scale = Some(conflicts_per_restart);
        Some(settings)
    }
}

/// Ways to steer the search. None of them changes which models there are.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tuning {
    pub pace: Pace,
    /// Each call is known to end within moments, so none needs to be interrupted.
    pub is_brief: bool,
    /// varisat sweeps the whole formula whenever it learns a unit, which a short search never earns
    /// back. This makes the formula depend on a literal that is always assumed, so few units arise,
    /// and later clauses on a second one, so that not even the last refutation is a unit.
    pub avoid_sweeps: bool,
    /// Decide variables in an order drawn from this seed.
    pub shuffle: Option<u64>,
    /// Try these variables first, as true, and any other as false. By default all start true.
    pub first_guesses: Option<Vec<Lit>>,
}

/// The built-in engine: varisat, a solver that learns a clause from each conflict.
pub struct Varisat {
    solver: varisat::Solver<'static>,
    /// varisat first guesses false, so a variable that should start true is handed over negated.
    negated: Vec<bool>,
    /// For later clauses and for the formula: see [`Tuning::avoid_sweeps`]. Without that, both are
    /// the constant true.
    always_assumed: [Lit; 2],
    /// Whether the last call assumed the constant false, which varisat never sees.
    assumed_false: bool,
    limits: Limits,
    buffer: Vec<varisat::Lit>,
}

impl Varisat {
    /// An engine that holds the formula, and runs for as long as it takes.
    pub fn new(cnf: &Cnf) -> Self {
        Self::load(cnf, &Tuning::default(), &Limits::default()).expect("nothing stops the loading")
    }

    pub(crate) fn load(cnf: &Cnf, tuning: &Tuning, limits: &Limits) -> Result<Self, Stop> {
        let mut solver = varisat::Solver::new();
        if limits.need_reports(tuning.is_brief) {
            // varisat has no interrupt, but it does stop when writing its proof fails.
            let trace = limits.meter.as_ref().map(|_| Trace::default());
            let watched = Watched { proof: None, limits: limits.clone(), trace };
            solver.write_proof(watched, ProofFormat::Varisat);
        }
        Self::load_into(solver, cnf, tuning, limits)
    }

    fn load_into(
        mut solver: varisat::Solver<'static>,
        cnf: &Cnf,
        tuning: &Tuning,
        limits: &Limits,
    ) -> Result<Self, Stop> {
        if let Some(settings) = tuning.pace.settings() {
            solver.config(&settings).expect("the settings are in range");
        }
        let mut negated = vec![tuning.first_guesses.is_none(); cnf.variable_count() + 1];
        for guess in tuning.first_guesses.iter().flatten() {
            negated[guess.variable()] = true;
        }
        let mut engine = Self {
            solver,
            negated,
            always_assumed: [Lit::TRUE; 2],
            assumed_false: false,
            limits: limits.clone(),
            buffer: Vec::new(),
        };
        engine.introduce(cnf.variable_count(), tuning);
        for pairs in cnf.pairs().chunks(CLAUSES_BETWEEN_CHECKS) {
            limits.charge(WORK_PER_CLAUSE * pairs.len())?;
            for &[a, b] in pairs {
                engine.solver.add_clause(&[engine.export(a), engine.export(b)]);
            }
        }
        if tuning.avoid_sweeps {
            let for_formula = engine.fresh();
            engine.always_assumed = [engine.fresh(), for_formula];
        }
        for (index, clause) in cnf.other_clauses().enumerate() {
            if index % CLAUSES_BETWEEN_CHECKS == CLAUSES_BETWEEN_CHECKS - 1 {
                limits.check()?;
            }
            engine.stage(clause, !engine.always_assumed[1]);
            engine.solver.add_clause(&engine.buffer);
        }
        Ok(engine)
    }

    /// Until its first conflict varisat decides the variables it met last, and a tautology lets it
    /// meet one at no other cost.
    fn introduce(&mut self, variables: usize, tuning: &Tuning) {
        if tuning.shuffle.is_none() && tuning.first_guesses.as_ref().is_none_or(Vec::is_empty) {
            return;
        }
        let mut lits: Vec<Lit> = (1..=variables).map(Lit::positive).collect();
        if let Some(seed) = tuning.shuffle {
            lits.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        }
        lits.sort_by_key(|lit| self.negated[lit.variable()]);
        for lit in lits {
            self.add_clause(&[lit, !lit]);
        }
    }

    fn export(&self, lit: Lit) -> varisat::Lit {
        let is_positive = lit.is_negated() == self.negated[lit.variable()];
        varisat::Lit::from_index(lit.variable() - 1, is_positive)
    }

    fn import(&self, lit: varisat::Lit) -> Lit {
        let positive = Lit::positive(lit.index() + 1);
        if lit.is_negative() == self.negated[positive.variable()] { positive } else { !positive }
    }

    /// Makes room for variables that the formula did not have.
    fn admit(&mut self, lits: &[Lit]) {
        let last_variable = lits.iter().map(|lit| lit.variable()).max().unwrap_or(0);
        self.negated.resize(self.negated.len().max(last_variable + 1), false);
    }

    /// Puts the literals and one more in the buffer, except for constants.
    fn stage(&mut self, lits: &[Lit], last: Lit) {
        self.buffer.clear();
        for &lit in lits.iter().filter(|lit| !lit.is_constant()) {
            self.buffer.push(self.export(lit));
        }
        if !last.is_constant() {
            self.buffer.push(self.export(last));
        }
    }

    /// Whether there is a model in which the assumptions hold.
    pub(crate) fn is_satisfiable(&mut self, assumptions: &[Lit]) -> Result<bool, Stop> {
        self.limits.charge(WORK_PER_VARIABLE * self.negated.len())?;
        if let Some(meter) = &self.limits.meter {
            meter.add(Stats { calls: 1, ..Stats::default() });
        }
        self.assumed_false = assumptions.contains(&Lit::FALSE);
        if self.assumed_false {
            return Ok(false);
        }
        self.admit(assumptions);
        self.stage(&[&self.always_assumed, assumptions].concat(), Lit::TRUE);
        self.solver.assume(&self.buffer);
        self.run()
    }

    fn run(&mut self) -> Result<bool, Stop> {
        self.solver.solve().map_err(|error| {
            let failed = || Stop::Failed { solver: self.name(), problem: error.to_string() };
            self.limits.check().err().unwrap_or_else(failed)
        })
    }
}

impl Engine for Varisat {
    fn name(&self) -> String {
        "varisat".to_owned()
    }

    fn fresh(&mut self) -> Lit {
        self.negated.push(false);
        Lit::positive(self.negated.len() - 1)
    }

    fn add_clause(&mut self, clause: &[Lit]) {
        if !clause.contains(&Lit::TRUE) {
            self.admit(clause);
            self.stage(clause, !self.always_assumed[0]);
            self.solver.add_clause(&self.buffer);
        }
    }

    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Model>, Stop> {
        if !self.is_satisfiable(assumptions)? {
            return Ok(None);
        }
        let Some(lits) = self.solver.model() else { return Ok(None) };
        let mut model = Model::unassigned(self.negated.len());
        for lit in lits {
            model.assign(self.import(lit));
        }
        Ok(Some(model))
    }

    fn core(&self) -> Option<Vec<Lit>> {
        if self.assumed_false {
            return Some(vec![Lit::FALSE]);
        }
        Some(self.solver.failed_core()?.iter().map(|&lit| self.import(lit)).collect())
    }
}

/// A DRAT proof that the formula is unsatisfiable, or `None` if it has a model.
pub(crate) fn prove(cnf: &Cnf, pace: Pace, limits: &Limits) -> Result<Option<Vec<u8>>, Stop> {
    let proof = Rc::new(RefCell::new(Vec::new()));
    // DRAT output allows no assumptions and no later clauses, and must use the formula's own signs.
    let mut solver = varisat::Solver::new();
    let watched = Watched { proof: Some(proof.clone()), limits: limits.clone(), trace: None };
    solver.write_proof(watched, ProofFormat::Drat);
    let tuning = Tuning { pace, first_guesses: Some(Vec::new()), ..Tuning::default() };
    let satisfiable = Varisat::load_into(solver, cnf, &tuning, limits)?.run()?;
    let mut proof = proof.take();
    // When loading alone refutes the formula, varisat does not write the closing empty clause.
    if proof != b"0\n" && !proof.ends_with(b"\n0\n") {
        proof.extend(b"0\n");
    }
    Ok((!satisfiable).then_some(proof))
}

/// A writer that charges for each byte and fails once a limit is reached.
struct Watched {
    /// Where the bytes go, if they are kept.
    proof: Option<Rc<RefCell<Vec<u8>>>>,
    limits: Limits,
    trace: Option<Trace>,
}

impl Write for Watched {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.limits.charge(bytes.len()).map_err(|_| io::Error::other("a limit was reached"))?;
        if let (Some(trace), Some(meter)) = (&mut self.trace, &self.limits.meter) {
            meter.add(Stats { conflicts: Some(trace.conflicts_in(bytes)), ..Stats::default() });
        }
        self.proof.as_ref().map_or(Ok(bytes.len()), |proof| proof.borrow_mut().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
