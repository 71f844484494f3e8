//! An engine that runs another SAT solver for each question, and does not take its word.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    process::Command,
};

use super::{
    Answer, Builtin, Cnf, Effort, Engine, Limits, Lit, Model, Stop, Tuning, dimacs, process::Job,
};

const EXIT_SATISFIABLE: i32 = 10;
const EXIT_UNSATISFIABLE: i32 = 20;
/// How long the built-in engine looks for a model that disproves an "unsatisfiable".
const SECOND_OPINION_SECONDS: f64 = 0.1;

pub(crate) struct Outside {
    program: PathBuf,
    cnf: Cnf,
    limits: Limits,
}

impl Outside {
    pub fn new(program: &Path, cnf: Cnf, limits: &Limits) -> Self {
        Self { program: program.to_owned(), cnf, limits: limits.clone() }
    }

    fn failed(&self, problem: impl Into<String>) -> Stop {
        Stop::Failed { solver: self.program.display().to_string(), problem: problem.into() }
    }

    /// minisat and glucose put their answer in a second file, not on standard output.
    fn writes_result_file(&self) -> bool {
        let name = self.program.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.starts_with("minisat") || name.starts_with("glucose")
    }

    fn ask(&self, cnf: &Cnf) -> Result<Answer, Stop> {
        let scratch_error =
            |error: io::Error| self.failed(format!("could not use temporary files: {error}"));
        let job = Job::new().map_err(scratch_error)?;
        let create = |name| job.create(name).map_err(scratch_error);
        dimacs::write(create("formula.cnf")?, &[], cnf).map_err(scratch_error)?;

        let mut command = Command::new(&self.program);
        command.arg(job.path("formula.cnf")).stdout(create("stdout")?).stderr(create("stderr")?);
        let answer_file = job.path(if self.writes_result_file() { "result" } else { "stdout" });
        if self.writes_result_file() {
            command.arg(&answer_file);
        }
        let exit = job.run(command, self.limits.deadline).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => self.failed("was not found: install it, or give its path"),
            _ => self.failed(format!("could not be run: {error}")),
        })?;
        let exit = exit.ok_or(Stop::Deadline)?;

        let text = fs::read(answer_file).unwrap_or_default();
        match (Answer::parse(&String::from_utf8_lossy(&text)), exit.code()) {
            (Ok(answer @ Answer::Satisfiable(_)), Some(0 | EXIT_SATISFIABLE))
            | (Ok(answer @ Answer::Unsatisfiable), Some(0 | EXIT_UNSATISFIABLE))
            | (Ok(answer @ Answer::GaveUp), _) => Ok(answer),
            (Err(cause), Some(0 | EXIT_SATISFIABLE | EXIT_UNSATISFIABLE)) => {
                Err(self.failed(format!("gave an unusable answer: {cause}")))
            }
            (Ok(_), Some(EXIT_SATISFIABLE | EXIT_UNSATISFIABLE)) => {
                Err(self.failed(format!("contradicted its answer with {exit}")))
            }
            _ => {
                Err(self.failed(format!("failed with {exit}{}", first_words(&job.path("stderr")))))
            }
        }
    }

    /// A refutation cannot be checked without a proof, but a model that is easy to find exposes a false one.
    fn has_easy_model(&self, cnf: &Cnf) -> bool {
        let limits = Limits {
            deadline: self.limits.deadline,
            efforts: vec![Effort::of_about_seconds(SECOND_OPINION_SECONDS)],
        };
        let answer = Builtin::load(cnf, &Tuning::default(), &limits)
            .and_then(|mut engine| engine.solve(&[]));
        matches!(answer, Ok(Some(_)))
    }
}

fn first_words(file: &Path) -> String {
    let text = File::open(file).and_then(|file| io::read_to_string(io::Read::take(file, 200)));
    let text = text.unwrap_or_default();
    text.lines().next().map_or(String::new(), |line| format!(", saying {line:?}"))
}

impl Engine for Outside {
    fn fresh(&mut self) -> Lit {
        self.cnf.fresh()
    }

    fn add_clause(&mut self, clause: &[Lit]) {
        self.cnf.add(clause.iter().copied());
    }

    fn solve(&mut self, assumptions: &[Lit]) -> Result<Option<Model>, Stop> {
        self.limits.charge(self.cnf.clause_count())?;
        let mut cnf = self.cnf.clone();
        assumptions.iter().for_each(|&lit| cnf.add([lit]));
        match self.ask(&cnf)? {
            Answer::Satisfiable(model) => match cnf.first_violated(&model) {
                Some(clause) => {
                    Err(self.failed(format!("gave a false model: it breaks clause {clause}")))
                }
                None => Ok(Some(model)),
            },
            Answer::Unsatisfiable if self.has_easy_model(&cnf) => {
                Err(self.failed("called a satisfiable formula unsatisfiable"))
            }
            Answer::Unsatisfiable => Ok(None),
            Answer::GaveUp => Err(self.failed("gave up without an answer")),
        }
    }
}
