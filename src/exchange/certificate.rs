//! Evidence for a verdict that can be checked without trusting this crate's search.

use super::{Formula, formula};
use crate::{
    Error, Puzzle, Verdict, sat,
    search::{Settings, policy},
};

/// The result of [`Solver::certify`](crate::Solver::certify).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Certificate {
    /// The verdict. For several solutions, its two grids are all the evidence needed.
    pub verdict: Verdict,
    /// Otherwise, an unsatisfiable formula and a proof of that in textual DRAT.
    ///
    /// The formula is [`Solver::uniqueness_formula`](crate::Solver::uniqueness_formula) for a unique puzzle, and [`Solver::formula`](crate::Solver::formula)
    /// for an unsolvable one.
    pub refutation: Option<(Formula, Vec<u8>)>,
}

pub(crate) fn certify(settings: &Settings, puzzle: &Puzzle) -> Result<Certificate, Error> {
    let context = settings.with_any_formula().start();
    let verdict = context.check(puzzle)?;
    let formula = || formula::formula(settings, &context.limits, puzzle);
    let formula = match &verdict {
        Verdict::Multiple(..) => return Ok(Certificate { verdict, refutation: None }),
        Verdict::Unique(solution) => formula()?.blocking(solution.clone()),
        Verdict::Unsolvable => formula()?,
    };
    let proof = sat::prove(&formula.cnf, policy::pace(puzzle), &context.limits)?;
    let problem = "called a satisfiable formula unsatisfiable".to_owned();
    let proof = proof.ok_or_else(|| Error::Solver { solver: settings.solver_name(), problem })?;
    Ok(Certificate { verdict, refutation: Some((formula, proof)) })
}
