//! What an engine finds.

use super::Lit;

/// Values for variables. Solvers may leave out those that no clause uses.
#[derive(Clone, Debug)]
pub struct Model {
    values: Vec<Option<bool>>,
}

impl Model {
    /// A model with room for this many variables, none of which has a value yet.
    pub(crate) fn unassigned(variables: usize) -> Self {
        let mut values = vec![None; variables + 1];
        values[0] = Some(true);
        Self { values }
    }

    pub(crate) fn assign(&mut self, lit: Lit) {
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
    pub(crate) fn holds_by_default(&self, lit: Lit) -> bool {
        self.holds(lit) || (lit.is_negated() && !self.holds(!lit))
    }

    /// The true literal of each variable that has a value, in ascending order.
    pub fn lits(&self) -> impl Iterator<Item = Lit> {
        let positives = (1..self.values.len()).map(Lit::positive);
        positives.filter_map(|lit| Some(if self.values[lit.variable()]? { lit } else { !lit }))
    }
}
