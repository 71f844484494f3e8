//! The "rule of 45": sums that follow from the stated ones, because every house has the same total.
//!
//! Clause learning is poor at arithmetic, so stating these saves the engine most of its search.

use std::collections::BTreeSet;

use super::{
    Unbuilt,
    encoder::Encoder,
    lowered::{House, all_pairs},
};
use crate::puzzle::{
    Cell, Shape,
    constraint::{Primitive, Sum},
};

/// Longer sums over cells that may repeat a digit cost more than they prune.
const MAX_TERMS: usize = 4;
/// A sum of that many terms pays only this close to its least or greatest total.
const MAX_SLACK: isize = 4;
/// The first two sums are joined even if that loosens them by less than this.
const JOINING_SLACK: isize = 3;
/// Joining compares each sum with every other, again and again, so only the tightest take part.
const MAX_JOINED: usize = 24;
const MAX_REGIONS_IN_AREA: usize = 4;
/// Unions of houses multiply too fast beyond this size.
const LARGEST_WITH_AREAS: usize = 12;

/// Which part of a sum that crosses an area's border goes into the equation.
#[derive(Clone, Copy)]
enum Part {
    Inside,
    Outside,
    Smaller,
}

impl<'a> Encoder<'a> {
    pub(super) fn implied_sums(&mut self) -> Result<(), Unbuilt> {
        let (lowered, shape) = (self.lowered, self.shape);
        let sums: Vec<Sum> =
            lowered.primitives.iter().filter_map(|primitive| as_sum(primitive, shape)).collect();
        if sums.is_empty() {
            return Ok(());
        }
        let mut equations = BTreeSet::new();
        for area in self.areas() {
            self.make_room(0)?;
            let parts = [Part::Inside, Part::Outside, Part::Smaller];
            equations
                .extend(parts.into_iter().filter_map(|part| equation(&area, &sums, part, shape)));
        }
        for sum in equations {
            let cells: Vec<Cell> = sum.terms.iter().map(|&(cell, _)| cell).collect();
            let is_cage = sum.is_plain() && all_pairs(&cells, |a, b| lowered.must_differ(a, b));
            let is_tight = || cells.len() == MAX_TERMS && self.slack(&sum) <= MAX_SLACK;
            if (is_cage && cells.len() <= shape.size() / 2) || cells.len() < MAX_TERMS || is_tight()
            {
                self.sum(&sum)?;
            }
        }

        if shape.size() > LARGEST_WITH_AREAS {
            return Ok(());
        }
        let mut long: Vec<&Sum> =
            sums.iter().filter(|sum| sum.is_plain() && sum.terms.len() > MAX_TERMS).collect();
        if long.len() > MAX_JOINED {
            long.sort_by_cached_key(|sum| self.slack(sum));
            long.truncate(MAX_JOINED);
        }
        self.joint_sums(&long)
    }

    /// Long sums that pass through the same houses compete for their small or large digits, which
    /// shows only when they are added up. Each is joined with others for as long as that tightens it.
    fn joint_sums(&mut self, sums: &[&Sum]) -> Result<(), Unbuilt> {
        for (start, &first) in sums.iter().enumerate() {
            let (mut joint, mut members) = (first.clone(), vec![start]);
            let mut slack = self.slack(&joint) + JOINING_SLACK;
            loop {
                let with = |other: &Sum| {
                    self.shortened(Sum::new(
                        joint.terms.iter().chain(&other.terms).copied(),
                        joint.total + other.total,
                    ))
                };
                let others = sums.iter().enumerate().filter(|(index, _)| !members.contains(index));
                let tightest = others
                    .map(|(index, other)| (with(other), index))
                    .map(|(sum, index)| (self.slack(&sum), sum, index))
                    .min();
                let Some((tighter, sum, index)) = tightest.filter(|(tighter, ..)| *tighter < slack)
                else {
                    break;
                };
                (slack, joint) = (tighter, sum);
                members.push(index);
                self.sum(&joint)?;
            }
        }
        Ok(())
    }

    /// Runs of neighbouring rows or columns, small sets of boxes, and each other house.
    fn areas(&self) -> Vec<Vec<&'a House>> {
        if self.shape.size() > LARGEST_WITH_AREAS {
            return self.lowered.houses.iter().map(|house| vec![house]).collect();
        }
        let mut areas: Vec<Vec<&House>> = vec![Vec::new()];
        for region in self.lowered.regions() {
            let small = areas.iter().filter(|area| area.len() < MAX_REGIONS_IN_AREA);
            areas.extend(small.map(|area| [area, &[region][..]].concat()).collect::<Vec<_>>());
        }
        for lines in self.lowered.lines() {
            let runs = (1..=lines.len()).flat_map(|length| lines.windows(length));
            areas.extend(runs.map(|run| run.iter().collect()));
        }
        areas.extend(self.lowered.extra_houses().iter().map(|house| vec![house]));
        areas
    }
}

fn as_sum(primitive: &Primitive, shape: Shape) -> Option<Sum> {
    match primitive {
        // A sum this large is refuted by its own cage; capping it only avoids overflow.
        Primitive::DistinctSum(cells, sum) => Some(Sum::new(
            cells.iter().map(|&cell| (cell, 1)),
            (*sum).min(shape.house_total() + 1) as isize,
        )),
        Primitive::Sum(sum) => Some(sum.clone()),
        _ => None,
    }
}

/// The area's total less the sums that cancel against it, if that leaves less than a house.
fn equation(area: &[&House], sums: &[Sum], part: Part, shape: Shape) -> Option<Sum> {
    let mut weights = vec![0_isize; shape.cell_count()];
    for &cell in area.iter().copied().flatten() {
        weights[shape.index(cell)] = 1;
    }
    let mut total = (shape.house_total() * area.len()) as isize;
    for sum in sums {
        let (mut cancelled, mut added) = (0, 0);
        for &(cell, weight) in &sum.terms {
            cancelled += usize::from(weights[shape.index(cell)] == weight);
            added += usize::from(weights[shape.index(cell)] == 0);
        }
        let is_taken = match part {
            Part::Inside => cancelled > 0 && added == 0,
            Part::Outside => cancelled > 0,
            Part::Smaller => cancelled > added,
        };
        if is_taken {
            total -= sum.total;
            for &(cell, weight) in &sum.terms {
                weights[shape.index(cell)] -= weight;
            }
        }
    }
    let is_short = weights.iter().filter(|&&weight| weight != 0).count() < shape.size();
    let terms = shape.cells().zip(weights).filter(|&(_, weight)| weight != 0);
    is_short.then(|| Sum { terms: terms.collect(), total }.normalised())
}
