//! A puzzle's rules as houses and primitives.

use std::{cell::OnceCell, sync::Arc};

use super::{Bounds, MAX_CLAUSES, by_cell::ByCell};
use crate::{
    Error,
    puzzle::{Board, Cell, ConstraintId, HouseId, HouseKind, Primitive, Puzzle},
};

/// Up to this many primitives are listed whatever the grid's size, since givens may settle most.
const ALWAYS_LISTED: usize = 2_000_000;

pub(crate) struct Lowered {
    /// The puzzle's board, with the houses that its constraints add.
    pub board: Arc<Board>,
    /// Cells that hold each digit once because the houses do.
    pub implied_houses: Vec<Vec<Cell>>,
    /// Everything else that always holds.
    pub primitives: Vec<Primitive>,
    /// The constraints that can be switched off, so that nothing may be derived from them.
    pub optional: Vec<(ConstraintId, Vec<Primitive>)>,
    /// For each cell, the sets of different digits that it belongs to, in ascending order.
    memberships: OnceCell<ByCell<Vec<usize>>>,
}

impl Lowered {
    /// For a puzzle that is classic, or that has been encoded and so is known to be within bounds.
    pub fn of(puzzle: &Puzzle, is_optional: impl Fn(ConstraintId) -> bool) -> Self {
        Self::as_far_as(puzzle, is_optional, &mut |_| true)
    }

    /// A short line of text can stand for more primitives than memory holds, so they are counted
    /// as they come.
    pub fn within(
        bounds: Bounds,
        puzzle: &Puzzle,
        is_optional: impl Fn(ConstraintId) -> bool,
    ) -> Result<Self, Error> {
        let clauses_for = |count: usize| count.saturating_mul(puzzle.shape().digit_count());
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
        is_optional: impl Fn(ConstraintId) -> bool,
        has_room: &mut dyn FnMut(usize) -> bool,
    ) -> Self {
        let (surroundings, mut board) = (puzzle.surroundings(), puzzle.board.clone());
        let (mut primitives, mut optional) = (Vec::new(), Vec::new());
        let mut implied_houses = Vec::new();
        for (id, constraint) in puzzle.in_force() {
            if !has_room(0) {
                break;
            }
            let meaning = constraint.primitives_while(&surroundings, has_room);
            if is_optional(id) {
                optional.push((id, meaning));
                continue;
            }
            for primitive in meaning {
                match primitive {
                    Primitive::House(cells) => {
                        Arc::make_mut(&mut board).add_house(HouseKind::Extra, cells)
                    }
                    Primitive::ImpliedHouse(cells) => implied_houses.push(cells),
                    other => primitives.push(other),
                }
            }
        }
        Self { board, implied_houses, primitives, optional, memberships: OnceCell::new() }
    }

    pub fn reads_region_numbers(&self) -> bool {
        let all = self.primitives.iter().chain(self.optional.iter().flat_map(|(_, own)| own));
        all.flat_map(Primitive::cells).any(Cell::is_region_number)
    }

    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = HouseId> {
        let count = self.board.houses().len();
        self.sets_of(cell).iter().take_while(move |&&set| set < count).map(|&set| HouseId(set))
    }

    pub fn share_a_house(&self, a: Cell, b: Cell) -> bool {
        let sets = self.sets_of(b);
        self.houses_of(a).any(|house| sets.contains(&house.0))
    }

    pub fn all_share_a_house(&self, cells: &[Cell]) -> bool {
        all_pairs(cells, |a, b| self.share_a_house(a, b))
    }

    pub fn all_must_differ(&self, cells: &[Cell]) -> bool {
        all_pairs(cells, |a, b| self.must_differ(a, b))
    }

    /// Whether some house or primitive says that the two cells differ.
    pub fn must_differ(&self, a: Cell, b: Cell) -> bool {
        self.sets_of(a).iter().any(|set| self.sets_of(b).contains(set))
    }

    /// A number for each house, cage or pair in which the cell has to differ from the others.
    pub fn sets_of(&self, cell: Cell) -> &[usize] {
        &self.memberships.get_or_init(|| self.list_memberships())[cell]
    }

    fn list_memberships(&self) -> ByCell<Vec<usize>> {
        let distinct = self.primitives.iter().filter_map(Primitive::distinct);
        let mut memberships = ByCell::new(self.board.shape, Vec::new());
        let houses = self.board.houses().iter().map(|house| &house.cells[..]);
        for (set, cells) in houses.chain(distinct).enumerate() {
            for &cell in cells {
                memberships[cell].push(set);
            }
        }
        memberships
    }
}

/// Whether `holds` for every two of the cells.
fn all_pairs(cells: &[Cell], holds: impl Fn(Cell, Cell) -> bool) -> bool {
    cells.iter().enumerate().all(|(index, &a)| cells[..index].iter().all(|&b| holds(a, b)))
}
