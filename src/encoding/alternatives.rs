//! Either/or. Each alternative has a guard, which implies its clauses, and some guard holds.
//!
//! Nothing ever asks for an alternative to fail, so a guard need not follow from its alternative.

use super::encoder::Encoder;
use crate::{Error, puzzle::constraint::Primitive, sat::Lit};

impl Encoder<'_> {
    pub(super) fn either(&mut self, alternatives: &[Vec<Primitive>]) -> Result<(), Error> {
        let guards = alternatives.iter().map(|alternative| self.guard_of(alternative));
        let guards: Vec<Lit> = guards.collect::<Result<_, _>>()?;
        self.cnf.add(guards);
        Ok(())
    }

    fn guard_of(&mut self, alternative: &[Primitive]) -> Result<Lit, Error> {
        let is_ruled_out = |primitive: &Primitive| matches!(*primitive, Primitive::Allowed(cell, digits) if !digits.meets(self.placements.possible(cell)));
        match alternative {
            _ if alternative.iter().any(is_ruled_out) => Ok(Lit::FALSE),
            &[Primitive::Allowed(cell, digits)] => Ok(self.holds(cell, digits)),
            [Primitive::Automaton(automaton)] => self.accepts(automaton),
            _ => {
                let guard = self.cnf.fresh();
                let outer = self.cnf.guard(Some(guard));
                self.primitives(alternative)?;
                self.cnf.guard(outer);
                Ok(guard)
            }
        }
    }
}
