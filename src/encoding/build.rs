//! Puts a puzzle's formula together: the textbook clauses or the reduced ones, and a variant's rules.

use std::collections::BTreeSet;

use super::{Bounds, Encoder, Encoding, Implied, Lowered, Placements, Recipe, reduced, textbook};
use crate::{
    Error,
    puzzle::{ConstraintId, Puzzle, Sum},
    sat::{AtMostOne, Cnf, Limits, Lit},
};

/// Clauses whose models are a puzzle's solutions.
pub(crate) struct Encoded {
    pub cnf: Cnf,
    pub placements: Placements,
    /// The literal to assume for each constraint, if the recipe asks for them.
    pub selectors: Vec<(ConstraintId, Lit)>,
    /// The stated and implied sums that always hold.
    pub sums: BTreeSet<Sum>,
}

pub(crate) fn encode(puzzle: &Puzzle, recipe: Recipe, limits: &Limits) -> Result<Encoded, Error> {
    let bounds = Bounds { limits, encoding: recipe.encoding };
    let is_optional = |id| recipe.has_selectors && !puzzle.by_id(id).is_rule();
    let lowered = Lowered::within(bounds, puzzle, is_optional)?;
    let mut cnf = Cnf::default();
    let placements = variables(puzzle, &lowered, recipe, &mut cnf);
    let mut encoder = Encoder::new(&lowered, &placements, recipe, bounds, cnf);
    let expected = encoder.expected_clauses();
    encoder.make_room(expected)?;
    encoder.cnf.reserve(expected);

    if recipe.is_textbook() {
        encoder.textbook(puzzle)?;
    } else {
        encoder.reduced(puzzle)?;
    }
    let mut selectors = Vec::new();
    for (id, primitives) in &lowered.optional {
        selectors.push((*id, encoder.with_selector(|encoder| encoder.primitives(primitives))?));
    }
    let Encoder { cnf, memo, .. } = encoder;
    Ok(Encoded { cnf, placements, selectors, sums: memo.sums })
}

fn variables(puzzle: &Puzzle, lowered: &Lowered, recipe: Recipe, cnf: &mut Cnf) -> Placements {
    let mut placements = if recipe.is_textbook() {
        Placements::textbook(puzzle, cnf)
    } else {
        let open = reduced::settled::open_digits(puzzle, lowered);
        let share = recipe.implied != Implied::All;
        Placements::unsettled(puzzle, open.grid, share, cnf).with_hidden(puzzle, open.hidden, cnf)
    };
    if puzzle.domains.has_unknown_regions() && lowered.reads_region_numbers() {
        placements.number_regions(cnf);
    }
    placements
}

impl Encoder<'_> {
    /// A classic puzzle has no hidden cells and no primitives, so it gets just the textbook's clauses.
    fn textbook(&mut self, puzzle: &Puzzle) -> Result<(), Error> {
        let Lowered { board, primitives, .. } = self.lowered;
        let at_most_one = self.recipe.at_most_one.unwrap_or(AtMostOne::Pairwise);
        let is_minimal = self.recipe.encoding == Encoding::Minimal
            && board.shape.has_lines()
            && board.houses().iter().all(|house| board.is_full(house));
        let style = textbook::Style { at_most_one, is_minimal };
        textbook::cells(&mut self.cnf, board, style);
        self.cells(self.placements.hidden_cells());
        textbook::houses(&mut self.cnf, board, style);
        self.primitives(primitives)?;
        textbook::givens(&mut self.cnf, puzzle);
        Ok(())
    }

    /// The givens need no clauses here, as they have decided which placements have a variable.
    fn reduced(&mut self, puzzle: &Puzzle) -> Result<(), Error> {
        if self.lowered.primitives.is_empty() {
            match self.recipe.implied {
                Implied::Short => {
                    self.cells(reduced::opening::fullest_houses_outermost(puzzle, self.lowered))
                }
                _ => self.cells(self.shape.cells()),
            }
            self.cells(self.placements.hidden_cells());
            return self.houses();
        }

        self.houses()?;
        self.primitives(&self.lowered.primitives)?;
        self.implied_sums()?;
        self.overlaps()?;
        self.uncrossed_areas()?;

        // By now it is known which cells are numbers, and so need fewer clauses.
        self.cells(self.shape.cells().chain(self.placements.hidden_cells()));
        Ok(())
    }

    /// A house has as many groups as cells, of about their sizes, so cells give a fair estimate.
    fn expected_clauses(&self) -> usize {
        let grouping = self.recipe.grouping();
        let group_sizes = self.shape.cells().map(|cell| self.placements.possible(cell).len());
        let for_cells: usize = group_sizes.map(|size| 1 + grouping.clause_count(size)).sum();
        let implied = if self.recipe.is_textbook() { 0 } else { self.lowered.implied_houses.len() };
        let houses = self.lowered.board.houses().iter().map(|house| house.cells.len());
        let memberships = houses.sum::<usize>() + implied * self.shape.digit_count();
        let for_each_primitive = self.cnf.variable_count() / self.shape.cell_count();
        let for_houses = for_cells.saturating_mul(memberships) / self.shape.cell_count();
        let for_primitives = self.lowered.primitives.len().saturating_mul(for_each_primitive);
        for_cells.saturating_add(for_houses).saturating_add(for_primitives)
    }
}
