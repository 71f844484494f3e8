//! Regions that the solver has to find.
//!
//! Numbering the regions would give each division many models. So a literal says of each two cells
//! that they are *partners* in one region. Partners differ, a short walk through partners leads to
//! each, and each cell has one partner fewer than the grid's size.
//!
//! With `p` for two partners, that they differ is `¬p ∨ ¬r1c1=5 ∨ ¬r2c2=5` for each digit.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::numbers::Number;
use crate::{Cell, Error, encoding::Encoder, puzzle::Layer, sat::Lit};

/// For two cells and a number of steps: a walk of no more steps through their region joins them.
type Walks = FxHashMap<([Cell; 2], usize), Lit>;

impl Encoder<'_> {
    pub fn unknown_regions(&mut self) -> Result<(), Error> {
        let (shape, partners) = (self.shape, &self.placements.partners);
        let mut walks = Walks::default();
        for a in shape.cells() {
            self.make_room(0)?;
            if (a.row() + a.column()).is_multiple_of(2) {
                self.partner_count(a)?;
            } else {
                self.cnf.add(shape.neighbours(a).map(|b| partners.lit(a, b)));
            }
            for b in shape.cells().filter(|&b| a < b && partners.lit(a, b) != Lit::FALSE) {
                self.differ_if(partners.lit(a, b), a, b);
                self.joined_by_a_walk(a, b, &mut walks);
            }
            // Neighbours in one region have the same partners. Along walks, that reaches all of it.
            for b in shape.neighbours(a).filter(|&b| a < b) {
                for c in shape.cells().filter(|&c| c != a && c != b) {
                    let [ab, ac, bc] = [(a, b), (a, c), (b, c)].map(|(x, y)| partners.lit(x, y));
                    self.cnf.add([!ab, !ac, bc]);
                    self.cnf.add([!ab, ac, !bc]);
                }
            }
        }
        if self.placements.hidden_cells().any(Cell::is_region_number) {
            self.region_numbers();
        }
        Ok(())
    }

    /// A cell's near partners make up its region, unless it has one just beyond them.
    ///
    /// That is enough, even for the cells of one chessboard colour alone. A region that is too large
    /// repeats a digit. One that is too small is a single cell, or has a cell of either colour at its
    /// middle, from which none of it is far.
    fn partner_count(&mut self, a: Cell) -> Result<(), Error> {
        let (shape, partners) = (self.shape, &self.placements.partners);
        let others = shape.digit_count() - 1;
        let at = |distances: RangeInclusive<usize>| {
            let cells = shape.cells().filter(|&b| distances.contains(&a.distance_to(b)));
            Vec::from_iter(cells.map(|b| partners.lit(a, b)))
        };
        let near = shape.digit_count() / 2;
        // The walk to a partner that is k steps too far passes k far ones.
        let mut far = vec![self.cnf.any_of(&at(near + 1..=near + 1))];
        for distance in near + 2..=others {
            let reached = self.cnf.fresh();
            at(distance..=distance).into_iter().for_each(|lit| self.cnf.implies(lit, reached));
            far.push(reached);
        }
        let far = Number::counting(&far, &mut self.cnf);
        let terms = at(1..=near).into_iter().map(|lit| (lit, 1)).collect();
        self.weigh(terms, Some(far), others as isize..=others as isize)
    }

    fn differ_if(&mut self, are_partners: Lit, a: Cell, b: Cell) {
        if !self.lowered.share_a_house(a, b) {
            for (digit, lit) in self.placements.in_cell(a) {
                self.cnf.add([!are_partners, !lit, !self.placements.lit(b, digit)]);
            }
        }
    }

    /// A walk to one of two cells has come through one of its neighbours.
    fn joined_by_a_walk(&mut self, a: Cell, b: Cell, walks: &mut Walks) {
        let (shape, distance) = (self.shape, a.distance_to(b));
        for steps in (distance..shape.digit_count()).step_by(2).filter(|_| distance > 1) {
            let walk = self.walk([a, b], steps, walks);
            self.cnf.implies(walk, self.placements.partners.lit(a, b));
            for (from, to) in [(a, b), (b, a)] {
                let walk_to = |by| self.walk([from, by], steps - 1, walks);
                let shorter: Vec<Lit> = shape.neighbours(to).map(walk_to).collect();
                self.cnf.implies_any(walk, shorter);
            }
        }
    }

    /// Steps come in twos beyond the distance, as on a chessboard.
    fn walk(&mut self, [a, b]: [Cell; 2], steps: usize, walks: &mut Walks) -> Lit {
        match a.distance_to(b) {
            distance if distance > steps => Lit::FALSE,
            distance if distance <= 1 || steps + 2 >= self.shape.digit_count() => {
                self.placements.partners.lit(a, b)
            }
            _ => *walks.entry(([a.min(b), a.max(b)], steps)).or_insert_with(|| self.cnf.fresh()),
        }
    }

    /// For the rules that read them: partners share a number, and numbers first occur in order.
    fn region_numbers(&mut self) {
        let (placements, cells) = (self.placements, Vec::from_iter(self.shape.cells()));
        let has = |cell: Cell, number| placements.lit(cell.on(Layer::REGION), number);
        for (place, &b) in cells.iter().enumerate() {
            for number in self.shape.digits() {
                for &a in &cells[..place] {
                    let are_partners = placements.partners.lit(a, b);
                    self.cnf.add([are_partners, !has(a, number), !has(b, number)]);
                    self.cnf.add([!are_partners, !has(a, number), has(b, number)]);
                }
            }
            for (lower, number) in self.shape.digits().zip(self.shape.digits().skip(1)) {
                self.cnf.implies_any(has(b, number), cells[..place].iter().map(|&a| has(a, lower)));
            }
        }
    }
}
