//! Turns another solver's answer back into a grid.

use std::str::FromStr;

use super::{DecodeError, Formula, formula::judged};
use crate::{
    Grid, Puzzle, Shape,
    encoding::Placements,
    sat::{Cnf, Lit, Model, Response, cut_short},
};

/// What a SAT solver printed: competition `s` and `v` lines, or a minisat or glucose result file.
#[derive(Debug)]
pub struct Answer(Response);

/// What an [`Answer`] says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decoded {
    /// A model, which has been checked against the rules.
    Solution(Grid),
    /// The solver says that the formula has no model. Only a proof could confirm that.
    Unsatisfiable,
    /// The solver stopped without deciding.
    GaveUp,
}

impl FromStr for Answer {
    type Err = DecodeError;

    fn from_str(text: &str) -> Result<Self, DecodeError> {
        Response::parse(text).map(Self).map_err(DecodeError)
    }
}

impl Answer {
    /// Reads the answer to `formula`, checking a model against its clauses and its puzzle.
    pub fn decode(&self, formula: &Formula) -> Result<Decoded, DecodeError> {
        self.decode_with(formula.cnf.last_used_variable(), |model| {
            let last = formula.cnf.variable_count();
            if let Some(foreign) = model.lits().find(|lit| lit.variable() > last) {
                return Err(format!("the formula has no variable {}", foreign.variable()));
            }
            let grid = judged(model, &formula.placements, &formula.puzzle)?;
            let violated = formula.cnf.first_violated(model);
            violated.map_or(Ok(grid), |clause| Err(format!("it breaks clause {clause}")))
        })
    }

    /// Reads a model in the standard numbering, and checks it against `puzzle`.
    pub fn decode_standard(&self, puzzle: &Puzzle) -> Result<Decoded, DecodeError> {
        let mut cnf = Cnf::default();
        let placements = Placements::textbook(puzzle, &mut cnf);
        let placed = cnf.variable_count();
        self.decode_with(placed, |model| {
            // A model may list only its true variables. One that lists false ones must list them all.
            let listed = || model.lits().take_while(|lit| lit.variable() <= placed).count();
            if model.lits().any(Lit::is_negated) && listed() < placed {
                return Err(format!("it does not give all {placed} variables a value"));
            }
            judged(model, &placements, puzzle)
        })
    }

    /// The size of grid that a model in the standard numbering is for, if it is a model for one.
    pub fn standard_size(&self) -> Option<usize> {
        let Response::Satisfiable { model, .. } = &self.0 else { return None };
        let placed: Vec<usize> =
            model.lits().filter(|lit| !lit.is_negated()).map(Lit::variable).collect();
        let count_up_to = |last| placed.partition_point(|&variable| variable <= last);
        let has_count = |size: &usize| count_up_to(size.pow(3)) == size * size;
        // True helper variables can make up a larger grid's count, but not one in each of its cells.
        let fills_cells = |&size: &usize| {
            (0..size * size).zip(&placed).all(|(cell, variable)| (variable - 1) / size == cell)
        };
        (Shape::MIN_SIZE..=Shape::MAX_SIZE).filter(has_count).max_by_key(fills_cells)
    }

    fn decode_with(
        &self,
        last_variable: usize,
        grid_of: impl FnOnce(&Model) -> Result<Grid, String>,
    ) -> Result<Decoded, DecodeError> {
        match &self.0 {
            // Where only true variables are listed, the grid itself shows whether one is missing.
            Response::Satisfiable { model, is_closed: false }
                if let Some(cause) = cut_short(model, last_variable)
                    && (model.lits().next().is_none() || model.lits().any(Lit::is_negated)) =>
            {
                Err(DecodeError(cause.to_owned()))
            }
            Response::Satisfiable { model, .. } => grid_of(model)
                .map(Decoded::Solution)
                .map_err(|cause| DecodeError(format!("the model is false or cut short: {cause}"))),
            Response::Unsatisfiable => Ok(Decoded::Unsatisfiable),
            Response::GaveUp => Ok(Decoded::GaveUp),
        }
    }
}
