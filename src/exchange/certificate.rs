//! Evidence for a verdict that can be checked without trusting this crate's search.

use super::Formula;
use crate::{Error, Puzzle, Solver, Verdict, sat, search::policy};

/// The result of [`Solver::certify`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Certificate {
    /// The verdict. For several solutions, its two grids are all the evidence needed.
    pub verdict: Verdict,
    /// Otherwise, an unsatisfiable formula and a proof of that in textual DRAT.
    ///
    /// The formula is [`Solver::uniqueness_formula`] for a unique puzzle, and [`Solver::formula`]
    /// for an unsolvable one.
    pub refutation: Option<(Formula, Vec<u8>)>,
}

impl Solver {
    /// Checks a puzzle and proves the verdict. The proof always comes from the built-in engine.
    pub fn certify(&self, puzzle: &Puzzle) -> Result<Certificate, Error> {
        let context = self.with_any_formula().start();
        let verdict = context.check(puzzle)?;
        let formula = || self.formula_within(&context.limits, puzzle);
        let formula = match &verdict {
            Verdict::Multiple(..) => return Ok(Certificate { verdict, refutation: None }),
            Verdict::Unique(solution) => formula()?.blocking(solution.clone()),
            Verdict::Unsolvable => formula()?,
        };
        let proof = sat::prove(&formula.cnf, policy::pace(puzzle), &context.limits)?;
        let proof = proof
            .ok_or_else(|| self.blame("called a satisfiable formula unsatisfiable".to_owned()))?;
        Ok(Certificate { verdict, refutation: Some((formula, proof)) })
    }
}
