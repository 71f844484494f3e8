//! The "rule of 45": sums that follow from the stated ones, because every house has the same total.

use crate::{
    encoding::lowered::Lowered,
    puzzle::{
        Shape,
        constraint::{Primitive, Sum},
    },
};

const MAX_REGIONS_IN_AREA: usize = 4;
/// Unions of houses multiply too fast beyond this size.
pub(crate) const LARGEST_WITH_AREAS: usize = 12;

/// Houses that do not overlap, by their places among all houses.
pub(crate) type Area = Vec<usize>;

/// Which part of a sum that crosses an area's border goes into the equation.
#[derive(Clone, Copy)]
enum Side {
    Inside,
    Outside,
    Smaller,
}

/// A puzzle's sums, ready to be taken from the total of one area after another.
pub(crate) struct Ledger<'a> {
    lowered: &'a Lowered,
    shape: Shape,
    /// Each sum's terms, with cells by their places in reading order, and its total.
    sums: Vec<(Vec<(usize, isize)>, isize)>,
    is_summed: Vec<bool>,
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
        Self { lowered, shape, sums, is_summed }
    }

    /// Runs of neighbouring rows or columns, small sets of boxes, and each other house.
    pub fn areas(&self) -> Vec<Area> {
        let (size, houses) = (self.shape.size(), self.lowered.houses.len());
        if size > LARGEST_WITH_AREAS {
            return (0..houses).map(|house| vec![house]).collect();
        }
        let mut areas: Vec<Area> = vec![Vec::new()];
        for region in 2 * size..3 * size {
            let small = areas.iter().filter(|area| area.len() < MAX_REGIONS_IN_AREA);
            areas.extend(small.map(|area| [area, &[region][..]].concat()).collect::<Vec<_>>());
        }
        for lines in [0..size, size..2 * size].map(Vec::from_iter) {
            areas.extend((1..=size).flat_map(|length| lines.windows(length)).map(Vec::from));
        }
        areas.extend((3 * size..houses).map(|house| vec![house]));
        areas
    }

    /// What is left of the area's total, each with the places of the sums that were taken from it.
    pub fn equations(&self, area: &Area) -> Vec<(Sum, Vec<usize>)> {
        let cells = area.iter().flat_map(|&house| &self.lowered.houses[house]);
        let cells: Vec<usize> = cells.map(|&cell| self.shape.index(cell)).collect();
        // Cells that are in no sum never cancel.
        if cells.iter().filter(|&&index| !self.is_summed[index]).count() >= self.shape.size() {
            return Vec::new();
        }
        let sides = [Side::Inside, Side::Outside, Side::Smaller];
        sides.into_iter().filter_map(|side| self.equation(&cells, side)).collect()
    }

    /// The area's total less the sums that cancel against it, if that leaves less than a house.
    fn equation(&self, area: &[usize], side: Side) -> Option<(Sum, Vec<usize>)> {
        let (shape, mut taken) = (self.shape, Vec::with_capacity(self.sums.len()));
        let mut weights = vec![0_isize; shape.cell_count()];
        for &index in area {
            weights[index] = 1;
        }
        let mut total = (shape.house_total() * (area.len() / shape.size())) as isize;
        for (place, (terms, own_total)) in self.sums.iter().enumerate() {
            let (mut cancelled, mut added) = (0, 0);
            for &(index, weight) in terms {
                cancelled += usize::from(weights[index] == weight);
                added += usize::from(weights[index] == 0);
            }
            let is_taken = match side {
                Side::Inside => cancelled > 0 && added == 0,
                Side::Outside => cancelled > 0,
                Side::Smaller => cancelled > added,
            };
            if is_taken {
                taken.push(place);
                total -= own_total;
                for &(index, weight) in terms {
                    weights[index] -= weight;
                }
            }
        }
        let is_short = weights.iter().filter(|&&weight| weight != 0).count() < shape.size();
        let terms = shape.cells().zip(weights).filter(|&(_, weight)| weight != 0);
        is_short.then(|| (Sum { terms: terms.collect(), total }, taken))
    }
}

/// The sum that a primitive states about cells of the grid.
pub(crate) fn as_sum(primitive: &Primitive, shape: Shape) -> Option<Sum> {
    match primitive {
        // A sum this large is refuted by its own cage; capping it only avoids overflow.
        Primitive::DistinctSum(cells, sum) => Some(Sum::new(
            cells.iter().map(|&cell| (cell, 1)),
            (*sum).min(shape.house_total() + 1) as isize,
        )),
        Primitive::Sum(sum) if !sum.terms.iter().any(|(cell, _)| cell.is_hidden()) => {
            Some(sum.clone())
        }
        _ => None,
    }
}
