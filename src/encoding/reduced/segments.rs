//! Rows, columns and boxes, stated over the segments where a line meets a box or region.
//!
//! A digit lies in exactly one segment of each line, and in exactly one of each box. So when a
//! digit is confined to one segment, unit propagation clears it from the rest of both houses.
//! Two cells of one segment need no clause between them: they lie in different crossing segments.
//!
//! With `s` for a 5 in the first segment of row 1: `¬s ∨ r1c1=5 ∨ r1c2=5 ∨ r1c3=5`, and
//! `¬r1c1=5 ∨ s`.

use rustc_hash::FxHashMap;

use crate::{
    Cell, Error,
    encoding::{Encoder, by_cell::ByCell},
    puzzle::{House, HouseKind},
    sat::Lit,
};

impl Encoder<'_> {
    pub fn segments(&mut self) -> Result<(), Error> {
        let (board, size) = (&self.lowered.board, self.shape.digit_count());
        let regions = board.houses_of_kind(HouseKind::Region);
        let mut places = ByCell::new(self.shape, 0);
        for (place, region) in regions.iter().enumerate() {
            region.cells.iter().for_each(|&cell| places[cell] = place);
        }
        let region_of = |cell: Cell| places[cell];
        for lines in [HouseKind::Row, HouseKind::Column].map(|kind| board.houses_of_kind(kind)) {
            // Both are indexed by house and then by digit.
            let mut in_region: Vec<Vec<Lit>> = vec![Vec::new(); regions.len() * size];
            let mut in_line: Vec<Vec<Lit>> = vec![Vec::new(); size];
            let mut in_segment: Vec<Vec<Lit>> = vec![Vec::new(); size];
            // Lines of two grids have the same segment in a box that they share.
            let mut known: FxHashMap<(Cell, usize), Lit> = FxHashMap::default();
            for line in lines {
                self.make_room(0)?;
                let mut cells = line.cells.clone();
                cells.sort_by_key(|&cell| region_of(cell));
                for segment in cells.chunk_by(|&a, &b| region_of(a) == region_of(b)) {
                    let placed = segment.iter().flat_map(|&cell| self.placements.in_cell(cell));
                    for (digit, lit) in placed {
                        in_segment[digit.index()].push(lit);
                    }
                    let region = region_of(segment[0]);
                    let by_digit = in_segment.iter_mut().enumerate();
                    for (digit, lits) in by_digit.filter(|(_, lits)| !lits.is_empty()) {
                        let mut define = || {
                            let here = self.cnf.any_of(lits);
                            in_region[region * size + digit].push(here);
                            here
                        };
                        in_line[digit].push(match line.grid {
                            Some(_) => *known.entry((segment[0], digit)).or_insert_with(define),
                            None => define(),
                        });
                        lits.clear();
                    }
                }
                for group in &mut in_line {
                    self.one_segment_of(line, group);
                    group.clear();
                }
            }
            for (place, group) in in_region.iter().enumerate() {
                self.one_segment_of(&regions[place / size], group);
            }
        }
        Ok(())
    }

    fn one_segment_of(&mut self, house: &House, segments: &[Lit]) {
        if self.lowered.board.is_full(house) {
            self.cnf.add(segments.iter().copied());
        }
        self.cnf.at_most_one(segments, self.recipe.grouping());
    }
}
