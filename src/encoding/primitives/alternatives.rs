//! Either/or. Each alternative has a selector, which implies its clauses, and some selector holds.
//!
//! Nothing ever asks for an alternative to fail, so a selector need not follow from its alternative.
//!
//! With selectors `a` and `b`, each clause `C` of the first alternative becomes `¬a ∨ C`, and
//! `a ∨ b` joins them.

use crate::{Error, encoding::encoder::Encoder, puzzle::constraint::Primitive, sat::Lit};

impl Encoder<'_> {
    pub fn either(&mut self, alternatives: &[Vec<Primitive>]) -> Result<(), Error> {
        let selectors = alternatives.iter().map(|alternative| self.selector_of(alternative));
        let selectors: Vec<Lit> = selectors.collect::<Result<_, _>>()?;
        self.cnf.add(selectors);
        Ok(())
    }

    fn selector_of(&mut self, alternative: &[Primitive]) -> Result<Lit, Error> {
        let is_ruled_out = |primitive: &Primitive| matches!(*primitive, Primitive::Allowed(cell, digits) if !digits.meets(self.placements.possible(cell)));
        match alternative {
            _ if alternative.iter().any(is_ruled_out) => Ok(Lit::FALSE),
            &[Primitive::Allowed(cell, digits)] => Ok(self.holds(cell, digits)),
            [Primitive::Automaton(automaton)] => self.diagram(&self.unrolled(automaton)?),
            _ => {
                let selector = self.cnf.fresh();
                let outer = self.cnf.set_selector(Some(selector));
                self.primitives(alternative)?;
                self.cnf.set_selector(outer);
                Ok(selector)
            }
        }
    }
}
