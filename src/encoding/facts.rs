//! A position in play as a formula, in which each fact has a selector.
//!
//! That no cell holds two digits and no house repeats one is always known. Nothing else is, so the
//! selectors in a core are a whole reason.

use super::{
    Encoding, Placements, Recipe, Unbuilt,
    bounds::Bounds,
    encoder::{Encoder, Stated},
    lowered::Lowered,
};
use crate::{
    puzzle::{Cell, Digit, DigitSet, Puzzle, Shape, StatementId, constraint::Primitive},
    sat::{Cnf, Grouping, Limits, Lit},
};

/// A house, by its place among the rows, the columns, the regions and then any others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct HouseId(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FactId {
    /// The cell holds one of its candidates.
    Cell(Cell),
    /// The digit is somewhere in the house.
    Digit(Digit, HouseId),
    /// The constraint holds. If it names cells, each of those that it is about holds a candidate.
    Constraint(StatementId),
}

/// A puzzle's houses and constraints, from which facts are drawn.
pub(crate) struct Rulebook {
    pub shape: Shape,
    lowered: Lowered,
    /// Which statement each house beyond the regions comes from.
    sources: Vec<StatementId>,
    /// For each optional constraint, the cells that it is about, and whether it names any.
    scopes: Vec<(Vec<Cell>, bool)>,
}

pub(crate) struct FactFormula {
    pub cnf: Cnf,
    pub placements: Placements,
    /// One for each fact, in order.
    pub selectors: Vec<Lit>,
}

impl Rulebook {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (board, mut sources) = (puzzle.board(), Vec::new());
        for (id, constraint) in puzzle.statements() {
            sources.extend(constraint.houses(&board).iter().map(|_| id));
        }
        let lowered = Lowered::of(puzzle, |id| !sources.contains(&id));
        let scope = |(id, primitives): &(StatementId, Vec<Primitive>)| {
            let cells: std::collections::BTreeSet<Cell> =
                primitives.iter().flat_map(Primitive::cells).collect();
            let is_global = puzzle.statement(*id).first().is_none()
                && primitives.iter().all(|primitive| matches!(primitive, Primitive::Related(..)));
            (cells.into_iter().filter(|cell| !cell.is_hidden()).collect(), !is_global)
        };
        Self {
            shape: board.shape,
            scopes: lowered.optional.iter().map(scope).collect(),
            lowered,
            sources,
        }
    }

    pub fn houses(&self) -> impl Iterator<Item = HouseId> + use<> {
        (0..self.lowered.houses.len()).map(HouseId)
    }

    pub fn cells_of(&self, house: HouseId) -> &[Cell] {
        &self.lowered.houses[house.0]
    }

    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = HouseId> {
        self.lowered.houses_of(cell).iter().copied().map(HouseId)
    }

    pub fn share_a_house(&self, a: Cell, b: Cell) -> bool {
        self.lowered.share_a_house(a, b)
    }

    /// The statement that a house comes from, unless it is a row, a column or a region.
    pub fn source(&self, house: HouseId) -> Option<StatementId> {
        self.sources.get(house.0.checked_sub(3 * self.shape.size())?).copied()
    }

    pub fn constraints(&self) -> impl Iterator<Item = StatementId> {
        self.lowered.optional.iter().map(|&(id, _)| id)
    }

    pub fn scope(&self, id: StatementId) -> &[Cell] {
        &self.scopes[self.place_of(id)].0
    }

    /// Whether a constraint is a rule for the whole grid.
    pub fn is_global(&self, id: StatementId) -> bool {
        !self.scopes[self.place_of(id)].1
    }

    fn place_of(&self, id: StatementId) -> usize {
        self.lowered.optional.partition_point(|&(other, _)| other < id)
    }

    /// The formula of some facts. `placed` are the digits in the grid, and `open` the candidates,
    /// by cell, that get variables. They have to include every candidate of every fact.
    pub fn formula(
        &self,
        placed: &Puzzle,
        open: Vec<DigitSet>,
        facts: &[FactId],
        limits: &Limits,
    ) -> Result<FactFormula, Unbuilt> {
        let mut cnf = Cnf::default();
        let stated =
            self.lowered.optional.iter().filter(|(id, _)| facts.contains(&FactId::Constraint(*id)));
        let hidden: std::collections::BTreeMap<_, _> = stated
            .flat_map(|(_, own)| own)
            .flat_map(Primitive::cells)
            .filter(|cell| cell.is_hidden())
            .map(|cell| (cell, placed.domains.of(cell).digits()))
            .collect();
        let reads_region_numbers = hidden.keys().any(|cell| cell.is_region_number());
        let mut placements = Placements::unsettled(placed, open, false, &mut cnf)
            .with_hidden(placed, hidden, &mut cnf);
        if reads_region_numbers {
            placements.number_regions(&mut cnf);
        }
        let recipe = Recipe { knows_totals: false, ..Recipe::of(Encoding::Reduced) };
        let mut encoder = Encoder {
            shape: self.shape,
            lowered: &self.lowered,
            placements: &placements,
            recipe,
            bounds: Bounds { limits: &limits.without_budgets(), encoding: recipe.encoding },
            cnf,
            stated: Stated::default(),
        };
        encoder.no_repeats(placed);
        encoder.cells(placements.hidden_cells());
        let mut selectors = Vec::new();
        for &fact in facts {
            let lits: Vec<Lit> = match fact {
                FactId::Cell(cell) => placements.in_cell(cell).map(|(_, lit)| lit).collect(),
                FactId::Digit(digit, house) => placements.of_digit(digit, self.cells_of(house)),
                FactId::Constraint(id) => {
                    selectors.push(encoder.with_selector(|encoder| self.state(id, encoder))?);
                    continue;
                }
            };
            let selector = encoder.cnf.fresh();
            encoder.cnf.implies_any(selector, lits);
            selectors.push(selector);
        }
        Ok(FactFormula { cnf: encoder.cnf, placements, selectors })
    }

    fn state(&self, id: StatementId, encoder: &mut Encoder) -> Result<(), Unbuilt> {
        let primitives = &self.lowered.optional[self.place_of(id)].1;
        if !self.is_global(id) {
            for &cell in self.scope(id) {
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

impl Encoder<'_> {
    /// No candidate repeats a placed digit, so only the open cells need clauses.
    fn no_repeats(&mut self, placed: &Puzzle) {
        let mut groups: Vec<(usize, Digit, Lit)> = Vec::new();
        let mut lits = Vec::new();
        for cell in self.shape.cells().filter(|&cell| placed.given(cell).is_none()) {
            lits.clear();
            for (digit, lit) in self.placements.in_cell(cell) {
                lits.push(lit);
                groups
                    .extend(self.lowered.houses_of(cell).iter().map(|&house| (house, digit, lit)));
            }
            self.cnf.at_most_one(&lits, Grouping::Compact);
        }
        groups.sort_unstable();
        for group in groups.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            lits.clear();
            lits.extend(group.iter().map(|member| member.2));
            self.cnf.at_most_one(&lits, Grouping::Compact);
        }
    }
}
