//! A list of cells as it is typed: single cells, and runs that share the cell where they meet.

use std::collections::BTreeSet;

use super::{Cells, form::MAX_ARGUMENTS};
use crate::puzzle::Cell;

pub(super) struct Runs {
    pub cells: Vec<Cell>,
    form: Cells,
    /// The cells at which the next run would meet an earlier one.
    joints: BTreeSet<Cell>,
}

impl Runs {
    pub fn new(form: Cells) -> Self {
        Self { cells: Vec::new(), form, joints: BTreeSet::new() }
    }

    /// Adds `r1c1`, a straight run such as `r1c1-r1c3`, or a bent one such as `r1c1-r1c3-r3c3`.
    pub fn read(&mut self, word: &str) -> Result<(), String> {
        let corners: Result<Vec<Cell>, _> = word.split('-').map(str::parse).collect();
        let corners = corners.map_err(|error| error.to_string())?;
        if let [cell] = corners[..] {
            self.cells.push(cell);
            if !matches!(self.form, Cells::Set | Cells::Bag) {
                self.joints.clear();
            }
        }
        for &[first, last] in corners.array_windows() {
            let crooked = || format!("{first} and {last} share no row, column or diagonal");
            self.join(first.straight_to(last).ok_or_else(crooked)?, [first, last]);
            if self.cells.len() > MAX_ARGUMENTS {
                break;
            }
        }
        Ok(())
    }

    fn join(&mut self, run: Vec<Cell>, ends: [Cell; 2]) {
        // In an area, runs may meet anywhere. Where a repeat counts, they meet only end to end, and
        // where the order counts too, only one after the other.
        let (may_meet_at, joints) = match self.form {
            Cells::Set => (&run[..], &run[..]),
            Cells::Bag => (&ends[..], &ends[..]),
            _ => (&ends[..1], &ends[1..]),
        };
        let is_shared = |cell: &&Cell| self.joints.contains(cell) && may_meet_at.contains(cell);
        self.cells.extend(run.iter().filter(|cell| !is_shared(cell)));
        if !matches!(self.form, Cells::Set | Cells::Bag) {
            self.joints.clear();
        }
        self.joints.extend(joints);
    }
}
