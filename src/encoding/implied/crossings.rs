//! Implied clauses for two connected areas in one layer: they cannot cross.
//!
//! So they make no checkerboard of four cells, and do not take turns twice round the border. Players
//! of yin-yang start from these two facts, which clause learning is slow to find.
//!
//! With `a` and `b` for the areas, a checkerboard is ruled out by
//! `¬a(r1c1) ∨ ¬b(r1c2) ∨ ¬a(r2c2) ∨ ¬b(r2c1)`.

use std::collections::BTreeMap;

use crate::{Cell, DigitSet, Error, encoding::Encoder, puzzle::constraint::Primitive, sat::Lit};

/// Every two areas get clauses, so only this many take part.
const MOST_AREAS: usize = 16;

type Area = [(Cell, DigitSet)];

impl Encoder<'_> {
    pub fn uncrossed_areas(&mut self) -> Result<(), Error> {
        let areas = self.lowered.primitives.iter().filter_map(|primitive| match primitive {
            Primitive::Connected(area) => Some(&area[..]),
            _ => None,
        });
        let areas: Vec<&Area> = areas.take(MOST_AREAS).collect();
        for (index, a) in areas.iter().enumerate() {
            for b in areas[..index].iter().filter(|b| are_rivals(a, b)) {
                self.make_room(0)?;
                let lits = a.iter().zip(*b).map(|(&(cell, in_a), &(_, in_b))| {
                    (cell, [self.holds(cell, in_a), self.holds(cell, in_b)])
                });
                let lits: BTreeMap<Cell, [Lit; 2]> = lits.collect();
                let along = |cells: Vec<Option<Cell>>| -> Vec<[Lit; 2]> {
                    cells.iter().flatten().filter_map(|cell| lits.get(cell).copied()).collect()
                };
                for cell in lits.keys() {
                    let square = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|step| cell.moved(step));
                    self.no_two_turns(&along(square.into()));
                }
                let edge = border(a[0].0, a[a.len() - 1].0);
                self.no_two_turns(&along(edge.into_iter().map(Some).collect()));
            }
        }
        Ok(())
    }

    /// Round a ring of cells, the two areas do not come in the order a, b, a, b.
    fn no_two_turns(&mut self, ring: &[[Lit; 2]]) {
        for first in [0, 1] {
            if let [a, b, c, d] = ring {
                self.cnf.add([!a[first], !b[1 - first], !c[first], !d[1 - first]]);
                continue;
            }
            // Whether the cells so far have had one, two and three of the turns.
            let mut had = [Lit::FALSE; 3];
            for areas in ring.iter().filter(|_| ring.len() > 4) {
                self.cnf.not_both(had[2], areas[1 - first]);
                let before = [Lit::TRUE, had[0], had[1]];
                for (turn, (had, before)) in had.iter_mut().zip(before).enumerate() {
                    let now = self.cnf.fresh();
                    self.cnf.implies(*had, now);
                    self.cnf.add([!before, !areas[(first + turn) % 2], now]);
                    *had = now;
                }
            }
        }
    }
}

/// Whether they share one full rectangle, and no cell can be in both.
fn are_rivals(a: &Area, b: &Area) -> bool {
    let cells = || a.iter().map(|&(cell, _)| cell);
    a[0].0.rectangle_to(a[a.len() - 1].0).eq(cells())
        && cells().eq(b.iter().map(|&(cell, _)| cell))
        && a.iter().zip(b).all(|(in_a, in_b)| !in_a.1.meets(in_b.1))
}

/// The edge of a rectangle, clockwise. A single row or column has none.
fn border(first: Cell, last: Cell) -> Vec<Cell> {
    let (down, right) = first.offset_to(last);
    let corners =
        [(0, 0), (0, right), (down, right), (down, 0), (0, 0)].map(|step| first.moved(step));
    let side = |&[from, to]: &[Option<Cell>; 2]| Some(from?.straight_to(to?)?.into_iter().skip(1));
    corners.array_windows().filter(|_| down > 0 && right > 0).filter_map(side).flatten().collect()
}
