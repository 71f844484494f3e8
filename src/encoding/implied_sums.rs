//! The "rule of 45": sums that follow from the cages, because every house has the same total.
//!
//! Clause learning is poor at arithmetic, so stating these saves the engine most of its search.

use std::collections::BTreeSet;

use super::{Encoder, TooLarge, cages::Contents, constraints::House};
use crate::puzzle::Cell;

/// Longer sums over cells that may repeat a digit cost more than they prune.
const MAX_TERMS: usize = 4;
const MAX_REGIONS_IN_AREA: usize = 4;
/// Unions of houses multiply too fast beyond this size.
const LARGEST_WITH_AREAS: usize = 12;

/// The digits of `plus`, less those of `minus`, make `total`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Equation {
    plus: Vec<Cell>,
    minus: Vec<Cell>,
    total: isize,
}

/// Which part of a cage that crosses an area's border goes into the equation.
#[derive(Clone, Copy)]
enum Part {
    Inside,
    Outside,
    Smaller,
}

impl Encoder<'_> {
    /// `contents` are those of the puzzle's cages, in order.
    pub(super) fn implied_sums(&mut self, contents: &[Contents]) -> Result<(), TooLarge> {
        let constraints = self.constraints;
        constraints.houses.iter().try_for_each(|house| self.rest_of_house(house, contents))?;
        if self.puzzle.shape().size() > LARGEST_WITH_AREAS {
            return Ok(());
        }
        let mut equations = BTreeSet::new();
        for area in self.areas() {
            // Within one house, the inside part has just been stated.
            let parts = [Part::Inside, Part::Outside, Part::Smaller]
                .into_iter()
                .skip(usize::from(area.len() == 1));
            equations.extend(parts.map(|part| self.equation(&area, part)));
        }
        for Equation { plus, minus, total } in equations {
            if minus.is_empty()
                && !plus.is_empty()
                && plus.len() < self.puzzle.shape().size()
                && self.must_all_differ(&plus)
            {
                self.cage(&plus, total.max(0).unsigned_abs())?;
            } else if plus.len() + minus.len() <= MAX_TERMS {
                self.running_total(&plus, &minus, total)?;
            }
        }
        Ok(())
    }

    fn house_total(&self) -> usize {
        self.puzzle.shape().digits().map(|digit| digit.value()).sum()
    }

    /// What the cages inside a house leave of it is a cage too, and each digit is in just one of them.
    fn rest_of_house(&mut self, house: &House, contents: &[Contents]) -> Result<(), TooLarge> {
        let cages = self.puzzle.cages().iter().zip(contents);
        let inside: Vec<_> = cages
            .filter(|(cage, _)| cage.cells().iter().all(|cell| house.contains(cell)))
            .collect();
        if inside.is_empty() {
            return Ok(());
        }
        let is_free = |cell: &Cell| !inside.iter().any(|(cage, _)| cage.contains(*cell));
        let rest: Vec<Cell> = house.iter().copied().filter(is_free).collect();
        let sum = inside
            .iter()
            .fold(self.house_total(), |left, (cage, _)| left.saturating_sub(cage.sum()));
        for (digit, in_rest) in self.cage(&rest, sum)?.into_iter().enumerate() {
            let holders: Vec<_> =
                inside.iter().map(|(_, contents)| contents[digit]).chain([in_rest]).collect();
            self.cnf.exactly_one(&holders, self.encoding.at_most_one());
        }
        Ok(())
    }

    /// Runs of neighbouring rows or columns, and small sets of boxes.
    fn areas(&self) -> Vec<Vec<&House>> {
        let mut areas: Vec<Vec<&House>> = vec![Vec::new()];
        for region in self.constraints.regions() {
            let small = areas.iter().filter(|area| area.len() < MAX_REGIONS_IN_AREA);
            areas.extend(small.map(|area| [area, &[region][..]].concat()).collect::<Vec<_>>());
        }
        for lines in self.constraints.lines() {
            let runs = (1..=lines.len()).flat_map(|length| lines.windows(length));
            areas.extend(runs.map(|run| run.iter().collect()));
        }
        areas
    }

    /// The area's total, less the cages that it can be cancelled against.
    fn equation(&self, area: &[&House], part: Part) -> Equation {
        let shape = self.puzzle.shape();
        let mut weights = vec![0_i8; shape.cell_count()];
        area.iter().copied().flatten().for_each(|&cell| weights[shape.index(cell)] = 1);
        let mut total = (self.house_total() * area.len()) as isize;
        for cage in self.puzzle.cages() {
            let inside =
                cage.cells().iter().filter(|&&cell| weights[shape.index(cell)] == 1).count();
            let is_cancelled = match part {
                Part::Inside => inside == cage.cells().len(),
                Part::Outside => inside > 0,
                Part::Smaller => 2 * inside > cage.cells().len(),
            };
            if is_cancelled {
                // A sum this large is refuted by its own cage; capping it only avoids overflow.
                total -= cage.sum().min(self.house_total() + 1) as isize;
                cage.cells().iter().for_each(|&cell| weights[shape.index(cell)] -= 1);
            }
        }
        // The first cell counts positive, so that an equation and its negation are the same.
        let sign = weights.iter().copied().find(|&weight| weight != 0).unwrap_or(1);
        let with_weight = |wanted| {
            shape
                .cells()
                .zip(&weights)
                .filter(|&(_, &weight)| weight == wanted)
                .map(|(cell, _)| cell)
                .collect()
        };
        Equation {
            plus: with_weight(sign),
            minus: with_weight(-sign),
            total: total * isize::from(sign),
        }
    }

    fn must_all_differ(&self, cells: &[Cell]) -> bool {
        let puzzle = self.puzzle;
        let must_differ = |a: Cell, b: Cell| {
            a.row() == b.row()
                || a.column() == b.column()
                || puzzle.region_of(a) == puzzle.region_of(b)
                || puzzle.cages().iter().any(|cage| cage.contains(a) && cage.contains(b))
        };
        cells
            .iter()
            .enumerate()
            .all(|(index, &a)| cells[..index].iter().all(|&b| must_differ(a, b)))
    }
}
