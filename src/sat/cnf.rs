//! Literals, formulas in conjunctive normal form, and models.

use std::{iter, ops::Not};

/// A variable or its negation. Variable zero is reserved for the two constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Lit(u32);

impl Lit {
    pub const TRUE: Self = Self(0);
    pub const FALSE: Self = Self(1);

    /// The positive literal of the variable with this DIMACS number.
    pub fn positive(variable: usize) -> Self {
        Self((variable as u32) << 1)
    }

    pub fn from_dimacs(number: i32) -> Self {
        Self(number.unsigned_abs() << 1 | u32::from(number < 0))
    }

    pub fn to_dimacs(self) -> i32 {
        let variable = self.variable() as i32;
        if self.is_negated() { -variable } else { variable }
    }

    pub fn variable(self) -> usize {
        (self.0 >> 1) as usize
    }

    pub fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }

    pub fn is_constant(self) -> bool {
        self.variable() == 0
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// A conjunction of clauses. Constants are folded away as clauses are added.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cnf {
    variables: usize,
    /// The clauses from `not_both`. Most of a formula is these, and apart they load faster.
    pairs: Vec<[Lit; 2]>,
    lits: Vec<Lit>,
    /// Where each other clause ends in `lits`.
    ends: Vec<u32>,
    /// While this is set, clauses hold only if it does.
    guard: Option<Lit>,
}

/// A place among a formula's clauses.
pub(crate) struct Bookmark {
    pairs: usize,
    others: usize,
}

impl Cnf {
    pub fn with_variables(variables: usize) -> Self {
        Self { variables, ..Self::default() }
    }

    pub fn reserve(&mut self, clauses: usize) {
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
                _ => self.lits.push(lit),
            }
        }
        if let Some(guard) = self.guard {
            self.lits.push(!guard);
        }
        self.ends.push(self.lits.len() as u32);
    }

    /// Makes later clauses hold only if `guard` does, and returns the guard so far.
    pub fn guard(&mut self, guard: Option<Lit>) -> Option<Lit> {
        std::mem::replace(&mut self.guard, guard)
    }

    pub fn is_guarded(&self) -> bool {
        self.guard.is_some()
    }

    /// Adds clauses that only give new variables their meaning. They need no guard, so anything may
    /// use those variables.
    pub fn defining<T>(&mut self, define: impl FnOnce(&mut Self) -> T) -> T {
        let guard = self.guard(None);
        let defined = define(self);
        self.guard(guard);
        defined
    }

    /// Forbids both literals holding at once.
    #[inline]
    pub fn not_both(&mut self, a: Lit, b: Lit) {
        if a.is_constant() || b.is_constant() || self.is_guarded() {
            return self.add([!a, !b]);
        }
        self.pairs.push([!a, !b]);
    }

    pub fn implies(&mut self, premise: Lit, conclusion: Lit) {
        if premise != conclusion {
            self.not_both(premise, !conclusion);
        }
    }

    /// Where the next clause will go.
    pub fn end(&self) -> Bookmark {
        Bookmark { pairs: self.pairs.len(), others: self.ends.len() }
    }

    /// Makes the clauses from `start` on hold only while the returned selector is assumed.
    pub fn select_from(&mut self, start: Bookmark) -> Lit {
        let first_lit = self.ends[..start.others].last().copied().unwrap_or(0);
        let tail = Self {
            variables: 0,
            guard: None,
            pairs: self.pairs.split_off(start.pairs),
            lits: self.lits.split_off(first_lit as usize),
            ends: self.ends.drain(start.others..).map(|end| end - first_lit).collect(),
        };
        let selector = self.fresh();
        for clause in tail.clauses() {
            self.implies_any(selector, clause.iter().copied());
        }
        selector
    }

    /// Requires one of the `conclusions` whenever the `premise` holds.
    pub fn implies_any(&mut self, premise: Lit, conclusions: impl IntoIterator<Item = Lit>) {
        self.add(iter::once(!premise).chain(conclusions));
    }

    /// A literal that holds exactly when one of `lits` does. It is new only if it has to be.
    pub fn any_of(&mut self, lits: &[Lit]) -> Lit {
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
    pub fn for_other_tools(mut self) -> Self {
        let is_tautology = |clause: &[Lit]| {
            let mut lits = clause.to_vec();
            lits.sort_unstable();
            lits.array_windows().any(|&[a, b]| a == !b)
        };
        self.pairs.retain(|&[a, b]| a != !b);
        let mut tidy = Self {
            variables: self.variables,
            pairs: std::mem::take(&mut self.pairs),
            ..Self::default()
        };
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
    pub fn last_used_variable(&self) -> usize {
        self.clauses().flatten().map(|lit| lit.variable()).max().unwrap_or(0)
    }

    pub fn variable_count(&self) -> usize {
        self.variables
    }

    pub fn clause_count(&self) -> usize {
        self.pairs.len() + self.ends.len()
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[Lit]> {
        self.pairs.iter().map(|pair| &pair[..]).chain(self.other_clauses())
    }

    pub fn pairs(&self) -> &[[Lit; 2]] {
        &self.pairs
    }

    /// The clauses that are not among the `pairs`, in the order they were added.
    pub fn other_clauses(&self) -> impl Iterator<Item = &[Lit]> {
        self.ends.iter().scan(0, |start, &end| {
            let start = std::mem::replace(start, end as usize);
            Some(&self.lits[start..end as usize])
        })
    }

    /// The number, from one, of the first clause that the model does not satisfy.
    pub fn first_violated(&self, model: &Model) -> Option<usize> {
        let violated = |clause: &[Lit]| !clause.iter().any(|&lit| model.holds(lit));
        self.clauses().position(violated).map(|index| index + 1)
    }
}

/// Values for variables. Solvers may leave out those that no clause uses.
#[derive(Clone, Debug)]
pub(crate) struct Model {
    values: Vec<Option<bool>>,
}

impl Model {
    /// A model with room for this many variables, none of which has a value yet.
    pub fn unassigned(variables: usize) -> Self {
        let mut values = vec![None; variables + 1];
        values[0] = Some(true);
        Self { values }
    }

    pub fn assign(&mut self, lit: Lit) {
        if lit.variable() >= self.values.len() {
            self.values.resize(lit.variable() + 1, None);
        }
        self.values[lit.variable()] = Some(!lit.is_negated());
    }

    /// Whether the literal is true. Neither literal of a variable without a value is.
    pub fn holds(&self, lit: Lit) -> bool {
        self.values.get(lit.variable()) == Some(&Some(!lit.is_negated()))
    }

    /// The same, where a variable without a value is false. Any value will do for one that no clause uses.
    pub fn holds_by_default(&self, lit: Lit) -> bool {
        self.holds(lit) || (lit.is_negated() && !self.holds(!lit))
    }

    /// The true literal of each variable that has a value, in ascending order.
    pub fn lits(&self) -> impl Iterator<Item = Lit> {
        self.values.iter().enumerate().skip(1).filter_map(|(variable, value)| {
            let lit = Lit::positive(variable);
            value.map(|value| if value { lit } else { !lit })
        })
    }
}
