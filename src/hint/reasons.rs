//! Asks the engine why a candidate cannot be placed.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Candidate, FactId, Position, facts::FactFormula};
use crate::{
    Cell, DigitSet, Error,
    sat::{Engine, Limits, Lit, Tuning, Varisat},
};

/// Assuming the target contradicts the facts.
#[derive(Clone, Debug)]
pub(crate) struct Reason {
    pub target: Candidate,
    pub facts: Vec<FactId>,
}

/// What some ways to fill a clue have in common: each of these cells holds one of its digits.
type Pattern = Vec<(Cell, DigitSet)>;

/// An engine that holds some facts of one position.
pub(crate) struct Reasoner {
    engine: Varisat,
    formula: FactFormula,
    selectors: BTreeMap<FactId, Lit>,
    facts: BTreeMap<Lit, FactId>,
}

impl Reasoner {
    /// Only the facts' own candidates and the `targets` can be asked about.
    pub fn new(
        position: &Position,
        facts: &[FactId],
        targets: &[Candidate],
        limits: &Limits,
    ) -> Result<Self, Error> {
        let formula = position.formula(facts, targets, limits)?;
        // With every guess false, facts that are not assumed stay out of the way.
        let tuning =
            Tuning { first_guesses: Some(Vec::new()), is_brief: true, ..Tuning::default() };
        let pairs = facts.iter().copied().zip(formula.selectors.iter().copied());
        Ok(Self {
            engine: Varisat::load(&formula.cnf, &tuning, limits)?,
            selectors: pairs.clone().collect(),
            facts: pairs.map(|(fact, selector)| (selector, fact)).collect(),
            formula,
        })
    }

    /// Whether the facts, with the target placed if there is one, contradict each other.
    pub fn refutes(&mut self, target: Option<Candidate>, facts: &[FactId]) -> Result<bool, Error> {
        let target = target.map(|target| self.lit(target));
        let selectors = facts.iter().map(|fact| self.selectors[fact]);
        let assumptions: Vec<Lit> = target.into_iter().chain(selectors).collect();
        Ok(!self.engine.is_satisfiable(&assumptions)?)
    }

    /// The engine's core, when it assumes the facts at these places in this order.
    /// It may be wrong, and is seldom the fewest.
    pub fn core(
        &mut self,
        target: Candidate,
        order: &[usize],
    ) -> Result<Option<Vec<FactId>>, Error> {
        let mut assumptions = vec![self.lit(target)];
        assumptions.extend(order.iter().map(|&place| self.formula.selectors[place]));
        Ok((!self.engine.is_satisfiable(&assumptions)?).then(|| self.last_core()))
    }

    fn lit(&self, (cell, digit): Candidate) -> Lit {
        self.formula.placements.lit(cell, digit)
    }

    fn last_core(&self) -> Vec<FactId> {
        let core = self.engine.core().unwrap_or_default();
        core.iter().filter_map(|lit| self.facts.get(lit).copied()).collect()
    }

    /// Drops facts until none can go. It gives up as soon as more than `most` must stay, and
    /// returns nothing for facts that are no reason at all.
    pub fn shrunk(&mut self, reason: &Reason, most: usize) -> Result<Option<Reason>, Error> {
        let (target, mut untried, mut kept) = (reason.target, reason.facts.clone(), Vec::new());
        while let Some(fact) = untried.pop() {
            if self.refutes(Some(target), &[&kept[..], &untried].concat())? {
                let core = self.last_core();
                untried.retain(|fact| core.contains(fact));
            } else if kept.len() == most {
                return Ok(None);
            } else {
                kept.push(fact);
            }
        }
        kept.sort();
        Ok(self.refutes(Some(target), &kept)?.then_some(Reason { target, facts: kept }))
    }

    /// Those of the candidates that the facts rule out.
    pub fn ruled_out(
        &mut self,
        candidates: &[Candidate],
        facts: &[FactId],
    ) -> Result<Vec<Candidate>, Error> {
        let verdict = |&target| Ok(self.refutes(Some(target), facts)?.then_some(target));
        candidates.iter().map(verdict).filter_map(Result::transpose).collect()
    }

    /// A way to meet one clue, as a digit for each of the cells, if there is one with these assumptions.
    fn way(
        &mut self,
        clue: FactId,
        cells: &[Cell],
        mut assumptions: Vec<Lit>,
    ) -> Result<Option<Vec<Candidate>>, Error> {
        assumptions.push(self.selectors[&clue]);
        let Some(model) = self.engine.solve(&assumptions)? else { return Ok(None) };
        let held = |&cell: &Cell| {
            let mut digits = self.formula.placements.in_cell(cell);
            digits.find(|&(_, lit)| model.holds(lit)).map(|(digit, _)| (cell, digit))
        };
        Ok(Some(cells.iter().filter_map(held).collect()))
    }

    /// Like [`ruled_out`](Self::ruled_out) for one clue that is not global. It takes far fewer
    /// calls, as each way to meet the clue clears all the candidates that agree with it.
    pub fn ruled_out_by(
        position: &Position,
        clue: FactId,
        mut candidates: Vec<Candidate>,
        limits: &Limits,
    ) -> Result<Vec<Candidate>, Error> {
        let (cells, mut gone) = (Vec::from_iter(position.open_cells(clue)), Vec::new());
        let mut reasoner = Self::new(position, &[clue], &candidates, limits)?;
        while let Some(target) = candidates.pop() {
            match reasoner.way(clue, &cells, vec![reasoner.lit(target)])? {
                Some(way) => candidates.retain(|&other| {
                    way.iter().any(|&held| position.exclude_each_other(held, other))
                }),
                None => gone.push(target),
            }
        }
        gone.reverse();
        Ok(gone)
    }

    /// Every way to fill the cells that meets all the facts, unless there are more than `most`.
    /// Ways count as one if they are the same after `narrow` has dropped the cells that do not matter.
    pub fn ways(
        position: &Position,
        facts: &[FactId],
        cells: &[Cell],
        most: usize,
        narrow: &dyn Fn(&mut Vec<Candidate>),
        limits: &Limits,
    ) -> Result<Option<Vec<Vec<Candidate>>>, Error> {
        let narrowed = |way: &[Candidate]| {
            let mut way = way.to_vec();
            narrow(&mut way);
            way
        };
        let exactly = |(cell, digit)| (cell, DigitSet::only(digit));
        let pattern = |way: &[Candidate]| narrowed(way).into_iter().map(exactly).collect();
        let samples = Self::samples(position, facts, cells, most, &pattern, limits)?;
        Ok(samples.map(|ways| ways.iter().map(|way| narrowed(way)).sorted().collect()))
    }

    /// One way to fill the cells for each pattern, unless there are more than `most`.
    pub fn samples(
        position: &Position,
        facts: &[FactId],
        cells: &[Cell],
        most: usize,
        pattern: &dyn Fn(&[Candidate]) -> Pattern,
        limits: &Limits,
    ) -> Result<Option<Vec<Vec<Candidate>>>, Error> {
        let (mut reasoner, mut ways) = (Self::new(position, facts, &[], limits)?, Vec::new());
        let selectors = reasoner.formula.selectors.clone();
        while let Some(way) = reasoner.way(facts[0], cells, selectors.clone())? {
            if ways.len() == most {
                return Ok(None);
            }
            let placements = &reasoner.formula.placements;
            let others = |(cell, digits): (Cell, DigitSet)| {
                let others = placements.in_cell(cell).filter(move |own| !digits.contains(own.0));
                others.map(|(_, lit)| lit)
            };
            let blocking: Vec<Lit> = pattern(&way).into_iter().flat_map(others).collect();
            reasoner.engine.add_clause(&blocking);
            ways.push(way);
        }
        Ok(Some(ways))
    }
}

impl Reason {
    /// Confirms the reason on its own facts, in an engine that holds nothing else, and drops any it does not need.
    pub fn confirmed(
        &self,
        position: &Position,
        most: usize,
        limits: &Limits,
    ) -> Result<Option<Self>, Error> {
        Reasoner::new(position, &self.facts, &[self.target], limits)?.shrunk(self, most)
    }
}
