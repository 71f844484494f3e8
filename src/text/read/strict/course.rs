//! The DIMACS files that courses hand out: givens as unit clauses, with or without the classic rules.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::numbering::{Numbering, Placement};
use crate::text::read::{Draft, Item, Place, ReadError};
use crate::{DigitSet, Shape};

/// Cells, rows and columns, and then boxes too.
const LATIN: usize = 3;
const CLASSIC: usize = 4;
/// No rule takes more literals, in any size that is read.
const LONGEST_CLAUSE: usize = 256;
const IS_UNCLEAR: &str = "this DIMACS formula does not show how its variables are numbered";
const ADD_HEADER: &str = "start it with a header such as `p cnf 999 0` for the literals 111 to 999, or `p cnf 729 0` for 1 to 729";
const NO_NUMBERING: &str = "its variables are not numbered 111 to 999, or 1 to 729";
const NO_RULE: &str = "this clause is neither a given nor one of the classic rules";
const LACKS_BOXES: &str =
    "the formula has rules but none for boxes, which are enforced all the same";

const LACKS_RULES: &str = "the formula has only givens, so its variables were taken to run through the digits of r1c1, then of r1c2, and so on";

/// A formula that is read in every numbering at once, since its header may come last, or never.
pub struct Course {
    readings: Vec<Reading>,
    clause: Vec<i32>,
}

/// Where a clause ends, and what is wrong with it.
type Misfit = (Place, &'static str);

struct Reading {
    numbering: Numbering,
    givens: BTreeSet<Placement>,
    /// Those that unit clauses rule out, each with its place. The givens have to do the same.
    ruled_out: BTreeMap<Placement, Place>,
    has_rules: bool,
    has_boxes: bool,
    /// The first clause that does not fit.
    misfit: Option<Misfit>,
}

impl Course {
    pub fn new() -> Self {
        let reading = |numbering| Reading {
            numbering,
            givens: BTreeSet::new(),
            ruled_out: BTreeMap::new(),
            has_rules: false,
            has_boxes: false,
            misfit: None,
        };
        Self { readings: Numbering::all().map(reading).collect(), clause: Vec::new() }
    }

    /// Takes a literal, or the zero that ends a clause.
    pub fn take(&mut self, literal: i32, at: Place) {
        if literal != 0 && self.clause.len() <= LONGEST_CLAUSE {
            return self.clause.push(literal);
        }
        for reading in self.readings.iter_mut().filter(|reading| reading.misfit.is_none()) {
            let taken = if literal == 0 { reading.take(&self.clause, at) } else { Err(NO_RULE) };
            reading.misfit = taken.err().map(|cause| (at, cause));
        }
        self.clause.clear();
    }

    /// The puzzle of a formula that starts at `at`, and whose header has so many `variables`.
    pub fn puzzle(self, variables: Option<usize>, at: Place) -> Item {
        // Some headers count only the variables that are used, or round up.
        let is_near = |reading: &&Reading| {
            let last = reading.numbering.last_variable();
            let is_9x9 = reading.numbering.shape == Shape::CLASSIC;
            variables.is_none_or(|count| {
                count == last || (is_9x9 && (last * 8 / 9..=last + 1).contains(&count))
            })
        };
        let near = Vec::from_iter(self.readings.iter().filter(is_near));
        let fitting = Vec::from_iter(near.iter().filter(|reading| reading.misfit().is_none()));
        let (nines, others): (Vec<&&Reading>, Vec<_>) =
            fitting.iter().partition(|reading| reading.numbering.shape == Shape::CLASSIC);
        let is_smaller =
            |reading: &&&Reading| reading.numbering.shape.size() < Shape::CLASSIC.size();
        match (&nines[..], &others[..]) {
            ([only], others) if !others.iter().any(is_smaller) => Ok(only.draft(at)),
            ([], [only]) if variables.is_some() => Ok(only.draft(at)),
            _ if !fitting.is_empty() => Err(at.error(IS_UNCLEAR).with_hint(ADD_HEADER)),
            _ => {
                let misfits = near.iter().rev().filter_map(|reading| reading.misfit());
                let (at, cause) =
                    misfits.max_by_key(|(at, _)| at.line).unwrap_or((at, NO_NUMBERING));
                Err(refusal(at, cause))
            }
        }
    }

    pub fn has_open_clause(&self) -> bool {
        !self.clause.is_empty()
    }
}

pub fn refusal(at: Place, cause: &str) -> ReadError {
    at.error(format!("this DIMACS text is no puzzle that can be read: {cause}"))
        .with_hint("give a formula to a SAT solver, and its answer to `sudoku-sat decode`")
}

impl Reading {
    fn take(&mut self, clause: &[i32], at: Place) -> Result<(), &'static str> {
        let with_sign = |sign: i32| {
            let literals = clause.iter().filter(|literal| literal.signum() == sign).unique();
            let placements: Option<Vec<_>> =
                literals.map(|&literal| self.numbering.placement(literal)).collect();
            placements.ok_or("this clause has a variable that is no digit in a cell")
        };
        match (&with_sign(-1)?[..], &with_sign(1)?[..]) {
            // No puzzle has two digits in a cell, but one in another numbering can seem to.
            ([], &[given @ (cell, _)]) => {
                if self.givens.iter().any(|&other| other.0 == cell && other != given) {
                    return Err("this clause gives its cell a second digit");
                }
                self.givens.insert(given);
            }
            (&[placement], []) => drop(self.ruled_out.insert(placement, at)),
            (negative, positive) => {
                let is_implied = |kinds| self.numbering.implies(negative, positive, kinds);
                if !is_implied(CLASSIC) {
                    return Err(NO_RULE);
                }
                self.has_boxes = self.has_boxes || !is_implied(LATIN);
                self.has_rules = true;
            }
        }
        Ok(())
    }

    fn misfit(&self) -> Option<Misfit> {
        let is_open = |&(&placement, _): &(&Placement, _)| {
            !self.givens.iter().any(|&given| self.numbering.clash(placement, given))
        };
        self.misfit.or_else(|| {
            Some((
                *self.ruled_out.iter().find(is_open)?.1,
                "this clause rules out a digit that no given does",
            ))
        })
    }

    fn draft(&self, at: Place) -> Draft {
        let mut draft = Draft::blank(self.numbering.shape.size(), at);
        draft.extras.clues =
            self.givens.iter().map(|&(cell, digit)| (cell, DigitSet::only(digit))).collect();
        let is_unconfirmed = !self.has_rules && !self.numbering.is_spelled;
        draft
            .noting((self.has_rules && !self.has_boxes).then_some(LACKS_BOXES))
            .noting(is_unconfirmed.then_some(LACKS_RULES))
    }
}
