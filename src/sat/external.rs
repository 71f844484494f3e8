//! An engine that runs another SAT solver for each question, and does not take its word.

use std::{
    ffi::OsString,
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::Command,
};

use super::{
    Budget, Cnf, Engine, Limits, Lit, Model, Response, Stats, Stop, Tuning, Varisat, Work,
    cut_short, dimacs, process::Job, seconds,
};

const EXIT_SATISFIABLE: i32 = 10;
const EXIT_UNSATISFIABLE: i32 = 20;
/// clasp's status when its model is the last there is.
const EXIT_EXHAUSTED: i32 = 30;
/// How long the built-in engine looks for a model that disproves an "unsatisfiable".
const SECOND_OPINION: Work = seconds(0.1);

/// A solver, and the arguments that go before the formula's path.
#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
}

pub(crate) struct External {
    program: Program,
    cnf: Cnf,
    limits: Limits,
}

impl External {
    pub fn new(program: Program, cnf: Cnf, limits: &Limits) -> Self {
        Self { program, cnf, limits: limits.clone() }
    }

    fn failed(&self, problem: impl Into<String>) -> Stop {
        Stop::Failed { solver: self.name(), problem: problem.into() }
    }

    fn ask(&self, cnf: &Cnf) -> Result<Response, Stop> {
        let name = self.program.path.file_name().unwrap_or_default();
        let name = name.to_string_lossy().to_lowercase();
        // minisat and glucose put their answer in a second file. The parallel glucose leaves that
        // empty, and prints a model only when asked.
        let is_syrup = name.starts_with("glucose-syrup");
        let writes_result_file =
            !is_syrup && (name.starts_with("minisat") || name.starts_with("glucose"));
        let scratch_error =
            |error: io::Error| self.failed(format!("could not use temporary files: {error}"));
        let job = Job::new().map_err(scratch_error)?;
        let create = |name| job.create(name).map_err(scratch_error);
        dimacs::write(create("formula.cnf")?, &[], cnf).map_err(scratch_error)?;

        let mut command = Command::new(&self.program.path);
        command.args(is_syrup.then_some("-model")).args(&self.program.arguments);
        command.arg(job.path("formula.cnf")).stdout(create("stdout")?).stderr(create("stderr")?);
        let answer_file = job.path(if writes_result_file { "result" } else { "stdout" });
        if writes_result_file {
            command.arg(&answer_file);
        }
        let exit = job.run(command, || self.limits.check().is_ok());
        let exit = exit.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => self.failed("was not found: install it, or give its path"),
            _ => self.failed(format!("could not be run: {error}")),
        })?;
        let exit = exit.ok_or_else(|| self.limits.check().err().unwrap_or(Stop::Timeout))?;

        let text = fs::read(answer_file).unwrap_or_default();
        let mut response = Response::parse(&String::from_utf8_lossy(&text));
        if let Ok(Response::Satisfiable { model, is_closed: false }) = &response
            && let Some(cause) = cut_short(model, cnf.last_used_variable())
        {
            response = Err(cause.to_owned());
        }
        let problem = match (response, exit.code()) {
            (
                Ok(said @ Response::Satisfiable { .. }),
                Some(0 | EXIT_SATISFIABLE | EXIT_EXHAUSTED),
            )
            | (Ok(said @ Response::Unsatisfiable), Some(0 | EXIT_UNSATISFIABLE))
            | (Ok(said @ Response::GaveUp), _) => return Ok(said),
            (Err(cause), Some(0 | EXIT_SATISFIABLE | EXIT_UNSATISFIABLE)) => {
                format!("gave an unusable answer: {cause}")
            }
            (Ok(_), Some(EXIT_SATISFIABLE | EXIT_UNSATISFIABLE)) => {
                format!("contradicted its answer with {exit}")
            }
            _ => format!("failed with {exit}{}", first_words(&job.path("stderr"))),
        };
        Err(self.failed(problem))
    }

    /// A refutation cannot be checked without a proof, but a model that is easy to find exposes a false one.
    fn has_easy_model(&self, cnf: &Cnf) -> bool {
        let limits = self.limits.without_budgets().with(Budget::of(SECOND_OPINION));
        let engine = Varisat::load(cnf, &Tuning::default(), &limits);
        matches!(engine.and_then(|mut engine| engine.solve(&[])), Ok(Some(_)))
    }
}

fn first_words(file: &Path) -> String {
    let text = File::open(file).and_then(|file| io::read_to_string(io::Read::take(file, 200)));
    let text = text.unwrap_or_default();
    text.lines().next().map_or(String::new(), |line| format!(", saying {line:?}"))
}

impl Engine for External {
    fn name(&self) -> String {
        self.program.path.display().to_string()
    }

    fn fresh(&mut self) -> Lit {
        self.cnf.fresh()
    }

    fn add_clause(&mut self, clause: &[Lit]) {
        self.cnf.add(clause.iter().copied());
    }

    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Model>, Stop> {
        self.limits.charge(self.cnf.clause_count())?;
        if let Some(meter) = &self.limits.meter {
            meter.add(Stats { calls: 1, conflicts: None, ..Stats::default() });
        }
        let mut cnf = self.cnf.clone();
        for &lit in assumptions {
            cnf.add([lit]);
        }
        let cnf = cnf.for_other_tools();
        let problem = match self.ask(&cnf)? {
            Response::Satisfiable { model, .. } => match cnf.first_violated(&model) {
                Some(clause) => &format!("gave a false model: it breaks clause {clause}"),
                None => return Ok(Some(model)),
            },
            Response::Unsatisfiable if !self.has_easy_model(&cnf) => return Ok(None),
            Response::Unsatisfiable => "called a satisfiable formula unsatisfiable",
            Response::GaveUp => "gave up without an answer",
        };
        Err(self.failed(problem))
    }
}
