//! A position in play as a formula, in which each fact has a selector.
//!
//! That no cell holds two digits, no house repeats one and each hidden cell has a value is always
//! known. Nothing else is, so the selectors in a core are a whole reason.

use std::collections::BTreeMap;

use super::{FactId, Rulebook};
use crate::{
    Error,
    encoding::{Encoding, Placements, Recipe, bounds::Bounds, encoder::Encoder},
    puzzle::{Digit, DigitSet, HouseId, Puzzle, constraint::Primitive},
    sat::{Cnf, Grouping, Limits, Lit},
};

pub(crate) struct FactFormula {
    pub cnf: Cnf,
    pub placements: Placements,
    /// One for each fact, in order.
    pub selectors: Vec<Lit>,
}

impl Rulebook {
    /// The formula of some facts. `placed` are the digits in the grid, and `open` the candidates,
    /// by cell, that get variables. They have to include every candidate of every fact.
    pub fn formula(
        &self,
        placed: &Puzzle,
        open: Vec<DigitSet>,
        facts: &[FactId],
        limits: &Limits,
    ) -> Result<FactFormula, Error> {
        let mut cnf = Cnf::default();
        let hidden = facts.iter().flat_map(|&fact| self.hidden_cells(fact));
        let hidden: BTreeMap<_, _> =
            hidden.map(|&cell| (cell, placed.domains.of(cell).digits())).collect();
        let reads_region_numbers = hidden.keys().any(|cell| cell.is_region_number());
        let mut placements = Placements::unsettled(placed, open, false, &mut cnf)
            .with_hidden(placed, hidden, &mut cnf);
        if reads_region_numbers {
            placements.number_regions(&mut cnf);
        }
        let recipe = Recipe { knows_totals: false, ..Recipe::of(Encoding::Reduced) };
        let bounds = Bounds { limits: &limits.without_budgets(), encoding: recipe.encoding };
        let mut encoder = Encoder::new(&self.lowered, &placements, recipe, bounds, cnf);
        no_repeats(&mut encoder, placed);
        encoder.cells(placements.hidden_cells());
        let mut selectors = Vec::new();
        for &fact in facts {
            let lits: Vec<Lit> = match fact {
                FactId::Cell(cell) => placements.in_cell(cell).map(|(_, lit)| lit).collect(),
                FactId::Digit(digit, house) => placements.of_digit(digit, self.cells_of(house)),
                _ => {
                    selectors.push(encoder.with_selector(|encoder| self.state(fact, encoder))?);
                    continue;
                }
            };
            let selector = encoder.cnf.fresh();
            encoder.cnf.implies_any(selector, lits);
            selectors.push(selector);
        }
        Ok(FactFormula { cnf: encoder.cnf, placements, selectors })
    }

    fn state(&self, clue: FactId, encoder: &mut Encoder) -> Result<(), Error> {
        let primitives = self.primitives(clue);
        if !self.is_global(clue) {
            for &cell in self.scope(clue) {
                encoder.cnf.add(encoder.placements.in_cell(cell).map(|(_, lit)| lit));
            }
            return encoder.primitives(primitives);
        }
        // A rule for the whole grid only forbids pairs. With every cell filled, it would be the whole puzzle.
        for primitive in primitives {
            if let Primitive::Related(cells, relation) = primitive {
                encoder.conflicts(*cells, &relation.partners[0]);
            }
        }
        Ok(())
    }
}

/// No candidate repeats a placed digit, so only the open cells need clauses.
fn no_repeats(encoder: &mut Encoder, placed: &Puzzle) {
    let mut groups: Vec<(HouseId, Digit, Lit)> = Vec::new();
    let mut lits = Vec::new();
    for cell in encoder.shape.cells().filter(|&cell| placed.given(cell).is_none()) {
        lits.clear();
        for (digit, lit) in encoder.placements.in_cell(cell) {
            lits.push(lit);
            groups.extend(encoder.lowered.houses_of(cell).map(|house| (house, digit, lit)));
        }
        encoder.cnf.at_most_one(&lits, Grouping::Compact);
    }
    groups.sort_unstable();
    for group in groups.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        lits.clear();
        lits.extend(group.iter().map(|member| member.2));
        encoder.cnf.at_most_one(&lits, Grouping::Compact);
    }
}
