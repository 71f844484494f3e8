//! From a puzzle to its formula: cells, houses, primitives, clues.

use std::collections::BTreeSet;

use super::{
    Encoding, Implied, Placements, Recipe,
    bounds::Bounds,
    encoder::{Encoder, Stated},
    lowered::Lowered,
    reduced::{opening, settled},
};
use crate::{
    Error,
    puzzle::{
        Cell, Puzzle, StatementId,
        constraint::{Primitive, Sum},
    },
    sat::{Cnf, Limits, Lit},
};

/// Clauses whose models are a puzzle's solutions.
pub(crate) struct Encoded {
    pub cnf: Cnf,
    pub placements: Placements,
    /// The literal to assume for each constraint, if the recipe asks for them.
    pub selectors: Vec<(StatementId, Lit)>,
    /// The stated and implied sums that always hold.
    pub sums: BTreeSet<Sum>,
}

pub(crate) fn encode(
    puzzle: &Puzzle,
    mut recipe: Recipe,
    limits: &Limits,
) -> Result<Encoded, Error> {
    if recipe.encoding == Encoding::Minimal {
        recipe.implied = Implied::None;
    }
    let bounds = Bounds { limits, encoding: recipe.encoding };
    let lowered =
        Lowered::within(bounds, puzzle, |id| recipe.has_selectors && !puzzle.is_rule(id))?;
    let (shape, mut cnf) = (puzzle.shape(), Cnf::default());
    let mut placements = if recipe.is_textbook() {
        Placements::textbook(puzzle, &mut cnf)
    } else {
        let open = settled::open_digits(puzzle, &lowered);
        Placements::unsettled(puzzle, open.grid, recipe.implied != Implied::All, &mut cnf)
            .with_hidden(puzzle, open.hidden, &mut cnf)
    };
    if puzzle.domains.has_unknown_regions() && lowered.reads_region_numbers() {
        placements.number_regions(&mut cnf);
    }
    let mut encoder = Encoder {
        shape,
        lowered: &lowered,
        placements: &placements,
        recipe,
        bounds,
        cnf,
        stated: Stated::default(),
    };
    let expected = encoder.expected_clauses();
    encoder.make_room(expected)?;
    encoder.cnf.reserve(expected);

    if recipe.implied == Implied::Short {
        encoder.cells(opening::fullest_houses_outermost(puzzle, &lowered));
    } else {
        encoder.cells(shape.cells());
    }
    encoder.cells(placements.hidden_cells());
    encoder.houses()?;
    encoder.primitives(&lowered.primitives)?;
    // Elsewhere the clues have already decided which placements exist.
    if recipe.is_textbook() {
        for lit in placements.stating_clues(puzzle) {
            encoder.cnf.add([lit]);
        }
    } else {
        encoder.implied_sums()?;
        encoder.overlaps()?;
        encoder.uncrossed_areas()?;
    }
    let mut selectors = Vec::new();
    for (id, primitives) in &lowered.optional {
        selectors.push((*id, encoder.with_selector(|encoder| encoder.primitives(primitives))?));
    }
    let Encoder { cnf, stated, .. } = encoder;
    Ok(Encoded { cnf, placements, selectors, sums: stated.sums })
}

impl Encoder<'_> {
    /// A house has as many groups as cells, of about their sizes, so cells give a fair estimate.
    fn expected_clauses(&self) -> usize {
        let grouping = self.recipe.grouping();
        let group_sizes = self.shape.cells().map(|cell| self.placements.possible(cell).len());
        let for_cells: usize = group_sizes.map(|size| 1 + grouping.clause_count(size)).sum();
        let houses = self.lowered.board.houses().len() + self.implied_houses().len();
        let for_each_primitive = self.cnf.variable_count() / self.shape.cell_count();
        let for_houses = for_cells.saturating_mul(houses) / self.shape.digit_count();
        let for_primitives = self.lowered.primitives.len().saturating_mul(for_each_primitive);
        for_cells.saturating_add(for_houses).saturating_add(for_primitives)
    }

    /// Each cell holds exactly one digit.
    pub fn cells(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let mut group = Vec::with_capacity(self.shape.digit_count());
        for cell in cells {
            group.clear();
            group.extend(self.placements.in_cell(cell).map(|(_, lit)| lit));
            // A settled digit, or two digits that share a variable, are exactly one already.
            if group == [Lit::TRUE] || matches!(group[..], [first, second] if first == !second) {
                continue;
            }
            self.cnf.add(group.iter().copied());
            if self.recipe.implied != Implied::None || cell.is_hidden() {
                self.cnf.at_most_one(&group, self.recipe.grouping());
            }
        }
    }

    pub fn primitives(&mut self, primitives: &[Primitive]) -> Result<(), Error> {
        for primitive in primitives {
            self.make_room(self.shape.digit_count())?;
            match primitive {
                Primitive::Allowed(cell, digits) => {
                    for lit in self.placements.stating(*cell, *digits) {
                        self.cnf.add([lit]);
                    }
                }
                Primitive::House(cells) | Primitive::ImpliedHouse(cells) => {
                    for there in self.contents(cells) {
                        self.cnf.add([there]);
                    }
                }
                Primitive::Distinct(cells) => self.distinct(cells),
                Primitive::DistinctSum(cells, sum) => self.cage(cells, *sum)?,
                Primitive::Sets(cells, sets) => {
                    let contents = self.contents(cells);
                    self.one_combination(cells, sets.clone(), &contents)?;
                }
                Primitive::Somewhere(cells, digit) => {
                    self.cnf.add(self.placements.of_digit(*digit, cells))
                }
                Primitive::Related(cells, relation) => self.relation(*cells, relation),
                Primitive::Sum(sum) => self.sum(sum)?,
                Primitive::Automaton(automaton) => self.automaton(automaton)?,
                Primitive::Count(count) => self.count(count)?,
                Primitive::Connected(cells) => self.connected(cells)?,
                Primitive::Regions => self.unknown_regions()?,
                Primitive::PartSum(part) => self.part_sum(part)?,
                Primitive::Either(alternatives) => self.either(alternatives)?,
            }
        }
        Ok(())
    }
}
