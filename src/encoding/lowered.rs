//! A puzzle's rules as houses and primitives.

use std::cell::OnceCell;

use super::{MAX_CLAUSES, bounds::Bounds, by_cell::ByCell};
use crate::{
    Error,
    puzzle::{Cell, Puzzle, Shape, StatementId, constraint::Primitive},
};

/// Up to this many primitives are listed whatever the grid's size, since givens may settle most.
const ALWAYS_LISTED: usize = 2_000_000;

/// Cells that hold each digit once.
pub(crate) type House = Vec<Cell>;

pub(crate) struct Lowered {
    shape: Shape,
    /// The rows, the columns, the boxes or regions, and then whatever the constraints add.
    pub houses: Vec<House>,
    pub implied_houses: Vec<House>,
    /// Everything else that always holds.
    pub primitives: Vec<Primitive>,
    /// The constraints that can be switched off, so that nothing may be derived from them.
    pub optional: Vec<(StatementId, Vec<Primitive>)>,
    /// For each cell, the sets of different digits that it belongs to, in ascending order.
    memberships: OnceCell<ByCell<Vec<usize>>>,
}

impl Lowered {
    /// For a puzzle that is classic, or that has been encoded and so is known to be within bounds.
    pub fn of(puzzle: &Puzzle, is_optional: impl Fn(StatementId) -> bool) -> Self {
        Self::as_far_as(puzzle, is_optional, &mut |_| true)
    }

    /// A short line of text can stand for more primitives than memory holds, so they are counted
    /// as they come.
    pub fn within(
        bounds: Bounds,
        puzzle: &Puzzle,
        is_optional: impl Fn(StatementId) -> bool,
    ) -> Result<Self, Error> {
        let clauses_for = |count: usize| count.saturating_mul(puzzle.shape().size());
        let is_too_many = |count| count > ALWAYS_LISTED && clauses_for(count) > MAX_CLAUSES;
        let (mut count, mut outcome) = (0_usize, Ok(()));
        let lowered = Self::as_far_as(puzzle, is_optional, &mut |more| {
            count = count.saturating_add(more);
            // A single primitive is too quick to be worth a look at the clock.
            if more != 1 && outcome.is_ok() {
                outcome = bounds.admit(0);
            }
            outcome.is_ok() && !is_too_many(count)
        });
        outcome?;
        bounds.admit(if is_too_many(count) { clauses_for(count) } else { 0 }).map(|()| lowered)
    }

    fn as_far_as(
        puzzle: &Puzzle,
        is_optional: impl Fn(StatementId) -> bool,
        has_room: &mut dyn FnMut(usize) -> bool,
    ) -> Self {
        let (board, size) = (puzzle.board(), puzzle.shape().size());
        let mut houses: Vec<House> = (0..3 * size).map(|_| House::with_capacity(size)).collect();
        for cell in board.shape.cells() {
            houses[cell.row()].push(cell);
            houses[size + cell.column()].push(cell);
            houses[2 * size + board.region_of(cell)].push(cell);
        }
        let (mut implied_houses, mut primitives, mut optional) =
            (Vec::new(), Vec::new(), Vec::new());
        for (id, constraint) in puzzle.statements() {
            if !has_room(0) {
                break;
            }
            let meaning = constraint.primitives_while(&board, has_room);
            if is_optional(id) {
                optional.push((id, meaning));
                continue;
            }
            for primitive in meaning {
                match primitive {
                    Primitive::House(cells) => houses.push(cells),
                    Primitive::ImpliedHouse(cells) => implied_houses.push(cells),
                    other => primitives.push(other),
                }
            }
        }
        Self {
            shape: board.shape,
            houses,
            implied_houses,
            primitives,
            optional,
            memberships: OnceCell::new(),
        }
    }

    pub fn reads_region_numbers(&self) -> bool {
        let all = self.primitives.iter().chain(self.optional.iter().flat_map(|(_, own)| own));
        all.flat_map(Primitive::cells).any(Cell::is_region_number)
    }

    /// The rows and the columns.
    pub fn lines(&self) -> [&[House]; 2] {
        let size = self.shape.size();
        [&self.houses[..size], &self.houses[size..2 * size]]
    }

    pub fn regions(&self) -> &[House] {
        &self.houses[2 * self.shape.size()..3 * self.shape.size()]
    }

    pub fn extra_houses(&self) -> &[House] {
        &self.houses[3 * self.shape.size()..]
    }

    /// The positions in `houses` of those that hold the cell.
    pub fn houses_of(&self, cell: Cell) -> &[usize] {
        let sets = self.sets_of(cell);
        &sets[..sets.partition_point(|&set| set < self.houses.len())]
    }

    pub fn share_a_house(&self, a: Cell, b: Cell) -> bool {
        self.houses_of(a).iter().any(|house| self.houses_of(b).contains(house))
    }

    /// Whether some house or primitive says that the two cells differ.
    pub fn must_differ(&self, a: Cell, b: Cell) -> bool {
        self.sets_of(a).iter().any(|set| self.sets_of(b).contains(set))
    }

    /// A number for each house, cage or pair in which the cell has to differ from the others.
    pub fn sets_of(&self, cell: Cell) -> &[usize] {
        let memberships = self.memberships.get_or_init(|| {
            let distinct = self.primitives.iter().filter_map(|primitive| match primitive {
                Primitive::Distinct(cells)
                | Primitive::DistinctSum(cells, _)
                | Primitive::Sets(cells, _) => Some(&cells[..]),
                Primitive::Related(cells, relation) if relation.forbids_equality() => {
                    Some(&cells[..])
                }
                _ => None,
            });
            let mut memberships = ByCell::new(self.shape, Vec::new());
            for (set, cells) in self.houses.iter().map(Vec::as_slice).chain(distinct).enumerate() {
                for &cell in cells {
                    memberships[cell].push(set);
                }
            }
            memberships
        });
        &memberships[cell]
    }
}

/// Whether `holds` for every two of the cells.
pub(crate) fn all_pairs(cells: &[Cell], holds: impl Fn(Cell, Cell) -> bool) -> bool {
    cells.iter().enumerate().all(|(index, &a)| cells[..index].iter().all(|&b| holds(a, b)))
}
