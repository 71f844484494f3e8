//! The "rule of 45": sums that follow from the stated ones, because every house has the same total.

use crate::{
    encoding::Lowered,
    puzzle::{HouseId, HouseKind, Primitive, Shape, Sum},
};

const MAX_REGIONS_IN_AREA: usize = 4;
/// Unions of houses multiply too fast beyond this size.
pub(crate) const LARGEST_WITH_AREAS: usize = 12;

/// Full houses that do not overlap.
pub(crate) type Area = Vec<HouseId>;

/// Whether a sum is taken from an area, by how many of its terms would cancel and how many be added.
pub(crate) type Choice = fn(usize, usize) -> bool;

/// Those that lie inside the area, all that touch it, and those that leave the shorter equation.
const USUAL_CHOICES: [Choice; 3] = [
    |cancelled, added| cancelled > 0 && added == 0,
    |cancelled, _| cancelled > 0,
    |cancelled, added| cancelled > added,
];

/// A puzzle's sums, ready to be taken from the total of one area after another.
pub(crate) struct Ledger<'a> {
    lowered: &'a Lowered,
    shape: Shape,
    /// Each sum's terms, with cells by their places in reading order, and its total.
    sums: Vec<(Vec<(usize, isize)>, isize)>,
    /// For each house, the places of its cells, and how many of them are in no sum.
    houses: Vec<(Vec<usize>, usize)>,
}

impl<'a> Ledger<'a> {
    pub fn new(lowered: &'a Lowered, shape: Shape, sums: &[Sum]) -> Self {
        let by_index = |sum: &Sum| {
            sum.terms.iter().map(|&(cell, weight)| (shape.index(cell), weight)).collect()
        };
        let mut is_summed = vec![false; shape.cell_count()];
        for &(cell, _) in sums.iter().flat_map(|sum| &sum.terms) {
            is_summed[shape.index(cell)] = true;
        }
        let sums = sums.iter().map(|sum| (by_index(sum), sum.total)).collect();
        let houses = lowered.board.houses().iter().map(|house| {
            let cells = Vec::from_iter(house.cells.iter().map(|&cell| shape.index(cell)));
            let unsummed = cells.iter().filter(|&&index| !is_summed[index]).count();
            (cells, unsummed)
        });
        Self { lowered, shape, sums, houses: houses.collect() }
    }

    /// Runs of neighbouring rows or columns and small sets of boxes, within each grid, and each other house.
    pub fn areas(&self) -> Vec<Area> {
        let board = &self.lowered.board;
        let full = || board.house_ids().filter(|&house| board.is_full(board.house(house)));
        let of_kind = |kind| full().filter(move |&house| board.house(house).kind == kind);
        if board.digit_count() > LARGEST_WITH_AREAS {
            return full().map(|house| vec![house]).collect();
        }
        let mut areas: Vec<Area> = Vec::new();
        for (place, grid) in self.shape.grids().enumerate() {
            let is_inside =
                |&house: &_| board.house(house).cells.iter().all(|&cell| grid.contains(cell));
            let mut unions: Vec<Area> = vec![Vec::new()];
            let regions = Vec::from_iter(of_kind(HouseKind::Region).filter(is_inside));
            let most = if regions.len() > LARGEST_WITH_AREAS { 1 } else { MAX_REGIONS_IN_AREA };
            for region in regions {
                let small = unions.iter().filter(|area| area.len() < most);
                unions.extend(small.map(|area| [area, &[region][..]].concat()).collect::<Vec<_>>());
            }
            areas.extend(unions);
            for kind in [HouseKind::Row, HouseKind::Column] {
                let is_own = |&line: &_| board.house(line).grid.is_none_or(|own| own == place);
                let lines = Vec::from_iter(of_kind(kind).filter(is_own));
                let runs = (1..=lines.len()).flat_map(|length| lines.windows(length));
                areas.extend(runs.map(Vec::from));
            }
        }
        areas.extend(of_kind(HouseKind::Extra).map(|house| vec![house]));
        areas
    }

    /// What is left of the area's total, where that is less than a house.
    pub fn equations(&self, area: &Area) -> impl Iterator<Item = (Sum, Vec<usize>)> {
        let most = self.shape.digit_count() - 1;
        USUAL_CHOICES.into_iter().filter_map(move |choice| self.equation(area, choice, most))
    }

    /// The area's total less the chosen sums, with their places, unless more terms than `most` are left.
    pub fn equation(
        &self,
        area: &Area,
        is_taken: Choice,
        most: usize,
    ) -> Option<(Sum, Vec<usize>)> {
        let (shape, houses) = (self.shape, area.iter().map(|house| &self.houses[house.0]));
        // Cells that are in no sum never cancel.
        if houses.clone().map(|(_, unsummed)| unsummed).sum::<usize>() > most {
            return None;
        }
        let (mut weights, mut taken) =
            (vec![0_isize; shape.cell_count()], Vec::with_capacity(self.sums.len()));
        for &index in houses.flat_map(|(cells, _)| cells) {
            weights[index] = 1;
        }
        let mut total = (shape.house_total() * area.len()) as isize;
        for (place, (terms, own_total)) in self.sums.iter().enumerate() {
            let (mut cancelled, mut added) = (0, 0);
            for &(index, weight) in terms {
                cancelled += usize::from(weights[index] == weight);
                added += usize::from(weights[index] == 0);
            }
            if is_taken(cancelled, added) {
                taken.push(place);
                total -= own_total;
                for &(index, weight) in terms {
                    weights[index] -= weight;
                }
            }
        }
        let is_short = weights.iter().filter(|&&weight| weight != 0).count() <= most;
        let terms = shape.cells().zip(weights).filter(|&(_, weight)| weight != 0);
        is_short.then(|| (Sum { terms: terms.collect(), total }, taken))
    }
}

/// The sum that a primitive states about cells of the grid.
pub(crate) fn as_sum(primitive: &Primitive, shape: Shape) -> Option<Sum> {
    match primitive {
        // A sum this large is refuted by its own cage; capping it only avoids overflow.
        Primitive::DistinctSum(cells, sum) => {
            let total = (*sum).min(shape.house_total() + 1) as isize;
            Some(Sum::new(cells.iter().map(|&cell| (cell, 1)), total))
        }
        Primitive::Sum(sum) if !sum.terms.iter().any(|(cell, _)| cell.is_hidden()) => {
            Some(sum.clone())
        }
        _ => None,
    }
}
