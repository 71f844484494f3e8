//! A position in play as a formula, in which each fact has a selector.
//!
//! That no cell holds two digits, no house or piece of a region repeats one and each unknown has a
//! value is always known. Nothing else is, so the selectors in a core are a whole reason.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{Candidate, FactId, Position, Rulebook};
use crate::{
    Error,
    encoding::{Encoding, Placements, Recipe, bounds::Bounds, encoder::Encoder},
    puzzle::{APART, Cell, Digit, DigitSet, HouseId, TOGETHER, constraint::Primitive},
    sat::{Cnf, Grouping, Limits, Lit},
};

pub(crate) struct FactFormula {
    pub cnf: Cnf,
    pub placements: Placements,
    /// One for each fact, in order.
    pub selectors: Vec<Lit>,
}

impl Position {
    /// The formula of some facts. Only their own candidates and the `targets` get variables.
    pub fn formula(
        &self,
        facts: &[FactId],
        targets: &[Candidate],
        limits: &Limits,
    ) -> Result<FactFormula, Error> {
        let (rules, mut cnf) = (&self.rules, Cnf::default());
        let placements = self.placements(facts, targets, &mut cnf);
        let recipe = Recipe { knows_totals: false, ..Recipe::of(Encoding::Reduced) };
        let bounds = Bounds { limits: &limits.without_budgets(), encoding: recipe.encoding };
        let mut encoder = Encoder::new(&rules.lowered, &placements, recipe, bounds, cnf);
        self.no_repeats(&mut encoder);
        encoder.cells(placements.hidden_cells().filter(|cell| cell.as_pair().is_none()));
        let mut selectors = Vec::new();
        for &fact in facts {
            let lits: Vec<Lit> = match fact {
                FactId::Cell(cell) => placements.in_cell(cell).map(|(_, lit)| lit).collect(),
                FactId::Digit(digit, house) => placements.of_digit(digit, rules.cells_of(house)),
                FactId::Lemma(id, lemma) => match self.choices(id, lemma) {
                    Some(all) => all.iter().map(|own| placements.lit(own.0, own.1)).collect(),
                    None => vec![Lit::TRUE],
                },
                _ => {
                    selectors.push(encoder.with_selector(|encoder| rules.state(fact, encoder))?);
                    continue;
                }
            };
            let selector = encoder.cnf.fresh();
            encoder.cnf.implies_any(selector, lits);
            selectors.push(selector);
        }
        Ok(FactFormula { cnf: encoder.cnf, placements, selectors })
    }

    fn placements(&self, facts: &[FactId], targets: &[Candidate], cnf: &mut Cnf) -> Placements {
        let shape = self.shape();
        let mut open: Vec<DigitSet> =
            shape.cells().map(|cell| self.placed.given(cell).into_iter().collect()).collect();
        let scopes = facts.iter().flat_map(|&fact| self.rules.scope(fact));
        let mut unknowns: BTreeSet<Cell> = scopes.copied().filter(|own| own.is_hidden()).collect();
        for (cell, digit) in self.candidates_of_all(facts).chain(targets.iter().copied()) {
            match cell.is_hidden() {
                true => _ = unknowns.insert(cell),
                false => open[shape.index(cell)].insert(digit),
            }
        }
        let mut placements = Placements::unsettled(&self.placed, open, false, cnf);
        // All the pairs between two pieces are one question.
        let mut joins: BTreeMap<Cell, Lit> = BTreeMap::new();
        for cell in unknowns {
            let Some(pair @ [a, b]) = cell.as_pair() else {
                placements.add_hidden(cell, self.possible(cell), cnf);
                continue;
            };
            let together = match self.pieces.between(pair).filter(|_| self.is_blank(cell)) {
                Some(pieces) => *joins.entry(pieces).or_insert_with(|| cnf.fresh()),
                None if self.digit(cell) == Some(TOGETHER) => Lit::TRUE,
                None => Lit::FALSE,
            };
            placements.set(cell, TOGETHER, together);
            placements.set(cell, APART, !together);
            placements.partners.set(a, b, together);
        }
        self.transitive(&joins, cnf);
        placements
    }

    /// Two pieces that both join a third join each other.
    fn transitive(&self, joins: &BTreeMap<Cell, Lit>, cnf: &mut Cnf) {
        let ends = joins.iter().filter_map(|(pair, &lit)| Some((pair.as_pair()?, lit)));
        let ends = ends.flat_map(|([a, b], lit)| [(a, b, lit), (b, a, lit)]).sorted().collect_vec();
        let corners = ends.chunk_by(|one, other| one.0 == other.0);
        for [&(_, a, to_a), &(_, b, to_b)] in
            corners.flat_map(|own| own.iter().array_combinations())
        {
            let apart = || self.pieces.are_together([a, b]).map(|_| Lit::FALSE);
            if let Some(joined) = joins.get(&Cell::pair(a, b)).copied().or_else(apart) {
                cnf.add([!to_a, !to_b, joined]);
            }
        }
    }

    /// No candidate repeats a placed digit, so only the open cells need clauses.
    fn no_repeats(&self, encoder: &mut Encoder) {
        let mut groups: Vec<(HouseId, Digit, Lit)> = Vec::new();
        let mut lits = Vec::new();
        for cell in encoder.shape.cells().filter(|&cell| self.is_blank(cell)) {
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
        for (_, cells) in self.pieces.all().filter(|(_, cells)| cells.len() > 1) {
            let open = cells.iter().copied().filter(|&cell| self.is_blank(cell)).collect_vec();
            for digit in encoder.shape.digits() {
                let lits = encoder.placements.of_digit(digit, &open);
                encoder.cnf.at_most_one(&lits, Grouping::Compact);
            }
        }
    }
}

impl Rulebook {
    fn state(&self, clue: FactId, encoder: &mut Encoder) -> Result<(), Error> {
        let primitives = self.primitives(clue);
        if !self.is_global(clue) {
            for &cell in self.scope(clue).iter().filter(|cell| !cell.is_hidden()) {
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
