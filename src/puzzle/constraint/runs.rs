//! A list of cells as it is typed: single cells, and runs that share the cell where they meet.

use rustc_hash::FxHashSet;

use super::{Cells, form::MAX_ARGUMENTS};
use crate::puzzle::Cell;

pub(super) struct Runs {
    pub cells: Vec<Cell>,
    form: Cells,
    /// The cells at which the next run would meet an earlier one.
    joints: FxHashSet<Cell>,
}

impl Runs {
    pub fn new(form: Cells) -> Self {
        Self { cells: Vec::new(), form, joints: FxHashSet::default() }
    }

    /// Adds `r1c1`, a straight run such as `r1c1-r1c3`, a bent one such as `r1c1-r1c3-r3c3`, or a
    /// rectangle such as `r1c1..r3c3`. In a layer, only the first corner has to name it.
    pub fn read(&mut self, word: &str) -> Result<(), String> {
        let is_rectangle = word.contains("..");
        let corners = word.split(if is_rectangle { ".." } else { "-" }).map(Cell::read);
        let mut corners: Vec<Cell> = corners.collect::<Result<_, _>>()?;
        let layer = corners[0].layer();
        for corner in corners.iter_mut().filter(|corner| !corner.is_hidden()) {
            *corner = corner.on(layer);
        }
        if is_rectangle {
            return match corners[..] {
                [first, last] if last.layer() == layer && !first.is_lone() && !last.is_lone() => {
                    self.join(first.rectangle_to(last).collect(), [first, last]);
                    Ok(())
                }
                _ => Err("a rectangle has two corners in one layer, as in r1c1..r3c3".to_owned()),
            };
        }
        if let [cell] = corners[..] {
            self.cells.push(cell);
            if !matches!(self.form, Cells::Set | Cells::Area | Cells::Bag) {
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
            Cells::Set | Cells::Area => (&run[..], &run[..]),
            Cells::Bag => (&ends[..], &ends[..]),
            _ => (&ends[..1], &ends[1..]),
        };
        let is_shared = |cell: &&Cell| self.joints.contains(cell) && may_meet_at.contains(cell);
        self.cells.extend(run.iter().filter(|cell| !is_shared(cell)));
        if !matches!(self.form, Cells::Set | Cells::Area | Cells::Bag) {
            self.joints.clear();
        }
        self.joints.extend(joints);
    }
}
