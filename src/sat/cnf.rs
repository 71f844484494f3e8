//! Formulas in conjunctive normal form.

use std::iter;

use super::{Lit, Model};

/// A conjunction of clauses. Constants are folded away as clauses are added.
#[derive(Clone, Debug, Default)]
pub struct Cnf {
    variables: usize,
    /// The clauses from `not_both`. Most of a formula is these, and apart they load faster.
    pairs: Vec<[Lit; 2]>,
    lits: Vec<Lit>,
    /// Where each other clause ends in `lits`.
    ends: Vec<u32>,
    /// While this is set, clauses hold only if it does.
    selector: Option<Lit>,
}

/// A place among a formula's clauses.
pub(crate) struct Bookmark {
    pairs: usize,
    others: usize,
}

impl Cnf {
    /// A formula with the variables from 1 to this number, and no clause yet.
    pub fn with_variables(variables: usize) -> Self {
        Self { variables, ..Self::default() }
    }

    pub(crate) fn reserve(&mut self, clauses: usize) {
        self.pairs.reserve(clauses);
        self.lits.reserve(4 * self.variables);
        self.ends.reserve(self.variables);
    }

    /// The positive literal of a variable that no clause has used yet.
    pub fn fresh(&mut self) -> Lit {
        self.variables += 1;
        Lit::positive(self.variables)
    }

    /// Requires at least one of the literals. With none, the formula is unsatisfiable.
    #[inline]
    pub fn add(&mut self, clause: impl IntoIterator<Item = Lit>) {
        let start = self.lits.len();
        for lit in clause {
            match lit {
                Lit::TRUE => return self.lits.truncate(start),
                Lit::FALSE => {}
                _ => {
                    self.variables = self.variables.max(lit.variable());
                    self.lits.push(lit);
                }
            }
        }
        if let Some(selector) = self.selector {
            self.lits.push(!selector);
        }
        self.ends.push(self.lits.len() as u32);
    }

    /// Makes later clauses hold only if `selector` does, and returns the selector so far.
    pub(crate) fn set_selector(&mut self, selector: Option<Lit>) -> Option<Lit> {
        std::mem::replace(&mut self.selector, selector)
    }

    pub(crate) fn has_selector(&self) -> bool {
        self.selector.is_some()
    }

    /// Adds clauses that only give new variables their meaning. They need no selector, so anything may
    /// use those variables.
    pub(crate) fn defining<T>(&mut self, define: impl FnOnce(&mut Self) -> T) -> T {
        let selector = self.set_selector(None);
        let defined = define(self);
        self.set_selector(selector);
        defined
    }

    /// The clause `¬a ∨ ¬b`, for variables that the formula has already.
    #[inline]
    pub(crate) fn not_both(&mut self, a: Lit, b: Lit) {
        if a.is_constant() || b.is_constant() || self.has_selector() {
            return self.add([!a, !b]);
        }
        self.pairs.push([!a, !b]);
    }

    /// The clause `¬premise ∨ conclusion`.
    pub(crate) fn implies(&mut self, premise: Lit, conclusion: Lit) {
        if premise != conclusion {
            self.not_both(premise, !conclusion);
        }
    }

    /// Where the next clause will go.
    pub(crate) fn end(&self) -> Bookmark {
        Bookmark { pairs: self.pairs.len(), others: self.ends.len() }
    }

    /// Makes the clauses from `start` on hold only while the returned selector is assumed.
    pub(crate) fn select_from(&mut self, start: Bookmark) -> Lit {
        let first_lit = self.ends[..start.others].last().copied().unwrap_or(0);
        let tail = Self {
            pairs: self.pairs.split_off(start.pairs),
            lits: self.lits.split_off(first_lit as usize),
            ends: self.ends.drain(start.others..).map(|end| end - first_lit).collect(),
            ..Self::default()
        };
        let selector = self.fresh();
        for clause in tail.clauses() {
            self.implies_any(selector, clause.iter().copied());
        }
        selector
    }

    /// Requires one of the `conclusions` whenever the `premise` holds.
    pub(crate) fn implies_any(&mut self, premise: Lit, conclusions: impl IntoIterator<Item = Lit>) {
        self.add(iter::once(!premise).chain(conclusions));
    }

    /// A literal that holds exactly when one of `lits` does. It is new only if it has to be.
    pub(crate) fn any_of(&mut self, lits: &[Lit]) -> Lit {
        let mut open = lits.iter().copied().filter(|&lit| lit != Lit::FALSE);
        match (open.next(), open.next()) {
            _ if lits.contains(&Lit::TRUE) => Lit::TRUE,
            (None, _) => Lit::FALSE,
            (Some(only), None) => only,
            _ => self.defining(|cnf| {
                let any = cnf.fresh();
                for &lit in lits {
                    cnf.not_both(lit, !any);
                }
                cnf.implies_any(any, lits.iter().copied());
                any
            }),
        }
    }

    /// The same formula as other tools like it. Some drop the variables of a tautology, and some
    /// proof checkers fail on an empty clause, so that becomes two unit clauses that clash.
    pub(crate) fn for_other_tools(mut self) -> Self {
        let is_tautology = |clause: &[Lit]| {
            let mut lits = clause.to_vec();
            lits.sort_unstable();
            lits.array_windows().any(|&[a, b]| a == !b)
        };
        self.pairs.retain(|&[a, b]| a != !b);
        let pairs = std::mem::take(&mut self.pairs);
        let mut tidy = Self { pairs, ..Self::with_variables(self.variables) };
        for clause in self.other_clauses().filter(|clause| !is_tautology(clause)) {
            if clause.is_empty() {
                let any = if tidy.variables == 0 { tidy.fresh() } else { Lit::positive(1) };
                tidy.add([any]);
                tidy.add([!any]);
            } else {
                tidy.add(clause.iter().copied());
            }
        }
        tidy
    }

    /// The last variable that stands in a clause. A solver may leave later ones out of its model.
    pub(crate) fn last_used_variable(&self) -> usize {
        self.clauses().flatten().map(|lit| lit.variable()).max().unwrap_or(0)
    }

    /// The number of its last variable.
    pub fn variable_count(&self) -> usize {
        self.variables
    }

    /// How many clauses it has.
    pub fn clause_count(&self) -> usize {
        self.pairs.len() + self.ends.len()
    }

    /// Its clauses, in the order that an export has.
    pub fn clauses(&self) -> impl Iterator<Item = &[Lit]> {
        self.pairs.iter().map(|pair| &pair[..]).chain(self.other_clauses())
    }

    pub(crate) fn pairs(&self) -> &[[Lit; 2]] {
        &self.pairs
    }

    /// The clauses that are not among the `pairs`, in the order they were added.
    pub(crate) fn other_clauses(&self) -> impl Iterator<Item = &[Lit]> {
        self.ends.iter().scan(0, |start, &end| {
            let start = std::mem::replace(start, end as usize);
            Some(&self.lits[start..end as usize])
        })
    }

    /// The number, from one, of the first clause that the model does not satisfy.
    pub(crate) fn first_violated(&self, model: &Model) -> Option<usize> {
        let violated = |clause: &[Lit]| !clause.iter().any(|&lit| model.holds(lit));
        self.clauses().position(violated).map(|index| index + 1)
    }
}
