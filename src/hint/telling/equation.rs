//! A sum as a player sees it: in the values of the digits, with those that are placed filled in.

use itertools::Itertools;

use super::{FactId, Teller};
use crate::{Cell, encoding::implied::areas::as_sum, puzzle::constraint::Primitive};

#[derive(Clone)]
pub(super) struct Equation {
    terms: Vec<Term>,
    pub total: isize,
    /// Whether the clue itself says that its digits differ.
    pub is_distinct: bool,
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    weight: isize,
    placed: Option<isize>,
}

impl Teller<'_> {
    pub(super) fn equation(&self, clue: FactId) -> Option<Equation> {
        let position = self.position;
        let [primitive] = position.rules.primitives(clue) else { return None };
        let sum = as_sum(primitive, position.shape())?;
        let placed = |cell| position.placed.given(cell).map(|digit| self.value(digit));
        let term = |&(cell, weight): &(Cell, isize)| Term { cell, weight, placed: placed(cell) };
        // Primitives count digits from 1.
        let shift = 1 - position.placed.domains.lowest as isize;
        Some(Equation {
            terms: sum.terms.iter().map(term).collect(),
            total: sum.total - shift * sum.terms.iter().map(|&(_, weight)| weight).sum::<isize>(),
            is_distinct: matches!(primitive, Primitive::DistinctSum(..)),
        })
    }
}

impl Equation {
    /// Whether each digit counts once.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|term| term.weight == 1)
    }

    pub fn cells(&self) -> impl Iterator<Item = (Cell, isize)> + Clone {
        self.terms.iter().map(|term| (term.cell, term.weight))
    }

    pub fn placed(&self) -> Vec<isize> {
        self.terms.iter().filter_map(|term| term.placed).collect()
    }

    pub fn negated(mut self) -> Self {
        self.terms.iter_mut().for_each(|term| term.weight = -term.weight);
        Self { total: -self.total, ..self }
    }

    /// What it says about its open cells, with no more of them taken away than added.
    pub fn rest(&self) -> Self {
        let worth = |term: &Term| Some(term.placed? * term.weight);
        let placed: isize = self.terms.iter().filter_map(worth).sum();
        let terms = self.terms.iter().copied().filter(|term| term.placed.is_none()).collect();
        let rest = Self { terms, total: self.total - placed, ..*self };
        let balance: isize = rest.terms.iter().map(|term| term.weight.signum()).sum();
        if balance < 0 { rest.negated() } else { rest }
    }

    fn side(&self, sign: isize) -> Vec<String> {
        let term = |term: &Term| {
            let name = term.placed.map_or_else(|| term.cell.to_string(), |value| value.to_string());
            multiple(term.weight.abs(), name)
        };
        self.terms.iter().filter(|term| term.weight.signum() == sign).map(term).collect()
    }

    /// "r1c1 + 3 − r2c2"
    pub fn expression(&self) -> String {
        let added = self.side(1).join(" + ");
        let first = if added.is_empty() { "0".to_owned() } else { added };
        [vec![first], self.side(-1)].concat().join(" − ")
    }

    /// "r1c1 + 3 = r2c2 + 4", with nothing taken away on either side.
    pub fn balanced(&self) -> String {
        let side = |sign: isize| {
            let mut terms = self.side(sign);
            if self.total.signum() == -sign {
                terms.push(self.total.abs().to_string());
            }
            if terms.is_empty() { "0".to_owned() } else { terms.join(" + ") }
        };
        format!("{} = {}", side(1), side(-1))
    }
}

/// "10 × r1c2", or just "r1c2".
pub(super) fn multiple(times: isize, name: impl ToString) -> String {
    if times == 1 { name.to_string() } else { format!("{times} × {}", name.to_string()) }
}

/// "1 + 2 + 4"
pub(super) fn added(values: impl IntoIterator<Item = isize>) -> String {
    values.into_iter().join(" + ")
}

/// "1 + 2 + 4 = 7", or just "7".
pub(super) fn added_up(values: &[isize]) -> String {
    let total: isize = values.iter().sum();
    let addends = added(values.iter().copied());
    if values.len() > 1 { format!("{addends} = {total}") } else { total.to_string() }
}
